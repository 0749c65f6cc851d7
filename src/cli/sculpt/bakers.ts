import type { Command } from 'commander';
import type { ModelFile } from '../../core/files';
import { InputError } from '../../core/errors';
import type { Raster } from '../../core/image/raster';
import { type LightDirection, SIDES, sortBySide } from '../../core/lit/lights';
import { litSchema } from '../../core/lit/schema';
import { bakeFromSculpt, convertObjectMap } from '../../core/sculpt/bake';
import { conversionSchema, sculptSchema } from '../../core/sculpt/schema';
import type { Workers } from '../../core/workers';
import { readFlags } from '../flags';
import { readBeside, readInput } from '../input';
import type { Flags } from './flags';

/** The flags that name a file to write. */
export type Output = 'output' | 'heightMap' | 'missMap' | 'errorMap' | 'colorMap';

interface Baked {
  /** With what to print after the file's path. */
  outputs: Partial<Record<Output, { map: Raster; result?: string }>>;
  notes: string[];
}

interface Context {
  inputs: string[];
  command: Command;
  workers: Workers;
  onProgress: (share: number) => void;
}

export const BAKERS = { sculpt: fromSculpt, objectMap: fromObjectMap, lit: fromLitPictures };
const short = (value: number): number => Number(value.toPrecision(4));

async function readModel(path: string): Promise<ModelFile> {
  return { name: path, bytes: await readInput(path), readRelative: readBeside(path) };
}

async function readPicture(name: string, workers: Workers): Promise<{ name: string; raster: Raster }> {
  return { name, raster: await workers.run('image', 'readImage', [await readInput(name), name]) };
}

async function fromSculpt({ inputs, command, workers, onProgress }: Context): Promise<Baked> {
  const settings = readFlags(command, sculptSchema);
  const { sculpt = '', heightMap, missMap, errorMap } = command.opts<Flags>();
  const extras = { heights: heightMap !== undefined, coverage: missMap !== undefined, error: errorMap !== undefined };
  const bake = await bakeFromSculpt(await readModel(inputs[0]), await readModel(sculpt), settings, extras, workers, {
    onProgress,
  });
  const { normals, heights, coverage, error, triangles, texels, distance } = bake;
  const count = (value: number): string => value.toLocaleString('en');
  return {
    outputs: {
      output: { map: normals },
      heightMap: heights && {
        map: heights.map,
        result: `depth ${short(heights.depth)}, from ${short(heights.low)} to ${short(heights.high)}`,
      },
      missMap: coverage && { map: coverage },
      errorMap: error && { map: error.heatMap, result: `mean error ${error.meanDeg.toFixed(2)}°` },
    },
    notes: [
      `Baked ${count(triangles.sculpt)} triangles onto ${count(triangles.simple)} with a ray distance of ${distance}: ${count(texels.missed)} of ${count(texels.covered)} texels missed.`,
      ...bake.notes,
    ],
  };
}

async function fromObjectMap({ inputs, command, workers, onProgress }: Context): Promise<Baked> {
  const settings = readFlags(command, conversionSchema);
  const mesh = await readModel(inputs[0]);
  const map = await readPicture(command.opts<Flags>().objectMap ?? '', workers);
  const { normals, notes } = await convertObjectMap(map, mesh, settings, workers, { onProgress });
  return { outputs: { output: { map: normals } }, notes };
}

function parseLight(text: string): LightDirection {
  const parts = text.split(',').map((part) => (part.trim() === '' ? Number.NaN : Number(part)));
  if (parts.length !== 3 || !parts.every(Number.isFinite))
    throw new InputError(`--light is "${text}"; allowed: three numbers, such as -1,0,1.`);
  return [parts[0], parts[1], parts[2]];
}

async function fromLitPictures({ inputs, command, workers }: Context): Promise<Baked> {
  const settings = readFlags(command, litSchema);
  const { light = [], colorMap } = command.opts<Flags>();
  const lights = light.map(parseLight);
  if (lights.length > 0 && lights.length !== inputs.length) {
    throw new InputError(
      `There are ${inputs.length} pictures and ${lights.length} --light directions; give one for each.`,
    );
  }
  const pictures = await Promise.all(
    inputs.map(async (name, i) => ({ ...(await readPicture(name, workers)), light: lights.at(i) })),
  );
  const transfer = pictures.map(({ raster }) => raster.data.buffer as ArrayBuffer);
  const { normals, color } = await workers.run(
    'sculpt',
    'solveLitPictures',
    [pictures, settings, colorMap !== undefined],
    { transfer },
  );
  const isByOrder = lights.length === 0 && !sortBySide(pictures);
  const order = inputs.map((name, i) => `${SIDES[i]} ${name}`).join(', ');
  const notes = isByOrder ? [`The names do not say where each light stands, so their order does: ${order}.`] : [];
  return { outputs: { output: { map: normals }, colorMap: color && { map: color } }, notes };
}
