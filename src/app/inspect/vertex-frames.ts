import { type InstancedMesh, Matrix3, Matrix4, type Mesh, type SkinnedMesh, Vector3 } from 'three';

/** One vertex of one copy of a mesh. */
export interface Site {
  mesh: Mesh;
  vertex: number;
  instance: number;
}

/** In the world. */
export interface VertexFrame {
  position: Vector3;
  tangent: Vector3;
  bitangent: Vector3;
  vertexNormal: Vector3;
}

const MOST_LOOKED_AT = 30_000;
const copiesOf = (mesh: Mesh): number => ('isInstancedMesh' in mesh ? (mesh as InstancedMesh).count : 1);
const vertexCountOf = (mesh: Mesh): number => mesh.geometry.attributes.tangent?.count ?? 0;

function toWorld({ mesh, instance }: Site): Matrix4 {
  const matrix = new Matrix4();
  if ('isInstancedMesh' in mesh) (mesh as InstancedMesh).getMatrixAt(instance, matrix);
  return matrix.premultiply(mesh.matrixWorld);
}

/** What the bones do to directions at a vertex. Skinning is affine there, so three steps along the axes give it. */
function skinningAt(mesh: SkinnedMesh, vertex: number): Matrix3 {
  const moved = (x: number, y: number, z: number): Vector3 => mesh.applyBoneTransform(vertex, new Vector3(x, y, z));
  const origin = moved(0, 0, 0);
  return new Matrix3().fromArray(
    [moved(1, 0, 0), moved(0, 1, 0), moved(0, 0, 1)].flatMap((axis) => axis.sub(origin).toArray()),
  );
}

export function frameAt(site: Site, ignoresHandedness: boolean): VertexFrame {
  const { mesh, vertex } = site;
  const { normal, tangent: stored } = mesh.geometry.attributes;
  const matrix = toWorld(site);
  const turn = new Matrix3().setFromMatrix4(matrix);
  if ('isSkinnedMesh' in mesh) turn.multiply(skinningAt(mesh as SkinnedMesh, vertex));
  const w = (stored.getW(vertex) < 0 && !ignoresHandedness ? -1 : 1) * Math.sign(turn.determinant());
  const tangent = new Vector3().fromBufferAttribute(stored, vertex).applyMatrix3(turn).normalize();
  const vertexNormal = new Vector3().fromBufferAttribute(normal, vertex).applyNormalMatrix(turn.invert().transpose());
  return {
    position: mesh.getVertexPosition(vertex, new Vector3()).applyMatrix4(matrix),
    tangent,
    bitangent: vertexNormal.clone().cross(tangent).multiplyScalar(w),
    vertexNormal,
  };
}

/** At most `most` vertices, no two of them closer than `spacing`. */
export function spreadSites(meshes: Mesh[], spacing: number, most: number): Site[] {
  const total = meshes.reduce((sum, mesh) => sum + copiesOf(mesh) * vertexCountOf(mesh), 0);
  const stride = Math.ceil(total / MOST_LOOKED_AT);
  const chosen: { site: Site; position: Vector3 }[] = [];
  for (const mesh of meshes) {
    const count = vertexCountOf(mesh);
    for (let at = 0; at < copiesOf(mesh) * count && chosen.length < most; at += stride) {
      const site = { mesh, vertex: at % count, instance: Math.floor(at / count) };
      const position = mesh.getVertexPosition(site.vertex, new Vector3()).applyMatrix4(toWorld(site));
      // From the end, because a vertex's neighbours in the file are its likeliest neighbours in space.
      const isCrowded = chosen.findLast((other) => other.position.distanceToSquared(position) < spacing ** 2);
      if (!isCrowded) chosen.push({ site, position });
    }
  }
  return chosen.map(({ site }) => site);
}
