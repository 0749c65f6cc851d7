import { Sun } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react';
import { MathUtils, Vector3 } from 'three';
import type { Light } from '../state/document';
import { edit, useStore } from '../state/store';
import { anglesOf, cameraFor, directionFrom } from './camera';

// The handle maps the whole sphere of directions onto a disc, by Lambert's equal-area projection: the centre is
// towards the viewer, 71% of the radius is edge-on, and the rim is straight behind the model.

function moveLight(angles: Pick<Light, 'azimuthDeg' | 'elevationDeg'>): void {
  const azimuthDeg = Math.round(MathUtils.euclideanModulo(angles.azimuthDeg + 180, 360) - 180);
  const elevationDeg = Math.round(MathUtils.clamp(angles.elevationDeg, -90, 90));
  edit((doc) => ({ ...doc, light: { ...doc.light, azimuthDeg, elevationDeg } }), { merge: 'light' });
}

function pointLightAt(disc: HTMLElement, { clientX, clientY }: PointerEvent): void {
  const { left, top, width } = disc.getBoundingClientRect();
  const [x, y] = [(2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / width];
  const radius = Math.min(1, Math.hypot(x, y));
  const tilt = 2 * Math.asin(radius);
  const around = Math.atan2(y, x);
  const lightVS = new Vector3(Math.sin(tilt) * Math.cos(around), Math.sin(tilt) * Math.sin(around), Math.cos(tilt));
  moveLight(anglesOf(lightVS.applyQuaternion(cameraFor(useStore.getState().camera, 1).quaternion)));
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const KEY_STEP_DEG = 5;

/** The sun that the user drags. Put it in the element that holds the panes; Shift-dragging there moves it too. */
export function LightHandle(): ReactElement {
  const light = useStore((state) => state.doc.light);
  const view = useStore((state) => state.camera);
  const disc = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = disc.current;
    if (!element) return;
    const listening = new AbortController();
    let isDragging = false;
    const onDown = (event: PointerEvent): void => {
      const target = event.target as HTMLElement;
      const isOnHandle = element.contains(target);
      isDragging = isOnHandle || (event.shiftKey && 'orbit' in target.dataset);
      element.classList.toggle('dragging', isDragging);
      if (isDragging && !isOnHandle) pointLightAt(element, event);
    };
    const onUp = (): void => {
      isDragging = false;
      element.classList.remove('dragging');
    };
    const { signal } = listening;
    element.parentElement?.addEventListener('pointerdown', onDown, { signal });
    window.addEventListener('pointermove', (event) => isDragging && pointLightAt(element, event), { signal });
    for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, onUp, { signal });
    return () => listening.abort();
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    const [across, up] = ARROWS[event.key] ?? [];
    if (across === undefined) return;
    event.preventDefault();
    moveLight({
      azimuthDeg: light.azimuthDeg + across * KEY_STEP_DEG,
      elevationDeg: light.elevationDeg + up * KEY_STEP_DEG,
    });
  };

  const lightVS = directionFrom(light).applyQuaternion(cameraFor(view, 1).quaternion.invert());
  const radius = Math.sqrt(Math.max(0, (1 - lightVS.z) / 2));
  const around = Math.atan2(lightVS.y, lightVS.x);
  return (
    <div ref={disc} className="light-disc">
      <button
        type="button"
        className={`light-handle ${lightVS.z < 0 ? 'behind' : ''}`}
        style={{ left: `${50 + 50 * radius * Math.cos(around)}%`, top: `${50 - 50 * radius * Math.sin(around)}%` }}
        aria-label="Light direction"
        title="Drag to move the light, or use the arrow keys"
        onKeyDown={onKeyDown}
      >
        <Sun size={18} />
      </button>
    </div>
  );
}
