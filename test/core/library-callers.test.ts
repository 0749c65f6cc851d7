import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { detectTiling, heightFromNormals } from '../../src/library/baking';
import { measureAngleError } from '../../src/library/compression';
import { diagnoseImage, diagnoseModel, repairImage } from '../../src/library/diagnosis';
import { readImage } from '../../src/library/images';
import { repackNormalMap } from '../../src/library/loading';
import { bakeSculpt } from '../../src/library/sculpt';
import { readSpriteModel } from '../../src/library/sprites';
import { caseMapPath } from '../support/read-map';

const arrayBufferOf = (path: string) => new Uint8Array(readFileSync(path)).buffer;

it('takes a file as the ArrayBuffer that a browser gives', async () => {
  expect((await readImage(arrayBufferOf('materials/rock/rock_height.png'), 'rock.png')).width).toBe(512);
  expect((await diagnoseModel(arrayBufferOf('models/cube.glb'), 'cube.glb')).triangles).toBeGreaterThan(11);
  expect((await readSpriteModel(arrayBufferOf('models/cube.glb'), 'cube.glb')).unit).toBe('metre');
});

it('says so when a path stands in place of the bytes, or the bytes in place of a raster', async () => {
  await expect(readImage('a.png' as never, 'a.png')).rejects.toThrow("a.png: give the file's bytes");
  await expect(bakeSculpt('a.glb' as never, 'b.glb' as never)).rejects.toThrow("simple mesh: give the file's bytes");
  const bytes = readFileSync('materials/rock/rock_normal.png') as never;
  expect(() => diagnoseImage(bytes)).toThrow("diagnoseImage: a raster's data");
  expect(() => detectTiling(bytes)).toThrow("detectTiling: a raster's data");
});

it('repairs a canvas’s clamped bytes in 8 bits', () => {
  const data = Uint8ClampedArray.of(100, 90, 245, 255) as never;
  const map = { width: 1, height: 1, channels: 4, data } as const;
  const repaired = repairImage(map, diagnoseImage(map, { layout: 'rgb' }), { fixes: ['flip-green'] });
  expect(repaired.data).toEqual(Uint8Array.of(100, 165, 245));
});

it('reads normals as RGB when only their green is given', async () => {
  const [up, down] = await Promise.all(
    ['bumps.png', 'bumps-b.png'].map((name) => readImage(readFileSync(caseMapPath(name)), name)),
  );
  expect(heightFromNormals(down, { green: 'down' }).depth).toBeCloseTo(heightFromNormals(up).depth, 3);
});

it('leaves the pixels in a Node Buffer as they are, though its slices share them', async () => {
  const map = await readImage(readFileSync(caseMapPath('bumps.png')), 'bumps.png');
  // Cut so that it has seams to blend.
  const data = Buffer.from(map.data.subarray(0, 50 * map.width * map.channels));
  const [given, before] = [{ ...map, height: 50, data }, Buffer.from(data)];
  repairImage(given, diagnoseImage(given), { fixes: ['blend-seams'] });
  expect(data.equals(before)).toBe(true);
});

it('refuses a misspelt layout, green or fix', () => {
  const map = { width: 1, height: 1, channels: 3, data: Uint8Array.of(128, 128, 255) } as const;
  expect(() => heightFromNormals(map, { layout: 'ag' } as never)).toThrow('unknown key "layout"');
  expect(() => heightFromNormals(map, { green: 'Down' } as never)).toThrow('allowed: "up", "down"');
  expect(() => measureAngleError(map, map, { format: 'bc5' } as never)).toThrow('"format" is "bc5"');
  expect(() => repackNormalMap(map, { format: 'dxt5nm' } as never, { layout: 'rgb' })).toThrow('"format" is "dxt5nm"');
  expect(() => repackNormalMap(map, {}, { layout: 'dxt5nm' } as never)).toThrow('"layout" is "dxt5nm"');
  expect(() => repairImage(map, diagnoseImage(map), { fixes: ['flipgreen'] as never })).toThrow('"flip-green"');
});
