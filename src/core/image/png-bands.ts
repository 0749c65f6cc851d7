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
/** The rows on which the filters are tried, as shares of the way down a band. */
const TRIAL_ROWS = [0.25, 0.75];

/** The rows as a PNG compresses them, each after its filter's number. Each band is overwritten by the next. */
export function* filteredBands(raster: IntegerRaster): Generator<Uint8Array> {
  const { width, height, channels, data } = raster;
  const texelBytes = channels * data.BYTES_PER_ELEMENT;
  const rowBytes = width * texelBytes;
  const bandRows = Math.min(height, Math.ceil(BAND_BYTES / rowBytes));
  const band = new Uint8Array(bandRows * (1 + rowBytes));
  const out = createRow(rowBytes);
  const filtered = out.bytes.subarray(ROW_MARGIN, ROW_MARGIN + rowBytes);
  let [row, above] = [createRow(rowBytes), createRow(rowBytes)];

  /** Differences suit smooth maps. Grain has few values and no order, and differences would only spread it. */
  function chooseFilter(top: number, rows: number): number {
    const counts = FILTER_WEIGHTS.map(() => new Int32Array(256));
    for (const share of TRIAL_ROWS) {
      const y = top + Math.floor(share * rows);
      loadRow(raster, y, row);
      loadRow(raster, y - 1, above);
      FILTER_WEIGHTS.forEach(([filter], i) => {
        filterRow(filter, row, above, texelBytes, out);
        countBytes(filtered, counts[i]);
      });
    }
    const costs = FILTER_WEIGHTS.map(([, weight], i) => weight * codedBits(counts[i], TRIAL_ROWS.length * rowBytes));
    return FILTER_WEIGHTS[costs.indexOf(Math.min(...costs))][0];
  }

  for (let top = 0; top < height; top += bandRows) {
    const rows = Math.min(bandRows, height - top);
    const filter = chooseFilter(top, rows);
    loadRow(raster, top - 1, above);
    for (let y = 0; y < rows; y++) {
      loadRow(raster, top + y, row);
      filterRow(filter, row, above, texelBytes, out);
      band[y * (1 + rowBytes)] = filter;
      band.set(filtered, y * (1 + rowBytes) + 1);
      [row, above] = [above, row];
    }
    yield band.subarray(0, rows * (1 + rowBytes));
  }
}

/** With the high byte first. Above the image lie zeros. */
function loadRow({ width, channels, data }: IntegerRaster, y: number, { bytes, words }: PngRow): void {
  const rowBytes = width * channels * data.BYTES_PER_ELEMENT;
  if (y < 0) words.fill(0);
  else bytes.set(new Uint8Array(data.buffer, data.byteOffset + y * rowBytes, rowBytes), ROW_MARGIN);
  if (data.BYTES_PER_ELEMENT === 1) return;
  for (let i = 0; i < words.length; i++) words[i] = ((words[i] & 0xff00ff) << 8) | ((words[i] >> 8) & 0xff00ff);
}

function countBytes(bytes: Uint8Array, counts: Int32Array): void {
  for (let i = 0; i < bytes.length; i++) counts[bytes[i]]++;
}

/** Shannon's entropy, which a Huffman code comes close to. Whole bits, so that no platform's logarithm tips a choice. */
function codedBits(counts: Int32Array, total: number): number {
  return Math.round(counts.reduce((bits, count) => (count > 0 ? bits + count * Math.log2(total / count) : bits), 0));
}
