import { BoxGeometry, BufferGeometry, Float32BufferAttribute, SphereGeometry, TorusKnotGeometry } from 'three';
import * as MikkTSpace from 'three/addons/libs/mikktspace.module.js';
import { computeMikkTSpaceTangents } from 'three/addons/utils/BufferGeometryUtils.js';
import { expect, it } from 'vitest';
import { prepareGeometry } from '../../../src/core/mesh/prepare-geometry';

const V_UP = { uvSets: [0], tangents: { uvSet: 0, uvToImage: [1, 0, 0, 1] as const } };

/** Two triangles that share an edge, with the second's u mirrored about it. */
function butterfly() {
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute([0, 0, 0, 0, 1, 0, 1, 0, 0, -1, 0, 0], 3))
    .setAttribute('normal', new Float32BufferAttribute([0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1], 3))
    .setAttribute('uv', new Float32BufferAttribute([0, 0, 0, 1, 1, 0, 1, 0], 2))
    .setIndex([0, 2, 1, 3, 0, 1]);
}

it.each([new TorusKnotGeometry(), new SphereGeometry(), butterfly()])(
  'gives each corner of %# the tangent that three’s helper does',
  (geometry) => {
    const expected = computeMikkTSpaceTangents(geometry.toNonIndexed(), MikkTSpace, false).attributes.tangent.array;
    prepareGeometry(geometry, V_UP);
    const { array } = geometry.toNonIndexed().attributes.tangent;
    expect(array.length).toBe(expected.length);
    expect(array.every((value, index) => Math.abs(value - expected[index]) < 2e-4)).toBe(true);
  },
);

it('splits only the vertices on a mirror line, morph targets included', () => {
  const geometry = butterfly();
  geometry.morphAttributes.position = [geometry.attributes.position.clone()];
  prepareGeometry(geometry, V_UP);
  expect(geometry.attributes.position.count).toBe(6);
  expect(geometry.morphAttributes.position[0].array).toEqual(geometry.attributes.position.array);
  expect(prepareGeometry(geometry, V_UP)).toBe(false);
});

it('gives a bare box flat normals, and UVs that are mirrored on no face', () => {
  const box = new BoxGeometry();
  const bare = box.clone().deleteAttribute('normal').deleteAttribute('uv');
  prepareGeometry(bare, { uvSets: [0], tangents: { uvSet: 0, uvToImage: [1, 0, 0, -1] } });
  expect([...bare.attributes.normal.array].map((value) => value + 0)).toEqual(
    [...box.attributes.normal.array].map((value) => value + 0),
  );
  expect(new Set(bare.attributes.tangent.array.filter((_, index) => index % 4 === 3))).toEqual(new Set([1]));
});
