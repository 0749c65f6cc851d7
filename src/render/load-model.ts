import {
  type AnimationClip,
  type BufferGeometry,
  type Group,
  type InstancedMesh,
  type Material,
  type Mesh,
  MeshBasicMaterial,
  type Object3D,
  type SkinnedMesh,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { reading } from '../core/errors';
import type { NamedBytes } from '../core/files';
import type { GltfOutline } from '../core/gltf/outline';
import { meshesUnder } from './apply-normal-mapping';

export interface Model {
  root: Group;
  /** Each mesh, with the index of its material in the file, or the index after the last if it has none. */
  parts: { mesh: Mesh; slot: number }[];
  clips: AnimationClip[];
}

/**
 * The shapes and animations of a self-contained .glb. Its materials are left to `ownMaterials`, so no texture is
 * decoded here, and a decoder is loaded only for a file that needs it.
 */
export async function loadModel({ bytes, name }: NamedBytes, json: GltfOutline): Promise<Model> {
  const uses = (extension: string): boolean => json.extensionsUsed?.some((used) => used.endsWith(extension)) ?? false;
  const loader = new GLTFLoader().register(() => ({
    name: 'material_slots',
    loadMaterial: async (slot: number) => new MeshBasicMaterial({ userData: { slot } }),
  }));
  if (uses('meshopt_compression')) {
    loader.setMeshoptDecoder((await import('three/addons/libs/meshopt_decoder.module.js')).MeshoptDecoder);
  }
  if (uses('draco_mesh_compression')) loader.setDRACOLoader((await import('./draco')).createDracoLoader());
  try {
    const whole = bytes.length === bytes.buffer.byteLength ? bytes : bytes.slice();
    const { scene, animations } = await reading(name, 'model', async () => {
      const gltf = await loader.parseAsync(whole.buffer as ArrayBuffer, '');
      if (!gltf.scene) throw new Error('it holds no scene');
      return gltf;
    });
    // The playground's one light must be the scene's first.
    for (const light of scene.getObjectsByProperty('isLight', true)) light.layers.disableAll();
    const parts = meshesUnder(scene).map((mesh) => {
      // Its bounds are those of the rest pose.
      if (animations.length > 0) mesh.frustumCulled = false;
      return { mesh, slot: (mesh.material as Material).userData.slot ?? json.materials?.length ?? 0 };
    });
    return { root: scene, parts, clips: animations };
  } finally {
    loader.dracoLoader?.dispose();
  }
}

/** Frees the GPU's copy. The model can still be drawn afterwards, which uploads it again. */
export function releaseModel({ root }: Model): void {
  root.traverse((object: Object3D & { geometry?: BufferGeometry; material?: Material }) => {
    object.geometry?.dispose();
    // Meshes borrow their materials; points and lines keep the loader's.
    if (!('isMesh' in object)) object.material?.dispose();
    if ('isSkinnedMesh' in object) (object as SkinnedMesh).skeleton.dispose();
    if ('isInstancedMesh' in object) (object as InstancedMesh).dispose();
  });
}
