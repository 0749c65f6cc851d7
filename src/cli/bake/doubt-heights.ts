import type { Raster } from '../../core/image/raster';
import type { HeightSettings } from '../../core/normals/bake-schema';
import { explainFlatness } from '../../core/normals/height-advice';

/** Why an image may not be the height map that it is taken for. `bake *.png` sweeps up earlier results, too. */
export async function doubtHeights(image: Raster, { channel }: HeightSettings): Promise<string | undefined> {
  const flatness = explainFlatness(image, channel);
  if (flatness || channel !== 'luminance' || image.channels < 3) return flatness;
  const { diagnoseImage } = await import('../../core/diagnose/image');
  if (diagnoseImage(image).layout !== 'rgb') return undefined;
  return 'This looks like a normal map, and was read as heights. "normal-lab height" recovers its heights.';
}
