import { MathUtils } from 'three';
import { worldToPicture } from '../../../core/sprites/camera';
import type { View } from '../../../core/sprites/scene';
import { GROUND_PX } from '../../../core/sprites/village/plan';
import type { SpritesParams } from './params';
import { BEHIND_THE_INN, CAMP, HERO } from './village';

/** A point on the ground, and how much of the picture about it must show. */
export const FOCI: Record<SpritesParams['focus'], { at: [number, number]; width: number; height: number }> = {
  village: { at: HERO, width: 940, height: 600 },
  tank: { at: HERO, width: 380, height: 280 },
  wall: { at: BEHIND_THE_INN, width: 420, height: 310 },
  camp: { at: [CAMP[0], CAMP[1] - 80], width: 520, height: 370 },
};

/** Sprites stand above their foot, so the view is centred a little above its point. */
const RISE_PX = 30;

/** Shows the focus whole in a pane of any shape, but never anything past the ground's edge. */
export function viewOf(focus: SpritesParams['focus'], pane: { width: number; height: number }): View {
  const { at, ...wanted } = FOCI[focus];
  const fit = Math.min(pane.width / wanted.width, pane.height / wanted.height);
  const zoom = Math.max(fit, pane.width / GROUND_PX.width, pane.height / GROUND_PX.height);
  const [width, height] = [pane.width / zoom, pane.height / zoom];
  const [x, y] = worldToPicture(...at);
  const within = (middle: number, size: number, ground: number): number =>
    MathUtils.clamp(middle - size / 2, -ground / 2, ground / 2 - size);
  return { left: within(x, width, GROUND_PX.width), top: within(y - RISE_PX, height, GROUND_PX.height), width, height };
}
