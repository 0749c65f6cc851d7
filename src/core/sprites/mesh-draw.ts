import type { DrawnPrimitive } from '../gltf/scene';
import type { MeshSurface } from './mesh-surface';
import type { Projection, SampleGrid } from './model';

/** Thresholds for each 2 × 2 of samples, which turn a blended surface's alpha into coverage. */
const DITHER = [0.125, 0.625, 0.875, 0.375];
const OVERLAP = 1e-6;

/** glTF's (x, y, z) is the model's (x, -z, y). */
function project(positions: Float32Array, { origin, axes: [x, y, z] }: Projection): Float32Array {
  const out = new Float32Array(positions.length);
  for (let part = 0; part < 3; part++) {
    const [start, alongX, alongY, alongZ] = [origin[part], x[part], z[part], -y[part]];
    for (let i = 0; i < positions.length; i += 3) {
      out[i + part] = start + positions[i] * alongX + positions[i + 1] * alongY + positions[i + 2] * alongZ;
    }
  }
  return out;
}

export function drawTriangles(
  drawn: DrawnPrimitive,
  skin: MeshSurface,
  projection: Projection,
  grid: SampleGrid,
): void {
  const { width, height, nearness, surface } = grid;
  const { indices } = drawn;
  const points = project(drawn.positions, projection);
  // The sun is stopped by either side of a triangle.
  const cullsBacks = surface !== undefined && !skin.isDoubleSided;
  for (let i = 0; i < indices.length; i += 3) {
    const a = 3 * indices[i];
    const b = 3 * indices[i + 1];
    const c = 3 * indices[i + 2];
    const firstColumn = Math.max(0, Math.ceil(Math.min(points[a], points[b], points[c]) - 0.5));
    const lastColumn = Math.min(width - 1, Math.floor(Math.max(points[a], points[b], points[c]) - 0.5));
    if (firstColumn > lastColumn) continue;
    const firstRow = Math.max(0, Math.ceil(Math.min(points[a + 1], points[b + 1], points[c + 1]) - 0.5));
    const lastRow = Math.min(height - 1, Math.floor(Math.max(points[a + 1], points[b + 1], points[c + 1]) - 0.5));
    const bx = points[b] - points[a];
    const by = points[b + 1] - points[a + 1];
    const cx = points[c] - points[a];
    const cy = points[c + 1] - points[a + 1];
    // Rows run down, so a front face has a negative area.
    const twiceArea = bx * cy - by * cx;
    if (twiceArea === 0 || (cullsBacks && twiceArea > 0)) continue;
    const side = twiceArea < 0 ? 1 : -1;
    let hasBegun = false;
    for (let row = firstRow; row <= lastRow; row++) {
      const dy = row + 0.5 - points[a + 1];
      for (let column = firstColumn; column <= lastColumn; column++) {
        const dx = column + 0.5 - points[a];
        const weightB = (dx * cy - dy * cx) / twiceArea;
        const weightC = (dy * bx - dx * by) / twiceArea;
        if (weightB < -OVERLAP || weightC < -OVERLAP || weightB + weightC > 1 + OVERLAP) continue;
        const at = row * width + column;
        const near = points[a + 2] * (1 - weightB - weightC) + points[b + 2] * weightB + points[c + 2] * weightC;
        if (near <= nearness[at]) continue;
        if (surface || !skin.isOpaque) {
          if (!hasBegun) skin.begin(a / 3, b / 3, c / 3, Math.abs(twiceArea) / 2);
          hasBegun = true;
          const colour = skin.colourAt(weightB, weightC, DITHER[2 * (row & 1) + (column & 1)]);
          if (colour < 0) continue;
          if (surface) {
            const normal = skin.normalAt(weightB, weightC);
            surface.colour[at] = colour;
            surface.normal[3 * at] = side * normal.x;
            surface.normal[3 * at + 1] = -side * normal.z;
            surface.normal[3 * at + 2] = side * normal.y;
          }
        }
        nearness[at] = near;
      }
    }
  }
}
