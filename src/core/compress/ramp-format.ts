import { createTrials, type RampTrials } from './ramp-fit';

/** How a block stores the ends of a ramp. */
export interface EndCodes {
  /** The byte that each stored end stands for. */
  byteOfCode: Int32Array;
  /** The greatest stored end at or below each byte. */
  codeBelow: Int32Array;
}

/** How a block format stores one channel, with the tables that searching it needs. */
export interface RampFormat extends EndCodes {
  steps: number;
  trials: RampTrials;
  /** Up to this range, in bytes, the coarseness of the ends matters more than the fit, so nearby ends are all tried. */
  narrowRange: number;
  /** The cost of a value: a row for each width of ramp, a column for each half byte above or below its low end. */
  costs: Int32Array;
}

export const COST_ROW_LENGTH = 1024;
export const COST_ROW_MIDDLE = COST_ROW_LENGTH / 2;

/** A GPU widens an end to a byte by repeating its top bits. */
export function createEndCodes(bits: number): EndCodes {
  const byteOfCode = Int32Array.from(
    { length: 2 ** bits },
    (_, code) => (code << (8 - bits)) | (code >> (2 * bits - 8)),
  );
  const codeBelow = Int32Array.from({ length: 256 }, (_, byte) => byteOfCode.findLastIndex((end) => end <= byte));
  return { byteOfCode, codeBelow };
}

function tabulateCosts(steps: number): Int32Array {
  const costs = new Int32Array(256 * COST_ROW_LENGTH);
  for (let width = 0; width < 256; width++) {
    const step = width / steps;
    for (let column = 0; column < COST_ROW_LENGTH; column++) {
      const value = (column - COST_ROW_MIDDLE) / 2;
      const level = Math.min(steps, Math.max(0, Math.floor(value / (step || 1) + 0.5)));
      const error = Math.abs(value - level * step);
      // Between the error and its square: the aim is a low mean angle, without letting single texels stray far.
      costs[width * COST_ROW_LENGTH + column] = 64 * error * Math.sqrt(error);
    }
  }
  return costs;
}

export function createRampFormat(steps: number, endBits: number, insets: number[], narrowRange: number): RampFormat {
  return {
    ...createEndCodes(endBits),
    steps,
    trials: createTrials(steps, insets),
    narrowRange,
    costs: tabulateCosts(steps),
  };
}
