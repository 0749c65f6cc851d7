// Runs a TypeScript file with the project's Vite transforms, which Node 20 cannot do alone: `node scripts/run.js file.ts`.
import { resolve } from 'node:path';
import { createServer } from 'vite';

const [file] = process.argv.splice(2, 1);
const server = await createServer({
  server: { middlewareMode: true, watch: null, ws: false },
  optimizeDeps: { noDiscovery: true, entries: [] },
  cacheDir: 'node_modules/.vite-run',
  logLevel: 'warn',
});
try {
  await server.environments.ssr.runner.import(resolve(file));
} finally {
  await server.close();
}
