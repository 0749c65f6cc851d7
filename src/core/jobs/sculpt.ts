import type * as Meshes from '../sculpt/read-meshes';

export { toRgba8 } from '../image/raster';
export { contactSheet } from '../lit/contact-sheet';
export { solveLitPictures } from '../lit/from-pictures';
export { workOnPass } from '../sculpt/bands';
export { measureSeparation } from '../sculpt/distance';
export { drawCoverage, finishCanvas, summariseError } from '../sculpt/finish';
export { matchObjectAxes } from '../sculpt/object-axes';

// A worker that only casts rays never loads the glTF reader.
export const readSculpt: typeof Meshes.readSculpt = async (...args) =>
  (await import('../sculpt/read-meshes')).readSculpt(...args);
export const readSimpleMesh: typeof Meshes.readSimpleMesh = async (...args) =>
  (await import('../sculpt/read-meshes')).readSimpleMesh(...args);
