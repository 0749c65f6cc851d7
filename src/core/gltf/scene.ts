import {
  type Document,
  type Material,
  MathUtils,
  type mat4,
  type Node,
  type Primitive,
  type vec3,
  type vec4,
} from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { floatsOf } from './accessors';
import { type NodeState, type Pose, samplePose } from './animation';
import { TRIANGLE_FAN, TRIANGLES, triangleCountOf } from './container';
import { determinant, IDENTITY, type Matrix, multiply, transformVertices, type Vertices } from './transform';

/** One primitive as it is drawn once, in world space. Treat the arrays as read-only: some are the document's own. */
export interface DrawnPrimitive extends Vertices {
  /** The node's name or else the mesh's, for messages. */
  name: string;
  primitive: Primitive;
  material: Material | null;
  /** From the mesh's own space to the world. For a skinned mesh, that of its first vertex. */
  matrix: Matrix;
  /** Three per triangle, anticlockwise from the front even under a mirroring transform. */
  indices: Uint32Array;
  /** By UV set, with no texture transform applied. */
  uvs: Float32Array[];
  /** COLOR_0 as linear RGBA. */
  colors?: Float32Array;
}

/** The default scene's triangles, at rest or in a pose. A primitive comes once for each node and GPU instance. */
export function drawnPrimitives(gltf: Document, pose?: Pose): DrawnPrimitive[] {
  const root = gltf.getRoot();
  const states = pose ? samplePose(pose) : new Map<Node, NodeState>();
  const worlds = worldMatrices(root.listNodes(), states);
  const drawn: DrawnPrimitive[] = [];
  const nodes = new Set((root.getDefaultScene() ?? root.listScenes()[0])?.listChildren());
  for (const node of nodes) {
    for (const child of node.listChildren()) nodes.add(child);
    const mesh = node.getMesh();
    if (!mesh) continue;
    const name = node.getName() || mesh.getName() || `mesh ${root.listMeshes().indexOf(mesh)}`;
    const weights = states.get(node)?.weights ?? (node.getWeights().length > 0 ? node : mesh).getWeights();
    const joints = jointMatrices(node, worlds);
    const placements = instanceMatrices(node).map((instance) => multiply(worlds.get(node) ?? IDENTITY, instance));
    for (const primitive of mesh.listPrimitives()) {
      const local = morphedVertices(primitive, weights);
      const indices = local && triangleIndices(primitive, local.positions.length / 3);
      if (!local || !indices?.length) continue;
      const shared = {
        name,
        primitive,
        material: primitive.getMaterial(),
        uvs: uvSets(primitive),
        colors: colorsOf(primitive),
      };
      const skinAt = joints && skinMatrices(primitive, joints);
      for (const placement of placements) {
        // A skinned mesh follows its joints alone.
        const matrixAt = skinAt ?? ((): Matrix => placement);
        const matrix = Array.from(matrixAt(indices[0]));
        const isMirrored = determinant(matrix) < 0;
        drawn.push({
          ...shared,
          matrix,
          ...transformVertices(local, matrixAt),
          indices: isMirrored ? indices.toReversed() : indices,
        });
      }
    }
  }
  return drawn;
}

function compose(translation: number[], rotation: number[], scale: number[]): Matrix {
  return MathUtils.compose(translation as vec3, rotation as vec4, scale as vec3, [] as unknown as mat4);
}

function worldMatrices(nodes: Node[], states: Map<Node, NodeState>): Map<Node, Matrix> {
  const localOf = (node: Node): Matrix => {
    const { translation, rotation, scale } = states.get(node) ?? {};
    return compose(translation ?? node.getTranslation(), rotation ?? node.getRotation(), scale ?? node.getScale());
  };
  const worlds = new Map(nodes.filter((node) => !node.getParentNode()).map((node) => [node, localOf(node)]));
  for (const [node, world] of worlds) {
    for (const child of node.listChildren()) worlds.set(child, multiply(world, localOf(child)));
  }
  return worlds;
}

function instanceMatrices(node: Node): Matrix[] {
  const batch = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  const count = batch?.listAttributes()[0]?.getCount();
  if (!batch || count === undefined) return [IDENTITY];
  const read = (semantic: string, i: number, rest: number[]): number[] =>
    batch.getAttribute(semantic)?.getElement(i, []) ?? rest;
  return Array.from({ length: count }, (_, i) =>
    compose(read('TRANSLATION', i, [0, 0, 0]), read('ROTATION', i, [0, 0, 0, 1]), read('SCALE', i, [1, 1, 1])),
  );
}

function jointMatrices(node: Node, worlds: Map<Node, Matrix>): Matrix[] | undefined {
  const skin = node.getSkin();
  const inverseBinds = skin?.getInverseBindMatrices();
  return skin
    ?.listJoints()
    .map((joint, i) => multiply(worlds.get(joint) ?? IDENTITY, inverseBinds?.getElement(i, []) ?? IDENTITY));
}

function attributeOf(primitive: Primitive, semantic: string): Float32Array | undefined {
  const accessor = primitive.getAttribute(semantic);
  return accessor ? floatsOf(accessor) : undefined;
}

/** Sets 0, 1 and so on of an attribute, as far as they go. */
function attributeSets(primitive: Primitive, prefix: string): Float32Array[] {
  const sets: Float32Array[] = [];
  for (let set = attributeOf(primitive, `${prefix}_0`); set; set = attributeOf(primitive, `${prefix}_${sets.length}`))
    sets.push(set);
  return sets;
}

const uvSets = (primitive: Primitive): Float32Array[] => attributeSets(primitive, 'TEXCOORD');

function colorsOf(primitive: Primitive): Float32Array | undefined {
  const colors = attributeOf(primitive, 'COLOR_0');
  if (!colors || primitive.getAttribute('COLOR_0')?.getElementSize() === 4) return colors;
  return new Float32Array((colors.length / 3) * 4).map((_, i) => ((i & 3) === 3 ? 1 : colors[i - (i >> 2)]));
}

function skinMatrices(primitive: Primitive, joints: Matrix[]): ((vertex: number) => Matrix) | undefined {
  const jointSets = attributeSets(primitive, 'JOINTS');
  const weightSets = attributeSets(primitive, 'WEIGHTS').slice(0, jointSets.length);
  if (weightSets.length === 0) return undefined;
  const blend = new Float64Array(16);
  return (vertex) => {
    blend.fill(0);
    weightSets.forEach((weights, set) => {
      for (let i = vertex * 4; i < vertex * 4 + 4; i++) {
        const joint = joints[jointSets[set][i]];
        if (weights[i] > 0 && joint) for (let k = 0; k < 16; k++) blend[k] += weights[i] * joint[k];
      }
    });
    // The last element is the sum of the weights, which quantised files leave a little off 1.
    if (blend[15] === 0) return joints[0] ?? IDENTITY;
    for (let k = 0; k < 16; k++) blend[k] /= blend[15];
    return blend;
  };
}

function morphedVertices(primitive: Primitive, weights: number[]): Vertices | undefined {
  const morph = (semantic: string, size: number): Float32Array | undefined => {
    const rest = attributeOf(primitive, semantic);
    if (!rest || !weights.some(Boolean)) return rest;
    const values = rest.slice();
    primitive.listTargets().forEach((target, index) => {
      const accessor = target.getAttribute(semantic);
      if (!accessor || !weights[index]) return;
      const offsets = floatsOf(accessor);
      // Offsets are XYZ, even for tangents.
      for (let i = 0; i < offsets.length; i++)
        values[Math.floor(i / 3) * size + (i % 3)] += weights[index] * offsets[i];
    });
    return values;
  };
  const positions = morph('POSITION', 3);
  return positions && { positions, normals: morph('NORMAL', 3), tangents: morph('TANGENT', 4) };
}

/** Three per triangle, as the file winds them, whether it lists triangles, a strip or a fan. */
export function triangleIndices(primitive: Primitive, vertexCount: number): Uint32Array {
  const mode = primitive.getMode();
  const listed = primitive.getIndices()?.getArray() ?? new Uint32Array(vertexCount).map((_, i) => i);
  const length = 3 * triangleCountOf(mode, listed.length);
  if (mode === TRIANGLES) return (listed instanceof Uint32Array ? listed : new Uint32Array(listed)).subarray(0, length);
  const indices = new Uint32Array(length);
  for (let i = 0; i < length / 3; i++) {
    const corners = mode === TRIANGLE_FAN ? [i + 1, i + 2, 0] : [i, i + 1 + (i & 1), i + 2 - (i & 1)];
    indices.set(
      corners.map((corner) => listed[corner]),
      i * 3,
    );
  }
  return indices;
}
