import { FLAT_NORMAL, type SpriteFrame } from './sheet';

/** One whole frame before packing. Its sides are even. */
export interface Picture {
  width: number;
  height: number;
  /** RGBA, not premultiplied. */
  colour: Uint8ClampedArray;
  /** Screen-space XYZ, its length the share of the pixel that the body covers: zero in empty space and in shadow. */
  normal: Float32Array;
}

export function blankPicture(width: number, height: number): Picture {
  return {
    width,
    height,
    colour: new Uint8ClampedArray(4 * width * height),
    normal: new Float32Array(3 * width * height),
  };
}

export type FrameLabel = Pick<SpriteFrame, 'name' | 'sourceWidth' | 'sourceHeight' | 'pivotX' | 'pivotY'>;

/** A frame cut down to what it shows, ready for a page. */
export interface TrimmedFrame extends FrameLabel, Pick<SpriteFrame, 'left' | 'top' | 'width' | 'height'> {
  colour: Uint8Array;
  /** RGB, at the normal page's size. */
  normal: Uint8Array;
}

/** How far the stored normals, scaled back up bilinearly, are from full size: sums over the body's pixels. */
export interface NormalError {
  pixels: number;
  steps: number;
  radians: number;
}

/** 127.5 and a half to round, and a hair more, so that a zero that comes out as -1e-8 is still stored as 128. */
const ZERO_BYTE = 128.001;

type Box = Pick<SpriteFrame, 'left' | 'top' | 'width' | 'height'>;

/** On even pixels, so that each half-size texel belongs to one frame. An empty picture keeps a corner. */
function visibleBox({ width, height, colour }: Picture): Box {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0; y < height; y++) {
    const alphas = 4 * y * width + 3;
    let first = 0;
    while (first < width && colour[alphas + 4 * first] === 0) first++;
    if (first === width) continue;
    let last = width - 1;
    while (colour[alphas + 4 * last] === 0) last--;
    [left, right, top, bottom] = [Math.min(left, first), Math.max(right, last), Math.min(top, y), y];
  }
  if (right < 0) return { left: 0, top: 0, width: 2, height: 2 };
  [left, top] = [left & ~1, top & ~1];
  return { left, top, width: (right | 1) + 1 - left, height: (bottom | 1) + 1 - top };
}

/** Each texel is the renormalised sum of its `step` × `step` pixels, in which those outside the body count for nothing. */
function shrinkNormals({ width, normal }: Picture, box: Box, step: number): Uint8Array {
  const out = new Uint8Array((3 * box.width * box.height) / step ** 2);
  for (let top = box.top, to = 0; top < box.top + box.height; top += step) {
    for (let left = box.left; left < box.left + box.width; left += step, to += 3) {
      let x = 0;
      let y = 0;
      let z = 0;
      for (let row = top; row < top + step; row++) {
        for (let at = 3 * (row * width + left), end = at + 3 * step; at < end; at += 3) {
          x += normal[at];
          y += normal[at + 1];
          z += normal[at + 2];
        }
      }
      const length = Math.sqrt(x * x + y * y + z * z);
      const isBody = length > 1e-6;
      out[to] = isBody ? (x / length) * 127.5 + ZERO_BYTE : FLAT_NORMAL[0];
      out[to + 1] = isBody ? (y / length) * 127.5 + ZERO_BYTE : FLAT_NORMAL[1];
      out[to + 2] = isBody ? (z / length) * 127.5 + ZERO_BYTE : FLAT_NORMAL[2];
    }
  }
  return out;
}

function addHalfSizeError({ width, normal }: Picture, box: Box, half: Uint8Array, error: NormalError): void {
  const [columns, rows] = [box.width / 2, box.height / 2];
  const scaled = new Float64Array(3);
  for (let y = 0; y < box.height; y++) {
    const nearRow = 3 * columns * (y >> 1);
    const farRow = 3 * columns * Math.min(rows - 1, Math.max(0, (y >> 1) + (y & 1 ? 1 : -1)));
    for (let x = 0, at = 3 * ((box.top + y) * width + box.left); x < box.width; x++, at += 3) {
      const length = Math.sqrt(normal[at] ** 2 + normal[at + 1] ** 2 + normal[at + 2] ** 2);
      if (length === 0) continue;
      const near = 3 * (x >> 1);
      const far = 3 * Math.min(columns - 1, Math.max(0, (x >> 1) + (x & 1 ? 1 : -1)));
      for (let i = 0; i < 3; i++) {
        const sides = half[nearRow + far + i] + half[farRow + near + i];
        scaled[i] = (9 * half[nearRow + near + i] + 3 * sides + half[farRow + far + i]) / 16 - 127.5;
      }
      const scaledLength = Math.sqrt(scaled[0] ** 2 + scaled[1] ** 2 + scaled[2] ** 2) || 1;
      let cosine = 0;
      for (let i = 0; i < 3; i++) {
        const full = normal[at + i] / length;
        const shown = scaled[i] / scaledLength;
        cosine += full * shown;
        error.steps += (Math.abs(full - shown) * 127.5) / 3;
      }
      error.radians += Math.acos(Math.max(-1, Math.min(1, cosine)));
      error.pixels++;
    }
  }
}

/** Copies out what the picture shows, and adds what halving its normals costs to `error`. */
export function trimPicture(
  picture: Picture,
  label: FrameLabel,
  fullNormals: boolean,
  error: NormalError,
): TrimmedFrame {
  const box = visibleBox(picture);
  const colour = new Uint8Array(4 * box.width * box.height);
  for (let y = 0; y < box.height; y++) {
    const from = 4 * ((box.top + y) * picture.width + box.left);
    colour.set(picture.colour.subarray(from, from + 4 * box.width), 4 * y * box.width);
  }
  const normal = shrinkNormals(picture, box, fullNormals ? 1 : 2);
  if (!fullNormals) addHalfSizeError(picture, box, normal, error);
  return { ...label, ...box, colour, normal };
}
