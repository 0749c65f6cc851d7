import fc from 'fast-check';
import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Triangle, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { expect, it } from 'vitest';
import { bakeSculpt } from '../../../src/library/sculpt';
import { degreesBetween } from '../../support/angles';
import { glbOf, plate, vectorAt } from '../../support/meshes';

const SIZE = 40;
const DISTANCE = 0.8;
const signed = fc.integer({ min: -1000, max: 1000 }).map((value) => value / 1000);

it('casts packets exactly as three-mesh-bvh casts single rays, however the normals fan or cross', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(signed, { minLength: 8, maxLength: 8 }),
      fc.integer({ min: 3, max: 90 }),
      signed,
      async (leans, cells, wave) => {
        const simple = plate();
        const cornerNormals = [0, 2, 4, 6].map((i) => new Vector3(leans[i], leans[i + 1], 1).normalize());
        simple.normals = Float32Array.from(cornerNormals.flatMap((normal) => normal.toArray()));
        const { positions, indices } = plate(
          (x, y) => 0.013 + 0.4 * Math.sin(9 * wave * x + 1) * Math.cos(7 * y),
          cells,
        );
        const options = { size: SIZE, distance: DISTANCE, space: 'world', bits: 16, coverage: true };
        const { normals, coverage } = await bakeSculpt(
          await glbOf(simple),
          await glbOf({ positions, indices }),
          options,
        );

        const tree = new MeshBVH(
          new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3)).setIndex([...indices]),
        );
        const corner = (i) => new Vector3().fromArray(simple.positions, i * 3);
        for (let texel = 0; texel < SIZE * SIZE; texel++) {
          const [x, y] = [texel % SIZE, Math.floor(texel / SIZE)];
          const point = new Vector3((2 * x + 1) / SIZE - 1, 1 - (2 * y + 1) / SIZE, 0);
          const corners = x + y < SIZE - 1 ? [0, 2, 1] : [1, 2, 3];
          const out = Triangle.getInterpolation(
            point,
            ...corners.map(corner),
            ...corners.map((i) => cornerNormals[i]),
            new Vector3(),
          ).normalize();
          const ray = new Ray(point.addScaledVector(out, DISTANCE), out.clone().negate());
          const hits = tree.raycast(ray, DoubleSide, 0, 2 * DISTANCE).sort((a, b) => a.distance - b.distance);
          const front = hits.find(({ face }) => face.normal.dot(out) > 0);
          expect(coverage.data[texel * 3 + 1] === 0).toBe(hits.length === 0);
          if (!front) continue;
          expect(degreesBetween(vectorAt(normals, x, y), front.face.normal.toArray())).toBeLessThan(0.02);
        }
      },
    ),
    { seed: 9, numRuns: 20, endOnFailure: true },
  );
});
