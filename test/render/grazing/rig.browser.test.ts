import { Mesh, SphereGeometry } from 'three';
import { describe, expect, it } from 'vitest';
import { buildShape, SHAPES, type Shape } from '../../../src/core/grazing/shapes';
import { bakeNormalMap } from '../../../src/core/normals/bake';
import { BeyondOverlay } from '../../../src/render/grazing/beyond';
import { GrazingRig, type GrazingView, type Subject } from '../../../src/render/grazing/rig';
import { ShapeGeometry } from '../../../src/render/grazing/shape-geometry';
import { NormalMappingMaterial } from '../../../src/render/material';
import { readPixels } from '../../support/read-pixels';
import { textureFromRaster } from '../../../src/render/textures';
import { heightsOf, waves } from '../../support/heights';
import { cameraFrom, litScene, renderer } from '../../support/render';

const heights = heightsOf(256, 256, waves);
const depth = 0.08;
const rig = new GrazingRig();
Object.assign(rig.material, {
  depth,
  heightMap: textureFromRaster(heights, 'heightMap'),
  normalMap: textureFromRaster(bakeNormalMap(heights, { depth }), 'normalMap'),
});
const shapesOf = (shape: Shape) => ({
  shape,
  smooth: new ShapeGeometry(buildShape(shape, 4000, 1)),
  displaced: new ShapeGeometry(buildShape(shape, 30_000, 1, heights)),
});
const VIEW: GrazingView = {
  angleDeg: 55,
  azimuthDeg: 200,
  distance: 0.8,
  lightElevationDeg: 15,
  lightAzimuthDeg: 90,
  selfShadow: true,
  parallax: 'parallax',
  show: 'picture',
};

function draw(
  subject: Subject,
  changes: Partial<GrazingView & { shape: Shape }>,
  shapes = shapesOf(changes.shape ?? 'wall'),
) {
  renderer.setClearAlpha(0);
  return readPixels(renderer, 64, 64, () => {
    renderer.clear();
    rig.draw(renderer, subject, { ...VIEW, ...changes }, shapes);
  }).data;
}
const meanOf = (pixels: Float32Array, channel: number, value: (here: number, i: number) => number = Number) =>
  pixels.reduce((sum, here, i) => sum + (i % 4 === channel ? value(here, i) : 0), 0) / 64 ** 2;

it('draws parallax occlusion like the displaced wall, shadows and all, and normal mapping unlike it', () => {
  const truth = draw('truth', {});
  const gap = (subject: Subject) => meanOf(draw(subject, {}), 0, (here, i) => Math.abs(here - truth[i]));
  expect(gap('pom')).toBeLessThan(0.005);
  expect(gap('normal')).toBeGreaterThan(0.05);
});

it('paints the error of parallax occlusion dark, and that of normal mapping bright', () => {
  expect(meanOf(draw('pom', { show: 'error' }), 0)).toBeLessThan(0.12);
  expect(meanOf(draw('normal', { show: 'error' }), 0)).toBeGreaterThan(0.5);
});

it('marks hidden ground only where a technique shows some', () => {
  const marked = (subject: Subject, angleDeg: number) => {
    const picture = draw(subject, { angleDeg });
    const changed = (here: number, i: number) => Number(Math.abs(here - picture[i]) > 0.1);
    return meanOf(draw(subject, { angleDeg, show: 'hidden' }), 1, changed) / meanOf(picture, 3);
  };
  expect(marked('normal', 0)).toBe(0);
  expect(marked('normal', 84)).toBeGreaterThan(0.15);
  expect(marked('pom', 84)).toBeLessThan(0.02);
});

describe.each(SHAPES)('the true %s', (shape) => {
  const view = { shape, distance: 1.6, angleDeg: 75 };

  it('has a smaller silhouette than the smooth one', () => {
    expect(meanOf(draw('truth', view), 3)).toBeLessThan(meanOf(draw('pom', view), 3) - 0.01);
  });

  it('loses no pixel to culling', () => {
    const [culled, whole] = [shapesOf(shape), shapesOf(shape)];
    whole.displaced.cull = () => whole.displaced.addGroup(0, Infinity, 0);
    expect(draw('truth', view, culled)).toEqual(draw('truth', view, whole));
    const drawn = culled.displaced.groups.reduce((sum, group) => sum + group.count, 0);
    expect(drawn).toBeLessThan(culled.displaced.index!.count);
  });
});

it.each([30, 60])('finds cos² of a sphere’s disc seen beyond %i°', async (limitDeg) => {
  const { scene } = litScene([0, 0, 1], new Mesh(new SphereGeometry(1, 96, 48), new NormalMappingMaterial()));
  const overlay = new BeyondOverlay();
  const share = await overlay.share(renderer, scene, cameraFrom([1, 2, 3], 1.3), limitDeg);
  expect(share).toBeCloseTo(Math.cos((limitDeg * Math.PI) / 180) ** 2, 2);
  overlay.dispose();
});
