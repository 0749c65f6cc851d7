import { DirectionalLight, Group, Scene, WebGLRenderer } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { applyNormalMapping, loadMaterial } from '../../dist/lib/index.js';
import { cameraSchema, newDocument } from '../../src/app/state/document';
import { cameraFor, directionFrom } from '../../src/app/view/camera';
import { framingSphere } from '../../src/app/view/framing';
import { toBase64 } from '../../src/core/data-uri';

export async function draw(width: number, height: number) {
  const { scene: root } = await new GLTFLoader().loadAsync('model.glb');
  await applyNormalMapping(root, await loadMaterial('material.json'));

  // Only where the model, the light and the camera stand is borrowed from the playground.
  const parts = root.getObjectsByProperty('isMesh', true).map((mesh) => ({ mesh }));
  const { center, radius } = framingSphere({ root, parts }, 1);
  const fitted = new Group().add(root);
  fitted.scale.setScalar(1 / radius);
  fitted.position.copy(center).divideScalar(-radius);
  const { light } = newDocument();
  const sun = new DirectionalLight(light.color, light.intensity);
  sun.position.copy(directionFrom(light));

  const renderer = new WebGLRenderer({ antialias: true, alpha: true });
  renderer.setSize(width, height);
  renderer.render(new Scene().add(sun, fitted), cameraFor(cameraSchema.parse({}), width / height));
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.fillStyle = '#23252d';
  context.fillRect(0, 0, width, height);
  context.drawImage(renderer.domElement, 0, 0);
  return toBase64(new Uint8Array(context.getImageData(0, 0, width, height).data.buffer));
}
