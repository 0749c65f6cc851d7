import { checkRaster } from '../image/check-raster';
import { type Raster, sampleMax } from '../image/raster';

/** Whether an image continues across its left and right borders (`x`), and across its top and bottom (`y`). */
export interface Tiling {
  x: boolean;
  y: boolean;
}

export interface TilingTest {
  /** Whether the channels are judged as one sum, and not each alone. */
  summed?: boolean;
  /** How many times rougher than the lines beside it a seam may be. Lossy codecs bring a normal map's close to 2. */
  margin?: number;
}

/** A JPEG is rougher between its blocks than inside them, and the seam lies between blocks. */
const JPEG_BLOCK_PX = 8;
/** Averaging this many steps along a line leaves a quarter of the grain, and all of a mismatch in the relief. */
const DRIFT_PX = 16;
const SAMPLES_PER_LINE = 256;
const SAMPLES_PER_LIKENESS = 48;

/** An image seen along one axis: `count` lines, each of `length` values. Line numbers wrap. */
interface Lines {
  count: number;
  length: number;
  at: (line: number, along: number) => number;
}

/** The size of a step or crease between the lines `line - 1` and `line`. */
type Break = (lines: Lines, line: number, along: number) => number;

const step: Break = ({ at }, line, along) => Math.abs(at(line, along) - at(line - 1, along));
const crease: Break = ({ at }, line, along) =>
  Math.abs(at(line + 1, along) - at(line, along) - at(line - 1, along) + at(line - 2, along));
const drift: Break = ({ at, length }, line, along) => {
  let sum = 0;
  for (let i = along; i < along + DRIFT_PX; i++) sum += at(line, i % length) - at(line - 1, i % length);
  return Math.abs(sum) / DRIFT_PX;
};

/**
 * An axis tiles when the seam between opposite borders looks like a line from inside the image.
 * The `channels` given, by default all but alpha, must each pass.
 */
export function detectTiling(
  image: Raster,
  channels: number[] = colourChannels(image),
  { summed = false, margin = 2 }: TilingTest = {},
): Tiling {
  checkRaster(image, 'detectTiling');
  const { width, height, channels: stride, data } = image;
  const groups = summed ? [channels] : channels.map((channel) => [channel]);
  const quantum = data instanceof Float32Array ? 1e-6 : 1 / sampleMax(data);
  const tilesAlong = (count: number, length: number, lineStride: number, alongStride: number): boolean =>
    groups.every((group) => {
      const scale = 1 / (sampleMax(data) * group.length);
      const at = (line: number, along: number): number => {
        const index = (line < 0 ? line + count : line) * lineStride + along * alongStride;
        let sum = 0;
        for (const channel of group) sum += data[index + channel];
        return Number.isFinite(sum) ? sum * scale : 0;
      };
      const lines = { count, length, at };
      // With fewer lines there is no inside to compare with, and only a seam without any step passes.
      if (count < 4) return meanBreak(lines, step, 0) === 0;
      return (
        isOrdinary(lines, step, margin, quantum) &&
        (count < 8 || isOrdinary(lines, crease, margin, 1.5 * quantum)) &&
        // A line has few stretches of that length, so chance moves their mean further.
        (length < 4 * DRIFT_PX || isOrdinary(lines, drift, margin + Math.sqrt((2 * DRIFT_PX) / length), quantum))
      );
    });
  return { x: tilesAlong(width, height, stride, width * stride), y: tilesAlong(height, width, width * stride, stride) };
}

function colourChannels({ channels }: Raster): number[] {
  return channels < 3 ? [0] : [0, 1, 2];
}

/** Spread by the golden ratio, so that no regular pattern can hide between the samples. */
function samplePlaces(length: number, most: number): number[] {
  const count = Math.min(length, most);
  const place = (i: number): number => Math.floor(((i + ((i * 0.618034) % 1)) * length) / count);
  return Array.from({ length: count }, (_, i) => place(i));
}

function meanBreak(lines: Lines, measure: Break, line: number): number {
  const places = samplePlaces(lines.length, SAMPLES_PER_LINE);
  return places.reduce((sum, along) => sum + measure(lines, line, along), 0) / places.length;
}

function isOrdinary(lines: Lines, measure: Break, margin: number, tolerance: number): boolean {
  const seam = meanBreak(lines, measure, 0);
  // A crease is measured over four lines, so the first that does not touch the seam is the second.
  const nearest = measure === crease ? 2 : 1;
  for (const distance of lines.count < 64 ? [nearest] : [nearest, JPEG_BLOCK_PX]) {
    const nearby = Math.max(meanBreak(lines, measure, distance), meanBreak(lines, measure, -distance));
    if (seam <= margin * nearby + tolerance) return true;
  }
  return repeatsInside(lines, measure, nearest);
}

/** Bricks and stripes may put a hard edge just on the seam. Then the same edge comes again, twice, further in. */
function repeatsInside(lines: Lines, measure: Break, nearest: number): boolean {
  const places = samplePlaces(lines.length, SAMPLES_PER_LIKENESS);
  const seam = places.map((along) => measure(lines, 0, along));
  const allowed = 0.3 * seam.reduce((sum, size) => sum + size, 0);
  let alike = 0;
  for (let line = nearest; line <= lines.count - nearest && alike < 2; line++) {
    let unlike = 0;
    for (let i = 0; i < places.length && unlike < allowed; i++) {
      unlike += Math.abs(measure(lines, line, places[i]) - seam[i]);
    }
    if (unlike < allowed) alike++;
  }
  return alike === 2;
}
