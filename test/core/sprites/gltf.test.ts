import { Document } from '@gltf-transform/core';
import { describe, expect, it } from 'vitest';
import { writeGlb } from '../../../src/core/gltf/write';
import { writeImage } from '../../../src/core/image/write';
import { bakeSprites, frameIndex, readSpriteModel } from '../../../src/sprites';
import { degreesBetween } from '../../support/angles';
import { texelOf } from './pixels';

const SCALE = 32;

/** A 2 × 2 wall that stands on the ground and faces +Z, with the image upright on it. */
async function bakeWall(dress, options = {}) {
  const gltf = new Document();
  const buffer = gltf.createBuffer();
  const accessor = (type, values) =>
    gltf.createAccessor().setBuffer(buffer).setType(type).setArray(new Float32Array(values));
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 0],
    [1, 1],
    [0, 1],
  ];
  const material = gltf.createMaterial();
  const primitive = gltf
    .createPrimitive()
    .setAttribute(
      'POSITION',
      accessor(
        'VEC3',
        corners.flatMap(([x, y]) => [2 * x - 1, 2 * y, 0]),
      ),
    )
    .setAttribute(
      'TEXCOORD_0',
      accessor(
        'VEC2',
        corners.flatMap(([x, y]) => [x, 1 - y]),
      ),
    )
    .setMaterial(material);
  const node = gltf.createNode().setMesh(gltf.createMesh().addPrimitive(primitive));
  gltf.createScene().addChild(node);
  const texture = async (side, texel) => {
    const data = Uint8Array.from(
      Array.from({ length: side * side }, (_, i) => texel(i % side, Math.floor(i / side))).flat(),
    );
    return gltf
      .createTexture()
      .setMimeType('image/png')
      .setImage(await writeImage({ width: side, height: side, channels: 4, data }, 'png'));
  };
  await dress({ gltf, node, primitive, material, texture, accessor });
  const settings = { scale: SCALE, sun: false, shadow: false, directions: 2, ...options };
  return bakeSprites(await readSpriteModel(await writeGlb(gltf), 'wall.glb', settings), 'wall', settings);
}

const on = (sheet, x, height, index = 0) => texelOf(sheet, [x, 0, height], SCALE, index);
// The wall's right, up and front, on the screen.
const [RIGHT, UP, FRONT] = [
  [0.707, 0.354, -0.612],
  [0, 0.866, 0.5],
  [0.707, -0.354, 0.612],
];

describe('a glTF', () => {
  it('shows its texture the right way up, times its linear factor', async () => {
    const sheet = await bakeWall(async ({ material, texture }) =>
      material
        .setBaseColorFactor([1, 1, 0.5, 1])
        .setBaseColorTexture(await texture(16, (x, y) => [x < 8 ? 0 : 200, y < 8 ? 0 : 100, 255, 255])),
    );
    expect(on(sheet, -0.5, 1.5).colour).toEqual([0, 0, 188, 255]);
    expect(on(sheet, 0.5, 0.5).colour).toEqual([200, 100, 188, 255]);
    expect(degreesBetween(on(sheet, 0, 1).normal, FRONT)).toBeLessThan(0.5);
  });

  it('averages a texture much finer than its pixels', async () => {
    const stripes = (x) => (x % 2 ? [255, 255, 255, 255] : [1, 1, 1, 255]);
    const sheet = await bakeWall(async ({ material, texture }) =>
      material.setBaseColorTexture(await texture(512, stripes)),
    );
    for (const x of [-0.6, -0.1, 0.33]) expect(on(sheet, x, 1).colour[0]).toBe(128);
  });

  it.each([
    ['made', false, 1],
    ['its own', true, 1],
    ['made, mirrored', false, -1],
  ])('bends its normals by its normal map, with tangents %s', async (_how, hasTangents, mirror) => {
    const sheet = await bakeWall(async ({ node, material, primitive, texture, accessor }) => {
      material.setNormalTexture(await texture(2, () => [173, 189, 230, 255]));
      node.setScale([mirror, 1, 1]);
      if (!hasTangents) return;
      primitive.setAttribute('NORMAL', accessor('VEC3', Array(6).fill([0, 0, 1]).flat()));
      primitive.setAttribute('TANGENT', accessor('VEC4', Array(6).fill([1, 0, 0, 1]).flat()));
    });
    const expected = FRONT.map((part, i) => 0.36 * mirror * RIGHT[i] + 0.48 * UP[i] + 0.8 * part);
    expect(degreesBetween(on(sheet, 0, 1).normal, expected)).toBeLessThan(1);
  });

  it('cuts out masked texels, and shows a back only if it is double-sided', async () => {
    const masked = await bakeWall(async ({ material, texture }) =>
      material.setAlphaMode('MASK').setBaseColorTexture(await texture(16, (x) => [255, 255, 255, x < 8 ? 0 : 255])),
    );
    expect([on(masked, -0.5, 1), on(masked, 0.5, 1), on(masked, -0.5, 1, 1)].map(({ colour }) => colour[3])).toEqual([
      0, 255, 0,
    ]);
    const twoSided = await bakeWall(({ material }) => material.setDoubleSided(true));
    expect(degreesBetween(on(twoSided, 0, 1, 1).normal, FRONT)).toBeLessThan(0.5);
  });

  const movingThrough =
    (heights: number[]) =>
    ({ gltf, node, accessor }) => {
      const sampler = gltf
        .createAnimationSampler()
        .setInput(
          accessor(
            'SCALAR',
            heights.map((_, key) => key / (heights.length - 1)),
          ),
        )
        .setOutput(
          accessor(
            'VEC3',
            heights.flatMap((height) => [0, height, 0]),
          ),
        );
      const channel = gltf
        .createAnimationChannel()
        .setTargetNode(node)
        .setTargetPath('translation')
        .setSampler(sampler);
      gltf.createAnimation('rise').addSampler(sampler).addChannel(channel);
    };

  const rise = movingThrough([0, 4]);

  it('leaves out a loop’s last moment, which repeats its first', async () => {
    expect((await bakeWall(movingThrough([0, 4, 0]), { fps: 4 })).clips).toEqual([{ name: 'rise', frames: 4 }]);
  });

  it('becomes a clip of frames for each animation, to its end', async () => {
    const sheet = await bakeWall(rise, { fps: 4 });
    expect(sheet.clips).toEqual([{ name: 'rise', frames: 5 }]);
    expect([3.9, 4.1].map((height) => on(sheet, 0, height, frameIndex(sheet, 0, 4)).colour[3])).toEqual([0, 255]);
    const index = frameIndex(sheet, 0, 3, 'rise');
    expect(sheet.frames[index].name).toBe('rise_d0_3');
    expect([2.9, 3.1, 4.9].map((height) => on(sheet, 0, height, index).colour[3])).toEqual([0, 255, 255]);
  });

  it('names its animations when asked for another', async () => {
    await expect(bakeWall(rise, { animation: 'walk' })).rejects.toThrow(
      'wall.glb: it has no animation "walk"; allowed: rise, none.',
    );
  });
});
