import {
  BufferGeometry,
  Float32BufferAttribute,
  type Material,
  Mesh,
  OrthographicCamera,
  PerspectiveCamera,
  Vector3,
} from 'three';
import golden from '../fixtures/golden/shading.json';

export type GoldenCase = (typeof golden.cases)[number];
export const goldenCases = golden.cases;

/** A case's triangle, and a camera whose picture is centred on its sample point. Draw it with an odd side. */
export function goldenView({ vertices, modelMatrix, camera: view, barycentric }: GoldenCase, material: Material) {
  const geometry = new BufferGeometry();
  for (const name of ['position', 'normal', 'tangent', 'uv'] as const) {
    geometry.setAttribute(
      name,
      new Float32BufferAttribute(
        vertices.flatMap((vertex) => vertex[name]),
        vertices[0][name].length,
      ),
    );
  }
  const mesh = new Mesh(geometry, material);
  mesh.matrixAutoUpdate = false;
  mesh.matrix.fromArray(modelMatrix);
  const point = new Vector3();
  vertices.forEach(({ position }, index) => point.addScaledVector(new Vector3(...position), barycentric[index]));
  point.applyMatrix4(mesh.matrix);

  // Narrow views, so that snapping vertices to the pixel grid moves nothing that matters.
  const camera = view.forward
    ? new OrthographicCamera(-0.02, 0.02, 0.02, -0.02, 0.01, 100)
    : new PerspectiveCamera(1, 1, 0.01, 100);
  if (view.forward) camera.position.copy(point).addScaledVector(new Vector3(...view.forward), -10);
  else camera.position.fromArray(view.position);
  camera.lookAt(point);
  return { mesh, camera };
}
