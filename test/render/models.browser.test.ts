import { Box3, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, it } from 'vitest';
import { applyNormalMapping } from '../../src';
import { meshesUnder } from '../../src/render/apply-normal-mapping';
import expected from '../fixtures/models/expected.json';
import { degreesBetween } from '../support/angles';
import { cameraFrom, draw, litScene } from '../support/render';

const files = import.meta.glob('../fixtures/models/*.gltf', { query: '?raw', import: 'default', eager: true });

it.each(Object.entries(expected))('%s shades with its expected normal', async (name, { seenFrom, worldNormal }) => {
  const { scene: model } = await new GLTFLoader().parseAsync(files[`../fixtures/models/${name}`], '');
  await applyNormalMapping(model);
  const { scene, light } = litScene([0, 0, 1], model);
  const camera = cameraFrom(seenFrom, 0.05, new Box3().setFromObject(model, true).getCenter(new Vector3()));
  const { material } = meshesUnder(model)[0];

  // Lambert's term alone is white minus black, and its values under opposite lights differ by the normal's component.
  const diffuse = (toLight: number[]) => {
    light.position.fromArray(toLight);
    const [white, black] = [0xffffff, 0].map((color) => draw(scene, Object.assign(material, { color }) && camera)[0]);
    return white - black;
  };
  const axis = (index: number, sign: number) => [0, 1, 2].map((k) => (k === index ? sign : 0));
  const lit = [0, 1, 2].map((index) => diffuse(axis(index, 1)) - diffuse(axis(index, -1)));
  expect(Math.hypot(...lit)).toBeCloseTo(1, 2);
  expect(degreesBetween(lit, worldNormal)).toBeLessThan(1);

  material.inspect = { output: 'normalWS', raw: true };
  expect(degreesBetween(draw(scene, camera), lit)).toBeLessThan(0.1);
});
