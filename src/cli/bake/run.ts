import type { Command } from 'commander';
import { toBits } from '../../core/image/raster';
import { readImage } from '../../core/image/read';
import {
  bakeSchema,
  blendSchema,
  curvatureSchema,
  integrateSchema,
  occlusionSchema,
} from '../../core/normals/bake-schema';
import { bakeOcclusionOn } from '../../core/normals/occlusion-bands';
import { sharedRaster } from '../../core/shared-memory';
import { inlineWorkers } from '../../core/workers';
import { readFlags } from '../flags';
import { readInput } from '../input';
import { printNote } from '../terminal';
import { moving, runBatch } from './batch';
import { settleDecoding } from './decoding';
import { doubtHeights } from './doubt-heights';
import type { BatchFiles } from './map-command';

export function bake(files: BatchFiles, command: Command): Promise<void> {
  const settings = readFlags(command, bakeSchema);
  return runBatch({
    ...files,
    bits: settings.bits,
    derive: async (image, workers) => ({
      warning: await doubtHeights(image, settings),
      map: await workers.run('bake', 'bakeNormalMap', [image, settings], moving(image.data)),
    }),
  });
}

export function occlusion(files: BatchFiles, command: Command): Promise<void> {
  const settings = readFlags(command, occlusionSchema);
  return runBatch({
    ...files,
    bits: settings.bits,
    derive: async (image, workers) => ({
      warning: await doubtHeights(image, settings),
      // A batch already keeps every core busy.
      map: await bakeOcclusionOn(
        files.inputs.length > 1 ? { ...workers, size: 1 } : workers,
        sharedRaster(image),
        settings,
      ),
    }),
  });
}

export function curvature(files: BatchFiles, command: Command): Promise<void> {
  const settings = readFlags(command, curvatureSchema);
  return runBatch({
    ...files,
    bits: settings.bits,
    derive: async (image, workers) => ({
      warning: await doubtHeights(image, settings),
      map: await workers.run('bake', 'bakeCurvatureMap', [image, settings], moving(image.data)),
    }),
  });
}

export async function blend(files: BatchFiles, command: Command): Promise<void> {
  const settings = readFlags(command, blendSchema);
  const { detail: path } = command.opts<{ detail: string }>();
  const detail = sharedRaster(await readImage(await readInput(path), path));
  const given = { format: settings.detailFormat, green: settings.detailGreen };
  const {
    format: detailFormat,
    green: detailGreen,
    warning,
  } = await settleDecoding(detail, path, given, inlineWorkers);
  if (warning) printNote(`${path}: ${warning}`);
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

export function height(files: BatchFiles, command: Command): Promise<void> {
  const { bits, edge, ...given } = readFlags(command, integrateSchema);
  const tiles = edge === 'auto' ? undefined : edge === 'wrap';
  return runBatch({
    ...files,
    bits,
    async derive(normals, workers, input) {
      const { format, green, warning } = await settleDecoding(normals, input, given, workers);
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
