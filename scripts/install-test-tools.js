// Gets a browser, and the independent tools that tests check our output against. Tests skip a tool that is absent.
import { spawnSync } from 'node:child_process';
import { findChromium, findProgram } from './chromium.js';

const DEBIAN_PACKAGES = {
  glslangValidator: 'glslang-tools',
  'spirv-cross': 'spirv-cross',
  oiiotool: 'openimageio-tools',
  nvcompress: 'libnvtt-bin',
};

function aptGet(...args) {
  // `sudo -n` fails rather than stopping the run at a password prompt.
  const prefix = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  const [command, ...rest] = [...prefix, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  return spawnSync(command, rest, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
}

const wanted = Object.entries(DEBIAN_PACKAGES).flatMap(([program, name]) => (findProgram(program) ? [] : [name]));
if (!findChromium()) wanted.push('chromium', 'fonts-liberation');

if (wanted.length > 0 && findProgram('apt-get')) {
  console.error(`Installing ${wanted.join(', ')} for the tests.`);
  if (aptGet('update')) for (const name of wanted) aptGet('install', '-y', '--no-install-recommends', name);
}
if (!findChromium()) {
  process.exitCode = spawnSync('npx playwright install chromium', { stdio: 'inherit', shell: true }).status ?? 1;
}
