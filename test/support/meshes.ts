import { documentOf, sheetOf } from '../../scripts/samples/sheet';
import { writeGlb } from '../../src/core/gltf/write';

export { normalOf, sheetOf } from '../../scripts/samples/sheet';

export const glbOf = (...sheets) => writeGlb(documentOf(sheets));

/** The square from -1 to 1, facing +Z, lifted by a function of X and Y. */
export const plate = (heightAt = (_x, _y) => 0, cells = 1) =>
  sheetOf((u, v) => [2 * u - 1, 1 - 2 * v, heightAt(2 * u - 1, 1 - 2 * v)], cells, cells);

export const torus = (liftAt) => (u, v) => {
  const [around, across, tube] = [2 * Math.PI * (u % 1), 2 * Math.PI * (v % 1), 0.4 + liftAt(u, v)];
  const radius = 1 + tube * Math.cos(across);
  return [radius * Math.sin(around), -tube * Math.sin(across), radius * Math.cos(around)];
};

/** The vector that a texel stores. */
export function vectorAt({ width, channels, data }, x, y) {
  const max = data instanceof Uint16Array ? 65535 : 255;
  return [0, 1, 2].map((k) => (2 * data[(y * width + x) * channels + k]) / max - 1);
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** `valueAt(x, y)` for each texel that is at least `inset` from the border. */
export function overTexels({ width, height }, valueAt, inset = 0) {
  const values = [];
  for (let y = inset; y < height - inset; y++) for (let x = inset; x < width - inset; x++) values.push(valueAt(x, y));
  return values;
}

export const largest = (values) => values.reduce((most, value) => Math.max(most, value), -Infinity);
