// Makes models/samples/: `node scripts/run.js scripts/samples/main.ts`.
import { type Document, TextureInfo } from '@gltf-transform/core';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { writeOutputs } from '../../src/cli/output';
import { createIo } from '../../src/core/gltf/io';
import { writeGlb } from '../../src/core/gltf/write';
import { writeImage } from '../../src/core/image/write';
import { SIDES, sideLights } from '../../src/core/lit/lights';
import { cornerTangents, perCorner } from '../../src/core/mesh/tangents';
import { bakeSculpt } from '../../src/core/sculpt/api';
import { documentOf, type Sheet, sheetOf } from './sheet';
import { litToadstool } from './toadstool';
import { carvedUrn, plainUrn, URN_SIDES } from './urn';

/** A whole number of texels to each side, so that the pattern repeats exactly and the PNG stays small. */
const MAP_SIZE = 64 * URN_SIDES;

function urnDocument(sheet: Sheet, name: string): Document {
  const gltf = documentOf([{ ...sheet, name, material: 'Terracotta' }]);
  gltf
    .getRoot()
    .listMaterials()[0]
    .setBaseColorFactor([0.72, 0.36, 0.2, 1])
    .setMetallicFactor(0)
    .setRoughnessFactor(0.5);
  return gltf;
}

/** Without the triangles that have no area at the two poles. */
function lathe(...args: Parameters<typeof sheetOf>): ReturnType<typeof sheetOf> {
  const sheet = sheetOf(...args);
  const [, columns, rows] = args;
  const isPolar = (triangle: number): boolean =>
    triangle & 1 ? triangle >= (rows - 1) * columns * 2 : triangle < columns * 2;
  return { ...sheet, indices: sheet.indices.filter((_, corner) => !isPolar(Math.floor(corner / 3))) };
}

async function sculptFile(): Promise<Uint8Array> {
  const { positions, normals, indices } = lathe(carvedUrn, 40 * URN_SIDES, 260, 1e-3);
  const gltf = urnDocument({ positions, normals, indices }, 'Urn, sculpt');
  const options = { encodeSpeed: 0, decodeSpeed: 0, quantizationBits: { POSITION: 13, NORMAL: 8 } };
  gltf.createExtension(KHRDracoMeshCompression).setRequired(true).setEncoderOptions(options);
  return createIo()
    .registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() })
    .writeBinary(gltf);
}

async function simpleFile(sculpt: Uint8Array): Promise<Uint8Array> {
  const sheet = lathe(plainUrn, URN_SIDES, 14, 0.02);
  const { positions, normals, uvs, indices } = sheet;
  const gltf = urnDocument(
    {
      positions: perCorner(positions, 3, indices),
      normals: perCorner(normals, 3, indices),
      uvs: perCorner(uvs, 2, indices),
      tangents: cornerTangents(sheet),
    },
    'Urn, simple',
  );
  const bake = await bakeSculpt(await writeGlb(gltf), sculpt, { size: MAP_SIZE, samples: 2 });
  console.log(bake.triangles, bake.texels);
  const texture = gltf
    .createTexture('urn_normal')
    .setMimeType('image/png')
    .setImage(await writeImage(bake.normals, 'png'));
  const [material] = gltf.getRoot().listMaterials();
  material.setNormalTexture(texture).getNormalTextureInfo()?.setWrapT(TextureInfo.WrapMode.CLAMP_TO_EDGE);
  return writeGlb(gltf);
}

const sculpt = await sculptFile();
const files = [
  { name: 'urn-sculpt.glb', bytes: sculpt },
  { name: 'urn-simple.glb', bytes: await simpleFile(sculpt) },
];
for (const [i, light] of sideLights(45).entries()) {
  files.push({ name: `toadstool-${SIDES[i]}.png`, bytes: await writeImage(litToadstool(light), 'png') });
}
await writeOutputs(
  files.map(({ name, bytes }) => ({ name: `models/samples/${name}`, bytes })),
  [],
);
for (const { name, bytes } of files) console.log(`${name}  ${Math.ceil(bytes.length / 1000)} kB`);
