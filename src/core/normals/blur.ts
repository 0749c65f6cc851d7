/** Writes the next row of an image into `out`, top to bottom. */
export type NextRow = (out: Float32Array) => void;

const PASSES = 3;

/** A box of `2 × radius + 1` taps of weight `inner`, and one more of weight `outer` at each end. */
interface Box {
  radius: number;
  inner: number;
  outer: number;
}

/** Three passes of this box are close to a Gaussian and have just its variance, at a cost that ignores its size. */
function boxFor(sigma: number): Box {
  const variance = (sigma * sigma) / PASSES;
  // The widest plain box whose variance, r(r + 1) / 3, is not too great. The end taps make up the rest.
  const radius = Math.floor(Math.sqrt(3 * variance + 0.25) - 0.5);
  const taps = 2 * radius + 1;
  const share = (taps * (variance - (radius * (radius + 1)) / 3)) / (2 * ((radius + 1) ** 2 - variance));
  const inner = 1 / (taps + 2 * share);
  return { radius, inner, outer: share * inner };
}

/** How many texels on each side a blur reads. */
export function blurReach(sigma: number): number {
  return sigma > 0 ? PASSES * (boxFor(sigma).radius + 1) : 0;
}

/** Blurred rows of `width` values. `source` starts `blurReach` rows earlier and is that much wider on each side. */
export function blurRows(source: NextRow, width: number, sigma: number): NextRow {
  const box = boxFor(sigma);
  const shrink = 2 * (box.radius + 1);
  const wide = new Float32Array(width + PASSES * shrink);
  let next: NextRow = (out) => {
    source(wide);
    for (let pass = PASSES - 1; pass >= 0; pass--) boxAcross(wide, pass > 0 ? wide : out, width + pass * shrink, box);
  };
  for (let pass = 0; pass < PASSES; pass++) next = boxDown(next, width, box);
  return next;
}

/** `to` may be `from`: each value is written only after its last use. */
function boxAcross(from: Float32Array, to: Float32Array, count: number, { radius, inner, outer }: Box): void {
  const span = 2 * radius + 2;
  let sum = 0;
  for (let i = 1; i < span; i++) sum += from[i];
  for (let x = 0; x < count; x++) {
    const entering = from[x + span];
    to[x] = sum * inner + (from[x] + entering) * outer;
    sum += entering - from[x + 1];
  }
}

function boxDown(source: NextRow, width: number, box: Box): NextRow {
  const size = 2 * box.radius + 3;
  const ring = Array.from({ length: size }, () => new Float32Array(width));
  const sums = new Float64Array(width);
  for (let i = 0; i < size - 1; i++) {
    source(ring[i]);
    if (i > 0) for (let x = 0; x < width; x++) sums[x] += ring[i][x];
  }
  let top = 0;
  return (out) => {
    const entering = ring[(top + size - 1) % size];
    source(entering);
    slideDown(sums, ring[top], ring[(top + 1) % size], entering, out, box);
    top = (top + 1) % size;
  };
}

function slideDown(
  sums: Float64Array,
  above: Float32Array,
  leaving: Float32Array,
  entering: Float32Array,
  out: Float32Array,
  { inner, outer }: Box,
): void {
  for (let x = 0; x < sums.length; x++) {
    out[x] = sums[x] * inner + (above[x] + entering[x]) * outer;
    sums[x] += entering[x] - leaving[x];
  }
}
