import type { Command } from 'commander';
import { occlusionSchema } from '../../core/normals/bake-schema';
import { MAP_SUFFIXES } from '../../core/normals/suffixes';
import { addMapCommand } from '../bake/map-command';

export function addCommand(program: Command): void {
  addMapCommand(program, {
    name: 'occlusion',
    summary: 'Derive ambient occlusion from a height map.',
    inputs: ['height', 'Height maps.'],
    suffix: MAP_SUFFIXES.occlusion,
    schema: occlusionSchema,
    run: async (files, command) => (await import('../bake/run')).occlusion(files, command),
  });
}
