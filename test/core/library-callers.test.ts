import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { detectTiling, heightFromNormals } from '../../src/library/baking';
import { diagnoseImage, diagnoseModel, repairImage } from '../../src/library/diagnosis';
import { readImage } from '../../src/library/images';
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
