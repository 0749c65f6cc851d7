// Writes MagicaVoxel files, from the format's description.
const int = (value) => [...new Uint8Array(Int32Array.of(value).buffer)];
const text = (value) => [...new TextEncoder().encode(value)];
const dictionary = (entries = {}) => [
  ...int(Object.keys(entries).length),
  ...Object.entries(entries).flatMap((pair) => pair.flatMap((part) => [...int(part.length), ...text(part)])),
];
const chunk = (id, ...fields) => [...text(id), ...int(fields.flat().length), ...int(0), ...fields.flat()];

/** `voxels` are [x, y, z, palette index]. */
export const part = (size, voxels) => [
  ...chunk('SIZE', ...size.map(int)),
  ...chunk('XYZI', int(voxels.length), voxels.flat()),
];
export const block = ([w, d, h], index = 1) =>
  part(
    [w, d, h],
    Array.from({ length: w * d * h }, (_, i) => [i % w, Math.floor(i / w) % d, Math.floor(i / w / d), index]),
  );
export const palette = (...colours) =>
  chunk('RGBA', ...Array.from({ length: 256 }, (_, i) => [...(colours[i] ?? [0, 0, 0]), 255]));
export const transform = (id, child, { keys = [{}], layer = 0, attributes = {} } = {}) =>
  chunk(
    'nTRN',
    int(id),
    dictionary(attributes),
    int(child),
    int(-1),
    int(layer),
    int(keys.length),
    ...keys.map(dictionary),
  );
export const group = (id, children) => chunk('nGRP', int(id), dictionary(), int(children.length), ...children.map(int));
export const shape = (id, ...parts) =>
  chunk(
    'nSHP',
    int(id),
    dictionary(),
    int(parts.length),
    ...parts.map((index, frame) => [...int(index), ...dictionary({ _f: `${frame}` })]),
  );
export const hiddenLayer = (id) => chunk('LAYR', int(id), dictionary({ _hidden: '1' }), int(-1));

export const voxFile = (...chunks) =>
  Uint8Array.from([
    ...text('VOX '),
    ...int(200),
    ...text('MAIN'),
    ...int(0),
    ...int(chunks.flat().length),
    ...chunks.flat(),
  ]);
