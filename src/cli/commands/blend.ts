import type { Command } from 'commander';
import { blendSchema } from '../../core/normals/bake-schema';
import { MAP_SUFFIXES } from '../../core/normals/suffixes';
import { addMapCommand } from '../bake/map-command';

export function addCommand(program: Command): void {
  const suffix = MAP_SUFFIXES.blend;
  addMapCommand(program, {
    name: 'blend',
    summary: 'Lay a detail normal map on a base normal map.',
    inputs: ['base', 'Base normal maps.'],
    suffix,
    schema: blendSchema,
  })
    .requiredOption('--detail <map>', 'The detail normal map.')
    .action(async (inputs: string[], { output }: { output: string }, command: Command) => {
      await (await import('../bake/run')).blend({ inputs, output, suffix }, command);
    });
}
