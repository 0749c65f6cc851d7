import { constants } from 'node:os';
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { messageOf } from '../core/errors';
import { printNote } from './terminal';

// Each of these files declares its command and imports the work only when it runs, so that --help starts fast.
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { eager: true, import: 'addCommand' });

const program = new Command('normal-lab')
  .description(description)
  .version(version, '-V, --version', 'Print the version.')
  .helpOption('-h, --help', 'Print this help.')
  .helpCommand('help [command]', 'Print a command’s help.')
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'normal-lab:')) })
  .exitOverride();
for (const addCommand of Object.values(commands)) addCommand(program);

// Leaving through process.exit runs the handlers that remove half-written files.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early.
  if (error.code === 'EPIPE') process.exit();
  printNote(`normal-lab: the results cannot be written: ${error.message}.`);
  process.exit(2);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) printNote(`normal-lab: ${messageOf(error)}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
