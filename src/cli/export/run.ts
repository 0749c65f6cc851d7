import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import bundledModels from '../../../models/index.json';
import { InputError, isInputError } from '../../core/errors';
import { exportMaterial } from '../../core/export/export-material';
import type { Exported } from '../../core/export/exported';
import { EXPORT_TARGETS, type ExportTarget, exportSchema, TARGET_EXTENSIONS } from '../../core/export/schema';
import { MATERIAL_FOLDER } from '../../core/export/three-folder';
import { type ModelFile, extensionOf, type NamedBytes, stemOf } from '../../core/files';
import { sniffImageFormat } from '../../core/image/formats';
import type { MaterialBundle } from '../../core/material/bundle';
import { inlineWorkers, type Workers } from '../../core/workers';
import { readFlags } from '../flags';
import { readInput } from '../input';
import { checkOutputs, writeOutputs } from '../output';
import { printNote } from '../terminal';
import { withThreads } from '../threads';
import { readAndList, readSource } from './source';

interface ExportFlags {
  output: string;
  to?: string;
  shader?: string;
  model?: string;
  replace?: string[];
  material?: string;
}

const FLAG_TARGETS = { model: 'gltf', replace: 'gltf', shader: 'unity' } as const;

export async function runExport(path: string, command: Command): Promise<void> {
  const flags = command.opts<ExportFlags>();
  const { output, replace } = flags;
  const named = EXPORT_TARGETS.find(
    (target) => target !== 'three' && TARGET_EXTENSIONS[target] === extensionOf(output),
  );
  if (named && (!flags.to || (flags.to === 'json' && named === 'zip'))) command.setOptionValue('to', named);
  const { to, shader } = readFlags(command, exportSchema);
  checkFlags(flags, to, named);

  // Every file that is read, so that no output lands on one.
  const inputs = [path];
  const model = to === 'gltf' ? await readModel(flags.model ?? 'sphere', inputs) : undefined;
  checkOutputs([output], inputs);
  const source = await readSource(path, flags.material, inputs);
  const work = (workers: Workers): Promise<Exported> => exportMaterial(source, { to, shader, model, replace }, workers);
  const exported = await (gainsFromThreads(source) ? withThreads(work) : work(inlineWorkers)).catch(
    (error: unknown) => {
      const isAboutModel = model && isInputError(error) && error.message.startsWith(model.name);
      throw isInputError(error) && !isAboutModel ? new InputError(`${path}: ${error.message}`) : error;
    },
  );
  const [files, notes] = [exported.files, [...source.notes, ...exported.notes]];
  await writeOutputs(to === 'three' ? intoFolder(files, output, notes) : [{ ...files[0], name: output }], inputs);
  for (const note of notes) printNote(note);
  console.log(output);
}

/** Starting threads and copying files to them costs more than it saves, unless two large maps must be decoded. */
function gainsFromThreads({ textures }: MaterialBundle): boolean {
  const slow = Object.values(textures).filter(
    ({ bytes }) => bytes.length > 2 ** 20 && sniffImageFormat(bytes) !== 'png',
  );
  return slow.length > 1;
}

function checkFlags(flags: ExportFlags, to: ExportTarget, named?: ExportTarget): void {
  for (const [flag, target] of Object.entries(FLAG_TARGETS)) {
    if (flag in flags && to !== target)
      throw new InputError(`--${flag} goes with --to ${target}, not with --to ${to}.`);
  }
  if ((named && named !== to) || extensionOf(flags.output) === 'gltf') {
    const what = to === 'three' ? 'a folder' : `a .${TARGET_EXTENSIONS[to]} file`;
    throw new InputError(`${flags.output}: --to ${to} writes ${what}.`);
  }
}

async function readModel(given: string, inputs: string[]): Promise<ModelFile> {
  const bundled = !existsSync(given) && bundledModels.find(({ path }) => stemOf(path) === given.toLowerCase());
  // The command runs from dist/lib, and the bundled files lie in dist/app.
  const name = bundled ? join(import.meta.dirname, '../app', bundled.path) : given;
  inputs.push(name);
  return { name, bytes: await readInput(name), readRelative: readAndList(name, inputs) };
}

/** The folder may be the user's own project, or an example that they have built on, so only the material is replaced. */
function intoFolder(files: NamedBytes[], folder: string, notes: string[]): NamedBytes[] {
  const kept = files.filter(({ name }) => !name.startsWith(MATERIAL_FOLDER) && existsSync(join(folder, name)));
  if (kept.length > 0) notes.push(`These files exist, and were kept: ${kept.map(({ name }) => name).join(', ')}.`);
  return files.filter((file) => !kept.includes(file)).map(({ name, bytes }) => ({ name: join(folder, name), bytes }));
}
