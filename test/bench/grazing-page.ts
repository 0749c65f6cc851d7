import { WebGLRenderer } from 'three';
import { measureBreakdown } from '../../src/render/grazing/breakdown';
import { grooves, groovesSeenAt } from '../support/grooves';
import { heightsOf, noise, waves } from '../support/heights';

/** The whole default curve of a rough 8-bit map, on a renderer that has compiled nothing yet. */
export async function timeCurve(sidePx: number) {
  const random = noise(1);
  const heights = heightsOf(sidePx, sidePx, (u, v) => 0.03 + 0.92 * waves(3 * u, 3 * v) + 0.02 * random(), 8);
  const renderer = new WebGLRenderer();
  const times: number[] = [];
  const start = performance.now();
  await measureBreakdown(renderer, heights, { onPoint: () => times.push(performance.now() - start) });
  return { firstMs: times[0], wholeMs: times.at(-1) };
}

/** The worst distance from the closed form, from 0° to 80°, over V-grooves of several slopes and counts on both axes. */
export async function worstOnGrooves() {
  const renderer = new WebGLRenderer();
  const worst = { hidden: 0, flat: 0, normal: 0, pom: 0 };
  const anglesDeg = [0, 10, 20, 30, 40, 50, 60, 70, 80];
  for (const [slopeDeg, count, across] of [
    [15, 2, 'u'],
    [30, 4, 'v'],
    [45, 8, 'u'],
    [60, 8, 'v'],
  ] as const) {
    const { heights, ...options } = grooves(slopeDeg, count, { across, width: 1024, height: 1024 });
    for (const { angleDeg, hidden, normalErrorDeg } of await measureBreakdown(renderer, heights, {
      ...options,
      anglesDeg,
    })) {
      const expected = { ...groovesSeenAt(slopeDeg, angleDeg), pom: 0 };
      const found = { hidden, ...normalErrorDeg };
      for (const key of Object.keys(worst) as (keyof typeof worst)[])
        worst[key] = Math.max(worst[key], Math.abs(found[key] - expected[key]));
    }
  }
  return worst;
}
