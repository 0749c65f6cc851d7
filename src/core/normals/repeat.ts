import { modulo } from './height-rows';

/** An image of four floats to a texel, whose rows are made on demand. A row is valid until the next is asked for. */
export interface VectorRows {
  width: number;
  height: number;
  rowAt: (y: number) => Float32Array;
}

/** A tile repeated `across` and `down` over an image of the given size. Only the first three floats are kept. */
export function repeatRows(tile: VectorRows, width: number, height: number, across: number, down: number): VectorRows {
  const smallWidth = Math.min(tile.width, Math.ceil(width / across));
  const smallHeight = Math.min(tile.height, Math.ceil(height / down));
  if (down < 2 || (smallWidth === tile.width && smallHeight === tile.height)) {
    return resample(tile, width, height, across, down);
  }
  // Shrunk once, a large tile is not read again for each repeat.
  const small = resample(tile, smallWidth, smallHeight, 1, 1);
  const rows = Array.from({ length: smallHeight }, (_, y) => small.rowAt(y).slice());
  return resample({ ...small, rowAt: (y) => rows[y] }, width, height, across, down);
}

/** For each of `count` texels, `taps` wrapped source texels and their weights. */
interface Footprints {
  taps: number;
  places: Int32Array;
  weights: Float32Array;
}

/** A box as wide as a texel of the result, and at least one source texel wide, where it is linear interpolation. */
function footprints(count: number, sourceCount: number, repeats: number): Footprints {
  const perTexel = (sourceCount * repeats) / count;
  const span = Math.min(sourceCount, Math.max(1, perTexel));
  const taps = span === perTexel && Number.isInteger(span) ? span : Math.ceil(span) + 1;
  const places = new Int32Array(count * taps);
  const weights = new Float32Array(count * taps);
  for (let i = 0; i < places.length; i++) {
    const start = (Math.floor(i / taps) + 0.5) * perTexel - span / 2;
    const place = Math.floor(start) + (i % taps);
    places[i] = modulo(place, sourceCount);
    weights[i] = Math.max(0, Math.min(place + 1, start + span) - Math.max(place, start)) / span;
  }
  return { taps, places, weights };
}

function resample(tile: VectorRows, width: number, height: number, across: number, down: number): VectorRows {
  if (width === tile.width && height === tile.height && across === 1 && down === 1) return tile;
  const columns = footprints(width, tile.width, across);
  const { taps, places, weights } = footprints(height, tile.height, down);
  const mixed = new Float32Array(tile.width * 4);
  const out = new Float32Array(width * 4);
  const rowAt = (y: number): Float32Array => {
    mixed.fill(0);
    for (let tap = y * taps; tap < (y + 1) * taps; tap++) addScaled(tile.rowAt(places[tap]), weights[tap], mixed);
    mixColumns(mixed, columns, out);
    return out;
  };
  return { width, height, rowAt };
}

function addScaled(row: Float32Array, weight: number, sum: Float32Array): void {
  for (let i = 0; i < sum.length; i++) sum[i] += row[i] * weight;
}

function mixColumns(row: Float32Array, { taps, places, weights }: Footprints, out: Float32Array): void {
  for (let to = 0, tap = 0; to < out.length; to += 4) {
    let [x, y, z] = [0, 0, 0];
    for (const end = tap + taps; tap < end; tap++) {
      const from = 4 * places[tap];
      x += row[from] * weights[tap];
      y += row[from + 1] * weights[tap];
      z += row[from + 2] * weights[tap];
    }
    out[to] = x;
    out[to + 1] = y;
    out[to + 2] = z;
  }
}
