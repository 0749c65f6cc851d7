import { type Command, InvalidArgumentError } from 'commander';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('Allowed: a whole number from 0 to 65535.');
  return Number(text);
}

export function addCommand(program: Command): void {
  program
    .command('open', { isDefault: true })
    .description('Serve the playground on this computer alone, with these files loaded and followed as they are saved.')
    .argument('[files...]', 'Models, images, materials, zips or folders.')
    .option(
      '--port <number>',
      'The port to serve on; 0 takes any free one. (default: the first free from 4517)',
      parsePort,
    )
    .option('--no-browser', 'Only print the address.')
    .action(async (files: string[], options: { port?: number; browser: boolean }) => {
      await (await import('../open/run')).runOpen(files, options);
    });
}
