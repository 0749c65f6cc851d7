import type { Animation, Document } from '@gltf-transform/core';
import { Box3, Vector3 } from 'three';
import { InputError } from '../errors';
import { animationDurationS, isLoop } from '../gltf/animation';
import { type DrawnPrimitive, drawnPrimitives } from '../gltf/scene';
import { toRgba8 } from '../image/raster';
import { readImage } from '../image/read';
import type { Vec3 } from './camera';
import { drawTriangles } from './mesh-draw';
import { meshSurface, shownTextures } from './mesh-surface';
import type { MipChains } from './mesh-texture';
import { type Clip, type SpriteModel, STILL_CLIP } from './model';
import type { SpriteBakeSettings } from './schema';

const MAX_POSES = 20_000;

type Timing = Pick<SpriteBakeSettings, 'fps' | 'animation'>;

function chooseClips(
  gltf: Document,
  fileName: string,
  { fps, animation: wanted }: Timing,
): (Clip & { animation?: Animation; stepS: number })[] {
  const names = new Set<string>();
  const all = gltf
    .getRoot()
    .listAnimations()
    .map((animation, index) => {
      let name = animation.getName() || `animation${index}`;
      while (names.has(name)) name += `-${index}`;
      names.add(name);
      const steps = Math.max(1, Math.round(animationDurationS(animation) * fps));
      // A loop's last moment repeats its first. A door that opens must get there.
      const frames = isLoop(animation) ? steps : steps + 1;
      return { name, animation, frames, stepS: animationDurationS(animation) / steps };
    });
  if (wanted === 'none' || (wanted === undefined && all.length === 0))
    return [{ name: STILL_CLIP, frames: 1, stepS: 0 }];
  const clips = all.filter(({ name }) => wanted === undefined || name === wanted);
  if (clips.length === 0) {
    throw new InputError(`${fileName}: it has no animation "${wanted}"; allowed: ${[...names, 'none'].join(', ')}.`);
  }
  const poses = clips.reduce((sum, { frames }) => sum + frames, 0);
  if (!(poses <= MAX_POSES)) {
    throw new InputError(
      `${fileName}: at ${fps} a second it has ${poses} poses; the limit is ${MAX_POSES}. Lower fps, or name one animation.`,
    );
  }
  return clips;
}

async function decodeTextures(gltf: Document, fileName: string): Promise<MipChains> {
  const chains: MipChains = new Map();
  for (const texture of new Set(gltf.getRoot().listMaterials().flatMap(shownTextures))) {
    const name = `${fileName}, texture ${texture.getURI() || texture.getName() || gltf.getRoot().listTextures().indexOf(texture)}`;
    chains.set(texture, [toRgba8(await readImage(texture.getImage() ?? new Uint8Array(), name))]);
  }
  return chains;
}

/** Every animation becomes a clip. The model stands on its lowest point, and turns about its origin if that is under it. */
export async function modelFromGltf(gltf: Document, fileName: string, timing: Timing): Promise<SpriteModel> {
  const clips = chooseClips(gltf, fileName, timing);
  const rest = clips[0].animation ? undefined : drawnPrimitives(gltf);
  function posed(clip: number, frame: number): DrawnPrimitive[] {
    const { animation, stepS } = clips[clip];
    return rest ?? drawnPrimitives(gltf, animation && { animation, timeS: stepS * frame });
  }
  // Poses are made again whenever they are needed, since all of them together could fill the memory.
  function forEachPoint(visit: (point: Vector3) => void): void {
    const point = new Vector3();
    for (const [clip, { frames }] of clips.entries()) {
      for (let frame = 0; frame < frames; frame++) {
        for (const { positions, indices } of posed(clip, frame)) {
          for (const index of indices) visit(point.fromArray(positions, 3 * index));
        }
      }
    }
  }

  const bounds = new Box3();
  let radiusSquared = 0;
  const axis = new Vector3();
  const widen = ({ x, z }: Vector3): void => {
    radiusSquared = Math.max(radiusSquared, (x - axis.x) ** 2 + (z - axis.z) ** 2);
  };
  forEachPoint((point) => {
    bounds.expandByPoint(point);
    widen(point);
  });
  const span = bounds.getSize(new Vector3()).length();
  if (!Number.isFinite(span)) throw new InputError(`${fileName}: some of its vertices are not at finite positions.`);
  if (span === 0) throw new InputError(`${fileName}: its default scene draws no triangles.`);
  if (!bounds.containsPoint(axis.setY(bounds.min.y))) {
    bounds.getCenter(axis);
    radiusSquared = 0;
    forEachPoint(widen);
  }
  const foot = [axis.x, -axis.z, bounds.min.y];

  const chains = await decodeTextures(gltf, fileName);
  return {
    unit: 'metre',
    clips: clips.map(({ name, frames }) => ({ name, frames })),
    reach: { radius: Math.sqrt(radiusSquared), bottom: 0, top: bounds.max.y - bounds.min.y },
    pose(clip, frame) {
      const parts = posed(clip, frame).map((drawn) => ({ drawn, skin: meshSurface(drawn, chains) }));
      return {
        draw({ origin, axes }, grid) {
          const moved = origin.map((start, part) => axes.reduce((sum, along, i) => sum - foot[i] * along[part], start));
          for (const { drawn, skin } of parts) drawTriangles(drawn, skin, { origin: moved as Vec3, axes }, grid);
        },
      };
    },
  };
}
