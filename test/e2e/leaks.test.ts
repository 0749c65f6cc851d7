import { expect, it } from 'vitest';
import { countGlCalls, liveGlObjects } from '../support/gl-counter';
import { errorsOn, newProfile, openPlayground, settle } from '../support/playground';

it('is back to its GPU objects and its heap after 200 swaps of model, material and stage', {
  timeout: 600_000,
}, async () => {
  const context = await newProfile({ width: 640, height: 320 });
  await countGlCalls(context);
  const page = await openPlayground({ context });
  const devtools = await context.newCDPSession(page);
  const stages = await page.getByRole('tab').count();

  const choose = (name: string) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');

  /** Next model, next material, and now and then another stage, all by their keys. */
  const swap = async (count: number, stageEvery: number) => {
    for (let index = 0; index < count; index++) {
      const visitsStage = index % stageEvery === stageEvery - 1;
      const keys = visitsStage
        ? [String(2 + (Math.floor(index / stageEvery) % (stages - 1))), '1']
        : [index % 2 ? '.' : ']'];
      // Stages remember their last few results, up to a budget. With one material those add nothing the second time.
      if (visitsStage) await choose('Brick');
      for (const key of keys) {
        await page.keyboard.press(key);
        await settle(page);
      }
    }
  };
  const measure = async () => {
    for (const name of ['Brick', 'Wall']) await choose(name);
    await page.waitForTimeout(1500);
    await settle(page);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return { objects: await liveGlObjects(page), heapMb: (usedSize + backingStorageSize) / 1e6 };
  };

  // Once through everything first, since code and the bounded caches of decoded files rightly stay.
  await swap(4 * (stages - 1) + 1, 4);
  await swap(16, Infinity);
  const before = await measure();
  await swap(200, 20);
  const after = await measure();
  expect(await errorsOn(page)).toEqual([]);
  expect(after.objects).toEqual(before.objects);
  expect(after.heapMb - before.heapMb).toBeLessThan(5);
});
