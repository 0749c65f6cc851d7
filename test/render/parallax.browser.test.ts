import { Mesh, PlaneGeometry } from 'three';
import { describe, expect, it } from 'vitest';
import { NormalMappingMaterial, type NormalMappingOptions } from '../../src/render/material';
import { textureFromRaster } from '../../src/render/textures';
import { heightsOf } from '../support/heights';
import { cameraFrom, draw, litScene } from '../support/render';

const level = (height: number, rows = 8) =>
  textureFromRaster(
    heightsOf(8, rows, () => height),
    'heightMap',
  );

/** A unit quad whose T is +X. With w = -1 its image is upside down, so that B is -Y. */
function quad(w: number) {
  const geometry = new PlaneGeometry(1, 1);
  const { uv } = geometry.attributes;
  if (w < 0) for (let i = 0; i < uv.count; i++) uv.setY(i, 1 - uv.getY(i));
  return geometry;
}

/** How far the sample under the quad's centre moves, rightwards and up the image. */
function shiftSeenFrom(direction: number[], options: NormalMappingOptions, w = 1) {
  const material = new NormalMappingMaterial({ depth: 0.1, inspect: { output: 'uv', raw: true }, ...options });
  const mesh = new Mesh(quad(w), material);
  const [u, v] = draw(litScene([0, 0, 1], mesh).scene, cameraFrom(direction, 0.2));
  expect(mesh.geometry.attributes.tangent.getW(0)).toBe(w);
  return [u - 0.5, 0.5 - v];
}

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 3));

describe.each(['parallax', 'pom'] as const)('%s', (technique) => {
  describe.each([1, -1])('with tangent.w of %i', (w) => {
    it.each([
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])('moves the sample away from a viewer at 45° on the (%i, %i) side', (t, b) => {
      expect(shiftSeenFrom([t, b * w, 1], { technique, heightMap: level(0) }, w)).toEqual(near([-0.1 * t, -0.1 * b]));
    });
  });

  it('leaves white on the polygon', () => {
    expect(shiftSeenFrom([3, 1, 1], { technique, heightMap: level(1) })).toEqual(near([0, 0]));
  });

  it('measures depth in tile widths on a map half as high as it is wide', () => {
    expect(shiftSeenFrom([1, 1, 1], { technique, heightMap: level(0.5, 4) })).toEqual(near([-0.05, -0.1]));
  });

  it('sinks the relief away from a viewer behind a double-sided quad', () => {
    expect(shiftSeenFrom([1, 0, -1], { technique, heightMap: level(0), doubleSided: true })).toEqual(near([-0.1, 0]));
  });
});

it('follows URP’s one-step formula', () => {
  const expected = (0.1 * (1 - 0.5) * Math.SQRT1_2) / (Math.SQRT1_2 + 0.42);
  expect(shiftSeenFrom([0, 1, 1], { technique: 'parallaxUrp', heightMap: level(1) })).toEqual(near([0, expected]));
});

it('casts a cliff’s shadow as far as its height over the tangent of the light’s elevation', () => {
  const heightMap = textureFromRaster(
    heightsOf(256, 256, (u) => (u > 0.5 ? 1 : 0), 8),
    'heightMap',
  );
  const shadowedShare = (selfShadow: boolean) => {
    const material = new NormalMappingMaterial({
      technique: 'pom',
      heightMap,
      depth: 0.1,
      selfShadow,
      inspect: { output: 'diffuse' },
    });
    const pixels = draw(litScene([2, 0, 1], new Mesh(quad(1), material)).scene, cameraFrom([0, 0, 1], 0.5), 100);
    return pixels.filter((value, i) => i % 4 === 0 && value < 0.2).length / 100 ** 2;
  };
  expect(shadowedShare(false)).toBe(0);
  expect(Math.abs(shadowedShare(true) - 0.2)).toBeLessThan(0.025);
});
