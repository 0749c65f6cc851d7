export { type AngleError, measureAngleError } from '../core/compress/angle-error';
export { COMPRESSED_FORMATS, type CompressedFormat } from '../core/compress/formats';
export { buildNormalMips, type NormalMip } from '../core/compress/mip-report';
export type { CompressOptions } from '../core/compress/options';
export { compressNormalMap } from '../core/compress/write';
