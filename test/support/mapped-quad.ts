import { Document } from '@gltf-transform/core';
import { writeGlb } from '../../src/core/gltf/read';
import { caseMapPath, readBytes } from './read-map';

interface QuadOptions {
  /** One of the case maps. */
  map?: string;
  uvs?: number[] | null;
  /** tangent.w of each corner. */
  signs?: number[] | null;
  edit?: (gltf: Document) => void;
}

/** A unit square facing +Z as a .glb: sound, with the map upright, unless the options say otherwise. */
export function mappedQuad({
  map = 'bumps.png',
  uvs = [0, 1, 1, 1, 1, 0, 0, 0],
  signs = [1, 1, 1, 1],
  edit,
}: QuadOptions = {}) {
  const gltf = new Document();
  const accessor = (type: 'VEC2' | 'VEC3' | 'VEC4', values: number[]) =>
    gltf.createAccessor().setType(type).setArray(new Float32Array(values));
  const texture = gltf
    .createTexture('wall')
    .setImage(readBytes(caseMapPath(map)))
    .setMimeType('image/png');
  const primitive = gltf
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0]))
    .setAttribute('NORMAL', accessor('VEC3', [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1]))
    .setAttribute('TEXCOORD_0', uvs && accessor('VEC2', uvs))
    .setAttribute(
      'TANGENT',
      signs &&
        accessor(
          'VEC4',
          signs.flatMap((w) => [1, 0, 0, w]),
        ),
    )
    .setIndices(gltf.createAccessor().setArray(new Uint16Array([0, 1, 2, 0, 2, 3])))
    .setMaterial(gltf.createMaterial().setNormalTexture(texture));
  gltf.createScene().addChild(gltf.createNode('quad').setMesh(gltf.createMesh().addPrimitive(primitive)));
  edit?.(gltf);
  return writeGlb(gltf);
}
