import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isInputError } from '../../../src/core/errors';
import { readImage } from '../../../src/core/image/read';
import { bakeSculpt, objectToTangentSpace } from '../../../src/library/sculpt';
import { degreesBetween } from '../../support/angles';
import { corpusPath, hasCorpus } from '../../support/corpus';
import { glbOf, largest, mean, normalOf, overTexels, plate, sheetOf, vectorAt } from '../../support/meshes';

const read = (path) => new Uint8Array(readFileSync(path));
const ring = ['low', 'high'].map((name) => read(`test/fixtures/sculpt/ring-${name}.glb`));
const slope = (x, y) => 0.1 * x + 0.05 * y;
const SLOPE_NORMAL = [-0.1, -0.05, 1];
const withUvs = (sheet, move) => ({ ...sheet, uvs: sheet.uvs.map((value, i) => move(value, i % 2)) });
const bake = async (simple, sculpt, options = {}) =>
  bakeSculpt(await glbOf(...[simple].flat()), await glbOf(...[sculpt].flat()), { size: 32, bits: 16, ...options });
const errorAt = ({ normals }, x, y, expected) => degreesBetween(vectorAt(normals, x, y), expected);
const differences = (a, b, inset) =>
  overTexels(a, (x, y) => degreesBetween(vectorAt(a, x, y), vectorAt(b, x, y)), inset);

describe('bakeSculpt', () => {
  it('matches Blender on the ring, with the automatic distance', async () => {
    const blender = await readImage(read('test/fixtures/sculpt/ring-blender.png'), 'blender.png');
    const { normals, texels, triangles, error } = await bakeSculpt(...ring, { size: 512, error: true });
    expect(mean(differences(normals, blender, 16))).toBeLessThan(0.2);
    expect(texels).toMatchObject({ missed: 0, reversed: 0, overlapped: 0 });
    expect(triangles).toEqual({ simple: 400, sculpt: 65536 });
    expect(error.meanDeg).toBeLessThan(0.3);
  });

  it('bakes a slope, with green up or down, in 8 or 16 bits', async () => {
    expect(errorAt(await bake(plate(), plate(slope, 4)), 5, 20, SLOPE_NORMAL)).toBeLessThan(0.01);
    const { normals } = await bake(plate(), plate(slope, 4), { green: 'down', bits: 8, sizeY: 8 });
    expect([normals.width, normals.height, ...normals.data.subarray(0, 3)]).toEqual([32, 8, 115, 134, 254]);
  });

  it('measures heights, and gives their depth in tile widths', async () => {
    const { heights } = await bake(
      plate(),
      plate((x) => 0.1 * x, 4),
      { heights: true },
    );
    expect(heights.low).toBeCloseTo((-0.1 * 31) / 32, 5);
    expect(heights.high).toBeCloseTo((0.1 * 31) / 32, 5);
    expect(heights.depth).toBeCloseTo((0.1 * 31) / 32, 5);
    for (const x of [0, 10, 31]) expect(heights.map.data[x] / 65535).toBeCloseTo(x / 31, 4);
  });

  it.each([
    { translation: [500, -3, 2], rotation: [0.5, 0.5, 0.5, 0.5] },
    { scale: [-1, 1, 1] },
    { scale: [1e-3, 1e-3, 1e-3] },
    { scale: [-400, -400, -400], rotation: [0, 0.6, 0, 0.8] },
  ])('gives the same map when both meshes are placed by %j', async (placement) => {
    const pair = [plate(), plate(slope, 4)].map((sheet) => ({ ...sheet, ...placement }));
    for (const space of ['tangent', 'object'])
      expect(errorAt(await bake(...pair, { space }), 9, 9, SLOPE_NORMAL)).toBeLessThan(0.02);
  });

  it('writes world space after node transforms', async () => {
    const pair = [plate(), plate(slope, 4)].map((sheet) => ({
      ...sheet,
      rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2],
    }));
    expect(errorAt(await bake(...pair, { space: 'world' }), 9, 9, [1, -0.05, 0.1])).toBeLessThan(0.01);
  });

  it('follows mirrored UVs, and tangents that the file gives', async () => {
    const mirrored = withUvs(plate(), (value, axis) => (axis ? value : 1 - value));
    expect(errorAt(await bake(mirrored, plate(slope, 4)), 9, 9, [0.1, -0.05, 1])).toBeLessThan(0.01);
    const turned = { ...plate(), tangents: new Float32Array(16).map((_, i) => i % 2) };
    expect(errorAt(await bake(turned, plate(slope, 4)), 9, 9, [-0.05, 0.1, 1])).toBeLessThan(0.01);
  });

  it.each([
    ['mirrored', (value, axis) => (axis ? value : 1 - value)],
    ['one tile aside', (value, axis) => (axis ? value : value + 1)],
  ])('prefers the original to an overlapping island that is %s', async (_, move) => {
    const aside = { translation: [3, 0, 0] };
    const result = await bake(
      [{ ...withUvs(plate(), move), ...aside }, plate()],
      [plate(slope, 4), { ...plate(), ...aside }],
    );
    expect(errorAt(result, 9, 9, SLOPE_NORMAL)).toBeLessThan(0.01);
    expect(result.texels.overlapped).toBe(32 * 32);
  });

  it('wraps UVs that lie outside 0..1', async () => {
    const result = await bake(
      withUvs(plate(), (value) => value - 2.25),
      plate(slope, 4),
    );
    expect(result.texels).toEqual({ covered: 1024, missed: 0, reversed: 0, overlapped: 0 });
  });

  it('bakes one material at a time', async () => {
    const simple = [
      { ...plate(), material: 'Body' },
      { ...plate(), material: 'Lid', translation: [3, 0, 0] },
    ];
    const sculpt = [plate(), { ...plate(slope, 4), translation: [3, 0, 0] }];
    expect((await bake(simple, sculpt)).notes.join()).toMatch(/one material at a time: "Body", "Lid"/);
    expect(errorAt(await bake(simple, sculpt, { material: 'Lid' }), 9, 9, SLOPE_NORMAL)).toBeLessThan(0.01);
    await expect(bake(simple, sculpt, { material: 'lid' })).rejects.toThrow(/it has "Body", "Lid"/);
  });

  it('extends islands by the margin, and no further', async () => {
    const result = await bake(
      withUvs(plate(), (value) => 0.25 + value / 2),
      plate(slope, 4),
      { margin: 3 },
    );
    expect(errorAt(result, 5, 16, SLOPE_NORMAL)).toBeLessThan(0.01);
    expect(errorAt(result, 4, 16, [0, 0, 1])).toBeLessThan(0.01);
    expect(errorAt(result, 5, 5, [0, 0, 1])).toBeLessThan(0.01);
  });

  it('averages supersamples', async () => {
    // A ridge runs down the middle of each texel, so its two halves cancel.
    const { positions, indices } = plate((x) => 0.02 * Math.cos(8 * Math.PI * x), 16);
    expect(errorAt(await bake(plate(), { positions, indices }, { size: 8, samples: 2 }), 3, 3, [0, 0, 1])).toBeLessThan(
      0.01,
    );
    expect(errorAt(await bake(plate(), { positions, indices }, { size: 8 }), 3, 3, [0, 0, 1])).toBeGreaterThan(15);
  });

  it('shows a floating detail, but not the layer that belongs to another part', async () => {
    const floating = { ...plate((x, y) => 0.15 + slope(x, y) / 2, 2), scale: [0.5, 0.5, 1] };
    expect(errorAt(await bake(plate(), [plate(), floating]), 16, 16, SLOPE_NORMAL)).toBeLessThan(0.01);
    const { uvs: _, ...cover } = { ...plate(), translation: [0, 0, 0.15] };
    const result = await bake([plate(), cover], [plate(), floating], { distance: 1 });
    expect(errorAt(result, 16, 16, [0, 0, 1])).toBeLessThan(0.01);
    expect(result.notes.join()).toMatch(/Left out for having no UVs/);
  });

  it('turns round the normals of a sculpt that is inside out, and says so', async () => {
    const { positions, indices } = plate(slope, 4);
    const result = await bake(plate(), { positions, indices: indices.toReversed() });
    expect(errorAt(result, 9, 9, SLOPE_NORMAL)).toBeLessThan(0.01);
    expect(result.notes.join()).toMatch(/only the back of the sculpt at 1,024 texels/);
  });

  it('leaves no seam at a hard edge, and does not skew the faces', async () => {
    // A roof with a square ridge, over a sculpt whose ridge is rounded and which floats 0.05 above it.
    const side = (sign) =>
      withUvs(
        sheetOf((u, v) => [u + (sign - 1) / 2, 1 - 2 * v, -sign * (u + (sign - 1) / 2)], 1, 1),
        (value, axis) => (axis ? value : (value + (sign + 1) / 2) / 2),
      );
    const rounded = (u, v) => [
      3 * u - 1.5,
      1.5 - 3 * v,
      0.0707 - Math.hypot(3 * u - 1.5, 0.03) + 0.004 * Math.sin(60 * u - 30) ** 2,
    ];
    const baked = (rays) =>
      bake([side(-1), side(1)], sheetOf(rounded, 1500, 1), { size: 1024, sizeY: 2, space: 'world', rays });
    const [blended, straight, averaged] = [await baked('blended'), await baked('straight'), await baked('averaged')];
    const step = (result) => errorAt(result, 511, 0, vectorAt(result.normals, 512, 0));
    expect(step(straight)).toBeGreaterThan(45);
    expect(step(blended)).toBeLessThan(8);
    expect(step(averaged)).toBeLessThan(8);
    expect(errorAt(blended, 700, 0, vectorAt(straight.normals, 700, 0))).toBeLessThan(0.01);
    expect(errorAt(averaged, 700, 0, vectorAt(straight.normals, 700, 0))).toBeGreaterThan(1);
  });

  it('counts and shows the texels whose ray missed', async () => {
    const result = await bake(
      plate(),
      plate((x) => 0.2 * x, 4),
      { distance: 0.1, coverage: true },
    );
    expect(result.texels.missed).toBe(512);
    expect(result.notes.join()).toMatch(/missed the sculpt at 512 texels \(50.0%\)/);
    expect([0, 16].map((x) => [...result.coverage.data.subarray(x * 3, x * 3 + 3)])).toEqual([
      [255, 0, 0],
      [150, 150, 150],
    ]);
    expect(errorAt(result, 0, 0, [0, 0, 1])).toBeLessThan(0.01);
  });

  it('reaches a tall, smooth hill by itself', async () => {
    const hill = (u, v) => [2 * u - 1, 1 - 2 * v, 0.9 * Math.exp(-40 * ((u - 0.5) ** 2 + (v - 0.5) ** 2))];
    const result = await bake(plate(), sheetOf(hill, 128, 128));
    expect(
      largest(
        overTexels(result.normals, (x, y) => errorAt(result, x, y, normalOf(hill, (x + 0.5) / 32, (y + 0.5) / 32))),
      ),
    ).toBeLessThan(0.1);
  });

  it('says when the simple mesh has no UVs', async () => {
    await expect(bakeSculpt({ name: 'high.glb', bytes: ring[1] }, ring[0])).rejects.toThrow(
      /^high.glb: the simple mesh has no UVs/,
    );
    await expect(
      bake(
        withUvs(plate(), () => 0),
        plate(),
      ),
    ).rejects.toThrow(/no usable UVs/);
  });

  it.each([{ translation: [2.2, 0, 0] }, { translation: [0, 0, 50] }])(
    'says when the meshes do not overlap: %j',
    async (placement) => {
      await expect(bake(plate(), { ...plate(), ...placement })).rejects.toThrow(
        /do not overlap.*2 × 2 × 0 around \(0, 0, 0\)/,
      );
    },
  );

  it('warns when they overlap but fit badly', async () => {
    expect((await bake(plate(), { ...plate(), translation: [0, 0, 0.3] })).notes.join()).toMatch(/lie far apart/);
  });

  it('reports progress, and can be cancelled by a timer', async () => {
    const shares = [];
    await bakeSculpt(...ring, { size: 128, onProgress: (share) => shares.push(share) });
    expect(shares).toEqual([0.25, 0.5, 0.75, 1]);
    const controller = new AbortController();
    let reached = 0;
    const onProgress = (share) => {
      reached = share;
      setTimeout(() => controller.abort());
    };
    await expect(
      bakeSculpt(...ring, { size: 4096, samples: 2, signal: controller.signal, onProgress }),
    ).rejects.toThrow(/abort/);
    expect(reached).toBeLessThan(1);
  });

  it('bakes or refuses by name, whatever numbers the meshes hold', async () => {
    const value = fc.constantFrom(Number.NaN, Infinity, 0, -1, 1e30, -1e-30, 5000.5);
    const edit = fc.tuple(fc.nat(1), fc.constantFrom('positions', 'normals', 'uvs'), fc.nat(17), value);
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 6 }), async (edits) => {
        const pair = [plate(undefined, 2), plate(slope, 4)];
        for (const [mesh, attribute, at, number] of edits) pair[mesh][attribute][at] = number;
        const outcome = await bake(...pair, { heights: true, error: true }).catch((error) => error);
        const numbers = isInputError(outcome) ? [] : [outcome.distance, outcome.error.meanDeg, outcome.heights.low];
        expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
      }),
      { seed: 9, numRuns: 150 },
    );
  });

  it('names a bad option', async () => {
    await expect(bakeSculpt(...ring, { size: 20000 })).rejects.toThrow(/"size" is 20000; allowed: at most 16384/);
  });

  it.runIf(hasCorpus).each(['cat.glb', 'Fox.glb', 'Avocado-meshopt-webp.glb', 'NegativeScaleTest.glb'])(
    'bakes %s onto itself flat',
    async (name) => {
      const bytes = read(corpusPath(`models/${name}`));
      const { normals, texels } = await bakeSculpt(bytes, bytes, { size: 256, bits: 16 });
      const tilted = overTexels(normals, (x, y) => errorAt({ normals }, x, y, [0, 0, 1])).filter((angle) => angle > 1);
      expect(texels.missed).toBe(0);
      expect(tilted.length).toBeLessThan(0.005 * 256 * 256);
    },
  );
});

describe('objectToTangentSpace', () => {
  const options = { size: 256, bits: 16 };

  it('agrees with a direct bake, whichever axes the map was written in', async () => {
    const [direct, { normals: object }] = await Promise.all(
      ['tangent', 'object'].map((space) => bakeSculpt(...ring, { ...options, space })),
    );
    const zUp = {
      ...object,
      data: object.data.map((value, i) => [value, 65535 - object.data[i + 1], object.data[i - 1]][i % 3]),
    };
    for (const [map, axes] of [
      [object, 'x,y,z'],
      [zUp, 'x,-z,y'],
    ]) {
      const converted = await objectToTangentSpace(map, ring[0], { bits: 16 });
      expect(converted.axes).toBe(axes);
      expect(largest(differences(converted.normals, direct.normals, 0))).toBeLessThan(0.01);
    }
  });

  it('reads a map in the mesh’s own space under a node transform', async () => {
    const map = { width: 1, height: 1, channels: 3, data: Uint8Array.of(204, 128, 230) };
    const result = await objectToTangentSpace(
      map,
      await glbOf({ ...plate(), rotation: [0.5, 0.5, 0.5, 0.5], scale: [-2, 2, 2] }),
    );
    expect(errorAt(result, 0, 0, [0.6, 0, 0.8])).toBeLessThan(0.5);
  });

  it('refuses a map that is in tangent space already', async () => {
    const { normals } = await bakeSculpt(...ring, options);
    await expect(objectToTangentSpace(normals, ring[0])).rejects.toThrow(/not an object-space map/);
  });

  it.runIf(hasCorpus)('recovers the avocado’s own map', async () => {
    const mesh = read(corpusPath('models/Avocado-meshopt-webp.glb'));
    const object = await readImage(read(corpusPath('textures/other/Avocado_objectspace.png')), 'object.png');
    const { readGltf } = await import('../../../src/core/gltf/read');
    const [material] = (await readGltf(mesh, 'avocado.glb')).getRoot().listMaterials();
    const own = await readImage(material.getNormalTexture().getImage(), 'own.webp');
    const { normals, axes } = await objectToTangentSpace(object, mesh);
    const scale = own.width / normals.width;
    const errors = overTexels(normals, (x, y) =>
      vectorAt(object, x, y).every((value) => value === -1)
        ? []
        : errorAt({ normals }, x, y, vectorAt(own, Math.floor((x + 0.5) * scale), Math.floor((y + 0.5) * scale))),
    ).flat();
    expect(axes).toBe('x,y,z');
    expect(mean(errors)).toBeLessThan(2);
  });
});
