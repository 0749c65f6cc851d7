import { expect, it, onTestFinished } from 'vitest';
import { bakeSprites, box, modelFromShapes } from '../../../src/sprites';
import { startPhaser } from '../../support/phaser';

it('is loaded, placed and lit by Phaser, over several pages', async () => {
  const sheet = bakeSprites(modelFromShapes([box([-12, -12, 0], [12, 12, 24], '#c0c0c0')]), 'box', {
    pageSize: 256,
    sun: false,
  });
  expect(sheet.pages.length).toBeGreaterThan(1);
  const { scene, frame, stop } = await startPhaser([sheet], 200, 200, 1);
  onTestFinished(stop);
  expect(scene.textures.get('box').getFrameNames()).toHaveLength(8);
  const sprite = scene.add.image(100, 120, 'box', 'idle_d0_0').setLighting(true);
  scene.lights.enable().setAmbientColor(0);
  const light = scene.lights.addLight(0, 120, 1e5, 0xffffff, 1, 0);

  for (const name of ['idle_d0_0', 'idle_d6_0']) {
    sprite.setFrame(name);
    const wallsLitFrom = (x) => {
      light.x = x;
      const pixels = frame();
      return [84, 116].map((column) => pixels[4 * (200 * (200 - 110) + column)]);
    };
    // Each wall's normal has an X of 0.707, so a level light gives it 0.707 of 192.
    const lit = expect.closeTo(136, -1);
    expect(wallsLitFrom(2000)).toEqual([0, lit]);
    expect(wallsLitFrom(-1800)).toEqual([lit, 0]);
  }
});
