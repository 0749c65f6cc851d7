import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { writeImage } from '../../../src/core/image/write';
import {
  bakeSprites,
  box,
  createSpriteSheet,
  loadSpriteSheet,
  modelFromShapes,
  parseAtlas,
  readSpriteSheet,
  writeSpriteSheet,
} from '../../../src/sprites';
import { pixelsOf, texelAt } from './pixels';

const image = (width, height, texel) => {
  const pixels = Array.from({ length: width * height }, (_, i) => texel(i % width, Math.floor(i / width)));
  return { width, height, channels: pixels[0].length, data: Uint8Array.from(pixels.flat()) };
};
const json = (value) => new TextEncoder().encode(JSON.stringify(value));
const folderOf = (files) =>
  vi.fn(async (path) => files.find(({ name }) => name === path)?.bytes ?? Promise.reject(new Error(`no ${path}`)));
const discs = image(96, 32, (x, y) => [200, 200, 200, Math.hypot((x % 32) - 15.5, y - 15.5) < 14 ? 255 : 0]);

it('bakes heights per frame, so that the shared border stays flat', () => {
  const heightMap = image(8, 4, (x) => [x < 4 ? 0 : 255]);
  const { normals } = createSpriteSheet('pair', { color: heightMap, heightMap }, { columns: 2 });
  expect(new Set(pixelsOf(normals[0]).map(String))).toEqual(new Set(['128,128,255']));
});

it('finds a grid from its gaps, and rounds each frame off outwards', () => {
  const sheet = createSpriteSheet('discs', { color: discs });
  expect(sheet.frames.map(({ x, width }) => [x, width])).toEqual([
    [0, 32],
    [32, 32],
    [64, 32],
  ]);
  expect(texelAt(sheet, 1, 12, -16).normal[0]).toBeGreaterThan(0.6);
  expect(texelAt(sheet, 1, -13, -16).normal[0]).toBeLessThan(-0.6);
  expect(texelAt(sheet, 1, 0, -29).normal[1]).toBeGreaterThan(0.6);
  expect(texelAt(sheet, 1, 0, -16).normal[2]).toBeGreaterThan(0.99);
});

it('raises light parts by the emboss', () => {
  // White 255 / 8 px higher than black makes a slope of one from steps of 8.
  const sheet = createSpriteSheet('ramp', { color: image(16, 16, (x) => [8 * x]) }, { bevel: 0, emboss: 255 / 8 });
  expect(texelAt(sheet, 0, 0, -8).stored).toEqual([37, 128, 218]);
});

it.each([
  ['up', 204],
  ['down', 51],
])('reads green %s', (green, stored) => {
  const sheet = createSpriteSheet('a', { color: discs, normalMap: image(48, 16, () => [128, 204, 230]) }, { green });
  expect(texelAt(sheet, 0, 0, -16).stored[1]).toBe(stored);
});

it('reads back what it wrote, over several pages, and the normal pages only when asked', async () => {
  const frames = [4, 12, 8].map((height) => [box([-5, -5, 0], [5, 5, height], '#8090a0')]);
  const baked = bakeSprites(modelFromShapes({ frames }), 'a #1', { pageSize: 128 });
  const files = await writeSpriteSheet(baked);
  expect(files.slice(0, 3).map(({ name }) => name)).toEqual(['a _1.json', 'a _1-0.png', 'a _1-0_n.png']);
  const folder = folderOf(files);
  const read = await readSpriteSheet(files[0].bytes, files[0].name, folder);
  expect(read).toMatchObject({ frames: baked.frames, clips: baked.clips, directions: 8 });
  expect(folder).toHaveBeenCalledTimes(baked.pages.length);
  expect(pixelsOf((await read.normals())[1]).map((texel) => texel.slice(0, 3))).toEqual(pixelsOf(baked.normals[1]));
});

it('says so when it makes a bevel for want of a map, and refuses if a file was demanded', async () => {
  const [bytes, onNote] = [await writeImage(discs, 'png'), vi.fn()];
  await (await readSpriteSheet(bytes, 'a.png', folderOf([]), {}, onNote)).normals();
  expect(onNote).toHaveBeenCalledWith(expect.stringContaining('there is no a_n.png'));
  await expect((await readSpriteSheet(bytes, 'a.png', folderOf([]), { normals: 'file' })).normals()).rejects.toThrow(
    'no a_n.png',
  );
});

it('fetches pages from beside their atlas, and names one that is missing', async () => {
  const files = await writeSpriteSheet({ ...createSpriteSheet('a', { color: discs }), name: 'żółw 1' });
  const served = new Map(files.slice(0, 2).map(({ name, bytes }) => [`/art/${encodeURIComponent(name)}`, bytes]));
  const fetch = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(
      async ({ pathname }) => new Response(served.get(pathname), { status: served.has(pathname) ? 200 : 404 }),
    );
  onTestFinished(() => fetch.mockRestore());
  const sheet = await loadSpriteSheet('http://game.test/art/żółw 1.json');
  expect([sheet.name, sheet.frames.length, fetch.mock.calls.length]).toEqual(['żółw 1', 3, 2]);
  await expect(sheet.normals()).rejects.toThrow(/1_n\.png: cannot be loaded: HTTP 404/);
});

it('bevels a picture whose `_n` map a development server answers with its page', async () => {
  const png = await writeImage(discs, 'png');
  const page = () => new Response('<!doctype html>', { headers: { 'content-type': 'text/html' } });
  const fetch = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async ({ href }) => (href.includes('_n') ? page() : new Response(png)));
  onTestFinished(() => fetch.mockRestore());
  const sheet = await loadSpriteSheet('http://game.test/a.png', { normals: 'auto' });
  expect(await sheet.normals()).toHaveLength(1);
});

it('reads a picture that a bundler has inlined', async () => {
  const url = `data:image/png;base64,${Buffer.from(await writeImage(discs, 'png')).toString('base64')}`;
  expect(await (await loadSpriteSheet(url, { normals: 'auto' })).normals()).toHaveLength(1);
  await expect((await loadSpriteSheet(url)).normals()).rejects.toThrow(/has no files beside it/);
});

const oneFrame = (frame) => ({ frames: [{ filename: 'a', frame }] });

it.each([
  [() => createSpriteSheet('a.png', { color: discs }, { columns: 5 }), /a\.png: 96 × 32 does not divide into 5/],
  [
    () => createSpriteSheet('a.png', { color: discs, normalMap: image(32, 32, () => [0]) }),
    /not the shape of its picture/,
  ],
  [
    () =>
      createSpriteSheet(
        'a.png',
        { color: discs },
        {},
        parseAtlas(json(oneFrame({ x: 90, y: 0, w: 8, h: 8 })), 'a.json'),
      ),
    /"a" lies outside/,
  ],
  [() => parseAtlas(json(oneFrame({ x: '0', y: 0, w: 8, h: 8 })), 'a.json'), /a\.json: "frames.0.frame.x" is "0"/],
  [
    () =>
      parseAtlas(json({ ...oneFrame({ x: 0, y: 0, w: 8, h: 8 }), meta: { app: 'normal-lab', version: 2 } }), 'a.json'),
    /"meta.version" is 2/,
  ],
])('refuses a sheet that does not add up (%#)', (read, message) => {
  expect(read).toThrow(message);
});

it('refuses any other JSON as an atlas, by name', () => {
  const shapes = fc.oneof(
    fc.jsonValue(),
    fc.record({ frames: fc.jsonValue() }),
    fc.record({ textures: fc.jsonValue() }),
  );
  fc.assert(
    fc.property(shapes, (value) => {
      expect(() => parseAtlas(json(value), 'a.json')).toThrow(/^a\.json: /);
    }),
    { seed: 5 },
  );
});

it('takes clips and a rate from another tool’s atlas, and says what a sheet cannot hold', () => {
  const frames = [100, 100, 100, 400, 100].map((duration, x) => ({
    filename: `f${x}`,
    frame: { x, y: 0, w: 1, h: 1 },
    duration,
  }));
  const frameTags = [
    { name: 'run', from: 3, to: 4, direction: 'pingpong' },
    { name: 'stand', from: 0, to: 1 },
    { name: 'blink', from: 1, to: 1 },
  ];
  expect(parseAtlas(json({ frames, meta: { frameTags, scale: '1' } }), 'aseprite.json')).toMatchObject({
    fps: 10,
    clips: [
      { name: 'stand', frames: 2 },
      { name: 'untagged2', frames: 1 },
      { name: 'run', frames: 2 },
    ],
    lost: ['the direction of "run"', 'the animation "blink"', 'each frame’s own duration'],
  });
  const animations = { walk: ['f0', 'f1'], hop: ['f4', 'f2'] };
  expect(
    parseAtlas(json({ frames: frames.slice(0, 3), animations, meta: { scale: '0.5' } }), 'pixi.json'),
  ).toMatchObject({
    clips: [{ name: 'walk', frames: 2 }, { frames: 1 }],
    lost: ['the animation "hop"', 'the scale of 0.5'],
  });
});
