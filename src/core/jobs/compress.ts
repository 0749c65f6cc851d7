import type { assessFile as assess } from '../compress/assess';
import type { encodeEtc1s as encode } from '../compress/basis-encoder';
import type { summariseMips as summarise } from '../compress/mip-report';

export { measureAngleError } from '../compress/angle-error';
export { encodeBand } from '../compress/encode-band';
export { warmUp } from '../compress/encode-blocks';
export { compareLayouts } from '../compress/layout-grid';
export { largestMipWithin } from '../compress/mips';

// These load their code on use, so that a thread which only encodes blocks starts quickly.

export const encodeEtc1s: typeof encode = async (...args) =>
  (await import('../compress/basis-encoder')).encodeEtc1s(...args);

export const assessFile: typeof assess = async (...args) => (await import('../compress/assess')).assessFile(...args);

export const summariseMips = async (...args: Parameters<typeof summarise>): Promise<ReturnType<typeof summarise>> =>
  (await import('../compress/mip-report')).summariseMips(...args);

/** One frame, because some readers of KTX2 stop after a level's first. */
export async function packZstd(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const { Zstd } = await import('@hpcc-js/wasm-zstd');
  return new Uint8Array((await Zstd.load()).compress(bytes, 9));
}
