/**
 * The height article's formula, written the plain way: a call for each sample and small arrays for each texel.
 * The tests take it as the right answer, and the benchmark as the time to beat.
 */
export function bakePlainly(rgba: ArrayLike<number>, width: number, height: number, strength: number) {
  const clamp = (value: number, count: number) => Math.max(0, Math.min(value, count - 1));
  function luminance(x: number, y: number) {
    const at = (clamp(y, height) * width + clamp(x, width)) * 4;
    return (rgba[at] + rgba[at + 1] + rgba[at + 2]) / (3 * 255);
  }
  const texels = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const leftward = strength * (luminance(x - 1, y) - luminance(x + 1, y));
      const downward = strength * (luminance(x, y + 1) - luminance(x, y - 1));
      const normal = [leftward, downward, 1];
      const size = Math.hypot(...normal);
      texels.set([...normal.map((part) => 127.5 * (part / size + 1)), 255], (y * width + x) * 4);
    }
  }
  return texels;
}
