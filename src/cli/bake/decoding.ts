import { InputError } from '../../core/errors';
import type { Raster } from '../../core/image/raster';
import { FORMAT_LABELS } from '../../core/normals/conventions';
import type { Decoding } from '../../core/normals/layouts';
import type { Workers } from '../../core/workers';

/** Fills in what the flags leave open from the look of the map, and warns if that is not plain RGB with green up. */
export async function settleDecoding(
  map: Raster,
  fileName: string,
  given: Partial<Decoding>,
  workers: Workers,
): Promise<Partial<Decoding> & { warning?: string }> {
  if (given.format && given.green) return { format: given.format, green: given.green };
  const seen = await workers.run('diagnose', 'diagnoseImage', [map, { fileName }]);
  if (seen.kind !== 'normal') {
    if (given.format) return { format: given.format };
    if (seen.kind === 'height') throw new InputError(`${fileName}: this image is grey, so it is not a normal map.`);
    return { green: given.green, warning: 'This does not look like a tangent-space normal map. It was read as one.' };
  }
  const format = given.format ?? seen.layout;
  const green = given.green ?? (seen.green === 'unknown' ? undefined : seen.green);
  const guesses = [
    !given.format && format !== 'rgb' && FORMAT_LABELS[format],
    !given.green && green === 'down' && 'green down',
  ];
  const guessed = guesses.filter(Boolean).join(' with ');
  return { format, green, warning: guessed ? `Read as ${guessed}, which it appears to be.` : undefined };
}
