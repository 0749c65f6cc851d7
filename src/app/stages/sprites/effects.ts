import type { Vec3 } from '../../../core/sprites/camera';
import { hash, mix, noise, smoothStep } from '../../../core/sprites/noise';
import { flashLight, type Sprite, type SpriteLight } from '../../../core/sprites/scene';
import type { SpriteSheet } from '../../../core/sprites/sheet';

/** What effects add to. Each is a function of its age alone, so any moment can be drawn without the ones before it. */
export interface Effects {
  puffs: SpriteSheet;
  sprites: Sprite[];
  lights: SpriteLight[];
}

export const EXPLOSION_S = 9;
const PUFF_RADIUS_PX = 32;
const WHITE_HEAT: Vec3 = [1, 0.9, 0.62];
const FLAME: Vec3 = [1, 0.42, 0.1];
const SMOKE: Vec3 = [0.42, 0.4, 0.4];

const scaled = (colour: Vec3, gain: number): Vec3 => [colour[0] * gain, colour[1] * gain, colour[2] * gain];
const cooling = (age: number): Vec3 => WHITE_HEAT.map((hot, i) => mix(hot, FLAME[i], Math.min(1, age))) as Vec3;
const ragged = (seed: number): Partial<Sprite> => ({ frame: 1 + (Math.abs(seed) % 3), rotationRad: 7 * hash(seed) });

function puff(
  effects: Effects,
  [x, y, z]: Vec3,
  radius: number,
  tint: Vec3,
  opacity: number,
  more?: Partial<Sprite>,
): void {
  if (opacity < 0.01) return;
  effects.sprites.push({
    sheet: effects.puffs,
    x,
    y,
    z,
    scale: radius / PUFF_RADIUS_PX,
    tint,
    opacity,
    role: 'glow',
    ...more,
  });
}

function smoke(effects: Effects, at: Vec3, radius: number, opacity: number, seed: number): void {
  puff(effects, at, radius, SMOKE, opacity, { ...ragged(seed), role: 'body', castsShadow: false });
}

/** A steady ball of light. */
export function lamp(effects: Effects, at: Vec3, radius: number, colour: Vec3): void {
  effects.lights.push({ x: at[0], y: at[1], z: at[2], radius, color: colour });
  puff(effects, at, 30, colour, 0.55);
  puff(effects, at, 9, [1, 1, 1], 2.5);
}

export function fire(effects: Effects, [x, y, z]: Vec3, size: number, timeS: number): void {
  const seed = Math.round(x + 7 * y);
  const flicker = noise(timeS * 7, seed);
  for (let i = 0; i < 12; i++) {
    const life = timeS * 1.3 + i / 12;
    const [age, id] = [life % 1, seed + 12 * Math.floor(life) + i];
    const sway = (hash(id) - 0.5) * 1.5 * size * (1 - 0.7 * age) + 0.5 * size * age * age;
    const fade = smoothStep(0, 0.12, age) * (1 - age);
    puff(
      effects,
      [x + sway, y, z + size * (0.2 + 2.6 * age)],
      size * (0.85 - 0.5 * age),
      cooling(0.45 + 1.4 * age),
      fade,
      ragged(id),
    );
  }
  puff(effects, [x, y, z + size], 3 * size, FLAME, 0.3 + 0.15 * flicker);
  for (let i = 0; size > 12 && i < 6; i++) {
    const life = timeS * 0.22 + i / 6;
    const [age, id] = [life % 1, seed + 6 * Math.floor(life) + i];
    const at: Vec3 = [x + size * (3.5 * age * age + hash(id) - 0.5), y - 1, z + size * (1.8 + 6 * age)];
    smoke(effects, at, size * (0.9 + 1.3 * age), 0.85 * smoothStep(0, 0.2, age) * (1 - age), id);
  }
  const color = scaled([1, 0.5, 0.17], 0.85 + 0.4 * flicker);
  effects.lights.push({ x: x + 5 * (flicker - 0.5), y, z: z + 22 + size, radius: 175 + 6 * size, color });
}

/** `heading` is a unit vector along the ground. */
export function muzzleFlash(effects: Effects, [x, y, z]: Vec3, heading: [number, number], ageS: number): void {
  const ahead = (reach: number, rise = 0): Vec3 => [x + heading[0] * reach, y + heading[1] * reach, z + rise];
  const heat = 1 - ageS / 0.35;
  if (ageS < 1.6)
    smoke(effects, ahead(14 + 20 * Math.sqrt(ageS), 10 * ageS), 12 + 14 * ageS, 0.3 * (1.6 - ageS), Math.round(x));
  if (heat <= 0) return;
  for (let i = 0; i < 4; i++) puff(effects, ahead(6 + 11 * i), 20 - 4 * i, cooling(1 - heat), 1.4 * heat, ragged(i));
  puff(effects, ahead(14), 46, WHITE_HEAT, heat);
  effects.lights.push(flashLight(...ahead(22, 8), 46, scaled([1, 0.8, 0.5], 1.4 * heat)));
}

export function tracer(effects: Effects, from: Vec3, to: Vec3, share: number): void {
  for (let i = 0; i < 6; i++) {
    const at = from.map((start, axis) => mix(start, to[axis], Math.max(0, share - 0.014 * i))) as Vec3;
    puff(effects, at, 8 - i, cooling(i / 5), 2);
  }
}

export function explosion(effects: Effects, x: number, y: number, ageS: number): void {
  if (ageS < 0 || ageS > EXPLOSION_S) return;
  const seed = Math.round(3 * x + 11 * y);
  const [swell, heat] = [1 - Math.exp(-9 * ageS), Math.max(0, 1 - ageS / 1.1)];
  puff(effects, [x, y, 0], 38, [0, 0, 0], 0.8 * swell * smoothStep(EXPLOSION_S, 4, ageS), {
    role: 'ground',
    lit: false,
  });
  for (let i = 0; ageS < 3 && i < 7; i++) {
    const [turn, out] = [7 * hash(seed, i), 36 * swell * hash(i, seed)];
    const at: Vec3 = [x + out * Math.cos(turn), y + out * Math.sin(turn), 10 + swell * 7 * i + ageS * (8 + 4 * i)];
    const radius = (14 + 28 * swell) * (1 - i / 16);
    if (i % 2 === 0) smoke(effects, at, radius + 9 * ageS, 0.7 * smoothStep(0.1, 0.6, ageS) * (1 - ageS / 3), seed + i);
    puff(effects, [at[0], at[1] + 1, at[2]], radius, cooling(2.5 * ageS), 0.9 * heat ** 1.5, ragged(seed + i));
  }
  if (heat === 0) return;
  for (let i = 0; i < 14; i++) {
    const [turn, out] = [7 * hash(seed + 1, i), 130 * ageS * hash(seed + 2, i)];
    const height = ageS * (110 + 150 * hash(seed + 3, i) - 230 * ageS);
    if (height > 0)
      puff(effects, [x + out * Math.cos(turn), y + out * Math.sin(turn), height], 4, cooling(ageS), 3 * heat);
  }
  puff(effects, [x, y, 20], 80, cooling(2 * ageS), heat ** 3);
  const color = scaled(cooling(0.25 + 0.9 * ageS), 1.8 * heat ** 1.5);
  effects.lights.push(flashLight(x, y, 34 + 22 * ageS, 56, color));
}
