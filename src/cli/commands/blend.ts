import type { Command } from 'commander';
import { blendSchema } from '../../core/normals/bake-schema';
import { MAP_SUFFIXES } from '../../core/normals/suffixes';
import { addMapCommand } from '../bake/map-command';

export function addCommand(program: Command): void {
  addMapCommand(program, {
    name: 'blend',
    summary: 'Lay a detail normal map on a base normal map.',
    inputs: ['base', 'Base normal maps.'],
    suffix: MAP_SUFFIXES.blend,
    schema: blendSchema,
    run: async (files, command) => (await import('../bake/run')).blend(files, command),
  }).requiredOption('--detail <map>', 'The detail normal map.');
}
