export const SIDE_LIGHTS = [
  [-1, 0, 1],
  [1, 0, 1],
  [0, 1, 1],
  [0, -1, 1],
].map((light) => light.map((value) => value * Math.SQRT1_2));

/** The normal of a sphere that fills the picture, or nothing beside it. */
export function sphereNormal(size, column, row) {
  const [x, y] = [(2 * column + 1) / size - 1, 1 - (2 * row + 1) / size];
  return x * x + y * y < 1 ? [x, y, Math.sqrt(1 - x * x - y * y)] : undefined;
}

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const toSrgbByte = (value) =>
  Math.round(255 * (value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055));

/** A matte sphere under one light, as 8-bit RGBA. */
export function litSphere(size, light, albedoAt = (_column, _row) => [0.8, 0.5, 0.3], encode = toSrgbByte) {
  const data = new Uint8Array(size * size * 4);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const normal = sphereNormal(size, column, row);
      const cosine = normal && Math.max(0, dot(normal, light) / Math.hypot(...light));
      if (normal)
        data.set([...albedoAt(column, row).map((albedo) => encode(albedo * cosine)), 255], (row * size + column) * 4);
    }
  }
  return { width: size, height: size, channels: 4, data };
}
