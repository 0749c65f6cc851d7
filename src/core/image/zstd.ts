import { ZSTDDecoder } from 'three/addons/libs/zstddec.module.js';

export async function unzstd(bytes: Uint8Array, size: number): Promise<Uint8Array> {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  const out = decoder.decode(bytes, size);
  // The decoder reports a failure only through the length.
  if (out.length !== size) throw new Error('its Zstandard data is not valid');
  return out;
}
