import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packShelves } from '../../../src/core/sprites/shelves';
import { bakeSprites, box, cylinder, directionFacing, frameIndex, modelFromShapes, sphere } from '../../../src/sprites';
import { degreesBetween } from '../../support/angles';
import { pixelsOf, texelAt, texelOf } from './pixels';

const GREY = '#c8c8c8';
const [ROOF, RIGHT_WALL, LEFT_WALL] = [
  [0, 0.866, 0.5],
  [0.707, -0.354, 0.612],
  [-0.707, -0.354, 0.612],
];
const bake = (shapes, options) => bakeSprites(modelFromShapes(shapes), 'test', options);

describe('a box', () => {
  const sheet = bake([box([-8, -8, 0], [8, 8, 16], GREY)]);

  it.each([
    ['roof', [0, 0, 16], ROOF],
    ['right wall', [0, -8, 8], RIGHT_WALL],
    ['left wall', [-8, 0, 8], LEFT_WALL],
  ])('has the normal and the sunlight of its %s', (_face, point, expected) => {
    const { normal, colour } = texelOf(sheet, point);
    expect(degreesBetween(normal, expected)).toBeLessThan(0.4);
    const cosine = -0.55 * expected[0] + 0.53 * expected[1] + 0.65 * expected[2];
    expect(Math.abs(colour[0] - 200 * (0.3 + 0.7 * Math.max(0, cosine)))).toBeLessThan(1.5);
  });

  it('stores the right wall within a step of (218, 83, 205)', () => {
    const { stored } = texelOf(sheet, [0, -8, 8]);
    for (const [i, value] of [218, 83, 205].entries()) expect(Math.abs(stored[i] - value)).toBeLessThanOrEqual(1);
  });

  it('stores the roof as (128, 238, 191)', () => {
    expect(texelOf(sheet, [0, 0, 16]).stored).toEqual([128, 238, 191]);
  });

  it('throws a soft, black shadow away from the sun, with flat normals', () => {
    const row = Array.from({ length: 26 }, (_, i) => texelAt(sheet, 0, 26 + i, -6));
    expect(row[0].colour).toEqual([0, 0, 0, 107]);
    expect(row[0].stored).toEqual([128, 128, 255]);
    expect(row.filter(({ colour }) => colour[3] > 5 && colour[3] < 100).length).toBeGreaterThan(1);
    expect(texelAt(sheet, 0, -28, -6).colour[3]).toBe(0);
  });

  it('has normal pages of exactly half size, unit length, and flat wherever the colour is empty', () => {
    const [[page], [map]] = [sheet.pages, sheet.normals];
    expect([2 * map.width, 2 * map.height]).toEqual([page.width, page.height]);
    const colours = pixelsOf(page);
    const wrong = pixelsOf(map).filter((texel, i) => {
      const corner = 2 * (Math.floor(i / map.width) * page.width + (i % map.width));
      const isBody = [0, 1, page.width, page.width + 1].some((step) => colours[corner + step][0] > 0);
      return isBody
        ? Math.abs(Math.hypot(...texel.map((v) => v / 127.5 - 1)) - 1) > 0.01
        : texel.join() !== '128,128,255';
    });
    expect(wrong).toEqual([]);
  });
});

describe('voxel normals', () => {
  it.each([
    ['level', box([-8, -8, 4], [8, 8, 5], GREY), [0, 0, 5], ROOF],
    ['upright', box([-8, 0, 0], [8, 1, 16], GREY), [0, 0, 8], RIGHT_WALL],
  ])('take the face that is seen on a thin plate (%s)', (_way, plate, point, expected) => {
    expect(degreesBetween(texelOf(bake([plate]), point).normal, expected)).toBeLessThan(0.4);
  });

  it('lean 45° on an edge', () => {
    const sheet = bake([box([-8, -8, 0], [8, 8, 16], GREY)], { scale: 16, directions: 1 });
    const between = ROOF.map((part, i) => part + RIGHT_WALL[i]);
    expect(degreesBetween(texelOf(sheet, [0, -7.5, 16], 16).normal, between)).toBeLessThan(0.5);
  });

  it('fan out over a sphere', () => {
    const sheet = bake([sphere([0, 0, 0], 24, GREY)], { directions: 1 });
    const errors = Array.from({ length: 60 }, (_, i) => {
      const [x, y] = [Math.cos(i), Math.sin(i)].map((part) => (part * i) / 75);
      return degreesBetween(texelAt(sheet, 0, 48 * x, -48 * y).normal, [x, y, Math.sqrt(1 - x * x - y * y)]);
    });
    expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(8);
  });
});

describe('frames', () => {
  const arrow = [box([-2, -2, 0], [2, 2, 2], GREY), cylinder([0, 0, 1], [0, -20, 1], 1.5, '#ff0000')];

  it.each([1, 7, 32])('turn the front to where directionFacing says, in %i directions', (directions) => {
    const sheet = bake(arrow, { directions });
    expect(sheet.frames).toHaveLength(directions);
    for (let step = 0; step < directions; step++) {
      const angle = Math.PI / 4 + (2 * Math.PI * step) / directions;
      const [dx, dy] = [Math.sin(angle), Math.cos(angle)];
      const { colour } = texelAt(sheet, frameIndex(sheet, directionFacing(dx, dy, directions)), 34 * dx, 17 * dy - 2);
      expect(colour.slice(1)).toEqual([0, 0, 255]);
    }
  });

  it.each([16, 64, 201])('fit a size of %i px, and nearly fill it', (size) => {
    const [{ sourceWidth, sourceHeight }] = bake(arrow, { size }).frames;
    expect(Math.max(sourceWidth, sourceHeight)).toBeLessThanOrEqual(size);
    expect(Math.max(sourceWidth, sourceHeight)).toBeGreaterThan(size - 5);
  });

  it('show a lone voxel from every direction', () => {
    const sheet = bake([box([3, 3, 0], [4, 4, 1], GREY)], { shadow: false, antialias: false, directions: 24 });
    expect(pixelsOf(sheet.pages[0]).filter((pixel) => pixel[3] === 255).length).toBeGreaterThanOrEqual(48);
  });

  it('lose less to half-size normals the larger they are, and nothing at full size', () => {
    const error = (options) => bake([sphere([0, 0, 12], 12, GREY)], { directions: 1, ...options }).halfSizeError.steps;
    expect(error({ scale: 8 })).toBeLessThan(error({ scale: 1 }) / 2);
    expect(error({ fullNormals: true })).toBe(0);
  });

  it.each([
    [[sphere([0, 0, 0], 4000, GREY)], {}, /spans 8000 × 8000 × 8000/],
    [[box([0, 0, 0], [1, 1, 1], 'red')], {}, /"shapes.0.color" is "red"/],
    [[], {}, /no visible voxels/],
    [arrow, { scale: 1000 }, /limit is 2048 px/],
    [arrow, { size: 2048, directions: 1000 }, /537 million/],
  ])('are refused past a limit or for a bad shape (%#)', (shapes, options, message) => {
    expect(() => bake(shapes, options)).toThrow(message);
  });
});

it('packs any rectangles inside their pages and a gap apart', () => {
  const side = fc.integer({ min: 1, max: 90 });
  const property = fc.property(
    fc.array(fc.record({ width: side, height: side }), { minLength: 1, maxLength: 60, size: 'max' }),
    (sizes) => {
      const { placements, pages } = packShelves(sizes, 128, 4);
      const boxes = placements.map((place, i) => ({
        ...place,
        right: place.x + sizes[i].width + 4,
        bottom: place.y + sizes[i].height + 4,
      }));
      const apart = (a, b) =>
        a === b || a.page !== b.page || a.right <= b.x || b.right <= a.x || a.bottom <= b.y || b.bottom <= a.y;
      const inside = (a) => a.x >= 4 && a.y >= 4 && a.right <= pages[a.page].width && a.bottom <= pages[a.page].height;
      return (
        pages.every(({ width, height }) => width <= 128 && height <= 128) &&
        boxes.every((a) => inside(a) && boxes.every((b) => apart(a, b)))
      );
    },
  );
  expect(fc.check(property, { seed: 7 }).counterexample).toBeNull();
});
