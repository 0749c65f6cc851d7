import { Triangle, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { buildShape, displace, SHAPES } from '../../../src/core/grazing/shapes';
import { heightsOf } from '../../support/heights';

it.each(SHAPES)('winds the %s outwards, with its tangent along u and its bitangent up the image', (shape) => {
  const { positions, normals, tangents, uvs, indices } = buildShape(shape, 3000, 1);
  const place = (vertex: number) => new Vector3().fromArray(positions, 3 * vertex);
  // Each quad starts with its top left, bottom left and top right.
  for (let i = 0; i < indices.length; i += 6) {
    const [corner, below, right] = indices.subarray(i);
    const [n, t] = [new Vector3().fromArray(normals, 3 * corner), new Vector3().fromArray(tangents, 4 * corner)];
    expect(new Triangle(place(corner), place(below), place(right)).getNormal(new Vector3()).dot(n)).toBeGreaterThan(
      0.95,
    );
    expect(place(right).sub(place(corner)).normalize().dot(t)).toBeGreaterThan(0.95);
    expect(place(corner).sub(place(below)).normalize().dot(n.cross(t))).toBeGreaterThan(0.95);
    expect(uvs[2 * right]).toBeGreaterThan(uvs[2 * corner]);
    expect(uvs[2 * below + 1]).toBeGreaterThan(uvs[2 * corner + 1]);
  }
});

it('leaves white on a cylinder and sinks black by the depth', () => {
  const mesh = buildShape(
    'cylinder',
    3000,
    1,
    heightsOf(64, 64, (u) => (u < 0.5 ? 1 : 0), 8),
  );
  const sunk = displace(mesh, 0.1, new Float32Array(mesh.positions.length));
  const radiusAt = (u: number) => {
    const vertex = mesh.uvs.findIndex((value, i) => i % 2 === 0 && value === u) / 2;
    return Math.hypot(sunk[3 * vertex], sunk[3 * vertex + 2]);
  };
  expect(radiusAt(1.25)).toBeCloseTo(3 / (2 * Math.PI), 5);
  expect(radiusAt(1.75)).toBeCloseTo(3 / (2 * Math.PI) - 0.1, 5);
});
