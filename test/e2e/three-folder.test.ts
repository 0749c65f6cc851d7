import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { withSite } from '../bench/harness';
import { installPacked } from '../support/installed';
import { comparePictures } from '../support/playground';

it('the exported three folder builds against the packed package, and both of its pages show the material', async () => {
  const tools = ['three', 'react', 'react-dom', '@react-three/fiber', 'vite'];
  const { folder } = installPacked(tools);
  const node = (script: string, ...args: string[]) =>
    execFileSync(process.execPath, [`node_modules/${script}`, ...args], { cwd: folder });
  rmSync(join(folder, 'package.json'));
  node('normal-lab/dist/lib/cli.js', 'export', resolve('materials/brick/brick.json'), '--to', 'three', '-o', '.');
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  expect(Object.keys({ ...dependencies, ...devDependencies })).toEqual(['normal-lab', ...tools]);
  node('vite/bin/vite.js', 'build');

  const [plain, fiber] = await withSite(join(folder, 'dist'), async (page, url) => {
    await page.setViewportSize({ width: 200, height: 200 });
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    const pictures = [];
    for (const name of ['index.html', 'r3f.html']) {
      await page.goto(url + name);
      const brickRedPixels = async () => {
        const { data, channels } = (pictures[Number(name === 'r3f.html')] = decode(await page.screenshot()));
        return data.filter((red, i) => i % channels === 0 && red > data[i + 2] + 30).length;
      };
      await expect.poll(brickRedPixels, { timeout: 30_000 }).toBeGreaterThan(4000);
    }
    expect(errors).toEqual([]);
    return pictures;
  });
  expect(comparePictures(plain, fiber).mean).toBeLessThan(1);
});
