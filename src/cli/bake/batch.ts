import { totalmem } from 'node:os';
import { resolve } from 'node:path';
import { InputError, messageOf } from '../../core/errors';
import { extensionOf } from '../../core/files';
import type { Raster } from '../../core/image/raster';
import { checkImage } from '../../core/image/read';
import type { JobOptions, Workers } from '../../core/workers';
import { readInput } from '../input';
import { checkOutputs, writeOutputs } from '../output';
import { type ReportProgress, withProgress } from '../progress';
import { printNote } from '../terminal';
import { withThreads, workersFor } from '../threads';
import { createGate } from './memory-gate';
import { outputPaths } from './output-paths';

/** A 16-bit source, a 16-bit result and both files. */
const PEAK_BYTES_PER_TEXEL = 24;
const withinMemory = createGate(Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 2);

interface Report {
  /** Printed after the output's path. */
  result?: string;
  warning?: string;
}

export interface Batch {
  inputs: string[];
  output: string;
  suffix: string;
  bits?: 8 | 16;
  /** Files that are read besides the inputs, and must not be overwritten either. */
  alsoRead?: string[];
  derive(image: Raster, workers: Workers, input: string): Promise<Report & { map: Raster }>;
}

/** Hands a buffer to the worker instead of copying it. */
export function moving({ buffer, byteLength }: ArrayBufferView): JobOptions {
  // Part of a buffer may be Node's pool of small ones.
  return { transfer: buffer instanceof ArrayBuffer && buffer.byteLength === byteLength ? [buffer] : [] };
}

/** Makes one file from each input, on all cores. A file that fails is reported at the end, and stops no other. */
export async function runBatch(batch: Batch): Promise<void> {
  const inputs = [...new Map(batch.inputs.map((input) => [resolve(input), input])).values()];
  const outputs = outputPaths(inputs, batch.output, batch.suffix);
  const allRead = [...inputs, ...(batch.alsoRead ?? [])];
  checkOutputs(outputs, allRead);
  if (batch.bits === 16 && extensionOf(outputs[0]) === 'tga') {
    throw new InputError(`${outputs[0]}: TGA holds 8 bits a channel. Write a .png, or pass --bits 8.`);
  }

  const outcomes: (Report & { failure?: string })[] = [];
  const queue = inputs.entries();
  async function workThrough(workers: Workers, report: ReportProgress): Promise<void> {
    for (const [i, input] of queue) {
      outcomes[i] = await deriveFile(input, outputs[i], batch, workers).catch((error: unknown) => {
        const message = messageOf(error);
        return {
          failure: [input, outputs[i]].some((path) => message.startsWith(path)) ? message : `${input}: ${message}`,
        };
      });
      report(1, i);
    }
  }
  await withProgress(batch.output, inputs.length, (report) =>
    withThreads((workers) => Promise.all(Array.from({ length: workers.size }, () => workThrough(workers, report)))),
  );

  outcomes.forEach(({ failure, warning, result }, i) => {
    if (warning) printNote(`${inputs[i]}: ${warning}`);
    if (failure === undefined) console.log(result ? `${outputs[i]}\t${result}` : outputs[i]);
  });
  const failures = outcomes.flatMap(({ failure }) => failure ?? []);
  const tally = inputs.length > 1 ? [`${failures.length} of ${inputs.length} files failed.`] : [];
  if (failures.length > 0) throw new InputError([...tally, ...failures].join('\n'));
}

async function deriveFile(input: string, output: string, batch: Batch, threads: Workers): Promise<Report> {
  const file = await readInput(input);
  const { width, height } = await checkImage(file, input);
  const workers = batch.inputs.length === 1 ? workersFor({ width, height }, threads) : threads;
  return withinMemory(width * height * PEAK_BYTES_PER_TEXEL, async () => {
    const image = await workers.run('image', 'readImage', [file, input], moving(file));
    const { map, ...report } = await batch.derive(image, workers, input);
    const format = extensionOf(output) === 'tga' ? 'tga' : 'png';
    const bytes = await workers.run('bake', 'writeMapFile', [map, format], moving(map.data));
    await writeOutputs([{ name: output, bytes }], [input]);
    return report;
  });
}
