import { linearToSrgb, srgbToLinear } from '../image/srgb';
import { isBackground, unpackRow } from '../normals/layouts';
import type { Encoding } from './findings';
import { channelOf } from './samples';
import type { Values } from './statistics';

type Curve = NonNullable<Encoding['curve']>;

const UNDO_CURVE: Record<Curve, (value: number) => number> = {
  encoded: srgbToLinear,
  decoded: linearToSrgb,
};

/** 255 × 16 steps, so that every byte has an entry of its own. A power per sample would be ten times slower. */
const TABLE_STEPS = 4080;
const tables: Partial<Record<Curve, Float32Array>> = {};

export function undoCurve(value: number, curve: Encoding['curve']): number {
  return curve ? UNDO_CURVE[curve](value) : value;
}

function undoCurveInRow(row: Float32Array, curve: Curve): void {
  tables[curve] ??= Float32Array.from({ length: TABLE_STEPS + 2 }, (_, i) => undoCurve(i / TABLE_STEPS, curve));
  const table = tables[curve];
  for (let i = 0; i < row.length; i++) {
    // Colour conversion leaves alpha alone.
    if ((i & 3) === 3) continue;
    const place = Math.min(1, Math.max(0, row[i])) * TABLE_STEPS;
    const below = place | 0;
    row[i] = table[below] + (table[below + 1] - table[below]) * (place - below);
  }
}

/**
 * Turns RGBA in 0..1 into (X, Y, Z, alpha) in place, with the axes as stored and not normalised.
 * Z is NaN for a texel that holds no normal.
 */
export function decodeRow(row: Float32Array, { layout, curve, unsignedZ }: Encoding): void {
  if (layout === 'rgb' || layout === 'rg') {
    // Without Z, mid-grey is a flat normal.
    const levels = layout === 'rgb' ? 2 : 1;
    for (let i = 0; i < row.length; i += 4)
      if (isBackground(row[i], row[i + 1], row[i + 2], levels)) row[i] = Number.NaN;
  }
  if (curve) undoCurveInRow(row, curve);
  unpackRow(row, { format: layout });
  for (let i = 0; i < row.length; i += 4) {
    if (!Number.isFinite(row[i] + row[i + 1] + row[i + 2])) row[i + 2] = Number.NaN;
    else if (unsignedZ) row[i + 2] = (row[i + 2] + 1) / 2;
  }
}

export interface Vectors {
  x: Values;
  y: Values;
  z: Values;
  lengths: Values;
}

/** The vectors that RGBA samples hold, without the background. */
export function decodePoints(rgba: Float32Array, encoding: Encoding): Vectors {
  const decoded = rgba.slice();
  decodeRow(decoded, encoding);
  let end = 0;
  for (let i = 0; i < decoded.length; i += 4) {
    if (Number.isNaN(decoded[i + 2])) continue;
    for (let c = 0; c < 4; c++) decoded[end++] = decoded[i + c];
  }
  const [x, y, z] = [0, 1, 2].map((channel) => channelOf(decoded.subarray(0, end), channel));
  return { x, y, z, lengths: x.map((value, i) => Math.sqrt(value * value + y[i] * y[i] + z[i] * z[i])) };
}
