import {
  DirectionalLight,
  Mesh,
  MeshPhongMaterial,
  MeshStandardMaterial,
  PerspectiveCamera,
  Scene,
  SphereGeometry,
  SRGBColorSpace,
  TextureLoader,
  WebGLRenderer,
} from 'three';
import mapUrl from '../../materials/brick/brick_color.jpg?url';
import normalMapUrl from '../../materials/brick/brick_normal.png?url';
import { NormalMappingMaterial } from '../../src/library/material';

/** Each material's frame times on one textured sphere under one light, with the frames interleaved. */
export async function frameTimes(rounds: number, anisotropy: number) {
  const renderer = new WebGLRenderer();
  renderer.setSize(1280, 720);
  const [map, normalMap] = await Promise.all([mapUrl, normalMapUrl].map((url) => new TextureLoader().loadAsync(url)));
  map.colorSpace = SRGBColorSpace;
  map.anisotropy = normalMap.anisotropy = anisotropy;
  const camera = new PerspectiveCamera(40, 1280 / 720);
  camera.position.z = 2.2;
  const scenes = Object.entries({
    ours: NormalMappingMaterial,
    phong: MeshPhongMaterial,
    standard: MeshStandardMaterial,
  }).map(([name, Material]) => {
    const light = new DirectionalLight();
    light.position.set(-1, 1, 1);
    return {
      name,
      scene: new Scene().add(light, new Mesh(new SphereGeometry(1, 64, 32), new Material({ map, normalMap }))),
      times: [] as number[],
    };
  });
  const gl = renderer.getContext();
  for (let round = -2; round < rounds; round++) {
    for (const { scene, times } of scenes) {
      const start = performance.now();
      renderer.render(scene, camera);
      // Reading a pixel waits for the frame.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(scenes.map(({ name, times }) => [name, times]));
}
