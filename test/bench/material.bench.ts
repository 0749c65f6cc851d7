import { formatMs, median, medianMs, type Row, runInBrowser, timeCli, versus } from './harness';

export async function* run(): AsyncGenerator<Row> {
  for (const anisotropy of [1, 8]) {
    // In about one page of five, software GL runs one of the programs a third slower for the whole life of the page.
    const pages = [];
    for (let page = 0; page < 5; page++)
      pages.push(await runInBrowser('test/bench/material-page.ts', 'frameTimes', 12, anisotropy));
    const [ours, phong, standard] = ['ours', 'phong', 'standard'].map((name) =>
      median(pages.map((times) => median(times[name]))),
    );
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
