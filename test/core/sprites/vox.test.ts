import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bakeSprites, box, modelFromShapes, readSpriteModel } from '../../../src/sprites';
import { block, group, hiddenLayer, palette, part, shape, transform, voxFile } from '../../support/vox';
import { texelOf } from './pixels';

const bakeVox = async (bytes, options) => bakeSprites(await readSpriteModel(bytes, 'a.vox'), 'a', options);
const pagesOf = ({ pages, normals }) => [pages[0], normals[0]].map(({ data }) => Buffer.from(data).toString('base64'));
const sameAsShapes = (shapes) => pagesOf(bakeSprites(modelFromShapes(shapes), 'a'));
const COLOURS = palette([255, 0, 0], [0, 0, 255]);

/** Two bars, red and blue, each under its own transform. */
const twoBars = (second, ...more) =>
  voxFile(
    block([8, 2, 2], 1),
    block([6, 2, 2], 2),
    transform(0, 1),
    group(1, [2, 4]),
    transform(2, 3, { keys: [{ _t: '100 50 1' }] }),
    shape(3, 0),
    transform(4, 5, second),
    shape(5, 1),
    COLOURS,
    ...more,
  );
const RED_BAR = box([-4, -1, 0], [4, 1, 2], '#ff0000');

it('places and turns the parts of a scene', async () => {
  // 17 is a quarter turn about Z: the first row is (0, -1, 0), and the second (1, 0, 0).
  const sheet = await bakeVox(twoBars({ keys: [{ _t: '103 50 3', _r: '17' }] }));
  expect(pagesOf(sheet)).toEqual(sameAsShapes([RED_BAR, box([2, -3, 2], [4, 3, 4], '#0000ff')]));
});

it('turns a part anticlockwise, not clockwise', async () => {
  const pair = part(
    [2, 2, 2],
    [
      [0, 0, 0, 1],
      [1, 0, 0, 2],
      [0, 1, 0, 1],
      [1, 1, 0, 2],
    ],
  );
  const sheet = await bakeVox(voxFile(pair, transform(0, 1, { keys: [{ _r: '17' }] }), shape(1, 0), COLOURS));
  expect(pagesOf(sheet)).toEqual(
    sameAsShapes([box([-1, -1, 0], [1, 0, 1], '#ff0000'), box([-1, 0, 0], [1, 1, 1], '#0000ff')]),
  );
});

it.each([
  ['part', twoBars({ attributes: { _hidden: '1' } })],
  ['layer', twoBars({ layer: 3 }, hiddenLayer(3))],
])('leaves out a hidden %s', async (_what, bytes) => {
  expect(pagesOf(await bakeVox(bytes))).toEqual(sameAsShapes([RED_BAR]));
});

it.each([
  ['a shape’s keys', [transform(0, 1), shape(1, 0, 1)]],
  ['parts with no scene', []],
])('bakes %s as animation frames', async (_what, scene) => {
  const sheet = await bakeVox(voxFile(block([4, 4, 4], 1), block([4, 4, 4], 2), ...scene, COLOURS), {
    directions: 1,
    sun: false,
  });
  expect([0, 1].map((frame) => texelOf(sheet, [0, 0, 4], 2, frame).colour)).toEqual([
    [255, 0, 0, 255],
    [0, 0, 255, 255],
  ]);
});

it.each([
  [1, [255, 255, 255]],
  [2, [255, 255, 204]],
  [37, [204, 255, 255]],
  [216, [238, 0, 0]],
  [255, [17, 17, 17]],
])('knows colour %i of the default palette', async (index, rgb) => {
  expect(texelOf(await bakeVox(voxFile(block([4, 4, 4], index)), { sun: false }), [0, 0, 4]).colour).toEqual([
    ...rgb,
    255,
  ]);
});

it.each([
  ['cut short', twoBars({}).slice(0, 200), /a\.vox: .*cut short/],
  ['of another kind', new TextEncoder().encode('glTF....'), /a\.vox: this is not a MagicaVoxel file/],
  ['with no voxels', voxFile(part([1, 1, 1], [])), /a\.vox: it holds no visible voxels/],
  ['with a loop', voxFile(block([1, 1, 1]), group(0, [0, 0])), /a\.vox: .*contain themselves/],
  ['with parts far apart', twoBars({ keys: [{ _t: '9000 9000 9000' }] }), /a\.vox: it spans/],
])('refuses a file %s', async (_what, bytes, message) => {
  await expect(readSpriteModel(bytes, 'a.vox')).rejects.toThrow(message);
});

it('reads or refuses by name any mutated file', async () => {
  const good = twoBars({ keys: [{ _t: '103 50 3', _r: '17' }] });
  const edits = fc.array(fc.tuple(fc.nat(good.length - 1040), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(edits, (changes) => {
    const bytes = good.slice();
    for (const [at, value] of changes) bytes[at] = value;
    return readSpriteModel(bytes, 'a.vox').then(
      ({ reach }) => reach.radius > 0,
      (error) => error.name === 'InputError' && error.message.startsWith('a.vox: '),
    );
  });
  expect((await fc.check(property, { seed: 3, numRuns: 200 })).counterexample).toBeNull();
});
