import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import { extensionOf } from '../../core/files';
import type { Raster } from '../../core/image/raster';
import type { LightDirection } from '../../core/lit/lights';
import { litSchema } from '../../core/lit/schema';
import { bakeFromSculpt, convertObjectMap, type ModelFile } from '../../core/sculpt/bake';
import { conversionSchema, sculptSchema } from '../../core/sculpt/schema';
import type { Workers } from '../../core/workers';
import { outputPaths } from '../bake/output-paths';
import { readFlags } from '../flags';
import { readBeside, readInput } from '../input';
import { checkOutputs, writeOutputs } from '../output';
import { withProgress } from '../progress';
import { printNote } from '../terminal';
import { withThreads } from '../threads';
import { isModelName, SOURCE_OPTIONS } from './flags';

type Source = keyof typeof SOURCE_OPTIONS;

interface Flags {
  output: string;
  bits?: number;
  sculpt?: string;
  objectMap?: string;
  lit?: boolean;
  light?: string[];
  heightMap?: string;
  missMap?: string;
  errorMap?: string;
  colorMap?: string;
}

/** Each output's name in a folder of results ends with its suffix. */
const SUFFIXES = { output: '_n', heightMap: '_height', missMap: '_misses', errorMap: '_error', colorMap: '_color' };
type Output = keyof typeof SUFFIXES;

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

const BAKERS = { sculpt: fromSculpt, objectMap: fromObjectMap, lit: fromLitPictures };
const short = (value: number): number => Number(value.toPrecision(4));

export async function bakeOtherSource(inputs: string[], command: Command): Promise<void> {
  const flags = command.opts<Flags>();
  const source = chooseSource(inputs, command);
  const paths = (Object.keys(SUFFIXES) as Output[]).flatMap((key) => {
    const given = flags[key];
    return given === undefined ? [] : [{ key, path: outputPaths([inputs[0]], given, SUFFIXES[key])[0] }];
  });
  const read = [...inputs, flags.sculpt ?? [], flags.objectMap ?? []].flat();
  checkOutputs(
    paths.map(({ path }) => path),
    read,
  );
  for (const { key, path } of paths) {
    if (extensionOf(path) === 'tga' && (key === 'heightMap' || (key === 'output' && flags.bits === 16))) {
      throw new InputError(`${path}: TGA holds 8 bits a channel, and this map has 16. Write a .png.`);
    }
  }

  const { outputs, notes } = await withProgress(paths[0].path, 1, (onProgress) =>
    withThreads(async (workers) => {
      const baked = await BAKERS[source]({ inputs, command, workers, onProgress });
      const files = paths.map(async ({ key, path }) => {
        const { map } = baked.outputs[key] as { map: Raster };
        const format = extensionOf(path) === 'tga' ? 'tga' : 'png';
        return {
          name: path,
          bytes: await workers.run('image', 'writeImage', [map, format], {
            transfer: [map.data.buffer as ArrayBuffer],
          }),
        };
      });
      await writeOutputs(await Promise.all(files), read);
      return baked;
    }),
  );
  for (const note of notes) printNote(note);
  for (const { key, path } of paths) console.log([path, outputs[key]?.result ?? []].flat().join('\t'));
}

function chooseSource(inputs: string[], command: Command): Source {
  const flags = command.opts<Flags>();
  const given = Object.keys(flags).filter((key) => command.getOptionValueSource(key) === 'cli' && key !== 'output');
  const flagOf = (key: string): string => command.options.find((option) => option.attributeName() === key)?.long ?? key;
  const sources = Object.keys(SOURCE_OPTIONS) as Source[];
  const source = sources.find((key) => key in flags) ?? (flags.light && 'lit');
  if (!source) {
    const model = inputs.find(isModelName);
    if (model)
      throw new InputError(
        `${model}: this is a model. Add --sculpt <detailed model> or --object-map <image> to bake onto it.`,
      );
    const stray =
      given.find(
        (key) => key !== 'green' && key !== 'bits' && sources.some((other) => SOURCE_OPTIONS[other].includes(key)),
      ) ?? '';
    throw new InputError(
      `${flagOf(stray)} needs ${sources
        .filter((other) => SOURCE_OPTIONS[other].includes(stray))
        .map(flagOf)
        .join(' or ')}.`,
    );
  }
  const stray = given.find((key) => key !== source && !SOURCE_OPTIONS[source].includes(key));
  if (stray) throw new InputError(`${flagOf(stray)} cannot be used with ${flagOf(source)}.`);
  if (source !== 'lit' && inputs.length > 1)
    throw new InputError(`${flagOf(source)} takes one simple mesh, not ${inputs.length}: ${inputs.join(', ')}.`);
  return source;
}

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
  return { outputs: { output: { map: normals }, colorMap: color && { map: color } }, notes: [] };
}
