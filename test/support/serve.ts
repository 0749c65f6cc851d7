import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { CLI } from './cli';

/** Runs `normal-lab open` for the length of the test, and gives its address. */
export function serve(files: string[] = [], cli = CLI) {
  const child = spawn(process.execPath, [cli, 'open', ...files, '--port', '0', '--no-browser']);
  onTestFinished(() => void child.kill());
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  return Promise.race([
    once(child.stdout, 'data').then(([text]) => String(text).trim()),
    new Promise<string>((_, reject) => child.on('close', () => reject(new Error(errors)))),
  ]);
}
