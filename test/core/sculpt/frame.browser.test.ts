import { DoubleSide, Raycaster, Vector3 } from 'three';
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, it } from 'vitest';
import { readGltf, writeGlb } from '../../../src/core/gltf/read';
import { bakeSculpt } from '../../../src/library/sculpt';
import { applyNormalMapping } from '../../../src/render/apply-normal-mapping';
import { NormalMappingMaterial } from '../../../src/render/material';
import { textureFromRaster } from '../../../src/render/textures';
import { degreesBetween } from '../../support/angles';
import { cameraFrom, draw, litScene } from '../../support/render';

const REACH = 0.15;

async function ringFile(name, scale) {
  const response = await fetch(`/test/fixtures/sculpt/ring-${name}.glb`);
  const gltf = await readGltf(new Uint8Array(await response.arrayBuffer()), name);
  gltf.getRoot().listNodes()[0].setScale(scale);
  return writeGlb(gltf);
}

it.each([[[1, 1, 1]], [[-1, 1.5, 0.8]]])(
  'shows the sculpt’s normals through the real shader, at a scale of %j',
  async (scale) => {
    const files = [await ringFile('low', scale), await ringFile('high', scale)];
    const { normals } = await bakeSculpt(...files, { size: 512, bits: 16 });
    const [simple, sculpt] = await Promise.all(
      files.map(async ({ buffer }) => (await new GLTFLoader().parseAsync(buffer, '')).scene),
    );

    const normalMap = Object.assign(textureFromRaster(normals, 'normalMap'), { generateMipmaps: false, anisotropy: 1 });
    normalMap.minFilter = normalMap.magFilter;
    const material = new NormalMappingMaterial({ normalMap });
    await applyNormalMapping(simple, material);
    const { scene } = litScene([0, 1, 0], simple);
    const [shown, positions, directions] = ['normalWS', 'position', 'vertexNormal'].map((output) => {
      material.inspect = { output, raw: true };
      return draw(scene, cameraFrom([1, 1.2, 0.4], 1.5), 64);
    });

    // The truth comes from three alone: its own ray cast, and its own interpolation of the sculpt's normals.
    const [mesh] = sculpt.children;
    sculpt.updateMatrixWorld();
    mesh.geometry.applyMatrix4(mesh.matrixWorld).boundsTree = new MeshBVH(mesh.geometry);
    mesh.matrixWorld.identity();
    mesh.material.side = DoubleSide;
    mesh.raycast = acceleratedRaycast;
    const errors = [];
    for (let at = 0; at < shown.length; at += 4) {
      const out = new Vector3().fromArray(directions, at);
      if (out.lengthSq() === 0) continue;
      const from = new Vector3().fromArray(positions, at).addScaledVector(out.normalize(), REACH);
      const [hit] = new Raycaster(from, out.negate()).intersectObject(mesh);
      errors.push(degreesBetween(shown.subarray(at, at + 3), hit.normal.toArray()));
    }
    expect(errors.length).toBeGreaterThan(1000);
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.15);
  },
);
