import { formatMs, type Row, runInBrowser } from './harness';

const PAGE = 'test/bench/grazing-page.ts';

export async function* run(): AsyncGenerator<Row> {
  for (const sidePx of [1024, 4096]) {
    const { firstMs, wholeMs } = (await runInBrowser(PAGE, 'timeCurve', sidePx)) as Record<string, number>;
    const [firstTarget, wholeTarget] = sidePx === 1024 ? ['1 s', '5 s'] : [];
    yield { what: `measureBreakdown, ${sidePx}², first point`, ours: formatMs(firstMs), target: firstTarget };
    yield { what: `measureBreakdown, ${sidePx}², 0° to 85°`, ours: formatMs(wholeMs), target: wholeTarget };
  }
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
