/** Replaces a complex signal with its discrete Fourier transform. */
export type Fft = (re: Float64Array, im: Float64Array) => void;

/** A transform of any length, with its tables and scratch memory made once. */
export function planFft(length: number): Fft {
  return (length & (length - 1)) === 0 ? planPowerOfTwo(length) : planBluestein(length);
}

function unitCircle(count: number, angleAt: (i: number) => number): [cos: Float64Array, sin: Float64Array] {
  const angles = Float64Array.from({ length: count }, (_, i) => angleAt(i));
  return [angles.map(Math.cos), angles.map(Math.sin)];
}

/** Stockham's ordering, which needs no bit reversal: each pass goes from one pair of arrays to the other. */
function planPowerOfTwo(length: number): Fft {
  const [cos, sin] = unitCircle(length, (i) => (-2 * Math.PI * i) / length);
  const spare = [new Float64Array(length), new Float64Array(length)];
  return (re, im) => {
    let [from, to]: Float64Array[][] = [[re, im], spare];
    let stride = 1;
    for (; stride * 4 <= length; stride *= 4) {
      radix4(from[0], from[1], to[0], to[1], stride, cos, sin);
      [from, to] = [to, from];
    }
    [re, im].forEach((out, part) => {
      if (stride < length) radix2(from[part], out, stride);
      else if (from[part] !== out) out.set(from[part]);
    });
  };
}

function radix4(
  re: Float64Array,
  im: Float64Array,
  outRe: Float64Array,
  outIm: Float64Array,
  stride: number,
  cos: Float64Array,
  sin: Float64Array,
): void {
  const quarter = re.length >> 2;
  for (let base = 0; base < quarter; base += stride) {
    const cos1 = cos[base];
    const sin1 = sin[base];
    const cos2 = cos[2 * base];
    const sin2 = sin[2 * base];
    const cos3 = cos[3 * base];
    const sin3 = sin[3 * base];
    for (let a = base, to = 4 * base; a < base + stride; a++, to++) {
      const b = a + quarter;
      const c = b + quarter;
      const d = c + quarter;
      const evenRe = re[a] + re[c];
      const evenIm = im[a] + im[c];
      const oddRe = re[b] + re[d];
      const oddIm = im[b] + im[d];
      const gapRe = re[a] - re[c];
      const gapIm = im[a] - im[c];
      const turnedRe = im[b] - im[d];
      const turnedIm = re[d] - re[b];
      outRe[to] = evenRe + oddRe;
      outIm[to] = evenIm + oddIm;
      outRe[to + stride] = (gapRe + turnedRe) * cos1 - (gapIm + turnedIm) * sin1;
      outIm[to + stride] = (gapRe + turnedRe) * sin1 + (gapIm + turnedIm) * cos1;
      outRe[to + 2 * stride] = (evenRe - oddRe) * cos2 - (evenIm - oddIm) * sin2;
      outIm[to + 2 * stride] = (evenRe - oddRe) * sin2 + (evenIm - oddIm) * cos2;
      outRe[to + 3 * stride] = (gapRe - turnedRe) * cos3 - (gapIm - turnedIm) * sin3;
      outIm[to + 3 * stride] = (gapRe - turnedRe) * sin3 + (gapIm - turnedIm) * cos3;
    }
  }
}

/** The last pass for an odd power of two. It turns nothing, so it takes the parts one at a time, and works in place. */
function radix2(from: Float64Array, to: Float64Array, half: number): void {
  for (let i = 0; i < half; i++) {
    const difference = from[i] - from[i + half];
    to[i] = from[i] + from[i + half];
    to[i + half] = difference;
  }
}

/** Bluestein: as 2nk = n² + k² - (k - n)², the transform is a convolution with a chirp, which can be padded. */
function planBluestein(length: number): Fft {
  const padded = 2 ** Math.ceil(Math.log2(2 * length - 1));
  const fft = planPowerOfTwo(padded);
  const [cos, sin] = unitCircle(length, (i) => (-Math.PI * ((i * i) % (2 * length))) / length);
  const [chirpRe, chirpIm, workRe, workIm] = Array.from({ length: 4 }, () => new Float64Array(padded));
  for (let i = 0; i < length; i++) {
    chirpRe[i] = chirpRe[(padded - i) % padded] = cos[i] / padded;
    chirpIm[i] = chirpIm[(padded - i) % padded] = -sin[i] / padded;
  }
  fft(chirpRe, chirpIm);
  return (re, im) => {
    multiply(re, im, cos, sin, workRe.fill(0, length), workIm.fill(0, length));
    fft(workRe, workIm);
    multiply(workRe, workIm, chirpRe, chirpIm, workRe, workIm);
    // With its parts exchanged, the transform runs backwards.
    fft(workIm, workRe);
    multiply(workRe, workIm, cos, sin, re, im);
  };
}

function multiply(
  re: Float64Array,
  im: Float64Array,
  byRe: Float64Array,
  byIm: Float64Array,
  outRe: Float64Array,
  outIm: Float64Array,
): void {
  for (let i = 0; i < byRe.length; i++) {
    const real = re[i] * byRe[i] - im[i] * byIm[i];
    outIm[i] = re[i] * byIm[i] + im[i] * byRe[i];
    outRe[i] = real;
  }
}
