import { type BufferGeometry, Vector2, Vector3 } from 'three';
import { gridGeometry, steps, type Vertex } from './grid';

/** One circle of a turned shape. `point` and `normal` are (radius, height). */
export interface Ring {
  point: Vector2;
  normal: Vector2;
  v: number;
}

const around = ({ x, y }: Vector2, angleRad: number): Vector3 =>
  new Vector3(x * Math.sin(angleRad), y, x * Math.cos(angleRad));

/** Turns rings, top first, about Y, with the seam at the back. */
export function lathe(rings: Ring[], segments: number, repeats: number): BufferGeometry {
  const vertex = ({ point, normal, v }: Ring, share: number): Vertex => {
    const angleRad = (2 * share - 1) * Math.PI;
    return { position: around(point, angleRad), normal: around(normal, angleRad), uv: [share * repeats, v] };
  };
  return gridGeometry(rings.map((ring) => steps(0, 1, segments).map((share) => vertex(ring, share))));
}

/** A level disc that closes a lathed shape at `rim`. It is mapped flat, since polar UVs would pinch at its centre. */
export function cap(rim: Vector2, facing: 1 | -1, segments: number, tileSize: number): BufferGeometry {
  const vertex = (radius: number, angleRad: number): Vertex => {
    const position = around(new Vector2(radius, rim.y), angleRad);
    const uv: Vertex['uv'] = [0.5 + position.x / tileSize, 0.5 + (facing * position.z) / tileSize];
    return { position, normal: new Vector3(0, facing, 0), uv };
  };
  const radii = steps(0, rim.x, Math.ceil(rim.x / 0.2));
  if (facing < 0) radii.reverse();
  return gridGeometry(radii.map((radius) => steps(-Math.PI, Math.PI, segments).map((turn) => vertex(radius, turn))));
}
