import { halfTable, toHalf } from '../half-floats';

/** Half floats not yet used. `ac` is run-length coded square by square; `dc` has one for each square, plane by plane. */
export interface Coefficients {
  ac: Uint16Array;
  dc: Uint16Array;
}

const END_OF_SQUARE = 0xff00;

/** Where in an 8 × 8 square each coefficient goes: JPEG's zigzag, along one diagonal after another. */
const ZIGZAG = Uint8Array.from({ length: 64 }, (_, i) => i).sort((a, b) => {
  const [diagonalA, diagonalB] = [(a & 7) + (a >> 3), (b & 7) + (b >> 3)];
  return diagonalA - diagonalB || (diagonalA & 1 ? a - b : b - a);
});

const [C1, C2, C3, C4, C5, C6, C7] = [1, 2, 3, 4, 5, 6, 7].map((k) => Math.cos((k * Math.PI) / 16) / 2);

/** The transform works on a perceptual scale: a power of 2.2 up to 1, and logarithmic above. */
const TO_LINEAR = Uint16Array.from(halfTable(), (value) => {
  const size = Math.abs(value);
  return Number.isFinite(value) ? toHalf(Math.sign(value) * (size <= 1 ? size ** 2.2 : Math.exp(2.2 * (size - 1)))) : 0;
});

/** One plane of half floats, or three that are stored as Rec. 709 luma and chroma. Uses up their coefficients. */
export function decodeDctPlanes(
  coefficients: Coefficients,
  width: number,
  height: number,
  count: number,
): Uint16Array[] {
  const { ac, dc } = coefficients;
  const halves = halfTable();
  const squareCount = Math.ceil(width / 8) * Math.ceil(height / 8);
  const planes = Array.from({ length: count }, () => new Uint16Array(width * height));
  const squares = planes.map(() => new Float32Array(64));
  let acAt = 0;
  for (let top = 0, index = 0; top < height; top += 8) {
    for (let left = 0; left < width; left += 8, index++) {
      for (let plane = 0; plane < count; plane++) {
        const square = squares[plane].fill(0);
        square[0] = halves[dc[plane * squareCount + index]];
        let usedRows = 1;
        for (let i = 1; i < 64 && acAt <= ac.length; ) {
          const word = ac[acAt++];
          if (word >= END_OF_SQUARE) i += word & 255 || 64;
          else {
            usedRows |= 1 << (ZIGZAG[i] >> 3);
            square[ZIGZAG[i++]] = halves[word];
          }
        }
        for (let line = 0; line < 8; line++) if ((usedRows >> line) & 1) inverseDct(square, 8 * line, 1);
        for (let line = 0; line < 8; line++) inverseDct(square, line, 8);
      }
      if (count === 3) toRgb(squares);
      for (let plane = 0; plane < count; plane++)
        storeSquare(squares[plane], planes[plane], top * width + left, width, Math.min(8, width - left));
    }
  }
  if (acAt > ac.length || count * squareCount > dc.length) throw new Error('its compressed data ends early');
  coefficients.ac = ac.subarray(acAt);
  coefficients.dc = dc.subarray(count * squareCount);
  return planes;
}

/** Eight values in place. Outputs n and 7 - n share their even terms, and their odd terms differ only in sign. */
function inverseDct(values: Float32Array, at: number, step: number): void {
  const v1 = values[at + step];
  const v2 = values[at + 2 * step];
  const v3 = values[at + 3 * step];
  const v5 = values[at + 5 * step];
  const v6 = values[at + 6 * step];
  const v7 = values[at + 7 * step];
  const sum = C4 * (values[at] + values[at + 4 * step]);
  const difference = C4 * (values[at] - values[at + 4 * step]);
  const outer = C2 * v2 + C6 * v6;
  const inner = C6 * v2 - C2 * v6;
  const odd0 = C1 * v1 + C3 * v3 + C5 * v5 + C7 * v7;
  const odd1 = C3 * v1 - C7 * v3 - C1 * v5 - C5 * v7;
  const odd2 = C5 * v1 - C1 * v3 + C7 * v5 + C3 * v7;
  const odd3 = C7 * v1 - C5 * v3 + C3 * v5 - C1 * v7;
  values[at] = sum + outer + odd0;
  values[at + step] = difference + inner + odd1;
  values[at + 2 * step] = difference - inner + odd2;
  values[at + 3 * step] = sum - outer + odd3;
  values[at + 4 * step] = sum - outer - odd3;
  values[at + 5 * step] = difference - inner - odd2;
  values[at + 6 * step] = difference + inner - odd1;
  values[at + 7 * step] = sum + outer - odd0;
}

function toRgb([first, second, third]: Float32Array[]): void {
  for (let i = 0; i < 64; i++) {
    const luma = first[i];
    const blueChroma = second[i];
    first[i] = luma + 1.5747 * third[i];
    second[i] = luma - 0.1873 * blueChroma - 0.4682 * third[i];
    third[i] = luma + 1.8556 * blueChroma;
  }
}

function storeSquare(square: Float32Array, plane: Uint16Array, first: number, width: number, columns: number): void {
  for (let from = 0, to = first; from < 64 && to < plane.length; from += 8, to += width) {
    for (let x = 0; x < columns; x++) plane[to + x] = TO_LINEAR[toHalf(square[from + x])];
  }
}
