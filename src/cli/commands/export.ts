import type { Command } from 'commander';
import { exportSchema } from '../../core/export/schema';
import { addFlags } from '../flags';

export function addCommand(program: Command): void {
  const command = program
    .command('export')
    .summary('Write a material for three.js, glTF or Unity, or as JSON.')
    .description('Write a material for another program. What that program cannot hold is listed on stderr.')
    .argument('<material>', 'Material JSON or its .zip, a Unity .mat or a .unitypackage.')
    .requiredOption('-o, --output <path>', 'The file to write, or the folder for --to three.');
  addFlags(command, exportSchema)
    .option('--model <file>', 'For glTF: a .glb or .gltf, or a bundled model such as "vase". (default: "sphere")')
    .option('--replace <names...>', 'For glTF: the model’s materials to replace. Without it, every mesh is dressed.')
    .option('--material <name>', 'Which material to take from a .unitypackage that holds several.')
    .action(async (path: string) => (await import('../export/run')).runExport(path, command));
}
