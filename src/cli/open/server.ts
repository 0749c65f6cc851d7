import { createReadStream } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { lookup } from 'mrmime';
import { SERVED_EVENTS_PATH, SERVED_FILES_PATH, SERVED_TAG_ID } from '../../core/served';
import type { Watched } from './watch';

export interface Playground {
  server: Server;
  /** Serves these from now on, and tells the open pages. */
  update(watched: Watched): void;
}

/** A page elsewhere can point a name of its own at 127.0.0.1, but cannot forge these headers. */
function isOwnRequest({ headers, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  const isOwnHost = [`127.0.0.1${port}`, `localhost${port}`].includes(headers.host?.toLowerCase() ?? '');
  return isOwnHost && (!headers.origin || headers.origin === `http://${headers.host}`);
}

async function sendFile(response: ServerResponse, path: string, type: string, caching: string): Promise<void> {
  const info = await stat(path);
  if (!info.isFile()) throw new Error('not a file');
  const { size } = info;
  response.writeHead(200, { 'Content-Type': type, 'Content-Length': size, 'Cache-Control': caching });
  // No further than the length promised, should the file be growing.
  await (size > 0
    ? pipeline(createReadStream(path, { end: size - 1, highWaterMark: 2 ** 20 }), response)
    : response.end());
}

/** Requests are looked up in two lists, the app's files and the user's, so that no path is ever built from one. */
export async function createPlayground(appFolder: string, first: Watched): Promise<Playground> {
  const appFiles = new Map(
    (await readdir(appFolder, { recursive: true })).map((name) => [name.replaceAll(sep, '/'), join(appFolder, name)]),
  );
  const listeners = new Set<ServerResponse>();
  let watched = first;
  const announce = (response: ServerResponse): boolean => response.write(`data: ${JSON.stringify(watched.served)}\n\n`);

  async function page(): Promise<string> {
    const html = await readFile(join(appFolder, 'index.html'), 'utf8');
    if (watched.served.files.length === 0) return html;
    const json = JSON.stringify(watched.served).replaceAll('<', '\\u003c');
    return html.replace(
      '</head>',
      () => `<script type="application/json" id="${SERVED_TAG_ID}">${json}</script></head>`,
    );
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (!isOwnRequest(request)) return response.writeHead(403).end('This server answers only to localhost.');
    if (request.method !== 'GET' && request.method !== 'HEAD') return response.writeHead(405).end();
    const name = decodeURIComponent((request.url ?? '/').replace(/\?.*/s, '')).slice(1);
    if (name === '' || name === 'index.html') {
      return response
        .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' })
        .end(await page());
    }
    if (name === SERVED_EVENTS_PATH) {
      listeners.add(response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' }));
      return announce(response.on('close', () => listeners.delete(response)));
    }
    const usersFile = name.startsWith(SERVED_FILES_PATH) && watched.paths.get(name.slice(SERVED_FILES_PATH.length));
    if (usersFile) {
      response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
      return sendFile(response, usersFile, 'application/octet-stream', 'no-store');
    }
    const appFile = appFiles.get(name);
    if (!appFile) return response.writeHead(404).end('Not found.');
    // The names under assets/ hold their content's hash.
    return sendFile(
      response,
      appFile,
      lookup(name) ?? 'application/octet-stream',
      name.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    );
  }

  return {
    server: createServer((request, response) => {
      answer(request, response).catch(() =>
        response.headersSent ? response.destroy() : response.writeHead(404).end('Not found.'),
      );
    }),
    update(next) {
      watched = next;
      listeners.forEach(announce);
    },
  };
}
