/** The lines that put the material JSON at `url` into an app. */
export function snippetsFor(url: string): { three: string; r3f: string } {
  // Percent-encoding leaves nothing that could end a JavaScript string or a JSX attribute.
  const literal = url.split('/').map(encodeURIComponent).join('/').replaceAll("'", '%27');
  return {
    three: `import { DirectionalLight, Mesh, SphereGeometry } from 'three';
import { loadMaterial } from 'normal-lab';

const material = await loadMaterial('${literal}');
const light = new DirectionalLight(0xffffff, 1.5);
light.position.set(-2, 1.6, 1.6);
scene.add(light, new Mesh(new SphereGeometry(1, 96, 64), material));
`,
    r3f: `import { Canvas } from '@react-three/fiber';
import { NormalMaterial } from 'normal-lab/react';

export function Preview() {
  return (
    <Canvas>
      <directionalLight position={[-2, 1.6, 1.6]} intensity={1.5} />
      <mesh>
        <sphereGeometry args={[1, 96, 64]} />
        <NormalMaterial url="${literal}" />
      </mesh>
    </Canvas>
  );
}
`,
  };
}
