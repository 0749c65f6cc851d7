import { Plane, Vector3, WebGLRenderer, WebGLRenderTarget } from 'three';
import { describe, expect, it } from 'vitest';
import { MEASURED } from '../../../src/core/grazing/curve';
import { createRaster, type Raster } from '../../../src/core/image/raster';
import { measureBreakdown } from '../../../src/render/grazing/breakdown';
import { grooves, groovesSeenAt } from '../../support/grooves';
import { heightsOf, noise, TAU, waves } from '../../support/heights';
import { renderer } from '../../support/render';

describe('V-grooves', () => {
  it.each([
    [15, 3, { bits: 8, width: 1024, height: 16 }],
    [30, 4, {}],
    [30, 2, { across: 'v', bits: 16 }],
    [45, 8, { across: 'v' }],
    [45, 1, { bits: 8, width: 1024, height: 64 }],
    [60, 8, { width: 256, height: 256, phase: 63 / 64 }],
    [60, 16, { bits: 8, width: 256, height: 256 }],
    [60, 7, { across: 'v', bits: 8, width: 256, height: 256 }],
    [70, 5, { across: 'v', width: 300, height: 700 }],
  ])('of %i°, %i to a tile, follow the closed form (%o)', async (slopeDeg, count, shape) => {
    const { heights, ...options } = grooves(slopeDeg, count, shape);
    const anglesDeg = [80, 0, 25, 90 - slopeDeg, 65];
    const curve = await measureBreakdown(renderer, heights, { ...options, anglesDeg });
    expect(curve.map((point) => point.angleDeg)).toEqual(anglesDeg);
    for (const { angleDeg, hidden, normalErrorDeg } of curve) {
      const expected = groovesSeenAt(slopeDeg, angleDeg);
      expect(Math.abs(hidden - expected.hidden), `hidden at ${angleDeg}°`).toBeLessThan(0.02);
      expect(Math.abs(normalErrorDeg.flat - expected.flat), `flat at ${angleDeg}°`).toBeLessThan(1.5);
      expect(Math.abs(normalErrorDeg.normal - expected.normal), `normal at ${angleDeg}°`).toBeLessThan(1.5);
      expect(normalErrorDeg.pom, `pom at ${angleDeg}°`).toBeLessThan(2);
    }
  });

  it.each([0, 90, 180, 270])('with crests on texel centres look the same from azimuth %i°', async (azimuthDeg) => {
    const across = azimuthDeg % 180 ? 'v' : 'u';
    const shape = { across, width: across === 'u' ? 1024 : 4, height: across === 'u' ? 4 : 1024, phase: 127 / 128 };
    const { heights, depth } = grooves(60, 16, shape);
    const [point] = await measureBreakdown(renderer, heights, { depth, azimuthDeg, anglesDeg: [80] });
    expect(Math.abs(point.normalErrorDeg.normal - 60)).toBeLessThan(1.5);
    expect(point.normalErrorDeg.pom).toBeLessThan(2);
  });

  it.each([60, 90, 215])(
    'seen from azimuth %i° look as they do at the angle’s part across them',
    async (azimuthDeg) => {
      const { heights, depth } = grooves(40, 4, { width: 512, height: 200 });
      const across = Math.abs(Math.tan((75 / 360) * TAU) * Math.cos((azimuthDeg / 360) * TAU));
      const expected = groovesSeenAt(40, (Math.atan(across) / TAU) * 360);
      const [point] = await measureBreakdown(renderer, heights, { depth, azimuthDeg, anglesDeg: [75] });
      expect(Math.abs(point.hidden - expected.hidden)).toBeLessThan(0.02);
      expect(Math.abs(point.normalErrorDeg.normal - expected.normal)).toBeLessThan(1.5);
      expect(point.normalErrorDeg.pom).toBeLessThan(2);
    },
  );
});

it('leans the viewer to the image’s right at azimuth 0, and to its top at 90', async () => {
  // A long gentle slope of 0.2 and a short one of 0.8, which at 70° hides itself only from the gentle side.
  const saw = (t: number) => ((4 * t) % 1 < 0.8 ? ((4 * t) % 1) / 0.8 : (1 - ((4 * t) % 1)) / 0.2);
  const hiddenFrom = async (heights: Raster, azimuthDeg: number) =>
    (await measureBreakdown(renderer, heights, { depth: 0.04, azimuthDeg, anglesDeg: [70] }))[0].hidden;
  const steepFacesRight = heightsOf(400, 8, saw);
  const steepFacesDown = heightsOf(400, 400, (_, v) => saw(v));
  expect(await hiddenFrom(steepFacesRight, 0)).toBe(0);
  expect(await hiddenFrom(steepFacesRight, 180)).toBeGreaterThan(0.2);
  expect(await hiddenFrom(steepFacesDown, 270)).toBe(0);
  expect(await hiddenFrom(steepFacesDown, 90)).toBeGreaterThan(0.2);
});

it.each([
  ['black', heightsOf(16, 16, () => 0, 8), 0.1],
  ['one grey texel', heightsOf(1, 1, () => 0.5), 0.1],
  ['not a number', heightsOf(4, 4, () => Number.NaN), 0.1],
  ['without depth', heightsOf(32, 32, waves), 0],
])('finds no error in a height map that is %s', async (_, heights, depth) => {
  for (const point of await measureBreakdown(renderer, heights, { depth, anglesDeg: [0, 89.9] })) {
    expect(point.hidden).toBe(0);
    for (const technique of MEASURED) expect(point.normalErrorDeg[technique]).toBeCloseTo(0, 3);
  }
});

it('ranks the techniques on a noisy map, whatever channels hold it', async () => {
  const random = noise(4);
  const grey = heightsOf(256, 256, (u, v) => 0.02 + 0.95 * waves(u, v) + 0.015 * random(), 8);
  const rgba = createRaster(256, 256, 4, 8);
  grey.data.forEach((value, i) => rgba.data.set([value, value, value, 7], 4 * i));
  const options = { depth: 0.08, azimuthDeg: 33, anglesDeg: [0, 20, 75] };
  const curve = await measureBreakdown(renderer, grey, options);
  const [headOn, slight, low] = curve.map((point) => point.normalErrorDeg);
  expect(Math.max(headOn.normal, headOn.parallax, headOn.pom)).toBeLessThan(0.1);
  expect(slight.parallax).toBeLessThan(slight.normal);
  expect(low.normal).toBeGreaterThan(14);
  expect(low.pom).toBeLessThan(2);
  const [, , same] = await measureBreakdown(renderer, rgba, options);
  expect(same.hidden).toBeCloseTo(curve[2].hidden, 3);
  expect(same.normalErrorDeg.normal).toBeCloseTo(low.normal, 1);
});

describe('the caller’s renderer', () => {
  const { heights, depth } = grooves(45, 4, { height: 4 });
  const held = ({ info }: WebGLRenderer) => ({ ...info.memory, programs: info.programs?.length });

  it('keeps its state, does not sway the result, and holds nothing afterwards', async () => {
    await measureBreakdown(renderer, heights, { anglesDeg: [0] });
    const target = new WebGLRenderTarget(2, 2);
    const clippingPlanes = [new Plane(new Vector3(0, 0, 1), -50)];
    renderer.setRenderTarget(target);
    Object.assign(renderer, { clippingPlanes });
    const before = held(renderer);
    const check = () =>
      expect([renderer.getRenderTarget(), renderer.autoClear, renderer.clippingPlanes]).toEqual([
        target,
        true,
        clippingPlanes,
      ]);
    const [point] = await measureBreakdown(renderer, heights, { depth, anglesDeg: [60], onPoint: check });
    check();
    expect(held(renderer)).toEqual(before);
    expect(point.normalErrorDeg.pom).toBeLessThan(2);
    Object.assign(renderer, { clippingPlanes: [] }).setRenderTarget(null);
    target.dispose();
  });

  it('holds nothing after a cancelled measurement', async () => {
    const before = held(renderer);
    const controller = new AbortController();
    const seen: number[] = [];
    const measuring = measureBreakdown(renderer, heights, {
      signal: controller.signal,
      onPoint: ({ angleDeg }) => seen.push(angleDeg) === 2 && controller.abort(),
    });
    await expect(measuring).rejects.toMatchObject({ name: 'AbortError' });
    expect(seen).toEqual([0, 5]);
    expect(held(renderer)).toEqual(before);
  });

  it('gives an error and no figures once its context is lost', async () => {
    const doomed = new WebGLRenderer();
    const measuring = measureBreakdown(doomed, heights, { onPoint: () => doomed.forceContextLoss() });
    await expect(measuring).rejects.toThrow('context was lost');
  });
});

it('names what is wrong with its input', async () => {
  const heights = heightsOf(4, 4, waves);
  await expect(measureBreakdown(renderer, heights, { anglesDeg: [0, 90] })).rejects.toThrow(
    '"anglesDeg.1" is 90; allowed: below 90',
  );
  await expect(measureBreakdown(renderer, heights, { depth: -1 })).rejects.toThrow('"depth" is -1');
  await expect(measureBreakdown(renderer, { ...heights, channels: 3 })).rejects.toThrow(
    '16 samples do not make 4 × 4 × 3',
  );
});
