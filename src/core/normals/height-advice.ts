import type { Raster } from '../image/raster';
import type { HeightSettings } from './bake-schema';
import { channelsOf } from './height-rows';

function varies({ channels, data }: Raster, channel: number): boolean {
  for (let i = channel; i < data.length; i += channels) if (data[i] !== data[channel]) return true;
  return false;
}

/** Why an image will bake flat, if it will. */
export function explainFlatness(image: Raster, channel: HeightSettings['channel']): string | undefined {
  if (channelsOf(image, channel).some((index) => varies(image, index))) return undefined;
  const inAlpha = image.channels % 2 === 0 && varies(image, image.channels - 1);
  return `The ${channel} is the same everywhere, so the result is flat.${inAlpha ? ' The height may be in alpha.' : ''}`;
}
