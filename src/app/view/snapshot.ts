import { paintElement } from './paint-page';
import { drawPanes, placePanes, useGl } from './panes';

/** The view as it is on screen, as a PNG, with each pane's label and every element marked `data-in-picture` drawn in. */
export async function snapshotView(): Promise<Blob> {
  const { renderer, isLost } = useGl.getState();
  if (!renderer || isLost) throw new Error('There is no picture to save, because WebGL2 is not available.');
  const source = renderer.domElement;
  const placed = placePanes(source);
  const ratio = renderer.getPixelRatio();
  const origin = source.getBoundingClientRect();
  const extras = [...document.querySelectorAll('.stage [data-in-picture]')].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return width * height > 0 ? { element, box: new DOMRect(x - origin.x, y - origin.y, width, height) } : [];
  });
  // Only as far as these reach, which leaves out a stage's bars.
  const edge = (side: 'left' | 'top' | 'right' | 'bottom', pick: typeof Math.min): number =>
    Math.round(pick(...[...placed, ...extras].map(({ box }) => box[side])) * ratio);
  const [left, top] = [Math.max(0, edge('left', Math.min)), Math.max(0, edge('top', Math.min))];
  const [right, bottom] = [
    Math.min(source.width, edge('right', Math.max)),
    Math.min(source.height, edge('bottom', Math.max)),
  ];
  if (!(right > left && bottom > top)) throw new Error('There is no picture to save in this view.');
  const canvas = new OffscreenCanvas(right - left, bottom - top);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const style = getComputedStyle(source);
  context.fillStyle = style.getPropertyValue('--backdrop');
  context.fillRect(0, 0, canvas.width, canvas.height);
  // The drawing buffer lasts only until the browser has shown it, so draw and copy in one go.
  drawPanes(renderer);
  context.translate(-left, -top);
  context.drawImage(source, 0, 0);

  context.scale(ratio, ratio);
  context.font = `600 14px ${style.fontFamily}`;
  context.textBaseline = 'middle';
  for (const { pane, shown } of placed) {
    if (!pane.label || shown.width < 60) continue;
    const width = Math.min(context.measureText(pane.label).width, shown.width - 44);
    context.fillStyle = '#000000b0';
    context.beginPath();
    context.roundRect(shown.x + 12, shown.y + 12, width + 20, 28, 6);
    context.fill();
    context.fillStyle = '#ffffff';
    context.fillText(pane.label, shown.x + 22, shown.y + 26, width);
  }
  context.translate(-origin.x, -origin.y);
  for (const { element } of extras) paintElement(context, element);
  return canvas.convertToBlob();
}
