import { Canvas, type RootState, useFrame } from '@react-three/fiber';
import { Component, type ReactElement, type ReactNode, useEffect } from 'react';
import type { WebGLRenderer } from 'three';
import { notify, showError } from '../state/notices';
import { useStore } from '../state/store';
import { Orbit } from './orbit';
import { drawPanes, redraw, useGl } from './panes';

/** Mesa's software renderer, which Firefox uses without a GPU, can take minutes over one frame of anisotropic filtering. */
function spareLlvmpipe(renderer: WebGLRenderer): void {
  const gl = renderer.getContext();
  if (/llvmpipe/.test(gl.getParameter(gl.RENDERER))) renderer.capabilities.getMaxAnisotropy = () => 1;
}

function onCreated({ gl: renderer, invalidate }: RootState): void {
  spareLlvmpipe(renderer);
  useGl.setState({ renderer, invalidate });
  renderer.domElement.addEventListener('webglcontextlost', () => useGl.setState({ isLost: true }));
  renderer.domElement.addEventListener('webglcontextrestored', () => {
    spareLlvmpipe(renderer);
    useGl.setState(({ restores }) => ({ isLost: false, restores: restores + 1 }));
    redraw();
  });
}

function Frames(): null {
  useFrame(({ gl, size }) => {
    // The canvas follows a change of layout one frame late, and what is drawn before then is thrown away.
    const { width, height } = gl.domElement.parentElement?.getBoundingClientRect() ?? size;
    if (width * height > 0 && (width !== size.width || height !== size.height)) return redraw();
    try {
      drawPanes(gl);
    } catch (error) {
      showError(error);
    }
  }, 1);
  useEffect(() => useStore.subscribe(redraw), []);
  return null;
}

/** fiber throws if the browser gives it no context. The rest of the page, exports included, stays usable. */
class WithoutWebGl extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(): void {
    notify(
      'This browser gives no WebGL2, which the playground needs to draw. Turn on hardware acceleration, or try another browser.',
      'error',
    );
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

/** The one canvas, which stays mounted behind every stage. `view` is the element whose drags it hears. */
export function Surface({ view }: { view: HTMLElement }): ReactElement {
  return (
    <WithoutWebGl>
      <Canvas className="surface" flat frameloop="demand" onCreated={onCreated} resize={{ scroll: false, debounce: 0 }}>
        <Frames />
        <Orbit element={view} />
      </Canvas>
    </WithoutWebGl>
  );
}
