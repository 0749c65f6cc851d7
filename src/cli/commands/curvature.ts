import type { Command } from 'commander';
import { curvatureSchema } from '../../core/normals/bake-schema';
import { MAP_SUFFIXES } from '../../core/normals/suffixes';
import { addMapCommand } from '../bake/map-command';

export function addCommand(program: Command): void {
  addMapCommand(program, {
    name: 'curvature',
    summary: 'Derive curvature from a height map: ridges light, hollows dark.',
    inputs: ['height', 'Height maps.'],
    suffix: MAP_SUFFIXES.curvature,
    schema: curvatureSchema,
    run: async (files, command) => (await import('../bake/run')).curvature(files, command),
  });
}
