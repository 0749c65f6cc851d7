import type { Command } from 'commander';
import { occlusionSchema } from '../../core/normals/bake-schema';
import { MAP_SUFFIXES } from '../../core/normals/suffixes';
import { addMapCommand } from '../bake/map-command';

export function addCommand(program: Command): void {
  const suffix = MAP_SUFFIXES.occlusion;
  addMapCommand(program, {
    name: 'occlusion',
    summary: 'Derive ambient occlusion from a height map.',
    inputs: ['height', 'Height maps.'],
    suffix,
    schema: occlusionSchema,
  }).action(async (inputs: string[], { output }: { output: string }, command: Command) => {
    await (await import('../bake/run')).occlusion({ inputs, output, suffix }, command);
  });
}
