import { InputError } from '../errors';
import { createRaster, type Raster, readRgbaRow } from '../image/raster';
import { SHADING_DEFAULTS } from '../material/defaults';
import { parseParams } from '../params';
import { type BakeOptions, bakeSchema } from './bake-schema';
import { heightField, heightRows } from './height-rows';
import { writeNormalRow } from './layouts';

/** The weight of each of the two neighbouring lines. With the middle one they sum to 1, so all filters agree on a ramp. */
const SIDE_WEIGHTS = { central: 0, sobel: 1 / 4, scharr: 3 / 16 };

/** Heights to tangent-space normals, as RGBA. Alpha is opaque unless `keepAlpha` is set. */
export function bakeNormalMap(heights: Raster, options: BakeOptions = {}): Raster {
  const settings = parseParams(bakeSchema, options, 'bakeNormalMap options');
  if (settings.depth !== undefined && settings.strength !== undefined) {
    throw new InputError('Give either depth or strength, not both.');
  }
  const { width, height } = heights;
  const field = heightField(heights, settings);
  const gain = (settings.strength ?? ((settings.depth ?? SHADING_DEFAULTS.depth) * width) / 2) * field.scale;
  const side = SIDE_WEIGHTS[settings.filter];
  const middle = 1 - 2 * side;
  const map = createRaster(width, height, 4, settings.bits);
  const next = heightRows(field, -1, 1);
  let [up, row, down] = [0, 1, 2].map(() => new Float32Array(width + 2));
  const normals = new Float32Array(width * 4).fill(1);
  next(row);
  next(down);
  for (let y = 0; y < height; y++) {
    [up, row, down] = [row, down, up];
    next(down);
    if (settings.keepAlpha) readRgbaRow(heights, y, normals);
    for (let x = 0; x < width; x++) {
      const nx = gain * (middle * (row[x] - row[x + 2]) + side * (up[x] - up[x + 2] + down[x] - down[x + 2]));
      const ny = gain * (middle * (down[x + 1] - up[x + 1]) + side * (down[x] - up[x] + down[x + 2] - up[x + 2]));
      const nz = 1 / Math.sqrt(nx * nx + ny * ny + 1);
      normals[4 * x] = nx * nz;
      normals[4 * x + 1] = ny * nz;
      normals[4 * x + 2] = nz;
    }
    writeNormalRow(map, y, normals, 'rgb', settings.green);
  }
  return map;
}
