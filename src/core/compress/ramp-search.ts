import { fitRamp, SUBSTEPS, sumColumns } from './ramp-fit';
import { COST_ROW_LENGTH, COST_ROW_MIDDLE, type RampFormat } from './ramp-format';

// Minima and clamps here use masks, not branches: on a noisy map the processor would mispredict half of them.

const fitted = new Float64Array(2);
const halfBytes = new Int32Array(16);
const rows = new Int32Array(16);
const pairs = new Int32Array(16);

/** The stored ends that serve a block's 16 values best, as `low | high << 8`, with low ≤ high. */
export function searchRamp(values: Int32Array, format: RampFormat): number {
  const { byteOfCode, codeBelow, steps } = format;
  let min = values[0];
  let max = min;
  for (let i = 0; i < 16; i++) {
    const value = values[i];
    const below = (value - min) | 0;
    const above = (max - value) | 0;
    min = (min + (below & (below >> 31))) | 0;
    max = (max - (above & (above >> 31))) | 0;
    halfBytes[i] = (value + 4) >> 3;
  }
  const topCode = byteOfCode.length - 1;
  let low = (min + 8) >> 4;
  let high = (max + 8) >> 4;
  if (topCode === 255 && high - low <= steps) {
    // Levels one byte apart hold every value, and no decoder has anything to round.
    low = Math.min(low, 255 - steps);
    return low | ((low + steps) << 8);
  }
  const reach = high - low > format.narrowRange ? 0 : 1;
  if (reach === 0) {
    fitRamp(values, min, max, format.trials, fitted);
    low = Math.max(0, fitted[0] | 0);
    high = Math.min(255, fitted[1] | 0);
  }
  const lastLow = Math.min(topCode, codeBelow[low] + 1 + reach);
  const lastHigh = Math.min(topCode, codeBelow[high] + 1 + reach);
  let count = 0;
  for (let lowCode = Math.max(0, codeBelow[low] - reach); lowCode <= lastLow; lowCode++) {
    const lowByte = byteOfCode[lowCode];
    for (let highCode = Math.max(lowCode, codeBelow[high] - reach); highCode <= lastHigh; highCode++) {
      rows[count] = (byteOfCode[highCode] - lowByte) * COST_ROW_LENGTH + COST_ROW_MIDDLE - 2 * lowByte;
      pairs[count++] = lowCode | (highCode << 8);
    }
  }
  const costs = sumColumns(format.costs, rows, count, halfBytes);
  let best = 0x3fffffff;
  for (let pair = 0; pair < count; pair++) {
    const lead = ((costs[pair] << 4) | pair) - best;
    best += lead & (lead >> 31);
  }
  return pairs[best & 15];
}

/** Gives each value its nearest level, 0 to `steps`, on a ramp between two bytes. */
export function chooseLevels(values: Int32Array, low: number, high: number, steps: number, levels: Int32Array): void {
  const scale = high > low ? ((steps << 18) / ((high - low) * SUBSTEPS)) | 0 : 0;
  const offset = ((1 << 17) - Math.imul(low * SUBSTEPS, scale)) | 0;
  for (let i = 0; i < 16; i++) {
    const level = (Math.imul(values[i], scale) + offset) >> 18;
    const over = ((level & ~(level >> 31)) - steps) | 0;
    levels[i] = steps + (over & (over >> 31));
  }
}
