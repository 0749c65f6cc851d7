import type { Command } from 'commander';
import type { CheckFlags } from '../check/run';

export function addCommand(program: Command): void {
  program
    .command('check')
    .summary('Say what is wrong with normal maps and models.')
    .description('Say what each image or glTF model is, and what is wrong with it. Folders are searched throughout.')
    .argument('<files...>', 'Images, .glb and .gltf models, and folders.')
    .option('--json', 'Prints an array with an entry for each file.')
    .option('--strict', 'Exits with status 1 if there is any finding.')
    .option('--ignore <codes>', 'Leaves these findings out, such as "seam,alpha-data".')
    .option(
      '--height <file>',
      'A height map of the same surface. By default, one checked beside the map and named like it.',
    )
    .option('--tiled', 'The maps are meant to repeat, so a seam is a finding.')
    .action(async (paths: string[], flags: CheckFlags) => (await import('../check/run')).runCheck(paths, flags));
}
