let halves: Float32Array | undefined;

/** The value of every 16-bit float, by its bits. */
export function halfTable(): Float32Array {
  halves ??= new Float32Array(65536).map((_, bits) => {
    const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
    const finite = exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15);
    return (bits >> 15 ? -1 : 1) * (exponent < 31 ? finite : fraction ? NaN : Infinity);
  });
  return halves;
}

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/** The bits of the nearest half float, with ties to even. */
export function toHalf(value: number): number {
  float[0] = value;
  const sign = (floatBits[0] >> 16) & 0x8000;
  const size = floatBits[0] & 0x7fffffff;
  // Below 2^-14, halves are whole multiples of 2^-24.
  if (size < 0x38800000) return sign | (Math.abs(value) * 2 ** 24 + 0.5);
  return sign | Math.min(0x7c00, (size - 0x38000000 + 0xfff + ((size >> 13) & 1)) >> 13);
}
