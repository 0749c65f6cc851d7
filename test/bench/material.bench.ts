import { formatMs, median, medianMs, type Row, runInBrowser, timeCli, versus } from './harness';

export async function* run(): AsyncGenerator<Row> {
  for (const anisotropy of [1, 8]) {
    const times = await runInBrowser('test/bench/material-page.ts', 'frameTimes', 40, anisotropy);
    const [ours, phong, standard] = [times.ours, times.phong, times.standard].map(median);
    const what = `Frame, textured sphere at 1280×720, anisotropy ${anisotropy}`;
    yield { what, ours: formatMs(ours), rival: versus('MeshPhongMaterial', phong, ours), target: '1.25×' };
    yield { what, ours: formatMs(ours), rival: versus('MeshStandardMaterial', standard, ours), target: '1.6×' };
  }
  yield {
    what: '`normal-lab --help`',
    ours: formatMs(await medianMs(() => timeCli(['--help']), 11)),
    target: '150 ms',
  };
}
