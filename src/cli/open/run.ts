import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { InputError } from '../../core/errors';
import { systemCause } from '../input';
import { expandInputs } from './served-files';
import { createPlayground } from './server';
import { watchFiles } from './watch';

/** Fixed, because a browser keeps saved work by address. */
const USUAL_PORT = 4517;

async function listen(server: Server, wanted?: number): Promise<number> {
  const ports = wanted === undefined ? [...Array.from({ length: 20 }, (_, step) => USUAL_PORT + step), 0] : [wanted];
  let cause = '';
  for (const port of ports) {
    try {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      cause = systemCause(error);
    }
  }
  throw new InputError(`port ${wanted} cannot be used: ${cause}. Choose another with --port, or leave it out.`);
}

export async function runOpen(inputs: string[], options: { port?: number; browser: boolean }): Promise<void> {
  const changes = watchFiles(await expandInputs(inputs));
  const playground = await createPlayground(join(import.meta.dirname, '../app'), (await changes.next()).value);
  const port = await listen(playground.server, options.port);
  const url = `http://127.0.0.1:${port}/`;
  console.log(url);
  if (options.port === undefined && port !== USUAL_PORT) {
    console.error(
      `Port ${USUAL_PORT} is busy. Work saved in the browser stays with the address that it was saved under.`,
    );
  }
  console.error('The playground is running. Press Ctrl-C to stop it.');
  if (options.browser) {
    const sayToOpen = (): void => console.error('No browser could be started. Open the address above.');
    await (await import('open')).default(url).then((child) => child.on('error', sayToOpen), sayToOpen);
  }
  if (inputs.length > 0) for await (const watched of changes) playground.update(watched);
}
