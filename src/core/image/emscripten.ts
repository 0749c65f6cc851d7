import { fetchWasm } from '../wasm';

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** What the JPEG and WebP decoders offer. Only JPEG takes the second argument. */
export interface RgbaDecoder {
  decode(bytes: Uint8Array, rotateByExif?: boolean): ImageData | null;
}

/**
 * A fresh instance of a codec, compiled once. An instance's memory never shrinks and a bad file can leave it broken,
 * so each serves one image.
 */
export async function startCodec<Codec>(
  create: (settings: object) => Promise<unknown>,
  wasmUrl: string,
  printErr: (text: string) => void = () => {},
): Promise<Codec> {
  const module = await compile(wasmUrl);
  return new Promise((resolve, reject) => {
    create({
      printErr,
      instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
        return {};
      },
    }).then((codec) => resolve(codec as Codec), reject);
  });
}

function compile(url: string): Promise<WebAssembly.Module> {
  const module = compiled.get(url) ?? fetchWasm(url).then((bytes) => WebAssembly.compile(bytes));
  compiled.set(url, module);
  // A download that failed may work the next time.
  module.catch(() => compiled.delete(url));
  return module;
}
