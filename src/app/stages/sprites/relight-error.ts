import { type WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Sprite } from '../../../core/sprites/scene';
import type { VillageSheets } from '../../../core/sprites/village/plan';
import { type SpriteDesign, SpriteRenderer } from '../../../render/sprites/renderer';
import { rememberRecent } from '../../assets/recent';
import type { Report } from '../../state/notices';
import { TURRET_Z } from './village';
import { villageSheets } from './village-sheets';

interface RelightError {
  largest: number;
  mean: number;
}

const VIEW = { left: -100, top: -100, width: 200, height: 160 };

/** In steps of 255, by day: a tank relit from unlit colours against the baked one, over the pixels that either covers. */
async function measureRelightError(
  renderer: WebGLRenderer,
  baked: VillageSheets,
  unlit: VillageSheets,
): Promise<RelightError> {
  const sprites = new SpriteRenderer(renderer, { time: 'day' });
  await sprites.add(baked.ground, baked.hull, baked.turret, unlit.hull, unlit.turret);
  const target = new WebGLRenderTarget(VIEW.width, VIEW.height, { depthBuffer: false });
  const tankOf = ({ hull, turret }: VillageSheets): Sprite[] => [
    { sheet: hull, x: 0, y: 0 },
    { sheet: turret, x: 0, y: 0, z: TURRET_Z },
  ];
  const shoot = (tank: Sprite[], design: SpriteDesign): Uint8Array => {
    const pixels = new Uint8Array(4 * VIEW.width * VIEW.height);
    renderer.setRenderTarget(target);
    sprites.render(
      { sprites: [{ sheet: baked.ground, x: 0, y: 0, role: 'ground' }, ...tank], lights: [], view: VIEW },
      { design },
    );
    renderer.setRenderTarget(null);
    renderer.readRenderTargetPixels(target, 0, 0, VIEW.width, VIEW.height, pixels);
    return pixels;
  };
  const [bare, approved, relit] = [shoot([], 'merged'), shoot(tankOf(baked), 'merged'), shoot(tankOf(unlit), 'relit')];
  for (const owned of [sprites, target]) owned.dispose();

  let [largest, sum, count] = [0, 0, 0];
  for (let at = 0; at < bare.length; at += 4) {
    const gap = (a: Uint8Array, b: Uint8Array): number =>
      Math.max(...[at, at + 1, at + 2].map((i) => Math.abs(a[i] - b[i])));
    if (gap(approved, bare) + gap(relit, bare) === 0) continue;
    largest = Math.max(largest, gap(approved, relit));
    sum += gap(approved, relit);
    count++;
  }
  return { largest, mean: sum / Math.max(1, count) };
}

interface RelitVillage {
  unlit: VillageSheets;
  error: RelightError;
}

const measured = rememberRecent<RelitVillage>(1);

/** The village baked with no sun, and how far relighting it falls from the real thing. */
export function relitVillage(renderer: WebGLRenderer, report: Report): Promise<RelitVillage> {
  return measured('', async () => {
    const [baked, unlit] = [await villageSheets(false, report), await villageSheets(true, report)];
    return { unlit, error: await measureRelightError(renderer, baked, unlit) };
  });
}
