import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { Box3, Vector3 } from 'three';
import { beforeAll, describe, expect, it } from 'vitest';
import { MATERIALS, MODELS } from '../scripts/assets/catalogue';
import { readImage } from '../src/core/image/read';
import { materialSchema } from '../src/core/material/schema';
import { detectTiling } from '../src/core/normals/tiling';
import { degreesBetween } from './support/angles';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const range = (count) => Array.from({ length: count }, (_, i) => i);
const materials = readJson('materials/index.json');
const models = readJson('models/index.json');

/** A square map whose coordinates wrap. */
async function readMap(path) {
  const raster = await readImage(readFileSync(path), path, { rgba8: true });
  const { width: size, height, data } = raster;
  expect(height).toBe(size);
  const at = (x, y, channel = 0) => data[4 * (((y + size) % size) * size + ((x + size) % size)) + channel];
  return { raster, size, at };
}

it.each([
  { folder: 'materials', index: materials, recipes: MATERIALS, others: ['index'], budgetBytes: 4.5e6 },
  { folder: 'models', index: models, recipes: MODELS, others: ['index', 'samples'], budgetBytes: 2.5e6 },
])(
  '$folder holds what the script makes, within its share of the package',
  ({ folder, index, recipes, others, budgetBytes }) => {
    const ids = recipes.map(({ id }) => id);
    const stem = (path) => basename(path).split('.')[0];
    expect(index.map(({ path }) => stem(path))).toEqual(ids);
    expect(new Set(readdirSync(folder).map(stem))).toEqual(new Set([...ids, ...others]));
    const files = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)));
    expect(files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0)).toBeLessThan(budgetBytes);
  },
);

describe.each(materials)('material $name', ({ name, path }) => {
  const settings = materialSchema.parse(readJson(path));
  const recipe = MATERIALS.find((material) => material.name === name);
  let colors, normals, heights;
  beforeAll(async () => {
    const files = [settings.map, settings.normalMap, settings.heightMap];
    [colors, normals, heights] = await Promise.all(files.map((file) => readMap(join(dirname(path), file))));
  });

  it('is plain green-up RGB, under its listed name', () => {
    expect(settings).toMatchObject({ name, normalFormat: 'rgb', green: 'up', normalScale: 1 });
  });

  it('has a recipe that repeats once per tile', () => {
    const sample = (u, v) => Object.values(recipe.texel(u, v)).flat();
    for (const i of range(300)) {
      const [u, v] = [(0.1 + i * 0.7548777) % 1, (0.2 + i * 0.5698403) % 1];
      const same = sample(u, v).map((value) => expect.closeTo(value, 6));
      expect(sample(u + 1, v)).toEqual(same);
      expect(sample(u, v + 1)).toEqual(same);
    }
  });

  it('has maps with no larger step across their borders than beside them', () => {
    for (const { size, at } of [colors, normals, heights]) {
      for (const read of [at, (x, y, channel) => at(y, x, channel)]) {
        const stepAt = (x) =>
          mean(range(size).flatMap((y) => range(3).map((c) => Math.abs(read(x, y, c) - read(x - 1, y, c)))));
        // JPEG's blocks leave a slight step every eight texels, the border included.
        expect(stepAt(0)).toBeLessThan(1.3 * Math.max(...[-8, -2, -1, 1, 2, 8].map(stepAt)));
      }
    }
  });

  it('is seen to tile by the baker', () => {
    for (const { raster } of [normals, heights]) expect(detectTiling(raster)).toEqual({ x: true, y: true });
  });

  it('has heights from black to white', () => {
    const levels = new Set(range(heights.size ** 2).map((i) => heights.at(i, Math.floor(i / heights.size))));
    expect([Math.min(...levels), Math.max(...levels)]).toEqual([0, 255]);
  });

  it('has the normals of its heights at its depth, with green up', () => {
    const { size, at } = heights;
    const slopePerLevel = (settings.depth * size) / 255 / 2;
    const errorsDeg = range(20_000).map((i) => {
      const [x, y] = [i % size, Math.floor(size * ((i * 0.618034) % 1))];
      const downhill = [at(x - 1, y) - at(x + 1, y), at(x, y + 1) - at(x, y - 1)];
      const stored = range(3).map((channel) => normals.at(x, y, channel) - 127.5);
      return degreesBetween(stored, [...downhill.map((levels) => levels * slopePerLevel), 1]);
    });
    // The normals come from unrounded heights. Rounding moves each slope by up to one level, and each normal by 0.4°.
    const worstDeg = (Math.SQRT2 * slopePerLevel * 180) / Math.PI + 0.4;
    expect(Math.max(...errorsDeg)).toBeLessThan(worstDeg);
    expect(mean(errorsDeg)).toBeLessThan(worstDeg / 2);
  });
});

/** Each triangle's corners, and the directions in which the picture's right and top lie on it. */
async function readTriangles(path) {
  const [primitive] = (await new NodeIO().read(path)).getRoot().listMeshes()[0].listPrimitives();
  const indices = primitive.getIndices().getArray();
  const corner = (index) => {
    const read = (semantic) => primitive.getAttribute(semantic)?.getElement(index, []);
    const [position, normal] = ['POSITION', 'NORMAL'].map((semantic) => new Vector3(...read(semantic)));
    return { position, normal, uv: read('TEXCOORD_0'), tangent: read('TANGENT') };
  };
  return range(indices.length / 3).map((triangle) => {
    const corners = range(3).map((k) => corner(indices[3 * triangle + k]));
    const [a, b] = corners.slice(1).map(({ position, uv }) => ({
      edge: position.clone().sub(corners[0].position),
      du: uv[0] - corners[0].uv[0],
      dv: uv[1] - corners[0].uv[1],
    }));
    const combine = (ofA, ofB) =>
      a.edge
        .clone()
        .multiplyScalar(ofA)
        .addScaledVector(b.edge, ofB)
        .divideScalar(a.du * b.dv - b.du * a.dv);
    const [right, up] = [combine(b.dv, -a.dv), combine(b.du, -a.du)];
    const face = a.edge.clone().cross(b.edge);
    const centre = corners.reduce((sum, { position }) => sum.addScaledVector(position, 1 / 3), new Vector3());
    return { corners, face, centre, right, up, handedness: Math.sign(right.clone().cross(up).dot(face)) };
  });
}

describe.each(MODELS)('model $name', ({ id, tangents }) => {
  const path = `models/${id}.glb`;
  let triangles;
  beforeAll(async () => {
    triangles = await readTriangles(path);
  });

  it('passes the Khronos validator', async () => {
    // UVs and tangents count as unused, since the plain material has no textures.
    const options = { ignoredIssues: ['UNUSED_OBJECT', 'UNUSED_MESH_TANGENT'] };
    expect((await validateBytes(new Uint8Array(readFileSync(path)), options)).issues.messages).toEqual([]);
  });

  it('is a closed, centred solid with its normals outwards', () => {
    const box = new Box3().setFromPoints(triangles.flatMap(({ corners }) => corners.map(({ position }) => position)));
    expect(box.getCenter(new Vector3()).length()).toBeLessThan(1e-6);
    // The faces of a closed surface sum to zero, and enclose a positive volume when wound outwards.
    expect(triangles.reduce((sum, { face }) => sum.add(face), new Vector3()).length()).toBeLessThan(1e-4);
    expect(mean(triangles.map(({ face, centre }) => face.dot(centre)))).toBeGreaterThan(0);
    const leansRad = triangles.flatMap(({ corners, face }) => corners.map(({ normal }) => normal.angleTo(face)));
    expect(Math.max(...leansRad)).toBeLessThan(Math.PI / 4);
  });

  it('shows the picture mirrored only where it means to', () => {
    const isMirrored = ({ centre }) => id === 'mirrored' && centre.x < 0;
    expect(triangles.filter((triangle) => triangle.handedness !== (isMirrored(triangle) ? -1 : 1))).toHaveLength(0);
  });

  it('has tangents that follow the picture, or none', () => {
    const agreements = triangles.flatMap(({ corners, right, up }) =>
      corners
        .filter(({ tangent }) => tangent)
        .map(({ normal, tangent: [x, y, z, w] }) => {
          const along = new Vector3(x, y, z);
          return along.dot(right) > 0 && w * normal.clone().cross(along).dot(up) > 0;
        }),
    );
    expect(new Set(agreements)).toEqual(new Set(tangents ? [true] : []));
  });
});

// The picture follows the knot's tube, so that model has no upright.
it.each(MODELS.filter(({ id }) => id !== 'knot'))('$name shows the picture upright from the front', async ({ id }) => {
  const triangles = await readTriangles(`models/${id}.glb`);
  const front = triangles.filter(({ face, centre }) => centre.z > 0 && face.angleTo(new Vector3(0, 0, 1)) < 0.3);
  expect(mean(front.map(({ up }) => up.y / up.length()))).toBeGreaterThan(0.95);
});

it('gives the mirrored model one tangent sign on each half', async () => {
  const triangles = await readTriangles('models/mirrored.glb');
  const signsOn = (side) =>
    new Set(
      triangles.flatMap(({ corners, centre }) => (side * centre.x > 0 ? corners.map(({ tangent }) => tangent[3]) : [])),
    );
  expect([signsOn(-1), signsOn(1)]).toEqual([new Set([-1]), new Set([1])]);
});
