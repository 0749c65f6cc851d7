import { Document } from '@gltf-transform/core';
import type { NamedBytes } from '../../src/core/files';
import { writeGlb } from '../../src/core/gltf/write';
import { prepareGeometry } from '../../src/core/mesh/prepare-geometry';
import { GLTF_UV_TO_IMAGE } from '../../src/core/mesh/tangents';
import type { ModelRecipe } from './recipe';

const SEMANTICS = {
  position: ['POSITION', 'VEC3'],
  normal: ['NORMAL', 'VEC3'],
  tangent: ['TANGENT', 'VEC4'],
  uv: ['TEXCOORD_0', 'VEC2'],
} as const;

export const modelPath = ({ id }: ModelRecipe): string => `models/${id}.glb`;

export async function modelFile(recipe: ModelRecipe): Promise<NamedBytes> {
  const geometry = recipe.geometry().center();
  if (recipe.tangents) prepareGeometry(geometry, { uvSets: [0], tangents: { uvSet: 0, uvToImage: GLTF_UV_TO_IMAGE } });
  const gltf = new Document();
  const buffer = gltf.createBuffer();
  const primitive = gltf
    .createPrimitive()
    .setMaterial(gltf.createMaterial(recipe.name).setMetallicFactor(0).setRoughnessFactor(0.5))
    .setIndices(
      gltf
        .createAccessor()
        .setBuffer(buffer)
        .setArray(Uint16Array.from(geometry.getIndex()?.array ?? [])),
    );
  for (const [name, [semantic, type]] of Object.entries(SEMANTICS)) {
    if (!geometry.hasAttribute(name)) continue;
    const values = Float32Array.from(geometry.getAttribute(name).array);
    primitive.setAttribute(semantic, gltf.createAccessor().setBuffer(buffer).setType(type).setArray(values));
  }
  const node = gltf.createNode(recipe.name).setMesh(gltf.createMesh(recipe.name).addPrimitive(primitive));
  gltf.getRoot().setDefaultScene(gltf.createScene().addChild(node));
  return { name: modelPath(recipe), bytes: await writeGlb(gltf) };
}
