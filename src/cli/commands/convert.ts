import type { Command } from 'commander';
import { convertSchema } from '../../core/diagnose/convert-schema';
import { FIXES } from '../../core/diagnose/findings';
import { addFlags, readFlags } from '../flags';

export function addCommand(program: Command): void {
  const command = program
    .command('convert')
    .summary('Repair a normal map, or change its layout, green or format.')
    .description(
      'Rewrite a normal map as PNG or TGA, or as DDS or KTX2 with mips; or the maps inside a model, as a .glb.',
    )
    .argument('<map>', 'A normal map, or a .glb or .gltf model.')
    .requiredOption('-o, --output <file>', 'The file to write. Its extension gives its type.');
  addFlags(command, convertSchema)
    .option('--apply <fixes>', `Applies these fixes, even where "check" only offers them: ${FIXES.join(', ')}.`)
    .option('--ignore <codes>', 'Keeps --fix away from these findings, such as "alpha-data,tilt".')
    .option('--height <file>', 'A height map of the same surface, which tells a flipped red from a flipped green.')
    .action(async (path: string) => {
      const settings = readFlags(command, convertSchema);
      await (await import('../convert/run')).runConvert(path, settings, command.opts());
    });
}
