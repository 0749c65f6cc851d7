// The library's face of the bakers. Each loads its code on first use.
import type { ModelFile } from '../files';
import type { z } from 'zod';
import { checkRaster } from '../image/check-raster';
import type { Raster } from '../image/raster';
import type { LitPicture, LitResult } from '../lit/from-pictures';
import type { litSchema } from '../lit/schema';
import { parseParams } from '../params';
import { type FileBytes, plainBytes } from '../plain-bytes';
import { inlineWorkers } from '../workers';
import type { ConvertedMap, SculptBake, SculptExtras } from './bake';
import type { Control } from './run-pass';
import type { conversionSchema, sculptSchema } from './schema';

/** The bytes of a self-contained .glb or .gltf, or a named file that may refer to others. */
export type ModelInput = FileBytes | ModelFile;
export type SculptOptions = z.input<typeof sculptSchema> & SculptExtras & Control;
export type ConversionOptions = z.input<typeof conversionSchema> & Control;
export type LitOptions = z.input<typeof litSchema> & {
  /** Also return the surface's colour. */
  color?: boolean;
};

const named = (model: ModelInput, name: string): ModelFile =>
  typeof model === 'object' && 'name' in model && model.bytes
    ? { ...model, bytes: plainBytes(model.bytes, model.name) }
    : { name, bytes: plainBytes(model as FileBytes, name) };

/** Bakes a detailed mesh's normals onto the UV layout of a simple one. */
export async function bakeSculpt(
  simple: ModelInput,
  sculpt: ModelInput,
  options: SculptOptions = {},
): Promise<SculptBake> {
  const { heights, coverage, error, signal, onProgress, ...rest } = options;
  const [{ bakeFromSculpt }, { sculptSchema }] = await Promise.all([import('./bake'), import('./schema')]);
  const settings = parseParams(sculptSchema, rest, 'bakeSculpt options');
  return bakeFromSculpt(
    named(simple, 'simple mesh'),
    named(sculpt, 'sculpt'),
    settings,
    { heights, coverage, error },
    inlineWorkers,
    { signal, onProgress },
  );
}

/** Converts an object-space normal map to tangent space, given the mesh that it was baked for. */
export async function objectToTangentSpace(
  map: Raster,
  mesh: ModelInput,
  options: ConversionOptions = {},
): Promise<ConvertedMap> {
  const { signal, onProgress, ...rest } = options;
  checkRaster(map, 'objectToTangentSpace');
  const [{ convertObjectMap }, { conversionSchema }] = await Promise.all([import('./bake'), import('./schema')]);
  const settings = parseParams(conversionSchema, rest, 'objectToTangentSpace options');
  return convertObjectMap({ name: 'object-space map', raster: map }, named(mesh, 'the mesh'), settings, inlineWorkers, {
    signal,
    onProgress,
  });
}

/** Normals from four pictures lit from the left, right, above and below, or from three or more with their lights. */
export async function bakeLitPictures(
  pictures: (Raster | (Omit<LitPicture, 'name'> & { name?: string }))[],
  options: LitOptions = {},
): Promise<LitResult> {
  const { color = false, ...rest } = options;
  const all = pictures.map((picture, i) => ({
    name: `picture ${i + 1}`,
    ...('raster' in picture ? picture : { raster: picture }),
  }));
  for (const { raster, name } of all) checkRaster(raster, name);
  const [{ solveLitPictures }, { litSchema }] = await Promise.all([
    import('../lit/from-pictures'),
    import('../lit/schema'),
  ]);
  return solveLitPictures(all, parseParams(litSchema, rest, 'bakeLitPictures options'), color);
}
