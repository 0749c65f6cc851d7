import { type BufferGeometry, type Camera, type GeometryGroup, Matrix4, type Mesh } from 'three';

/** A box of the picture, -1 to 1 along each axis. */
export type ClipBox = [left: number, right: number, bottom: number, top: number];

/** Drawing this many indices for nothing costs less than another draw call. */
const JOINED_GAP = 600;

/** The runs of indices whose triangles may touch the box: those with no side of it that all three corners lie beyond. */
function runsTouching(
  { attributes: { position }, index }: BufferGeometry,
  { elements: m }: Matrix4,
  box: ClipBox,
): GeometryGroup[] {
  const [left, right, bottom, top] = box;
  const beyond = new Uint8Array(position.count);
  for (let vertex = 0; vertex < beyond.length; vertex++) {
    const px = position.getX(vertex);
    const py = position.getY(vertex);
    const pz = position.getZ(vertex);
    const x = m[0] * px + m[4] * py + m[8] * pz + m[12];
    const y = m[1] * px + m[5] * py + m[9] * pz + m[13];
    const w = m[3] * px + m[7] * py + m[11] * pz + m[15];
    beyond[vertex] =
      (x < left * w ? 1 : 0) | (x > right * w ? 2 : 0) | (y < bottom * w ? 4 : 0) | (y > top * w ? 8 : 0);
  }
  const indices = index?.array;
  const runs: GeometryGroup[] = [];
  for (let at = 0, count = indices?.length ?? beyond.length; at + 2 < count; at += 3) {
    const shared = indices
      ? beyond[indices[at]] & beyond[indices[at + 1]] & beyond[indices[at + 2]]
      : beyond[at] & beyond[at + 1] & beyond[at + 2];
    if (shared) continue;
    const last = runs.at(-1);
    if (last && at - last.start - last.count < JOINED_GAP) last.count = at + 3 - last.start;
    else runs.push({ start: at, count: 3, materialIndex: 0 });
  }
  return runs;
}

const isRigid = (mesh: Mesh): boolean =>
  !('isSkinnedMesh' in mesh || 'isInstancedMesh' in mesh || mesh.morphTargetInfluences);

/** Dragging the light moves no triangle, so it finds them here. */
const remembered = new WeakMap<Mesh, { key: string; runs: GeometryGroup[] }>();

function runsOf(mesh: Mesh, camera: Camera, box: ClipBox): GeometryGroup[] {
  const toClip = new Matrix4()
    .multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
    .multiply(mesh.matrixWorld);
  const key = [...toClip.elements, ...box].join();
  const known = remembered.get(mesh);
  const runs = known?.key === key ? known.runs : runsTouching(mesh.geometry, toClip, box);
  remembered.set(mesh, { key, runs });
  return runs;
}

/**
 * Leaves out the triangles that cannot touch `box`, so that the probe's many draws cost little on a mesh of any size.
 * The GPU still decides which of the rest shows. Gives the function that puts the meshes back.
 */
export function narrowToPixel(meshes: Mesh[], camera: Camera, box: ClipBox): () => void {
  const rigid = meshes.filter((mesh) => isRigid(mesh) && mesh.geometry.hasAttribute('position'));
  const before = rigid.map((mesh) => ({
    mesh,
    material: mesh.material,
    mask: mesh.layers.mask,
    groups: mesh.geometry.groups,
  }));
  for (const { geometry } of rigid) geometry.groups = [];
  for (const mesh of rigid) {
    const runs = runsOf(mesh, camera, box);
    // Meshes may share a geometry, and then each draws the runs of all.
    mesh.geometry.groups = mesh.geometry.groups.concat(runs);
    // three heeds groups only when given a list of materials. Layers hide a mesh without its children.
    mesh.material = [mesh.material].flat();
    if (runs.length === 0) mesh.layers.disableAll();
  }
  return () => {
    for (const { mesh, material, mask, groups } of before) {
      mesh.material = material;
      mesh.layers.mask = mask;
      mesh.geometry.groups = groups;
    }
  };
}
