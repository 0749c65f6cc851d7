import { MathUtils } from 'three';
import { create } from 'zustand';

/** What all panes show. Lengths are in tile widths from the picture's centre, y up; a zoom of 1 fits the picture. */
export interface Framing {
  x: number;
  y: number;
  zoom: number;
}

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

/** Beside the document, as the camera is, so that undo leaves it alone. */
export const useFraming = create<Framing>(() => FITTED);

export const fitPicture = (): void => useFraming.setState(FITTED);

/** A pane's CSS pixels to a tile width. A tiled picture shows the seams and half of each neighbour. */
export function scaleOf(pane: Size, { aspect, copies }: Sheet): number {
  const fit = Math.max(1, Math.min(pane.width - MARGIN_PX.width, (pane.height - MARGIN_PX.height) / aspect));
  return (fit * useFraming.getState().zoom) / (copies > 1 ? 2 : 1);
}

/** The place in the picture under a point of the page. */
export function placeAt(box: DOMRect, sheet: Sheet, clientX: number, clientY: number): [x: number, y: number] {
  const { x, y } = useFraming.getState();
  const scale = scaleOf(box, sheet);
  return [x + (clientX - box.left - box.width / 2) / scale, y - (clientY - box.top - box.height / 2) / scale];
}

/** Never so far that the picture leaves the panes. */
export function panBy(dx: number, dy: number, { aspect, copies }: Sheet): void {
  useFraming.setState(({ x, y }) => ({
    x: MathUtils.clamp(x + dx, -copies / 2, copies / 2),
    y: MathUtils.clamp(y + dy, (-aspect * copies) / 2, (aspect * copies) / 2),
  }));
}

/** Keeps the place `about` where it is in the pane. */
export function zoomBy(factor: number, sheet: Sheet, about?: [number, number]): void {
  const { x, y, zoom: before } = useFraming.getState();
  const zoom = MathUtils.clamp(before * factor, 0.5, 512);
  useFraming.setState({ zoom });
  if (about) panBy((about[0] - x) * (1 - before / zoom), (about[1] - y) * (1 - before / zoom), sheet);
}
