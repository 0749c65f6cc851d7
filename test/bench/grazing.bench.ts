import { formatMs, type Row, runInBrowser, withSite } from './harness';

const PAGE = 'test/bench/grazing-page.ts';

/** Notes when the verdict changes, and the longest that the page goes without running a timer. */
const WATCH = `new Promise((resolve) => {
  const start = performance.now();
  let [last, stallMs, firstMs] = [start, 0, undefined];
  const timer = setInterval(() => {
    const now = performance.now();
    [stallMs, last] = [Math.max(stallMs, now - last), now];
    const verdict = document.querySelector('.grazing-verdict h2')?.textContent ?? '';
    if (verdict.includes('°')) firstMs ??= now - start;
    if (!verdict.includes('holds')) return;
    clearInterval(timer);
    resolve({ firstMs, wholeMs: now - start, stallMs });
  }, 5);
  [...document.querySelectorAll('[role=tab]')].find((tab) => tab.textContent === 'Grazing').click();
})`;

/** From a click on the stage's tab, with the bundled 1024² brick, so loading and the first frame are included. */
function timeStage() {
  return withSite('dist/app', async (page, url): Promise<Row[]> => {
    await page.goto(url);
    await page.getByText('triangles').waitFor();
    await page.waitForTimeout(3000);
    const { firstMs, wholeMs, stallMs } = (await page.evaluate(WATCH)) as Record<string, number>;
    const costs = page.getByText(/^[\d.]+ ms$/);
    await costs.nth(4).waitFor({ timeout: 120_000 });
    const [labels, texts] = [await page.locator('.pane-label').allTextContents(), await costs.allTextContents()];
    return [
      { what: 'Stage, 1024², first point', ours: formatMs(firstMs), target: '1 s' },
      { what: 'Stage, 1024², 0° to 89°', ours: formatMs(wholeMs), target: '5 s' },
      { what: 'Stage, longest stall of the page meanwhile', ours: formatMs(stallMs) },
      ...labels.map((label, index) => ({ what: `Stage, one pane at 70°: ${label}`, ours: texts[index] })),
    ];
  });
}

export async function* run(): AsyncGenerator<Row> {
  for (const sidePx of [1024, 4096]) {
    const { firstMs, wholeMs } = (await runInBrowser(PAGE, 'timeCurve', sidePx)) as Record<string, number>;
    const [firstTarget, wholeTarget] = sidePx === 1024 ? ['1 s', '5 s'] : [];
    yield { what: `measureBreakdown, ${sidePx}², first point`, ours: formatMs(firstMs), target: firstTarget };
    yield { what: `measureBreakdown, ${sidePx}², 0° to 85°`, ours: formatMs(wholeMs), target: wholeTarget };
  }
  yield* await timeStage();
  const worst = (await runInBrowser(PAGE, 'worstOnGrooves')) as Record<string, number>;
  yield { what: 'V-grooves: hidden share, from the closed form', ours: worst.hidden.toFixed(4), target: '0.02' };
  for (const [technique, target] of Object.entries({ flat: '1.5°', normal: '1.5°', pom: '2°' })) {
    yield {
      what: `V-grooves: ${technique} error, from the closed form`,
      ours: `${worst[technique].toFixed(2)}°`,
      target,
    };
  }
}
