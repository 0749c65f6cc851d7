import type { z } from 'zod';
import { isBlockFormat } from '../../core/compress/formats';
import { type Converted, MAP_CONTAINERS, planMap, type Running, writeMap } from '../../core/diagnose/convert-map';
import type { ConvertSettings, convertSchema } from '../../core/diagnose/convert-schema';
import { isModelFile } from '../../core/diagnose/file';
import { diagnoseImage } from '../../core/diagnose/image';
import { InputError } from '../../core/errors';
import { extensionOf, type NamedBytes } from '../../core/files';
import { checkImage, readImage } from '../../core/image/read';
import { readLists } from '../check/lists';
import { readBeside, readInput } from '../input';
import { checkOutputs, writeOutputs } from '../output';
import { withProgress } from '../progress';
import { printNote } from '../terminal';
import { withThreads, workersFor } from '../threads';

interface ConvertFlags {
  output: string;
  apply?: string;
  ignore?: string;
  height?: string;
}

export async function runConvert(
  path: string,
  given: z.output<typeof convertSchema>,
  flags: ConvertFlags,
): Promise<void> {
  const settings = { ...given, ...readLists('convert', flags) };
  const inputs = flags.height ? [path, flags.height] : [path];
  checkOutputs([flags.output], inputs);
  const file = { name: path, bytes: await readInput(path) };
  const convert = isModelFile(file) ? convertModelFile : convertMapFile;
  const { bytes, log } = await withProgress('converting', 1, (onProgress) =>
    withThreads((workers) => convert(file, settings, flags, { workers, onProgress })),
  );
  await writeOutputs([{ name: flags.output, bytes }], inputs);
  for (const line of log) printNote(line);
  console.log(flags.output);
}

async function convertModelFile(
  { name, bytes }: NamedBytes,
  settings: ConvertSettings,
  { output, height }: ConvertFlags,
  running: Running,
): Promise<Converted> {
  if (extensionOf(output) !== 'glb') throw new InputError(`${output}: a model is written as a .glb.`);
  if (height) throw new InputError(`${name}: --height goes with a single map, not with a model.`);
  const { rewriteModel } = await import('../../core/diagnose/convert-model');
  return rewriteModel(bytes, name, settings, readBeside(name), running);
}

const KINDS = {
  height: 'a height map, which "normal-lab bake" turns into normals',
  'object-normal': 'an object-space normal map, which "normal-lab bake <model> --object-map <map>" converts',
  other: 'a picture, not a normal map',
};

async function convertMapFile(
  { name, bytes }: NamedBytes,
  settings: ConvertSettings,
  { output, height }: ConvertFlags,
  { workers, onProgress }: Running,
): Promise<Converted> {
  const container = MAP_CONTAINERS.find((extension) => extension === extensionOf(output));
  if (!container)
    throw new InputError(
      `${output}: the extension must be one of ${MAP_CONTAINERS.map((type) => `.${type}`).join(', ')}.`,
    );
  if (container === 'dds' || container === 'ktx2') {
    const { resolveOptions } = await import('../../core/compress/options');
    const { format } = resolveOptions({ container, format: settings.format, layout: settings.layout }, output);
    if (isBlockFormat(format)) workers = workersFor(await checkImage(bytes, name), workers);
    // Threads start while this one reads the map. Whatever stops them is reported by their real work.
    for (let lane = 0; lane < workers.size; lane++)
      workers.run('compress', 'warmUp', [format], { lane }).catch(() => {});
  } else if (settings.format)
    throw new InputError(`${output}: --format ${settings.format} needs a .dds or .ktx2 output.`);
  if (settings.bits === 16 && container !== 'png') throw new InputError(`${output}: only a .png holds 16 bits.`);

  const image = await readImage(bytes, name);
  const heights = height ? await readImage(await readInput(height), height) : undefined;
  const diagnosis = diagnoseImage(image, { fileName: name, heights, layout: settings.fromLayout });
  const mendsHeights =
    diagnosis.kind === 'height' &&
    settings.apply.length > 0 &&
    settings.apply.every((fix) => fix === 'smooth' || fix === 'blend-seams');
  if (diagnosis.kind !== 'normal' && !mendsHeights) {
    throw new InputError(
      `${name}: this looks like ${KINDS[diagnosis.kind]}. To convert it anyway, give --from-layout.`,
    );
  }
  const { fixes, log } = planMap(diagnosis, settings);
  if (diagnosis.layout && diagnosis.layout !== 'rgb') log.unshift(`Read the layout as ${diagnosis.layout}.`);
  const written = await writeMap(
    { fileName: name, image, diagnosis },
    fixes,
    { ...settings, container },
    { workers, onProgress },
  );
  return { bytes: written.bytes, log: [...log, ...written.log] };
}
