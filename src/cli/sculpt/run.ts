import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import { extensionOf } from '../../core/files';
import type { Raster } from '../../core/image/raster';
import { outputPaths } from '../bake/output-paths';
import { checkOutputs, writeOutputs } from '../output';
import { withProgress } from '../progress';
import { printNote } from '../terminal';
import { withThreads } from '../threads';
import { BAKERS, type Output } from './bakers';
import { chooseSource } from './choose-source';
import type { Flags } from './flags';

/** Each output's name in a folder of results ends with its suffix. */
const SUFFIXES = { output: '_n', heightMap: '_height', missMap: '_misses', errorMap: '_error', colorMap: '_color' };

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
