import type { Accessor, Document, Primitive, TypedArray } from '@gltf-transform/core';
import { floatsOf } from '../gltf/accessors';
import { TRIANGLES } from '../gltf/container';
import { triangleIndices } from '../gltf/scene';
import { boxUvs, flatNormals } from '../mesh/fallbacks';
import { cornerTangents, perCorner } from '../mesh/tangents';
import { weldCorners } from '../mesh/weld';
import type { Fix } from './findings';
import type { Part } from './part-findings';

/** Writes what a primitive lacks. Only vertices whose corners then differ are split; the triangles stay the same. */
export function repairPart(
  gltf: Document,
  { drawn: { primitive }, placement: { uvSet }, staysFlipped }: Part,
  fixes: Fix[],
): void {
  const cornersOf = (semantic: string, size: number): Float32Array | undefined => {
    const accessor = primitive.getAttribute(semantic);
    return accessor ? perCorner(floatsOf(accessor), size, triangleIndices(primitive, accessor.getCount())) : undefined;
  };
  const positions = cornersOf('POSITION', 3);
  if (!positions) return;
  if (fixes.includes('make-uvs')) {
    // A file's UV sets must be numbered without gaps.
    for (let set = 0; set <= uvSet; set++) {
      const semantic = `TEXCOORD_${set}`;
      if (set === uvSet || !primitive.getAttribute(semantic))
        setCorners(gltf, primitive, semantic, boxUvs(positions), 2);
    }
  }
  if (fixes.includes('make-normals')) setCorners(gltf, primitive, 'NORMAL', flatNormals(positions), 3);
  const [normals, uvs] = [cornersOf('NORMAL', 3), cornersOf(`TEXCOORD_${uvSet}`, 2)];
  // Tangents that were derived from the old UVs mean nothing on new ones.
  const needsTangents =
    fixes.includes('make-tangents') || (fixes.includes('make-uvs') && primitive.getAttribute('TANGENT'));
  if (!needsTangents || !normals || !uvs) return;
  const tangents = cornerTangents({ positions, normals, uvs });
  if (staysFlipped) for (let i = 3; i < tangents.length; i += 4) tangents[i] *= -1;
  setCorners(gltf, primitive, 'TANGENT', tangents, 4);
}

function setCorners(
  gltf: Document,
  primitive: Primitive,
  semantic: string,
  corners: Float32Array,
  size: 2 | 3 | 4,
): void {
  const vertexCount = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const { values, indices, copyOf } = weldCorners(corners, size, triangleIndices(primitive, vertexCount), vertexCount);
  const replaced = [primitive.getIndices(), primitive.getAttribute(semantic)];
  const create = (array: TypedArray): Accessor => gltf.createAccessor().setArray(array);
  for (const owner of copyOf.length > 0 ? [primitive, ...primitive.listTargets()] : []) {
    for (const name of owner.listSemantics()) {
      const accessor = owner.getAttribute(name);
      if (!accessor) continue;
      replaced.push(accessor);
      // Other primitives may share the accessor, so it is copied and not grown.
      owner.setAttribute(name, accessor.clone().setArray(withCopies(accessor, vertexCount, copyOf)));
    }
  }
  replaced.push(primitive.getAttribute(semantic));
  primitive
    .setMode(TRIANGLES)
    .setIndices(create((values.length / size < 0xffff ? Uint16Array.from(indices) : indices) as TypedArray))
    .setAttribute(semantic, create(values as TypedArray).setType(`VEC${size}`));
  // The root is every accessor's first parent.
  for (const accessor of replaced) if (accessor?.listParents().length === 1) accessor.dispose();
}

/** The accessor's values in their own type, then those of the vertices in `copyOf` again. */
function withCopies(accessor: Accessor, vertexCount: number, copyOf: number[]): TypedArray {
  const size = accessor.getElementSize();
  const old = accessor.getArray() ?? new Float32Array();
  const grown = new (old.constructor as Float32ArrayConstructor)((vertexCount + copyOf.length) * size);
  grown.set(old.subarray(0, vertexCount * size));
  copyOf.forEach((vertex, i) => grown.copyWithin((vertexCount + i) * size, vertex * size, (vertex + 1) * size));
  return grown;
}
