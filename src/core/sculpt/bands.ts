import { DEG_PER_ANGLE_STEP } from '../compress/angle-error';
import { createRaster, type Raster, type Samples } from '../image/raster';
import type { Green } from '../normals/conventions';
import { writeNormalRow } from '../normals/layouts';
import { type ObjectAxes, objectMapReader } from './object-axes';
import { PACKET_RAYS, type Packet } from './packet';
import { type DrawnBand, drawBand, type Grid } from './rasterize';
import { sampleBilinear } from './sample-map';
import { type Space, setUnit, toMapSpace, toWorldSpace } from './spaces';
import type { Surface } from './surface';
import { type Projection, traceSculpt } from './trace';

interface Encoding {
  grid: Grid;
  space: Space;
  green: Green;
  bits: 8 | 16;
}

/** One pass over the texture, which workers share out band by band. */
export type Pass = Encoding &
  (
    | { kind: 'bake'; projection: Projection; withHeights: boolean }
    | { kind: 'measure'; projection: Projection; map: Raster }
    | { kind: 'convert'; surface: Surface; map: Raster; reading: ObjectAxes }
  );

export interface Band {
  index: number;
  outcomes: Uint8Array;
  /** Rows of the pass's picture: normals, or for `measure` angles in steps of `DEG_PER_ANGLE_STEP`. */
  data: Samples;
  heights?: Float32Array;
}

/** Works until `exchange`, which takes each finished band, has no more to hand out. */
export async function workOnPass(
  pass: Pass,
  exchange: (finished?: Band) => Promise<number | undefined>,
): Promise<void> {
  const surface = pass.kind === 'convert' ? pass.surface : pass.projection.surface;
  const shade = shaderFor(pass, surface);
  for (let index = await exchange(); index !== undefined; ) {
    const drawn = drawBand(surface, pass.grid, index, shade);
    const heights = pass.kind === 'bake' && pass.withHeights ? heightsOf(drawn) : undefined;
    const data = pass.kind === 'measure' ? anglesOf(drawn) : encodeNormals(drawn, pass);
    index = await exchange({ index, outcomes: drawn.outcomes, data, heights });
  }
}

function shaderFor(pass: Pass, surface: Surface): (packet: Packet) => void {
  if (pass.kind === 'measure') return errorShader(pass);
  const read =
    pass.kind === 'convert'
      ? objectMapReader(pass.map, surface, pass.reading)
      : (packet: Packet): void => traceSculpt(packet, pass.projection);
  return (packet) => {
    read(packet);
    toMapSpace(packet, surface, pass.space);
  };
}

/** Puts in each ray's height the angle between the sculpt's normal and the one that a shader would show there. */
function errorShader({ projection, map, grid, space, green }: Pass & { kind: 'measure' }): (packet: Packet) => void {
  const texelsPerColumn = map.width / (grid.width * grid.samples);
  const texelsPerRow = map.height / (grid.height * grid.samples);
  const truth = new Float64Array(PACKET_RAYS * 4);
  return (packet) => {
    const { values, rays, count } = packet;
    traceSculpt(packet, projection);
    for (let i = 0; i < count; i++) {
      const at = rays[i] * 4;
      setUnit(truth, at, values[at], values[at + 1], values[at + 2]);
      sampleBilinear(
        map,
        (packet.x + (rays[i] & 15)) * texelsPerColumn,
        (packet.y + (rays[i] >> 4)) * texelsPerRow,
        values,
        at,
      );
      if (green === 'down') values[at + 1] *= -1;
    }
    toWorldSpace(packet, projection.surface, space);
    for (let i = 0; i < count; i++) {
      const at = rays[i] * 4;
      setUnit(values, at, values[at], values[at + 1], values[at + 2]);
      const cosine = values[at] * truth[at] + values[at + 1] * truth[at + 1] + values[at + 2] * truth[at + 2];
      values[at + 3] = (Math.acos(Math.max(-1, Math.min(1, cosine))) * 180) / Math.PI;
    }
  };
}

function heightsOf({ values }: DrawnBand): Float32Array {
  const heights = new Float32Array(values.length / 4);
  for (let i = 0; i < heights.length; i++) heights[i] = values[i * 4 + 3];
  return heights;
}

function anglesOf({ values }: DrawnBand): Uint16Array {
  const angles = new Uint16Array(values.length / 4);
  for (let i = 0; i < angles.length; i++) angles[i] = values[i * 4 + 3] / DEG_PER_ANGLE_STEP + 0.5;
  return angles;
}

function encodeNormals({ rows, values, outcomes }: DrawnBand, { grid, green, bits }: Encoding): Samples {
  const { width, samples } = grid;
  const band = createRaster(width, rows, 3, bits);
  for (let at = 0; at < values.length; at += 4) {
    // A lone sample is of unit length already.
    if (samples > 1 || !outcomes[at >> 2]) setUnit(values, at, values[at], values[at + 1], values[at + 2]);
  }
  for (let y = 0; y < rows; y++) writeNormalRow(band, y, values.subarray(y * width * 4), 'rgb', green);
  return band.data;
}
