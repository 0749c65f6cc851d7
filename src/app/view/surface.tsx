import { Canvas, type RootState, useFrame } from '@react-three/fiber';
import { type ReactElement, useEffect } from 'react';
import { WebGLRenderer } from 'three';
import { notify, showError } from '../state/notices';
import { useStore } from '../state/store';
import { Orbit } from './orbit';
import { drawPanes, redraw, useGl } from './panes';

async function createRenderer({ canvas }: { canvas: unknown }): Promise<WebGLRenderer> {
  try {
    return new WebGLRenderer({
      canvas: canvas as HTMLCanvasElement,
      antialias: true,
      alpha: true,
      powerPreference: 'high-performance',
    });
  } catch {
    notify(
      'This browser gives no WebGL2, which the playground needs to draw. Turn on hardware acceleration, or try another browser.',
      'error',
    );
    // Never ready, so that the rest of the page stays usable.
    return new Promise(() => {});
  }
}

function onCreated({ gl: renderer }: RootState): void {
  useGl.setState({ renderer });
  renderer.domElement.addEventListener('webglcontextlost', () => useGl.setState({ isLost: true }));
  renderer.domElement.addEventListener('webglcontextrestored', () => {
    useGl.setState(({ restores }) => ({ isLost: false, restores: restores + 1 }));
    redraw();
  });
}

function Frames(): null {
  useFrame(({ gl }) => {
    try {
      drawPanes(gl);
    } catch (error) {
      showError(error);
    }
  }, 1);
  useEffect(() => useStore.subscribe(redraw), []);
  return null;
}

/** The one canvas, which stays mounted behind every stage. `view` is the element whose drags it hears. */
export function Surface({ view }: { view: HTMLElement }): ReactElement {
  return (
    <Canvas
      className="surface"
      flat
      frameloop="demand"
      gl={createRenderer}
      onCreated={onCreated}
      resize={{ scroll: false, debounce: 0 }}
    >
      <Frames />
      <Orbit element={view} />
    </Canvas>
  );
}
