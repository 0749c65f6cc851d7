import type { WebGLRenderer } from 'three';
import { create } from 'zustand';
import { awakeTimeS } from '../ui/awake';

/** A pane's size in device pixels, and the time that all panes of a frame share. */
export interface Frame {
  width: number;
  height: number;
  timeS: number;
}

export type Draw = (renderer: WebGLRenderer, frame: Frame) => void;

export interface PaneEntry {
  element: HTMLElement;
  draw?: Draw;
  label?: string;
  /** The part of its width that shows, 0..1. A wipe varies only this, so both sides keep one camera. */
  clip?: [from: number, to: number];
  animated?: boolean;
  /** A new pane's first resize event comes after its first frame, and must not cause a second. */
  drawnSize?: string;
}

export const sizeOf = ({ offsetWidth, offsetHeight }: HTMLElement): string => `${offsetWidth} ${offsetHeight}`;

export const panes = new Set<PaneEntry>();

/** The one renderer, and whether its context is lost. `restores` counts the times that it came back. */
export const useGl = create<{ renderer?: WebGLRenderer; invalidate?: () => void; isLost: boolean; restores: number }>(
  () => ({
    isLost: false,
    restores: 0,
  }),
);

/** The sidebar takes longer to build than the first picture does to draw, so it waits for that, though not for long. */
export const useIsPictureUp = create(() => false);
const SIDEBAR_PATIENCE_MS = 1500;
const releaseSidebar = (afterMs: number): unknown => setTimeout(() => useIsPictureUp.setState(true, true), afterMs);
releaseSidebar(SIDEBAR_PATIENCE_MS);

/** Asks for a frame. Nothing is drawn otherwise. */
export const redraw = (): void => useGl.getState().invalidate?.();

/** Each pane's box on the canvas in CSS pixels, and the part of it that shows. */
export function placePanes(canvas: HTMLElement): { pane: PaneEntry; box: DOMRect; shown: DOMRect }[] {
  const origin = canvas.getBoundingClientRect();
  return [...panes].flatMap((pane) => {
    const { left, top, width, height } = pane.element.getBoundingClientRect();
    if (width < 1 || height < 1) return [];
    const [x, y] = [Math.round(left - origin.left), Math.round(top - origin.top)];
    const box = new DOMRect(x, y, Math.round(width), Math.round(height));
    const [from, to] = (pane.clip ?? [0, 1]).map((share) => Math.round(share * box.width));
    return [{ pane, box, shown: new DOMRect(x + from, y, to - from, box.height) }];
  });
}

/** Confines drawing to a box of the canvas, given from its top left in CSS pixels. */
export function confine(renderer: WebGLRenderer, box: DOMRect, shown = box): void {
  const bottom = renderer.domElement.height / renderer.getPixelRatio();
  renderer.setViewport(box.x, bottom - box.bottom, box.width, box.height);
  renderer.setScissor(shown.x, bottom - shown.bottom, shown.width, shown.height);
  renderer.setScissorTest(true);
}

export function drawPanes(renderer: WebGLRenderer): void {
  const timeS = awakeTimeS();
  const ratio = renderer.getPixelRatio();
  const newestProgram = renderer.info.programs?.at(-1);
  renderer.setScissorTest(false);
  // Until its first render, three would clear to opaque black.
  renderer.setClearAlpha(0);
  renderer.clear();
  for (const { pane, box, shown } of placePanes(renderer.domElement)) {
    confine(renderer, box, shown);
    const framesBefore = renderer.info.render.frame;
    pane.draw?.(renderer, { width: Math.round(box.width * ratio), height: Math.round(box.height * ratio), timeS });
    pane.drawnSize = sizeOf(pane.element);
    if (pane.animated) redraw();
    if (renderer.info.render.frame > framesBefore && !useIsPictureUp.getState()) releaseSidebar(0);
  }
  renderer.setScissorTest(false);
  // A driver that links in the background may lose a program's first draw, and drawing on demand would keep the hole.
  const hasLinked = renderer.info.programs?.at(-1) !== newestProgram;
  if (hasLinked && renderer.extensions.has('KHR_parallel_shader_compile')) redraw();
}
