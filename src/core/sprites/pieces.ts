import { COS_TILT, SIN_TILT, worldToPicture } from './camera';
import type { Sprite, SpriteLight, View } from './scene';
import type { SpriteFrame, SpriteSheet } from './sheet';

/** Ground is cut into cells of this side, each with its own strongest lights, and most with none. */
const GROUND_CELL_PX = 64;

/** One quad to draw: a whole sprite, or a cell of ground. */
export interface Piece {
  sprite: Sprite;
  frame: SpriteFrame;
  /** The picture's directions of the frame's X and Y, both with Y down. */
  basis: [number, number, number, number];
  /** Left, top, right and bottom, within the trimmed frame. */
  quad: [number, number, number, number];
  /** The same four edges in the picture, from the sprite's position. */
  box: [number, number, number, number];
  /** Indices into the frame's lights, strongest first. */
  lights: number[];
}

const indicesByName = new WeakMap<SpriteSheet, Map<string, number>>();

export function frameIndexOf({ sheet, frame = 0 }: Sprite): number {
  if (typeof frame === 'string' && !indicesByName.has(sheet)) {
    indicesByName.set(sheet, new Map(sheet.frames.map(({ name }, index) => [name, index])));
  }
  const index = typeof frame === 'string' ? indicesByName.get(sheet)?.get(frame) : frame;
  if (index === undefined || !sheet.frames[index]) throw new RangeError(`${sheet.name} has no frame "${frame}".`);
  return index;
}

export function pieceOf(
  sprite: Sprite,
  frame: SpriteFrame,
  quad: Piece['quad'] = [0, 0, frame.width, frame.height],
): Piece {
  const { scale = 1, rotationRad = 0 } = sprite;
  const cos = Math.cos(rotationRad) * scale;
  const sin = Math.sin(rotationRad) * scale;
  const signX = sprite.flipX ? -1 : 1;
  const signY = sprite.flipY ? -1 : 1;
  const basis: Piece['basis'] = [cos * signX, -sin * signX, sin * signY, cos * signY];
  const halfWidth = (quad[2] - quad[0]) / 2;
  const halfHeight = (quad[3] - quad[1]) / 2;
  const u = quad[0] + halfWidth + frame.left - frame.pivotX;
  const v = quad[1] + halfHeight + frame.top - frame.pivotY;
  const x = u * basis[0] + v * basis[2];
  const y = u * basis[1] + v * basis[3];
  const reachX = halfWidth * Math.abs(cos) + halfHeight * Math.abs(sin);
  const reachY = halfWidth * Math.abs(sin) + halfHeight * Math.abs(cos);
  return { sprite, frame, basis, quad, box: [x - reachX, y - reachY, x + reachX, y + reachY], lights: [] };
}

function isInView({ sprite, box }: Piece, view: View): boolean {
  const [x, y] = worldToPicture(sprite.x, sprite.y, sprite.z);
  const [left, top] = [x - view.left, y - view.top];
  return left + box[2] > 0 && top + box[3] > 0 && left + box[0] < view.width && top + box[1] < view.height;
}

function groundCells({ sprite, frame }: Piece): Piece[] {
  const cells: Piece[] = [];
  const side = Math.max(1, Math.round(GROUND_CELL_PX / Math.abs(sprite.scale ?? 1)));
  for (let y = 0; y < frame.height; y += side) {
    for (let x = 0; x < frame.width; x += side) {
      cells.push(pieceOf(sprite, frame, [x, y, Math.min(x + side, frame.width), Math.min(y + side, frame.height)]));
    }
  }
  return cells;
}

/** What is in view, back to front: ground as listed, then the rest by Y and then Z. */
export function visiblePieces(sprites: Sprite[], view: View, cutGround: boolean): Piece[] {
  const inView = (piece: Piece): boolean => isInView(piece, view);
  const pieces = sprites.map((sprite) => pieceOf(sprite, sprite.sheet.frames[frameIndexOf(sprite)])).filter(inView);
  const ground = pieces.filter(({ sprite }) => sprite.role === 'ground');
  const standing = pieces.filter(({ sprite }) => sprite.role !== 'ground');
  standing.sort((a, b) => a.sprite.y - b.sprite.y || (a.sprite.z ?? 0) - (b.sprite.z ?? 0));
  return [...(cutGround ? ground.flatMap(groundCells).filter(inView) : ground), ...standing];
}

const gap = (value: number, low: number, high: number): number => Math.max(0, low - value, value - high);

/** From a light to the nearest point of the box that holds the piece's pixels, placed as the shader places them. */
export function distanceSquared({ sprite, box }: Piece, light: SpriteLight): number {
  const isGround = sprite.role === 'ground';
  const dx = gap(light.x - sprite.x, box[0], box[2]);
  const dy = gap(
    light.y - sprite.y,
    (isGround ? box[1] : 0) / SIN_TILT,
    (isGround ? box[3] : Math.max(0, box[3])) / SIN_TILT,
  );
  const dz = gap(light.z - (sprite.z ?? 0), 0, isGround ? 0 : Math.max(0, -box[1]) / COS_TILT);
  return dx * dx + dy * dy + dz * dz;
}
