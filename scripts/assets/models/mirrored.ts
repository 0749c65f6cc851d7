import { type BufferGeometry, CatmullRomCurve3, SplineCurve, Vector2, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { gridGeometry, steps, type Vertex } from '../grid';
import type { ModelRecipe } from '../recipe';

const TILE_SIZE = 1.25;
/** The right half of a shield's outline, from the point at the bottom to the top. */
const HALF_OUTLINE = [
  [0, -1.08],
  [0.14, -1.01],
  [0.52, -0.66],
  [0.78, -0.14],
  [0.86, 0.42],
  [0.85, 0.72],
  [0.76, 0.81],
  [0.42, 0.85],
  [0.12, 0.95],
  [0, 0.98],
];
/** Cross-sections, as a share of the outline and a height: out over the raised rim, and back in behind. */
const FRONT = [
  [0, 0],
  [0.3, 0],
  [0.6, 0],
  [0.78, 0],
  [0.86, 0.003],
  [0.9, 0.035],
  [0.95, 0.048],
  [0.99, 0.025],
  [1, -0.02],
  [0.98, -0.06],
];
const BACK = [
  [0.98, -0.06],
  [0.9, -0.07],
  [0.5, -0.07],
  [0, -0.07],
];

const OUTLINE = new CatmullRomCurve3(
  [
    ...HALF_OUTLINE,
    ...HALF_OUTLINE.slice(1, -1)
      .reverse()
      .map(([x, y]) => [-x, y]),
  ].map(([x, y]) => new Vector3(x, y)),
  true,
);

/** The front (`facing` 1) or back of the right half, with the picture unmirrored. */
function sheet(points: number[][], facing: 1 | -1): BufferGeometry {
  const section = new SplineCurve(points.map(([share, height]) => new Vector2(share, height)));
  const count = 3 * (points.length - 1);
  const arcs = section.getLengths(count);
  const at = (along: number, turn: number): Vector3 => {
    const { x: share, y: height } = section.getPoint(along);
    const { x, y } = OUTLINE.getPoint((turn + 1) % 1).multiplyScalar(share);
    return new Vector3(x, y, height - 0.36 * x * x - 0.14 * y * y);
  };
  const vertex = (along: number, ring: number, turn: number): Vertex => {
    const STEP = 1e-3;
    const outwards = at(Math.min(1, along + STEP), turn).sub(at(Math.max(0, along - STEP), turn));
    const sideways = at(along, turn + STEP).sub(at(along, turn - STEP));
    // Distance along the section, so that the picture rolls over the rim instead of smearing down it.
    const fromCentre = facing > 0 ? arcs[ring] : arcs[count] - arcs[ring];
    const { x, y } = OUTLINE.getPoint(turn).multiplyScalar(fromCentre / TILE_SIZE);
    const normal = fromCentre === 0 ? new Vector3(0, 0, facing) : outwards.cross(sideways).normalize();
    return { position: at(along, turn), normal, uv: [facing * x, 1 - y] };
  };
  const turns = steps(0, 0.5, 3 * (HALF_OUTLINE.length - 1));
  return gridGeometry(steps(0, 1, count).map((along, ring) => turns.map((turn) => vertex(along, ring, turn))));
}

/** The left half shares the right half's UVs, so its tangents have w = -1, and ignoring w lights it from below. */
function geometry(): BufferGeometry {
  const right = mergeGeometries([sheet(FRONT, 1), sheet(BACK, -1)]);
  const left = right.clone().scale(-1, 1, 1);
  left.getIndex()?.array.reverse();
  return mergeGeometries([right, left]);
}

export const mirrored: ModelRecipe = { id: 'mirrored', name: 'Mirrored UVs', tangents: true, geometry };
