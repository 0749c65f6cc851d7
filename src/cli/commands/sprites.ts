import type { Command } from 'commander';
import { ownSheetSchema, spriteBakeSchema } from '../../core/sprites/schema';
import { addFlags, readFlags } from '../flags';

export function addCommand(program: Command): void {
  const command = program
    .command('sprites')
    .description('Bake models into sprite sheets with normal pages and a Phaser atlas.')
    .argument('<model...>', 'Models in .vox, .glb or .gltf, shapes in .json or .mjs, or your own pictures or atlases.')
    .requiredOption('-o, --output <folder>', 'Where the sheets go.');
  addFlags(addFlags(command, spriteBakeSchema), ownSheetSchema).action(
    async (paths: string[], { output }: { output: string }) => {
      const settings = { bake: readFlags(command, spriteBakeSchema), own: readFlags(command, ownSheetSchema) };
      const { bakeSheets } = await import('../sprites/bake-sheets');
      await bakeSheets(paths, output, settings);
    },
  );
}
