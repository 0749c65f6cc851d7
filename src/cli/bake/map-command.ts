import type { Command } from 'commander';
import type { z } from 'zod';
import { addFlags } from '../flags';
import type { Batch } from './batch';

export type BatchFiles = Pick<Batch, 'inputs' | 'output' | 'suffix'>;

interface MapCommand {
  name: string;
  summary: string;
  inputs: [name: string, description: string];
  /** Ends each file's name in a folder of results. */
  suffix: string;
  schema: z.ZodObject;
  run: (files: BatchFiles, command: Command) => Promise<void>;
}

/** Declares a command that makes one image from each of its inputs. */
export function addMapCommand(program: Command, { name, summary, inputs, suffix, schema, run }: MapCommand): Command {
  const command = program
    .command(name)
    .description(summary)
    .argument(`<${inputs[0]}...>`, inputs[1])
    .requiredOption(
      '-o, --output <path>',
      `A .png or .tga file, or a folder that gets <name>${suffix}.png for each input.`,
    );
  return addFlags(command, schema).action((paths: string[], { output }: { output: string }) =>
    run({ inputs: paths, output, suffix }, command),
  );
}
