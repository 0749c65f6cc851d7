import { type BlockEncoder, writeChannelBlock, writeColourBlock } from './block-bits';
import { SUBSTEPS } from './ramp-fit';
import { createRampFormat, type RampFormat } from './ramp-format';
import { chooseLevels, searchRamp } from './ramp-search';

const HALF_RANGE = (255 * SUBSTEPS) / 2;
/** Red is 1 so that Unity's red × alpha gives X. */
const FULL_RED = 0xf800;

/** Within 30° of flat, an error in Y hardly changes which X is best. */
const STEEP_Z = 0.87;

const xValues = new Int32Array(16);
const yValues = new Int32Array(16);
const levels = new Int32Array(16);

function fitChannel(values: Int32Array, format: RampFormat): number {
  const ends = searchRamp(values, format);
  chooseLevels(values, format.byteOfCode[ends & 255], format.byteOfCode[ends >> 8], format.steps, levels);
  return ends;
}

/** Fills in both channels' values, and says whether any normal is steep. */
function gather(normals: Float32Array, first: number, stride: number): boolean {
  let steep = 0;
  for (let i = 0; i < 16; i++) {
    const from = (first + Math.imul(i >> 2, stride) + ((i & 3) << 2)) | 0;
    const x = normals[from];
    const z = normals[(from + 2) | 0];
    let y = normals[(from + 1) | 0];
    // A rebuilt Z is never negative, so the nearest normal to one below the horizon is on the horizon.
    if (z < 0) y /= Math.sqrt(x * x + y * y) || 1;
    xValues[i] = x * HALF_RANGE + (HALF_RANGE + 0.5);
    yValues[i] = y * HALF_RANGE + (HALF_RANGE + 0.5);
    steep |= +(z < STEEP_Z);
  }
  return steep === 1;
}

/** With Y settled, a normal can only move round a circle of latitude. X aims for the nearest point of that circle. */
function aimX(normals: Float32Array, first: number, stride: number, lowY: number, stepY: number): void {
  for (let i = 0; i < 16; i++) {
    const from = (first + Math.imul(i >> 2, stride) + ((i & 3) << 2)) | 0;
    const x = normals[from];
    const z = normals[from + 2] < 0 ? 0 : normals[from + 2];
    const y = lowY + stepY * levels[i];
    xValues[i] = x * Math.sqrt((1 + 1e-9 - y * y) / (x * x + z * z + 1e-9)) * HALF_RANGE + (HALF_RANGE + 0.5);
  }
}

/** BC5 and DXT5nm both store X in eight levels. They differ in Y, which DXT5nm keeps in the green of a colour block. */
export function createTwoChannelEncoder(format: 'bc5' | 'dxt5nm'): BlockEncoder {
  const xFormat = createRampFormat(7, 8, [-0.25, 0.2], 0);
  const isBc5 = format === 'bc5';
  const yFormat = isBc5 ? xFormat : createRampFormat(3, 6, [-0.2, 0.1, 0.4], 16);
  return (normals, first, stride, out, at) => {
    const isSteep = gather(normals, first, stride);
    const yEnds = fitChannel(yValues, yFormat);
    const low = yEnds & 255;
    const high = yEnds >> 8;
    if (isBc5) writeChannelBlock(low, high, levels, out, at + 2);
    else writeColourBlock(FULL_RED | (low << 5), FULL_RED | (high << 5), levels, out, at + 2);
    if (isSteep) {
      const lowY = yFormat.byteOfCode[low] / 127.5 - 1;
      aimX(normals, first, stride, lowY, (yFormat.byteOfCode[high] / 127.5 - 1 - lowY) / yFormat.steps);
    }
    const xEnds = fitChannel(xValues, xFormat);
    writeChannelBlock(xEnds & 255, xEnds >> 8, levels, out, at);
  };
}
