import wasmUrl from 'draco3dgltf/draco_decoder_gltf.wasm?url';
import loaderSource from 'draco3dgltf/draco_decoder_gltf_nodejs.js?raw';
import { fetchWasm } from '../wasm';

/**
 * Draco's loader is a classic script that calls `require` and reads `__dirname` wherever it sees `process`, and an
 * ES module has neither. So it runs against a global object that holds only what it needs.
 */
export async function createDracoDecoder(): Promise<unknown> {
  // oxlint-disable-next-line typescript/no-implied-eval -- the text is the bundled loader, never a user's.
  const load = new Function('globalThis', `${loaderSource}\nreturn DracoDecoderModule;`);
  return load({ WebAssembly, TextDecoder })({ wasmBinary: await fetchWasm(wasmUrl) });
}
