import type { Command } from 'commander';
import { integrateSchema } from '../../core/normals/bake-schema';
import { MAP_SUFFIXES } from '../../core/normals/suffixes';
import { addMapCommand } from '../bake/map-command';

export function addCommand(program: Command): void {
  const suffix = MAP_SUFFIXES.height;
  addMapCommand(program, {
    name: 'height',
    summary: 'Recover a height map from a normal map, and print its depth.',
    inputs: ['map', 'Normal maps.'],
    suffix,
    schema: integrateSchema,
  }).action(async (inputs: string[], { output }: { output: string }, command: Command) => {
    await (await import('../bake/run')).height({ inputs, output, suffix }, command);
  });
}
