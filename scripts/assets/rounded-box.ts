import { type BufferGeometry, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { gridGeometry, steps, type Vertex } from './grid';

export interface Box {
  size: Vector3;
  radius: number;
  /** Segments in each face's half of a rounded edge. */
  edgeSegments: number;
  /** The side of a quad on the flat. The view vector is per vertex, so large quads would bend the highlight. */
  quadSize: number;
  tileSize: number;
}

/** A place along one axis of a face: on the inner box, the lean of the normal there, and the share of the face's arc. */
interface Station {
  inner: number;
  lean: number;
  share: number;
}

function stations(length: number, { radius, edgeSegments, quadSize }: Box): Station[] {
  const half = length / 2 - radius;
  const arc = 2 * half + (radius * Math.PI) / 2;
  const at = (inner: number, angleRad: number): Station => ({
    inner,
    lean: Math.tan(angleRad),
    share: 0.5 + (inner + radius * angleRad) / arc,
  });
  return [
    ...steps(-Math.PI / 4, 0, edgeSegments)
      .slice(0, -1)
      .map((angleRad) => at(-half, angleRad)),
    ...steps(-half, half, Math.ceil((2 * half) / quadSize)).map((inner) => at(inner, 0)),
    ...steps(0, Math.PI / 4, edgeSegments)
      .slice(1)
      .map((angleRad) => at(half, angleRad)),
  ];
}

/** `corner` is where the face's top left lies in the unfolded box, in the model's units. */
function face(box: Box, right: Vector3, down: Vector3, corner: [number, number]): BufferGeometry {
  const out = down.clone().cross(right);
  const [width, height, thickness] = [right, down, out].map((axis) => Math.abs(axis.dot(box.size)));
  const vertex = (x: Station, y: Station): Vertex => {
    const normal = out.clone().addScaledVector(right, x.lean).addScaledVector(down, y.lean).normalize();
    const position = out
      .clone()
      .multiplyScalar(thickness / 2 - box.radius)
      .addScaledVector(right, x.inner)
      .addScaledVector(down, y.inner)
      .addScaledVector(normal, box.radius);
    return {
      position,
      normal,
      uv: [(corner[0] + x.share * width) / box.tileSize, (corner[1] + y.share * height) / box.tileSize],
    };
  };
  return gridGeometry(stations(height, box).map((y) => stations(width, box).map((x) => vertex(x, y))));
}

/** Unfolded around its front, so that the picture runs on over all four of that face's edges. */
export function roundedBox(box: Box): BufferGeometry {
  const { x: width, y: height, z: thickness } = box.size;
  const right = new Vector3(1, 0, 0);
  const down = new Vector3(0, -1, 0);
  const forward = new Vector3(0, 0, 1);
  const backward = new Vector3(0, 0, -1);
  return mergeGeometries([
    face(box, right, down, [0, 0]),
    face(box, backward, down, [width, 0]),
    face(box, forward, down, [-thickness, 0]),
    face(box, right.clone().negate(), down, [width + thickness, 0]),
    face(box, right, forward, [0, -thickness]),
    face(box, right, backward, [0, height]),
  ]);
}
