import type { Command } from 'commander';
import { type Raster, toBits } from '../../core/image/raster';
import { readImage } from '../../core/image/read';
import {
  bakeSchema,
  blendSchema,
  curvatureSchema,
  integrateSchema,
  occlusionSchema,
} from '../../core/normals/bake-schema';
import { explainFlatness } from '../../core/normals/height-advice';
import { bakeOcclusionOn } from '../../core/normals/occlusion-bands';
import { inlineWorkers } from '../../core/workers';
import { readFlags } from '../flags';
import { readInput } from '../input';
import { type Batch, moving, runBatch } from './batch';
import { settleDecoding } from './decoding';

type Files = Pick<Batch, 'inputs' | 'output' | 'suffix'>;

export function bake(files: Files, command: Command): Promise<void> {
  const settings = readFlags(command, bakeSchema);
  return runBatch({
    ...files,
    bits: settings.bits,
    derive: async (image, workers) => ({
      warning: explainFlatness(image, settings.channel),
      map: await workers.run('bake', 'bakeNormalMap', [image, settings], moving(image.data)),
    }),
  });
}

export function occlusion(files: Files, command: Command): Promise<void> {
  const settings = readFlags(command, occlusionSchema);
  return runBatch({
    ...files,
    bits: settings.bits,
    derive: async (image, workers) => ({
      warning: explainFlatness(image, settings.channel),
      // A batch already keeps every core busy.
      map: await bakeOcclusionOn(files.inputs.length > 1 ? { ...workers, size: 1 } : workers, shared(image), settings),
    }),
  });
}

/** In memory that threads share, so that each band does not get a copy of the image. */
function shared(image: Raster): Raster {
  const Type = image.data.constructor as new (buffer: SharedArrayBuffer) => Raster['data'];
  const data = new Type(new SharedArrayBuffer(image.data.byteLength));
  data.set(image.data);
  return { ...image, data };
}

export function curvature(files: Files, command: Command): Promise<void> {
  const settings = readFlags(command, curvatureSchema);
  return runBatch({
    ...files,
    bits: settings.bits,
    derive: async (image, workers) => ({
      warning: explainFlatness(image, settings.channel),
      map: await workers.run('bake', 'bakeCurvatureMap', [image, settings], moving(image.data)),
    }),
  });
}

export async function blend(files: Files, command: Command): Promise<void> {
  const settings = readFlags(command, blendSchema);
  const { detail: path } = command.opts<{ detail: string }>();
  const detail = shared(await readImage(await readInput(path), path));
  const given = { format: settings.detailFormat, green: settings.detailGreen };
  const {
    format: detailFormat,
    green: detailGreen,
    warning,
  } = await settleDecoding(detail, path, given, inlineWorkers);
  if (warning) console.error(`${path}: ${warning}`);
  return runBatch({
    ...files,
    bits: settings.bits,
    alsoRead: [path],
    async derive(base, workers, input) {
      const { format, green, warning } = await settleDecoding(base, input, settings, workers);
      const options = { ...settings, format, green, detailFormat, detailGreen };
      return { warning, map: await workers.run('bake', 'blendNormalMaps', [base, detail, options], moving(base.data)) };
    },
  });
}

export function height(files: Files, command: Command): Promise<void> {
  const { bits, edge, ...given } = readFlags(command, integrateSchema);
  const tiles = edge === 'auto' ? undefined : edge === 'wrap';
  return runBatch({
    ...files,
    bits,
    async derive(normals, workers, input) {
      const { format = 'rgb', green, warning } = await settleDecoding(normals, input, given, workers);
      const { heights, depth } = await workers.run(
        'bake',
        'heightFromNormals',
        [normals, { format, green }, tiles],
        moving(normals.data),
      );
      return {
        warning,
        map: bits === 8 ? toBits(heights, 8) : heights,
        result: `depth ${Number(depth.toPrecision(4))}`,
      };
    },
  });
}
