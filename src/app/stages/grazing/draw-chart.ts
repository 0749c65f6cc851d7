import {
  type BreakdownPoint,
  breakdownAt,
  holdsToDeg,
  MEASURED,
  MEASURED_LABELS,
  type Measured,
} from '../../../core/grazing/curve';
import { MARK_COLOUR } from '../../../render/grazing/overlay';

export const SERIES_COLOURS: Record<Measured, string> = {
  flat: '#8f94a6',
  normal: '#a5a5ff',
  parallax: '#ffb86b',
  pom: '#ff7fb0',
};

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Chart {
  curve: readonly BreakdownPoint[];
  thresholdDeg: number;
  cursorDeg?: number;
}

/** Room for the axes, in CSS pixels. */
export const MARGIN = { left: 38, right: 44 };
const LINE_PX = 17;

/** Error against angle, over the share that is hidden. The screen and the download both draw it, in the page's style. */
export function drawChart(
  context: Context,
  width: number,
  height: number,
  { curve, thresholdDeg, cursorDeg }: Chart,
): void {
  const style = getComputedStyle(document.body);
  const [text, muted, grid] = ['--text', '--muted', '--hover'].map((name) => style.getPropertyValue(name));
  Object.assign(context, { font: `11px ${style.fontFamily}`, textBaseline: 'middle', lineJoin: 'round' });
  const hasTitles = height > 170;
  // In a small plot the legend would leave no room for the curves. The figures on the panes have their colours.
  const isSmall = height < 130;
  const top = isSmall ? 9 : drawLegend(context, width, muted) + (hasTitles ? 2 : 1) * LINE_PX;
  const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, height - (hasTitles ? 38 : 22)];
  const worstDeg = Math.max(thresholdDeg, ...curve.flatMap((point) => Object.values(point.normalErrorDeg)));
  const tickDeg = [1, 2, 5, 10, 15, 20, 30].find((tick) => 4 * tick > worstDeg) ?? 45;
  const x = (angleDeg: number): number => left + ((right - left) * angleDeg) / 90;
  const yOfShare = (share: number): number => bottom - (bottom - top) * share;
  const y = (errorDeg: number): number => yOfShare(errorDeg / (4 * tickDeg));

  for (let tick = 0; tick <= 4; tick += isSmall ? 2 : 1) {
    const level = Math.round(yOfShare(tick / 4)) + 0.5;
    stroke(
      context,
      [
        [left, level],
        [right, level],
      ],
      grid,
      1,
    );
    write(context, `${tick * tickDeg}°`, left - 6, level, 'right', muted);
    write(context, `${25 * tick}%`, right + 6, level, 'left', MARK_COLOUR);
  }
  for (let angleDeg = 0; angleDeg <= 90; angleDeg += right - left > 190 ? 15 : 30)
    write(context, `${angleDeg}°`, x(angleDeg), bottom + 12, 'center', muted);
  if (hasTitles) {
    write(context, 'View angle', x(45), bottom + 27, 'center', muted);
    write(context, 'Mean normal error', 10, top - 15, 'left', muted);
    write(context, 'Hidden', width - 10, top - 15, 'right', MARK_COLOUR);
  }

  const hidden = curve.map((point) => [x(point.angleDeg), yOfShare(point.hidden)]);
  stroke(context, hidden, `${MARK_COLOUR}70`, 1);
  context.lineTo(hidden.at(-1)?.[0] ?? left, bottom);
  context.fillStyle = `${MARK_COLOUR}22`;
  context.fill();

  context.setLineDash([4, 4]);
  stroke(
    context,
    [
      [left, y(thresholdDeg)],
      [right, y(thresholdDeg)],
    ],
    muted,
    1,
  );
  context.setLineDash([]);
  if (cursorDeg !== undefined)
    stroke(
      context,
      [
        [x(cursorDeg), top],
        [x(cursorDeg), bottom],
      ],
      text,
      1,
    );

  const atCursor = cursorDeg === undefined ? undefined : breakdownAt(curve, cursorDeg);
  for (const technique of MEASURED) {
    const colour = SERIES_COLOURS[technique];
    stroke(
      context,
      curve.map((point) => [x(point.angleDeg), y(point.normalErrorDeg[technique])]),
      colour,
      2,
    );
    const limitDeg = holdsToDeg(curve, technique, thresholdDeg);
    if (limitDeg > 0 && limitDeg < 90)
      dot(context, x(limitDeg), y(thresholdDeg), colour, style.getPropertyValue('--chrome'));
    if (atCursor) dot(context, x(atCursor.angleDeg), y(atCursor.normalErrorDeg[technique]), colour, colour);
  }
}

/** Shortens its names and then wraps, as it needs to. Gives the height of its last line. */
function drawLegend(context: Context, width: number, colour: string): number {
  const names = width > 400 ? MEASURED_LABELS : { ...MEASURED_LABELS, normal: 'Normal', pom: 'Occlusion' };
  let [x, y] = [10, 16];
  for (const technique of MEASURED) {
    const needed = 15 + context.measureText(names[technique]).width;
    if (x + needed > width - 6) [x, y] = [10, y + LINE_PX];
    stroke(
      context,
      [
        [x, y],
        [x + 10, y],
      ],
      SERIES_COLOURS[technique],
      3,
    );
    write(context, names[technique], x + 15, y, 'left', colour);
    x += needed + 10;
  }
  return y;
}

function stroke(context: Context, points: number[][], strokeStyle: string, lineWidth: number): void {
  Object.assign(context, { strokeStyle, lineWidth }).beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.stroke();
}

function dot(context: Context, x: number, y: number, strokeStyle: string, fillStyle: string): void {
  Object.assign(context, { strokeStyle, fillStyle, lineWidth: 2 }).beginPath();
  context.arc(x, y, 3, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
}

function write(
  context: Context,
  text: string,
  x: number,
  y: number,
  textAlign: CanvasTextAlign,
  fillStyle: string,
): void {
  Object.assign(context, { textAlign, fillStyle }).fillText(text, x, y);
}

/** The chart under a headline and a caption, as a PNG of 1920 × 1200. */
export function chartPicture(chart: Chart, headline: string, caption: string): Promise<Blob> {
  const [width, height, scale, header] = [768, 480, 2.5, 60];
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const style = getComputedStyle(document.body);
  context.scale(scale, scale);
  context.fillStyle = style.getPropertyValue('--chrome');
  context.fillRect(0, 0, width, height);
  context.font = `600 16px ${style.fontFamily}`;
  write(context, headline, 22, 32, 'left', style.getPropertyValue('--text'));
  context.font = `12px ${style.fontFamily}`;
  write(context, caption, 22, 52, 'left', style.getPropertyValue('--muted'));
  context.translate(12, header);
  drawChart(context, width - 24, height - header - 8, chart);
  return canvas.convertToBlob();
}
