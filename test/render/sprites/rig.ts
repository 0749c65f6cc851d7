import { WebGLRenderer } from 'three';
import { afterAll, onTestFinished } from 'vitest';
import { createSpriteSheet, SpriteRenderer, worldToPicture } from '../../../src/sprites';

export const gl = new WebGLRenderer({ antialias: false });
afterAll(() => gl.dispose());

export const solid = (width, height, texel) => ({
  width,
  height,
  channels: texel.length,
  data: Uint8Array.from({ length: width * height * texel.length }, (_, i) => texel[i % texel.length]),
});

export const plainSheet = (width, height, colour, normal) =>
  createSpriteSheet(
    'plain',
    { color: solid(width, height, colour), normalMap: solid(width, height, normal) },
    { columns: 1, rows: 1 },
  );

/** A white light, `distance` from a world point along a direction given on the screen. */
export function lightFrom([x, y, z], distance, radius, at = [0, 0, 0]) {
  const [cos, sin] = [Math.cos(Math.PI / 6), Math.sin(Math.PI / 6)];
  const world = [x, z * cos - y * sin, y * cos + z * sin].map((part, axis) => at[axis] + part * distance);
  return { x: world[0], y: world[1], z: world[2], radius, color: [1, 1, 1] };
}

export async function rendererFor(sheets, options = {}) {
  const sprites = new SpriteRenderer(gl, options);
  onTestFinished(() => sprites.dispose());
  await sprites.add(...sheets);
  return sprites;
}

/** Draws on the canvas, and reads it back with row 0 on top. */
export function shoot(sprites, scene, look = {}, zoom = 1) {
  const { view } = scene;
  const [width, height] = [view.width * zoom, view.height * zoom];
  gl.setSize(width, height, false);
  gl.clear();
  sprites.render(scene, look);
  const data = new Uint8Array(4 * width * height);
  const context = gl.getContext();
  context.readPixels(0, 0, width, height, context.RGBA, context.UNSIGNED_BYTE, data);
  const pixel = (column, row) => [...data.subarray(4 * ((height - 1 - row) * width + column)).subarray(0, 3)];
  const at = (x, y, z = 0) => {
    const [left, top] = worldToPicture(x, y, z);
    return pixel(Math.floor((left - view.left) * zoom), Math.floor((top - view.top) * zoom));
  };
  return { data, pixel, at };
}

export const largestDifference = (a, b) => a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);
