import type { encodeEtc1s as encode } from '../compress/basis-encoder';

export { measureAngleError } from '../compress/angle-error';
export { encodeBand } from '../compress/encode-band';

/** Apart from the other jobs, so that only ETC1S and UASTC load the Basis encoder. */
export const encodeEtc1s: typeof encode = async (...args) =>
  (await import('../compress/basis-encoder')).encodeEtc1s(...args);
