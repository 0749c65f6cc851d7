import type { Command } from 'commander';
import { bakeSchema } from '../../core/normals/bake-schema';
import { MAP_SUFFIXES } from '../../core/normals/suffixes';
import { addMapCommand } from '../bake/map-command';
import { addSourceFlags, usesOtherSource } from '../sculpt/flags';

export function addCommand(program: Command): void {
  const suffix = MAP_SUFFIXES.normals;
  const command = addMapCommand(program, {
    name: 'bake',
    summary: 'Bake a normal map from heights, a sculpt or lit pictures.',
    inputs: ['input', 'Height maps, a simple mesh, or lit pictures.'],
    suffix,
    schema: bakeSchema,
  });
  command.options.find((option) => option.name() === 'strength')?.conflicts('depth');
  addSourceFlags(command);
  command.action(async (inputs: string[], { output }: { output: string }) => {
    if (usesOtherSource(inputs, command)) return (await import('../sculpt/run')).bakeOtherSource(inputs, command);
    await (await import('../bake/run')).bake({ inputs, output, suffix }, command);
  });
}
