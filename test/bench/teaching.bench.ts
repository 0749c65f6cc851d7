import type { Page } from 'playwright';
import { COURSE } from '../../src/app/lessons/course';
import { writeLink } from '../../src/app/share/link';
import { formatMs, median, type Row, withSite } from './harness';

const PAUSE_MS = 2500;

/**
 * Runs in the page: the time from `act` until nothing is loading and the GPU has finished the frame that shows it.
 * Two more idle frames are waited for, and not counted, to be sure that no work follows.
 */
async function timeUntilDrawn(act: () => void) {
  const canvas = document.querySelector<HTMLCanvasElement>('.surface canvas')!;
  const gl = canvas.getContext('webgl2')!;
  // A canvas that has yet to follow the layout has yet to be drawn.
  const isResizing = () =>
    canvas.clientWidth !== canvas.parentElement!.clientWidth ||
    canvas.clientHeight !== canvas.parentElement!.clientHeight;
  const isBusy = () => !!document.querySelector('[aria-busy=true]') || isResizing();
  const start = performance.now();
  act();
  let end = 0;
  for (let calm = 0; calm < 3; ) {
    await Promise.resolve();
    const wasBusy = isBusy();
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    calm = wasBusy || isBusy() ? 0 : calm + 1;
    if (calm !== 1) continue;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    end = performance.now();
  }
  return end - start;
}

const time = (page: Page, act: string) => page.evaluate<number>(`(${timeUntilDrawn.toString()})(() => { ${act} })`);
const pressKey = (key: string, on = 'body') =>
  `document.querySelector('${on}').dispatchEvent(new KeyboardEvent('keydown', { key: '${key}', bubbles: true }))`;

async function repeat(count: number, measure: (index: number) => Promise<number>) {
  const times: number[] = [];
  for (let index = 0; index < count; index++) times.push(await measure(index));
  return times;
}

async function open(page: Page, address: string) {
  await page.goto('about:blank');
  await page.goto(address);
  await page.waitForSelector('.surface canvas[data-engine]');
  await time(page, '');
}

/** The median and the slowest step of each lesson. A pause before each key lets its assets load, as a teacher's does. */
async function stepRows(page: Page, url: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { id, title, steps } of COURSE.filter((lesson) => lesson.id.match(process.env.BENCH_LESSON ?? ''))) {
    await open(page, `${url}?lesson=${id}`);
    const times = await repeat(steps.length - 1, async () => {
      await page.waitForTimeout(PAUSE_MS);
      await time(page, '');
      return time(page, pressKey('ArrowRight'));
    });
    const redraw = median(await repeat(3, () => time(page, pressKey('d'))));
    rows.push({
      what: `Step change, ${title}`,
      ours: `${formatMs(median(times))} median, ${formatMs(Math.max(...times))} slowest`,
      rival: `redrawing one of its steps: ${formatMs(redraw)}`,
      target: 'under 300 ms',
    });
  }
  return rows;
}

const clickAt = (x: number, y: number) => `
  const pane = document.querySelector('.pane');
  for (const type of ['pointerdown', 'click']) pane.dispatchEvent(new MouseEvent(type, { clientX: ${x}, clientY: ${y}, bubbles: true }));`;

/** From the click until the card holds that pixel's numbers. */
const answerAt = (page: Page, x: number, y: number) =>
  page.evaluate<number>(`(async () => {
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.querySelector('.probe h2')?.textContent.includes('pixel ${x},')) resolve(observer.disconnect());
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      ${clickAt(x, y)}
    });
    document.body.getBoundingClientRect();
    return performance.now() - start;
  })()`);

async function probeRows(page: Page, url: string, name: string, model: string): Promise<Row[]> {
  await open(page, url + writeLink({ view: { model } }));
  const moveLight = async () => median(await repeat(7, () => time(page, pressKey('ArrowUp', '.light-handle'))));
  const plain = await moveLight();
  const answers = await repeat(8, async (index) => {
    const ms = await answerAt(page, 430 + 9 * index, 320);
    await time(page, '');
    return ms;
  });
  const frame = `one plain frame: ${formatMs(plain)}`;
  return [
    {
      what: `Probe answer, ${name}`,
      ours: `${formatMs(median(answers.slice(1)))} (the first, which loads and compiles: ${formatMs(answers[0])})`,
      rival: frame,
      target: 'a frame or two',
    },
    {
      what: `Moving the light with the probe on, ${name}`,
      ours: formatMs(await moveLight()),
      rival: frame,
      target: 'a frame or two',
    },
  ];
}

export async function* run(): AsyncIterable<Row> {
  yield* await withSite('dist/app', async (page, url) => [
    ...(await probeRows(page, url, 'wall', 'models/wall.glb')),
    ...(await probeRows(page, url, '248,640 triangles', 'models/samples/urn-sculpt.glb')),
    ...(await stepRows(page, url)),
  ]);
}
