import { InputError } from '../errors';
import { worldToPicture } from './camera';
import { distanceSquared, frameIndexOf, type Piece, pieceOf } from './pieces';
import { QUALITIES, type Quality, type Sprite, type SpriteLight, type View } from './scene';

/** Two uniform vectors each, of the 224 that every WebGL2 has. */
export const MAX_LIGHTS = 96;
export const MAX_SHADOW_LIGHTS = 16;
/** A light this near a sprite's middle, for its width, is inside it or on it, and would be boxed in by it. */
const INSIDE_SHARE = 0.3;

const brightness = ({ color }: SpriteLight): number => color[0] + color[1] + color[2];

/** The lights that can reach the view, strongest first. */
export function lightsInView(lights: SpriteLight[], view: View): SpriteLight[] {
  if (lights.some(({ x, y, z }) => !Number.isFinite(x + y + z))) {
    throw new InputError('A light needs numbers for x, y and z, where z is its height above the ground.');
  }
  const reachesView = (light: SpriteLight): boolean => {
    const [x, y] = worldToPicture(light.x, light.y, light.z);
    const [left, top] = [x - view.left, y - view.top];
    return Math.max(-left, -top, left - view.width, top - view.height) < light.radius;
  };
  return lights
    .filter((light) => light.radius > 0 && brightness(light) > 0 && reachesView(light))
    .sort((a, b) => brightness(b) * b.radius - brightness(a) * a.radius)
    .slice(0, MAX_LIGHTS);
}

/** Gives the piece its strongest lights, and returns their strength together. */
function takeStrongest(piece: Piece, lights: SpriteLight[], limit: number): number {
  const strengths: number[] = [];
  for (let index = 0; index < lights.length; index++) {
    const light = lights[index];
    const left = 1 - distanceSquared(piece, light) / light.radius ** 2;
    if (left <= 0) continue;
    const strength = brightness(light) * left * left;
    let place = strengths.length;
    for (; place > 0 && strengths[place - 1] < strength; place--) {
      strengths[place] = strengths[place - 1];
      piece.lights[place] = piece.lights[place - 1];
    }
    strengths[place] = strength;
    piece.lights[place] = index;
    if (strengths.length > limit) strengths.length = piece.lights.length = limit;
  }
  return strengths.reduce((sum, strength) => sum + strength, 0);
}

/** Fills in each piece's `lights`. Past the quality's number of sprites, those with the least light get none. */
export function chooseLights(pieces: Piece[], lights: SpriteLight[], quality: Quality): { litSprites: number } {
  const limits = QUALITIES[quality];
  const lit: { piece: Piece; strength: number }[] = [];
  for (const piece of pieces) {
    const { role, lit: takesLight = true } = piece.sprite;
    if (!takesLight || role === 'glow') continue;
    // A light that one cell of ground drops and its neighbour keeps leaves a seam, so ground drops as few as it can.
    const strength = takeStrongest(piece, lights, role === 'ground' ? QUALITIES.high.lights : limits.lights);
    if (strength > 0 && role !== 'ground') lit.push({ piece, strength });
  }
  for (const { piece } of lit.sort((a, b) => b.strength - a.strength).slice(limits.sprites)) piece.lights = [];
  return { litSprites: Math.min(lit.length, limits.sprites) };
}

/** A piece for each body and each light that it stands in, showing the baked direction that faces that light. */
export function shadowCasters(sprites: Sprite[], lights: SpriteLight[]): Piece[] {
  const casters: Piece[] = [];
  for (const sprite of sprites) {
    if (!(sprite.castsShadow ?? (sprite.role ?? 'body') === 'body')) continue;
    const { frames, directions } = sprite.sheet;
    const shown = frameIndexOf(sprite);
    const inside = INSIDE_SHARE * frames[shown].width * (sprite.scale ?? 1);
    for (let index = 0; index < Math.min(lights.length, MAX_SHADOW_LIGHTS); index++) {
      const [dx, dy] = [lights[index].x - sprite.x, lights[index].y - sprite.y];
      const distance = Math.hypot(dx, dy);
      if (distance >= lights[index].radius || distance <= inside) continue;
      const steps = Math.round((Math.atan2(sprite.flipX ? -dx : dx, dy) / (2 * Math.PI)) * directions);
      const facing = shown - (shown % directions) + ((shown - steps + directions) % directions);
      casters.push({ ...pieceOf(sprite, frames[facing]), lights: [index] });
    }
  }
  return casters;
}
