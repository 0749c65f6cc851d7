import type { Command } from 'commander';
import { integrateSchema } from '../../core/normals/bake-schema';
import { MAP_SUFFIXES } from '../../core/normals/suffixes';
import { addMapCommand } from '../bake/map-command';

export function addCommand(program: Command): void {
  addMapCommand(program, {
    name: 'height',
    summary: 'Recover a height map from a normal map, and print its depth.',
    inputs: ['map', 'Normal maps.'],
    suffix: MAP_SUFFIXES.height,
    schema: integrateSchema,
    run: async (files, command) => (await import('../bake/run')).height(files, command),
  });
}
