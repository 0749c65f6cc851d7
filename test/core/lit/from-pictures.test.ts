import { describe, expect, it } from 'vitest';
import { sortBySide } from '../../../src/core/lit/lights';
import { bakeLitPictures } from '../../../src/library/sculpt';
import { degreesBetween } from '../../support/angles';
import { dot, litSphere, SIDE_LIGHTS, sphereNormal, toSrgbByte } from '../../support/lit-sphere';
import { largest, mean, overTexels, vectorAt } from '../../support/meshes';

const SIZE = 128;
const spheres = (...rest) => SIDE_LIGHTS.map((light) => litSphere(SIZE, light, ...rest));

/** The errors where three or more lights reach, and those at the rim. */
function errorsOf(normals, lights = SIDE_LIGHTS) {
  const errors = { inner: [], rim: [] };
  overTexels(normals, (x, y) => {
    const truth = sphereNormal(SIZE, x, y);
    const lit = truth && lights.filter((light) => dot(light, truth) > 0).length;
    if (truth) errors[lit >= 3 ? 'inner' : 'rim'].push(degreesBetween(vectorAt(normals, x, y), truth));
  });
  return errors;
}

describe('bakeLitPictures', () => {
  it('gives back a matte sphere, rim included', async () => {
    const { normals, pixels } = await bakeLitPictures(spheres());
    const { inner, rim } = errorsOf(normals);
    expect(largest(inner)).toBeLessThan(2);
    expect(mean(inner)).toBeLessThan(0.4);
    expect(rim.length).toBeGreaterThan(1000);
    expect(largest(rim)).toBeLessThan(4);
    expect(pixels.solved + pixels.estimated).toBe(inner.length + rim.length);
  });

  it('is not fooled by paint, and recovers it', async () => {
    const paint = (x, y) => (((x >> 3) + (y >> 3)) % 2 ? [0.8, 0.7, 0.1] : [0.1, 0.15, 0.5]);
    const { normals, color } = await bakeLitPictures(spheres(paint), { color: true });
    const { inner, rim } = errorsOf(normals);
    // The rest are pixels whose third light is too faint for 8 bits to show.
    expect(inner.filter((error) => error < 2).length / inner.length).toBeGreaterThan(0.998);
    expect(mean(rim)).toBeLessThan(10);
    for (const x of [40, 50]) {
      paint(x, 60).forEach((albedo, k) =>
        expect(Math.abs(color.data[(60 * SIZE + x) * 4 + k] - toSrgbByte(albedo))).toBeLessThan(3),
      );
    }
  });

  it('ignores a cast shadow', async () => {
    const pictures = spheres();
    pictures[0].data.fill(0, (64 * SIZE + 70) * 4, (64 * SIZE + 70) * 4 + 3);
    const { normals } = await bakeLitPictures(pictures);
    expect(degreesBetween(vectorAt(normals, 70, 64), sphereNormal(SIZE, 70, 64))).toBeLessThan(1);
  });

  it('keeps alpha, and leaves empty pixels flat', async () => {
    const pictures = spheres();
    for (const { data } of pictures) data[(64 * SIZE + 64) * 4 + 3] = 77;
    const { normals } = await bakeLitPictures(pictures);
    expect(normals.data[(64 * SIZE + 64) * 4 + 3]).toBe(77);
    expect([...normals.data.subarray(0, 4)]).toEqual([128, 128, 255, 0]);
  });

  it.each([
    [
      [
        [1, 0.2, 2],
        [-1, 1, 2],
        [-0.5, -1, 1.5],
      ],
    ],
    [
      [
        [0, 0, 1],
        [3, 0, 3],
        [0, 2, 1],
        [-1, -1, 1],
        [-2, 1, 1],
        [1, -2, 1],
      ],
    ],
  ])('takes any lights: %j', async (lights) => {
    const { normals } = await bakeLitPictures(
      lights.map((light) => ({ raster: litSphere(SIZE, light), light })),
      { bits: 16 },
    );
    const { inner, rim } = errorsOf(normals, lights);
    expect(largest(inner)).toBeLessThan(2);
    expect(mean([0, ...rim])).toBeLessThan(5);
  });

  it('takes linear pictures and another angle, and writes green down', async () => {
    const lights = SIDE_LIGHTS.map(([x, y]) => [x, y, Math.SQRT1_2 * Math.sqrt(3)]);
    const pictures = lights.map((light) => litSphere(SIZE, light, undefined, (value) => Math.round(255 * value)));
    const { normals } = await bakeLitPictures(pictures, { linear: true, lightAngle: 30, green: 'down' });
    const [x, y, z] = sphereNormal(SIZE, 80, 30);
    expect(degreesBetween(vectorAt(normals, 80, 30), [x, -y, z])).toBeLessThan(1);
  });

  it('names pictures of different sizes', async () => {
    const pictures = SIDE_LIGHTS.map((light, i) => ({ name: `p${i}.png`, raster: litSphere(i === 2 ? 6 : 8, light) }));
    await expect(bakeLitPictures(pictures)).rejects.toThrow(/p0.png is 8 × 8.*p2.png is 6 × 6/);
  });

  it('refuses too few pictures, lights in one plane, and black pictures', async () => {
    await expect(bakeLitPictures(spheres().slice(1))).rejects.toThrow(/Give four pictures/);
    const flat = [
      [1, 0, 1],
      [0, 0, 1],
      [-1, 0, 1],
    ].map((light) => ({ raster: litSphere(8, light), light }));
    await expect(bakeLitPictures(flat)).rejects.toThrow(/one plane/);
    await expect(bakeLitPictures(spheres(() => [0, 0, 0]))).rejects.toThrow(/no visible pixel is lit/);
  });
});

describe('sortBySide', () => {
  it.each([
    ['hero_left.png', 'hero_right.png', 'hero_above.png', 'hero_below.png'],
    ['walk_left_left.png', 'walk_left_right.png', 'walk_left_top.png', 'walk_left_bottom.png'],
    ['heroleft2.png', 'heroright2.png', 'herotop2.png', 'herobottom2.png'],
    ['TankLeft.PNG', 'TankRight.PNG', 'TankUp.PNG', 'TankDown.PNG'],
  ])('orders %s and its fellows', (...names) => {
    expect(sortBySide(names.toSorted().map((name) => ({ name })))?.map(({ name }) => name)).toEqual(names);
  });

  it('says nothing of names that do not tell', () => {
    expect(sortBySide(['a', 'b', 'c', 'd'].map((name) => ({ name })))).toBeUndefined();
  });
});
