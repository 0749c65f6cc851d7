import type { Command } from 'commander';
import { curvatureSchema } from '../../core/normals/bake-schema';
import { MAP_SUFFIXES } from '../../core/normals/suffixes';
import { addMapCommand } from '../bake/map-command';

export function addCommand(program: Command): void {
  const suffix = MAP_SUFFIXES.curvature;
  addMapCommand(program, {
    name: 'curvature',
    summary: 'Derive curvature from a height map: ridges light, hollows dark.',
    inputs: ['height', 'Height maps.'],
    suffix,
    schema: curvatureSchema,
  }).action(async (inputs: string[], { output }: { output: string }, command: Command) => {
    await (await import('../bake/run')).curvature({ inputs, output, suffix }, command);
  });
}
