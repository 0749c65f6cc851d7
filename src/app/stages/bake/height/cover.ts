import type { Raster } from '../../../../core/image/raster';

const [WIDTH, HEIGHT] = [704, 1024];
const SERIF = 'Georgia, "Times New Roman", "DejaVu Serif", serif';

type Context = OffscreenCanvasRenderingContext2D;

/** One drawing makes both pictures: as heights, and as the cloth and foil of the lit pane. */
const INKS = {
  heights: { cloth: '#555555', panel: '#2c2c2c', band: '#8c8c8c', rule: '#9a9a9a', foil: '#c4c4c4', top: '#ffffff' },
  colour: { cloth: '#1f5468', panel: '#153b4c', band: '#1f5468', rule: '#b8934c', foil: '#dcb765', top: '#dcb765' },
};
type Inks = (typeof INKS)['heights'];

export function drawCover(title: string, picture: keyof typeof INKS): Raster<Uint8Array> {
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true }) as Context;
  const inks = INKS[picture];
  drawBinding(context, inks);
  context.translate(380, 0);
  drawFrame(context, inks);
  drawRosette(context, inks, 340);
  drawTitle(context, inks, title);
  const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
  return { width: WIDTH, height: HEIGHT, channels: 4, data: new Uint8Array(data.buffer) };
}

function drawBinding(context: Context, { cloth, panel, band }: Inks): void {
  context.fillStyle = cloth;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  const hinge = context.createLinearGradient(40, 0, 68, 0);
  [cloth, panel, cloth].forEach((ink, i) => hinge.addColorStop(i / 2, ink));
  context.fillStyle = hinge;
  context.fillRect(40, 0, 28, HEIGHT);
  context.fillStyle = band;
  for (let y = 140; y < HEIGHT; y += 182) {
    context.beginPath();
    context.roundRect(6, y, 32, 16, 8);
    context.fill();
  }
}

/** A stud whose height falls off as a ball's does. */
function drawStud(context: Context, { rule, top }: Inks, x: number, y: number, radius: number): void {
  const dome = context.createRadialGradient(x, y, 0, x, y, radius);
  dome.addColorStop(0, top);
  for (let step = 1; step <= 12; step++) {
    const angle = (step * Math.PI) / 24;
    dome.addColorStop(Math.sin(angle), mix(rule, top, Math.cos(angle)));
  }
  context.fillStyle = dome;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

function mix(from: string, to: string, share: number): string {
  const part = (ink: string, at: number): number => Number.parseInt(ink.slice(at, at + 2), 16);
  return `rgb(${[1, 3, 5].map((at) => part(from, at) + share * (part(to, at) - part(from, at))).join()})`;
}

function drawFrame(context: Context, inks: Inks): void {
  context.strokeStyle = inks.rule;
  for (const [inset, lineWidth] of [
    [0, 9],
    [18, 4],
  ]) {
    context.lineWidth = lineWidth;
    context.beginPath();
    context.roundRect(-284 + inset, 44 + inset, 568 - 2 * inset, 936 - 2 * inset, 26 - inset);
    context.stroke();
  }
  for (const x of [-232, 232]) for (const y of [96, 928]) drawStud(context, inks, x, y, 15);
  context.fillStyle = inks.rule;
  for (const x of [-150, 30]) context.fillRect(x, 898, 120, 5);
  drawStud(context, inks, 0, 900, 12);
}

/** Rays of unequal length about a boss, in a sunken roundel: slopes in every direction, for the light to find. */
function drawRosette(context: Context, inks: Inks, y: number): void {
  context.fillStyle = inks.panel;
  context.lineWidth = 8;
  context.beginPath();
  context.arc(0, y, 200, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
  for (let ray = 0; ray < 16; ray++) {
    context.save();
    context.translate(0, y);
    context.rotate((ray * Math.PI) / 8);
    const [halfWidth, length] = ray % 2 === 0 ? [19, 184] : [11, 148];
    const ridge = context.createLinearGradient(-halfWidth, 0, halfWidth, 0);
    [inks.rule, inks.top, inks.rule].forEach((ink, i) => ridge.addColorStop(i / 2, ink));
    context.fillStyle = ridge;
    context.fill(new Path2D(`M0 66 L${halfWidth} 104 L0 ${length} L${-halfWidth} 104Z`));
    if (ray % 2 === 1) drawStud(context, inks, 0, 170, 9);
    context.restore();
  }
  drawStud(context, inks, 0, y, 56);
}

/** In the largest type at which the words fit their box. */
function drawTitle(context: Context, { foil }: Inks, title: string): void {
  const [boxWidth, boxHeight, middleY] = [470, 290, 722];
  for (let size = 96; ; size -= 4) {
    context.font = `bold ${size}px ${SERIF}`;
    const fits = (text: string): boolean => context.measureText(text).width <= boxWidth;
    const lines: string[] = [];
    for (const word of title.slice(0, 200).trim().split(/\s+/)) {
      if (lines.length > 0 && fits(`${lines.at(-1)} ${word}`)) lines.push(`${lines.pop()} ${word}`);
      else lines.push(word);
    }
    const leading = 1.14 * size;
    if (size > 24 && !(lines.every(fits) && lines.length * leading <= boxHeight)) continue;
    Object.assign(context, { fillStyle: foil, textAlign: 'center', textBaseline: 'middle' });
    lines.forEach((line, i) => context.fillText(line, 0, middleY + (i - (lines.length - 1) / 2) * leading, boxWidth));
    return;
  }
}
