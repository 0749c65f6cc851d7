import { OrbitControls } from '@react-three/drei';
import { type ComponentRef, type ReactElement, useEffect, useRef, useState } from 'react';
import { PerspectiveCamera } from 'three';
import type { CameraView } from '../state/document';
import { useStore } from '../state/store';
import { anglesOf, cameraFor } from './camera';

/** Turns drags and wheels over the panes that ask for it into the store's camera view. */
export function Orbit({ element }: { element: HTMLElement }): ReactElement {
  const ref = useRef<ComponentRef<typeof OrbitControls>>(null);
  const [camera] = useState(() => new PerspectiveCamera());

  useEffect(() => {
    const controls = ref.current;
    if (!controls) return;
    let shown: CameraView | undefined;
    let isFollowing = false;
    const follow = (): void => {
      const view = useStore.getState().camera;
      if (view === shown) return;
      shown = view;
      cameraFor(view, 1, camera);
      controls.target.fromArray(view.target);
      isFollowing = true;
      controls.update();
      isFollowing = false;
    };
    const report = (): void => {
      if (isFollowing) return;
      const offset = camera.position.clone().sub(controls.target);
      shown = { ...shown, ...anglesOf(offset), distance: offset.length(), target: controls.target.toArray() };
      useStore.setState({ camera: shown });
    };
    // Shift-dragging moves the light.
    const gate = (event: PointerEvent | WheelEvent): void => {
      controls.enabled = event.target instanceof HTMLElement && 'orbit' in event.target.dataset && !event.shiftKey;
    };
    follow();
    const listening = new AbortController();
    for (const type of ['pointerdown', 'wheel'] as const) {
      element.addEventListener(type, gate, { capture: true, passive: true, signal: listening.signal });
    }
    controls.addEventListener('change', report);
    const unsubscribe = useStore.subscribe(follow);
    return () => {
      listening.abort();
      controls.removeEventListener('change', report);
      unsubscribe();
    };
  }, [camera, element]);

  return (
    <OrbitControls
      ref={ref}
      camera={camera}
      domElement={element}
      enableDamping={false}
      minDistance={0.05}
      maxDistance={20}
    />
  );
}
