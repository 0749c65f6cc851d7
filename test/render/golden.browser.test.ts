import { Color, Mesh, PlaneGeometry } from 'three';
import { describe, expect, it } from 'vitest';
import { NormalMappingMaterial } from '../../src';
import unpackGolden from '../fixtures/golden/unpack.json';
import { type GoldenCase, goldenCases, goldenView } from '../support/golden';
import { cameraFrom, draw, largestDifference, litScene, texelTexture } from '../support/render';

const SIDE_PX = 65;

function shade(point: GoldenCase, options) {
  const [tilingU, tilingV, offsetU, offsetV] = point.tilingOffset;
  const material = new NormalMappingMaterial({
    color: new Color(...point.baseColor),
    normalMap: texelTexture(point.normalTexel),
    normalFormat: point.encoding,
    shininess: point.shininess,
    tiling: [tilingU, tilingV],
    offset: [offsetU, offsetV],
    ...options,
  });
  const { mesh, camera } = goldenView(point, material);
  const { scene, light } = litScene(point.lightDirection, mesh);
  light.color.fromArray(point.lightColor);
  const centre = ((SIDE_PX * SIDE_PX) >> 1) * 4;
  return draw(scene, camera, SIDE_PX).subarray(centre, centre + 4);
}

describe('against the published HLSL', () => {
  it('asPublished gives every colour, with alpha 1', () => {
    for (const point of goldenCases) {
      expect(largestDifference([...point.expected, 1], shade(point, { asPublished: true })), point.id).toBeLessThan(
        1 / 255,
      );
    }
  });

  it('the default differs only where the model turns or stretches', () => {
    const unturned = goldenCases.filter((point) => !point.expectedWithLightInObjectSpace);
    const rotated = goldenCases.filter((point) => point.kind === 'rotated');
    expect(rotated.length).toBeGreaterThan(5);
    for (const point of [...unturned, ...rotated]) {
      const expected = point.expectedWithLightInObjectSpace ?? point.expected;
      expect(largestDifference(expected, shade(point, {})), point.id).toBeLessThan(1 / 255);
    }
  });

  it('tiles and offsets the UVs', () => {
    for (const point of goldenCases) {
      expect(
        largestDifference(point.expectedUv, shade(point, { inspect: { output: 'uv', raw: true } })),
        point.id,
      ).toBeLessThan(1e-3);
    }
  });

  it.each(['rgb', 'ag', 'rgOrAg'] as const)('unpacks %s', (normalFormat) => {
    const material = new NormalMappingMaterial({ normalFormat, inspect: { output: 'unpacked', raw: true } });
    const { scene } = litScene([0, 0, 1], new Mesh(new PlaneGeometry(4, 4), material));
    for (const { texel, scale, scaled } of unpackGolden.cases) {
      Object.assign(material, { normalMap: texelTexture(texel), normalScale: scale });
      const unpacked = draw(scene, cameraFrom([0, 0, 1]));
      expect(largestDifference(scaled[normalFormat], unpacked), texel.join()).toBeLessThan(1e-3);
    }
  });
});
