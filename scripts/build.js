// Builds the parts of dist/ that are older than the source: `node scripts/build.js [app] [lib] [types]`.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const INPUTS = [
  'src',
  'materials',
  'models',
  'thumbnails',
  'scripts',
  'index.html',
  'package-lock.json',
  'vite.config.ts',
  'vite.lib.config.ts',
];

function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return [path, ...readdirSync(path, { recursive: true }).map((name) => join(path, name))];
}

async function viteBuild(configFile) {
  const { build, createLogger } = await import('vite');
  const customLogger = createLogger('warn');
  const { warn } = customLogger;
  // Some codecs hold code for Node that a browser never reaches.
  customLogger.warn = (text) => text.includes('externalized for browser compatibility') || warn(text);
  await build({ configFile, logLevel: 'warn', customLogger });
}

/** Node's own module resolution wants file names in declarations, where the source has none. */
function addImportExtensions(file) {
  const named = (path) => (existsSync(join(dirname(file), `${path}.d.ts`)) ? `${path}.js` : `${path}/index.js`);
  const text = readFileSync(file, 'utf8');
  writeFileSync(
    file,
    text.replace(/(?<=(?:from |import ?\(?)['"])\.[^'"]*/g, (path) => named(path)),
  );
}

const PARTS = {
  async app() {
    await viteBuild('vite.config.ts');
    for (const folder of ['materials', 'models', 'thumbnails'])
      cpSync(folder, join('dist/app', folder), { recursive: true });
  },
  lib: () => viteBuild('vite.lib.config.ts'),
  types() {
    rmSync('dist/types', { recursive: true, force: true });
    execSync('npx tsc -p tsconfig.types.json', { stdio: 'inherit' });
    for (const file of filesUnder('dist/types')) if (file.endsWith('.d.ts')) addImportExtensions(file);
  },
};

const newestInputMs = Math.max(...INPUTS.flatMap(filesUnder).map((file) => statSync(file).mtimeMs));
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const stamp = `node_modules/.built-${part}`;
  if (existsSync(`dist/${part}`) && existsSync(stamp) && statSync(stamp).mtimeMs > newestInputMs) continue;
  console.error(`Building dist/${part}`);
  rmSync(stamp, { force: true });
  await PARTS[part]();
  writeFileSync(stamp, '');
}
