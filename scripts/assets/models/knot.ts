import { type BufferGeometry, CatmullRomCurve3, Vector3 } from 'three';
import { gridGeometry, steps, type Vertex } from '../grid';
import type { ModelRecipe } from '../recipe';

const TUBE_RADIUS = 0.21;
const SEGMENTS_ALONG = 168;
const SEGMENTS_AROUND = 24;

/** Twice round a torus's axis and three times through its hole: a trefoil, with one lobe up. */
function trefoil(angleRad: number): Vector3 {
  const radius = 0.6 + 0.28 * Math.cos(3 * angleRad);
  return new Vector3(radius * Math.sin(2 * angleRad), radius * Math.cos(2 * angleRad), 0.31 * Math.sin(3 * angleRad));
}

function geometry(): BufferGeometry {
  const path = new CatmullRomCurve3(
    steps(0, 2 * Math.PI, 600)
      .slice(1)
      .map(trefoil),
    true,
  );
  path.arcLengthDivisions = 6000;
  const { normals, binormals } = path.computeFrenetFrames(SEGMENTS_ALONG, true);
  const repeats = Math.round(path.getLength() / (2 * Math.PI * TUBE_RADIUS));
  const vertex = (station: number, v: number): Vertex => {
    // The last ring is the first again, so that the tube closes exactly.
    const ring = station % SEGMENTS_ALONG;
    const normal = normals[ring].clone().multiplyScalar(Math.cos(2 * Math.PI * v));
    normal.addScaledVector(binormals[ring], Math.sin(2 * Math.PI * v)).normalize();
    const position = path.getPointAt(ring / SEGMENTS_ALONG).addScaledVector(normal, TUBE_RADIUS);
    return { position, normal, uv: [(repeats * station) / SEGMENTS_ALONG, v] };
  };
  const stations = steps(0, SEGMENTS_ALONG, SEGMENTS_ALONG);
  return gridGeometry(steps(0, 1, SEGMENTS_AROUND).map((v) => stations.map((station) => vertex(station, v))));
}

export const knot: ModelRecipe = { id: 'knot', name: 'Knot', tangents: true, geometry };
