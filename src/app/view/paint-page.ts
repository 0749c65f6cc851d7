type Context = OffscreenCanvasRenderingContext2D;

function paintText(context: Context, element: Element): void {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = walker.nextNode(); node?.parentElement; node = walker.nextNode()) {
    range.selectNode(node);
    const { left, top, width, height } = range.getBoundingClientRect();
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(node.parentElement);
    Object.assign(context, {
      fillStyle: color,
      font: `${fontWeight} ${fontSize} ${fontFamily}`,
      textBaseline: 'middle',
    });
    if (width > 0) context.fillText(node.textContent ?? '', left, top + height / 2, width);
  }
}

/** Only what the probe's arrows use: stroked paths, and text with an outline. */
function paintDrawing(context: Context, svg: SVGSVGElement): void {
  for (const shape of svg.querySelectorAll<SVGPathElement | SVGTextElement>('path, text')) {
    const { stroke, strokeWidth, fill, font } = getComputedStyle(shape);
    context.save();
    context.setTransform(context.getTransform().multiply(shape.getScreenCTM() ?? undefined));
    Object.assign(context, { strokeStyle: stroke, lineWidth: Number.parseFloat(strokeWidth), fillStyle: fill, font });
    Object.assign(context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
    if (shape instanceof SVGPathElement) context.stroke(new Path2D(shape.getAttribute('d') ?? ''));
    else
      for (const paint of ['strokeText', 'fillText'] as const)
        context[paint](shape.textContent, shape.x.baseVal[0].value, shape.y.baseVal[0].value);
    context.restore();
  }
}

/** Paints a canvas, a drawing or a box of text where it lies. `context` counts in the window's CSS pixels. */
export function paintElement(context: Context, element: Element): void {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { backgroundColor, borderRadius } = getComputedStyle(element);
  context.fillStyle = backgroundColor;
  context.beginPath();
  context.roundRect(x, y, width, height, Number.parseFloat(borderRadius));
  context.fill();
  if (element instanceof HTMLCanvasElement) context.drawImage(element, x, y, width, height);
  else if (element instanceof SVGSVGElement) paintDrawing(context, element);
  else paintText(context, element);
}
