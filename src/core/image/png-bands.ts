import { deflateBlock, estimateBits } from './deflate';
import { findTexelMatches, type Matches } from './deflate-matches';
import { createRow, FILTER, filterRow, type PngRow, ROW_MARGIN } from './png-filters';
import type { Raster } from './raster';

type IntegerRaster = Raster<Uint8Array | Uint16Array>;

/** Small enough to stay in cache, and large enough that each band's code table costs nothing. */
const BAND_BYTES = 1 << 19;
/** Paeth takes several times as long as the others, to write and to read, so it must save 4% to be chosen. */
const FILTER_WEIGHTS = [
  [FILTER.up, 1],
  [FILTER.sub, 1],
  [FILTER.none, 1],
  [FILTER.paeth, 1.04],
];
/** Matching texels is slower again. */
const TEXEL_MATCH_WEIGHT = 1.15;
/** The filters are tried on about this much of each band, in rows spread over it. */
const TRIAL_BYTES = 1 << 14;

/** The rows as a PNG stores them: filtered and deflated, by bands. Each band's `rows` are overwritten by the next. */
export function* deflatedBands(raster: IntegerRaster): Generator<{ rows: Uint8Array; deflated: Uint8Array }> {
  const { width, height, channels, data } = raster;
  const texelBytes = channels * data.BYTES_PER_ELEMENT;
  const rowBytes = width * texelBytes;
  const bandRows = Math.min(height, Math.ceil(BAND_BYTES / rowBytes));
  const filterRows = rowFilterer(raster, bandRows);
  const room = new Int32Array(texelBytes < 3 ? 0 : 3 * width * bandRows);
  const matchTexels = (rows: Uint8Array): Matches => findTexelMatches(rows, rowBytes, texelBytes, room);

  for (let top = 0; top < height; top += bandRows) {
    const count = Math.min(bandRows, height - top);
    const trialRows = Math.min(count, Math.ceil(TRIAL_BYTES / rowBytes));
    const stride = Math.floor(count / trialRows);
    const trial = (filter: number): Uint8Array => filterRows(filter, top + (stride >> 1), trialRows, stride);
    // Differences suit smooth maps. Grain has few values and no order, and differences would only spread it.
    const costs = FILTER_WEIGHTS.map(([filter, weight]) => weight * estimateBits(trial(filter)));
    const least = Math.min(...costs);
    const plain = trial(FILTER.none);
    const byTexel = texelBytes >= 3 && TEXEL_MATCH_WEIGHT * estimateBits(plain, matchTexels(plain)) < least;
    const rows = filterRows(byTexel ? FILTER.none : FILTER_WEIGHTS[costs.indexOf(least)][0], top, count);
    yield { rows, deflated: deflateBlock(rows, byTexel ? matchTexels(rows) : undefined) };
  }
}

/** Gives up to `mostRows` rows, `stride` apart from `top` down, each after its filter's number. Each call overwrites the last. */
function rowFilterer(
  raster: IntegerRaster,
  mostRows: number,
): (filter: number, top: number, count: number, stride?: number) => Uint8Array {
  const texelBytes = raster.channels * raster.data.BYTES_PER_ELEMENT;
  const rowBytes = raster.width * texelBytes;
  const band = new Uint8Array(mostRows * (1 + rowBytes));
  const out = createRow(rowBytes);
  const filtered = out.bytes.subarray(ROW_MARGIN, ROW_MARGIN + rowBytes);
  let [row, above] = [createRow(rowBytes), createRow(rowBytes)];
  return (filter, top, count, stride = 1) => {
    for (let y = 0; y < count; y++) {
      if (y === 0 || stride > 1) loadRow(raster, top + y * stride - 1, above);
      loadRow(raster, top + y * stride, row);
      filterRow(filter, row, above, texelBytes, out);
      band[y * (1 + rowBytes)] = filter;
      band.set(filtered, y * (1 + rowBytes) + 1);
      [row, above] = [above, row];
    }
    return band.subarray(0, count * (1 + rowBytes));
  };
}

/** With the high byte first. Above the image lie zeros. */
function loadRow({ width, channels, data }: IntegerRaster, y: number, { bytes, words }: PngRow): void {
  const rowBytes = width * channels * data.BYTES_PER_ELEMENT;
  if (y < 0) words.fill(0);
  else bytes.set(new Uint8Array(data.buffer, data.byteOffset + y * rowBytes, rowBytes), ROW_MARGIN);
  if (data.BYTES_PER_ELEMENT === 1) return;
  for (let i = 0; i < words.length; i++) words[i] = ((words[i] & 0xff00ff) << 8) | ((words[i] >> 8) & 0xff00ff);
}
