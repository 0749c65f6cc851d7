import type { Command } from 'commander';
import { bakeSchema } from '../../core/normals/bake-schema';
import { MAP_SUFFIXES } from '../../core/normals/suffixes';
import { addMapCommand } from '../bake/map-command';
import { addSourceFlags, usesOtherSource } from '../sculpt/flags';

export function addCommand(program: Command): void {
  const bake = addMapCommand(program, {
    name: 'bake',
    summary: 'Bake a normal map from heights, a sculpt or lit pictures.',
    inputs: ['input', 'Height maps, a simple mesh, or lit pictures.'],
    suffix: MAP_SUFFIXES.normals,
    schema: bakeSchema,
    async run(files, command) {
      if (!usesOtherSource(files.inputs, command)) return (await import('../bake/run')).bake(files, command);
      return (await import('../sculpt/run')).bakeOtherSource(files.inputs, command);
    },
  });
  bake.options.find((option) => option.name() === 'strength')?.conflicts('depth');
  addSourceFlags(bake);
}
