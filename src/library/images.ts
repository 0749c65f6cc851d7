export type { Raster } from '../core/image/raster';
export { checkImage, type ImageInfo, type ReadOptions, readImage } from '../core/image/read';
export { writeImage } from '../core/image/write';
