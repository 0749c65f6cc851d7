import { MathUtils } from 'three';
import type { CameraView } from '../../state/document';
import { useStore } from '../../state/store';

/** What all panes show. */
type Framing = NonNullable<CameraView['flat']>;

export interface Size {
  width: number;
  height: number;
}

/** The picture's height in tile widths, and how many copies lie along each side. */
export interface Sheet {
  aspect: number;
  copies: number;
}

/** Room for a pane's label above the picture, and for the caption below. */
const MARGIN_PX: Size = { width: 20, height: 80 };
const FITTED: Framing = { x: 0, y: 0, zoom: 1 };

export const currentFraming = (): Framing => useStore.getState().camera.flat ?? FITTED;

const setFraming = (flat?: Framing): void => useStore.setState(({ camera }) => ({ camera: { ...camera, flat } }));

export const fitPicture = (): void => setFraming();

/** A pane's CSS pixels to a tile width. A tiled picture shows the seams and half of each neighbour. */
export function scaleOf(pane: Size, { aspect, copies }: Sheet): number {
  const fit = Math.max(1, Math.min(pane.width - MARGIN_PX.width, (pane.height - MARGIN_PX.height) / aspect));
  return (fit * currentFraming().zoom) / (copies > 1 ? 2 : 1);
}

/** The place in the picture under a point of the page. */
export function placeAt(box: DOMRect, sheet: Sheet, clientX: number, clientY: number): [x: number, y: number] {
  const { x, y } = currentFraming();
  const scale = scaleOf(box, sheet);
  return [x + (clientX - box.left - box.width / 2) / scale, y - (clientY - box.top - box.height / 2) / scale];
}

/** Never so far that the picture leaves the panes. */
export function panBy(dx: number, dy: number, { aspect, copies }: Sheet): void {
  const { x, y, zoom } = currentFraming();
  setFraming({
    x: MathUtils.clamp(x + dx, -copies / 2, copies / 2),
    y: MathUtils.clamp(y + dy, (-aspect * copies) / 2, (aspect * copies) / 2),
    zoom,
  });
}

/** Keeps the place `about` where it is in the pane. */
export function zoomBy(factor: number, sheet: Sheet, about?: [number, number]): void {
  const { x, y, zoom: before } = currentFraming();
  const zoom = MathUtils.clamp(before * factor, 0.5, 512);
  setFraming({ x, y, zoom });
  if (about) panBy((about[0] - x) * (1 - before / zoom), (about[1] - y) * (1 - before / zoom), sheet);
}
