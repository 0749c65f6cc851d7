import { describe, expect, it, vi } from 'vitest';
import { bakeSprites, box, createSpriteSheet, flashLight, modelFromShapes, parseAtlas } from '../../../src/sprites';
import { degreesBetween } from '../../support/angles';
import { gl, largestDifference, lightFrom, plainSheet, rendererFor, shoot, solid } from './rig';

const N = [204, 128, 230];
const GREY = [100, 100, 100, 255];
const NO_GRADE = { k: 2.2, grade: [1, 1, 1] };
const small = { left: -4, top: -4, width: 8, height: 8 };
const wide = { left: -128, top: -96, width: 256, height: 160 };

const house = bakeSprites(modelFromShapes([box([-14, -14, 0], [14, 14, 30], '#c0c0c0')]), 'house');
const tank = bakeSprites(modelFromShapes([box([-5, -7, 0], [5, 7, 6], '#c0c0c0')]), 'tank');
const field = plainSheet(256, 160, GREY, [128, 238, 191]);
const ground = { sheet: field, x: 0, y: 128, role: 'ground' };

describe('the equation', () => {
  it.each([
    ['from the right', [1, 0, 0], true, 0.93],
    ['from the left', [-1, 0, 0], true, 0],
    ['from the right with no normals', [1, 0, 0], false, 1.24],
    ['from the left with no normals', [-1, 0, 0], false, 1.24],
  ])('gives the worked example %s', async (_name, direction, normals, gain) => {
    const sheet = plainSheet(1, 1, GREY, [218, 83, 205]);
    const sprites = await rendererFor([sheet]);
    const scene = { sprites: [{ sheet, x: 0, y: 0 }], lights: [lightFrom(direction, 1000, 2000)], view: small };
    const dark = shoot(sprites, { ...scene, lights: [] }).pixel(4, 3);
    for (const design of ['merged', 'separate']) {
      const lit = shoot(sprites, scene, { normals, design }).pixel(4, 3);
      for (const channel of [0, 1, 2])
        expect(Math.abs(lit[channel] - dark[channel] - 100 * gain)).toBeLessThanOrEqual(1);
    }
  });

  it.each([
    ['day', 0.35],
    ['dawn', 1.2],
    ['night', 2.2],
  ])('scales light by %s’s k', async (time, k) => {
    const sheet = plainSheet(1, 1, GREY, N);
    const sprites = await rendererFor([sheet], { time });
    sprites.update({ sprites: [{ sheet, x: 0, y: 0 }], lights: [lightFrom([0.6, 0, 0.8], 1000, 2000)], view: small });
    expect(sprites.probe(0.5, -0.5).gain[0]).toBeCloseTo(k * 0.5625, 2);
  });

  it('gives a flash six times its visible radius', () => {
    expect(flashLight(0, 0, 0, 10, [1, 1, 1]).radius).toBe(60);
  });
});

describe('flips and turns', () => {
  it('mirrors the normal with the sprite', async () => {
    const sheet = plainSheet(1, 1, GREY, N);
    const sprites = await rendererFor([sheet]);
    const lights = [lightFrom([0.6, 0, 0.8], 1e4, 1e7)];
    sprites.update({ sprites: [{ sheet, x: 0, y: 0, flipX: true }], lights, view: small });
    const { normal, strongest } = sprites.probe(-0.5, -0.5);
    expect(degreesBetween(normal, [-0.6, 0, 0.8])).toBeLessThan(0.5);
    expect(strongest.cosine).toBeCloseTo(0.28, 1.8);
    expect(strongest.wrap).toBeCloseTo(0.4, 1.8);
  });

  it('negates only Y in a vertical flip', async () => {
    const sheet = plainSheet(1, 1, GREY, [218, 83, 205]);
    const sprites = await rendererFor([sheet]);
    sprites.update({ sprites: [{ sheet, x: 0, y: 0, flipY: true }], lights: [], view: small });
    expect(degreesBetween(sprites.probe(0.5, 0.5).normal, [0.71, 0.35, 0.61])).toBeLessThan(0.5);
  });

  it.each([false, true])('turns one sprite’s normal and not its neighbour’s (reversed: %s)', async (reversed) => {
    const sheet = plainSheet(1, 1, GREY, N);
    const sprites = await rendererFor([sheet]);
    const pair = [
      { sheet, x: -2, y: 0 },
      { sheet, x: 2, y: 0, rotationRad: Math.PI / 2 },
    ];
    const { pixel } = shoot(
      sprites,
      { sprites: reversed ? pair.toReversed() : pair, lights: [], view: small },
      { design: 'normals' },
    );
    expect(largestDifference(pixel(2, 3), N)).toBeLessThanOrEqual(1);
    expect(largestDifference(pixel(5, 3), [128, 204, 230])).toBeLessThanOrEqual(1);
  });
});

describe('frames on a page', () => {
  it('takes neither colour nor normal from the next frame at 1.5×', async () => {
    const halves = (left, right) => ({
      ...solid(8, 4, left),
      data: Uint8Array.from(Array.from({ length: 32 }, (_, i) => (i % 8 < 4 ? left : right)).flat()),
    });
    const images = { color: halves([255, 0, 0], [0, 0, 255]), normalMap: halves(N, [51, 128, 230]) };
    const sheet = createSpriteSheet('pair', images, { columns: 2 });
    const sprites = await rendererFor([sheet], { time: 'day' });
    for (const [frame, colour, normal] of [
      [0, [255, 0, 0], N],
      [1, [0, 0, 255], [51, 128, 230]],
    ]) {
      const scene = { sprites: [{ sheet, frame, x: 0, y: 6, scale: 1.5 }], lights: [], view: small };
      const [shown, normals] = [shoot(sprites, scene), shoot(sprites, scene, { design: 'normals' })];
      for (let i = 0; i < 36; i++) {
        const [column, row] = [1 + (i % 6), 1 + Math.floor(i / 6)];
        expect(shown.pixel(column, row)).toEqual(colour);
        expect(largestDifference(normals.pixel(column, row), normal)).toBeLessThanOrEqual(1);
      }
    }
  });

  it.each([
    ['before', N, false],
    ['after', [128, 51, 230], true],
  ])(
    'draws a trimmed, turned frame like the whole sprite, with normals baked %s packing',
    async (_when, stored, turnedNormals) => {
      const color = solid(4, 4, [0, 0, 0, 0]);
      color.data.set([200, 0, 0, 255, 0, 200, 0, 255], 4 * (4 * 1 + 2));
      const whole = createSpriteSheet('whole', { color, normalMap: solid(4, 4, N) });
      // Turned clockwise, the left pixel is on top.
      const page = { ...solid(1, 2, GREY), data: color.data.slice(24, 32) };
      const frame = {
        frame: { x: 0, y: 0, w: 2, h: 1 },
        rotated: true,
        spriteSourceSize: { x: 2, y: 1 },
        sourceSize: { w: 4, h: 4 },
      };
      const atlas = parseAtlas(new TextEncoder().encode(JSON.stringify({ frames: { a: frame } })), 'a.json');
      const packed = createSpriteSheet(
        'packed',
        { color: page, normalMap: solid(1, 2, stored) },
        { turnedNormals },
        atlas,
      );
      const sprites = await rendererFor([whole, packed]);
      const lights = [lightFrom([0.6, 0, 0.8], 50, 80)];
      for (const design of ['merged', 'normals']) {
        const [a, b] = [whole, packed].map((sheet) =>
          shoot(sprites, { sprites: [{ sheet, x: 0, y: 0 }], lights, view: small }, { design }),
        );
        expect(a.pixel(4, 1)[0]).toBeGreaterThan(150);
        expect(largestDifference(a.data, b.data)).toBeLessThanOrEqual(1);
      }
    },
  );
});

describe('the light picture', () => {
  const hidden = { sheet: tank, x: 0, y: -60 };
  const front = { sheet: house, x: 0, y: 0, lit: false };
  const fire = { x: -30, y: -50, z: 15, radius: 90, color: [1, 0.5, 0.15] };

  it.each(['merged', 'separate'])('leaks no light from a tank behind a house (%s)', async (design) => {
    const sprites = await rendererFor([house, tank]);
    const scene = { sprites: [front, hidden], lights: [fire], view: wide };
    const dark = shoot(sprites, { ...scene, lights: [] }).data;
    expect(largestDifference(shoot(sprites, scene, { design }).data, dark)).toBe(0);
    expect(sprites.stats.litSprites).toBe(1);
    expect(largestDifference(shoot(sprites, scene, { design: 'overEverything' }).data, dark)).toBeGreaterThan(50);
  });

  it('keeps fire warm over the grade, where under it red stops at a third', async () => {
    const sprites = await rendererFor([field]);
    const scene = { sprites: [ground], lights: [fire], view: wide };
    const [red, , blue] = shoot(sprites, scene, { design: 'separate' }).at(-30, -50);
    expect(red).toBeGreaterThan(2 * blue);
    expect(shoot(sprites, scene, { design: 'underGrade' }).at(-30, -50)[0]).toBe(85);
  });

  it('is the same picture drawn separately or merged', async () => {
    const sprites = await rendererFor([house, tank, field], { castShadows: true });
    const lights = [fire, { ...fire, x: 60, y: 30, color: [0.2, 0.3, 0.6] }].map((light) => ({
      ...light,
      color: light.color.map((c) => c / 2),
    }));
    const scene = { sprites: [ground, { ...front, lit: true }, { ...hidden, x: 45 }], lights, view: wide };
    const [merged, separate] = ['merged', 'separate'].map((design) => shoot(sprites, scene, { design }, 2).data);
    expect(largestDifference(merged, separate)).toBeLessThanOrEqual(2);
  });

  it('adds no light to a baked shadow', async () => {
    const sprites = await rendererFor([house]);
    const scene = { sprites: [{ sheet: house, x: 0, y: 0 }], lights: [{ ...fire, x: 60, y: -10 }], view: wide };
    const { at } = shoot(sprites, scene, { design: 'lightPicture' });
    expect(at(55, -15)).toEqual([0, 0, 0]);
    expect(at(20, 20, 20)[0]).toBeGreaterThan(20);
  });
});

describe('cast shadows', () => {
  it.each([0, 45, 90, 180, 270])('darken the ground behind a house, from a light at %i°', async (angleDeg) => {
    const sprites = await rendererFor([house, field], { time: NO_GRADE });
    const [dx, dy] = [Math.sin((angleDeg * Math.PI) / 180), Math.cos((angleDeg * Math.PI) / 180)];
    const lights = [{ x: 90 * dx, y: 90 * dy, z: 25, radius: 400, color: [1, 1, 1] }];
    const scene = { sprites: [ground, { sheet: house, x: 0, y: 0, opacity: 0.01 }], lights, view: wide };
    const gains = (castShadows) => {
      sprites.castShadows = castShadows;
      sprites.update(scene);
      const gainAt = (x, y) => sprites.probe(x, y / 2).gain[0];
      return [gainAt(-80 * dx, -80 * dy), gainAt(100 * dy, -100 * dx), gainAt(60 * dx, 60 * dy)];
    };
    const [open, shaded] = [gains(false), gains(true)];
    expect(open[0]).toBeGreaterThan(0.2);
    expect(shaded).toEqual([0, expect.closeTo(open[1], 3), expect.closeTo(open[2], 3)]);
  });

  it('fall on other sprites, and not on the caster', async () => {
    const sprites = await rendererFor([house, tank], { castShadows: true });
    const lights = [{ x: 110, y: 0, z: 15, radius: 400, color: [1, 1, 1] }];
    sprites.update({
      sprites: [
        { sheet: house, x: 30, y: 0 },
        { sheet: tank, x: -60, y: 0 },
      ],
      lights,
      view: wide,
    });
    expect(sprites.probe(50, -15).strongest.unshadowed).toBe(1);
    expect(sprites.probe(-52, -2).strongest.unshadowed).toBe(0);
  });
});

describe('quality', () => {
  const crowd = (count) =>
    Array.from({ length: count }, (_, i) => ({ sheet: i % 2 ? tank : house, x: (i % 20) * 10 - 100, y: i / 10 }));
  const lights = Array.from({ length: 10 }, (_, i) => ({ x: 0, y: 500, z: 50, radius: 1e5, color: [2 ** -i, 0, 0] }));

  it('changes no pixel and loads no normal page when off', async () => {
    const normals = vi.fn(async () => house.normals);
    const sheet = { ...house, normals };
    const sprites = await rendererFor([sheet], { quality: 'off', castShadows: true });
    const scene = { sprites: [{ sheet, x: 0, y: 0 }], lights, view: wide };
    const off = shoot(sprites, scene).data;
    expect(normals).not.toHaveBeenCalled();
    expect(sprites.stats).toMatchObject({ normalBytes: 0, drawCalls: 1 });
    await sprites.setQuality('high');
    expect(shoot(sprites, { ...scene, lights: [] }).data).toEqual(off);
    expect(largestDifference(shoot(sprites, scene).data, off)).toBeGreaterThan(50);
    expect(sprites.stats.normalBytes).toBe(sprites.stats.colourBytes / 4);
  });

  it('shows a page’s own bytes by day', async () => {
    const sheet = plainSheet(2, 2, [13, 130, 251, 255], N);
    const sprites = await rendererFor([sheet], { quality: 'off', time: 'day' });
    expect(shoot(sprites, { sprites: [{ sheet, x: 0, y: 0 }], lights, view: small }).pixel(4, 3)).toEqual([
      13, 130, 251,
    ]);
  });

  it.each([
    ['medium', 50, 3],
    ['high', 150, 8],
  ])('lights, on %s, %i sprites with their %i strongest lights', async (quality, count, perSprite) => {
    const sheet = plainSheet(1, 1, GREY, N);
    const sprites = await rendererFor([house, tank, sheet], { quality, time: { k: 1, grade: [1, 1, 1] } });
    sprites.update({ sprites: crowd(200), lights, view: wide });
    expect(sprites.stats.litSprites).toBe(count);
    sprites.update({ sprites: [{ sheet, x: 0, y: 0 }], lights: lights.toReversed(), view: small });
    expect(sprites.probe(0.5, -0.5, { normals: false }).gain[0]).toBeCloseTo(2 - 2 ** (1 - perSprite), 3);
  });

  it.each([
    ['merged', lights, 1],
    ['separate', lights, 3],
    ['separate', [], 1],
  ])('draws any crowd in a fixed number of calls (%s)', async (design, shining, calls) => {
    const sprites = await rendererFor([house, tank]);
    const draws = vi.spyOn(gl.getContext(), 'drawElementsInstanced');
    for (const count of [2, 600]) {
      draws.mockClear();
      shoot(sprites, { sprites: crowd(count), lights: shining, view: wide }, { design });
      expect(draws).toHaveBeenCalledTimes(calls);
      expect(draws.mock.calls[0][4]).toBe(count);
    }
  });

  it('gives back every GPU object', async () => {
    const before = { ...gl.info.memory };
    const sprites = await rendererFor([house, tank], { castShadows: true });
    shoot(sprites, { sprites: crowd(300), lights, view: wide }, { design: 'separate' });
    sprites.probe(0, 0);
    sprites.dispose();
    expect(gl.info.memory).toEqual(before);
  });
});
