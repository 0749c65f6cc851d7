import { WebGLRenderer } from 'three';
import { bakeSprites, box, cylinder, modelFromShapes, SpriteRenderer, sphere } from '../../src/sprites';
import { startPhaser } from '../support/phaser';

const [WIDTH, HEIGHT] = [1280, 720];
const ROUNDS = 25;

const MODELS = {
  tank: [
    box([-11, -18, 0], [11, 18, 9], '#66773f'),
    sphere([0, 2, 9], 8, '#778844'),
    cylinder([0, 0, 13], [0, -26, 13], 1.5, '#556633'),
  ],
  house: [box([-16, -14, 0], [16, 14, 20], '#d8c8a8'), cylinder([0, 0, 20], [0, 0, 34], 22, '#a04830', 0)],
  tree: [cylinder([0, 0, 0], [0, 0, 14], 2, '#604020'), sphere([0, 0, 22], 12, '#3f7a3a')],
};

/** Evenly spread over the picture, the same in every run. */
const spread = (i) => [60 + ((i * 0.7548777) % 1) * (WIDTH - 120), 80 + ((i * 0.5698403) % 1) * (HEIGHT - 100)];

/** The same sprites and lights in both engines. Every kind of frame takes turns, and each waits for its pixels. */
export async function frameTimes(spriteCount, lightCount, radius) {
  const sheets = Object.entries(MODELS).map(([name, shapes]) => bakeSprites(modelFromShapes(shapes), name));
  const places = Array.from({ length: spriteCount }, (_, i) => spread(i)).sort((a, b) => a[1] - b[1]);
  const lightPlaces = Array.from({ length: lightCount }, (_, i) => spread(1000 + i));

  const gl = new WebGLRenderer({ antialias: false });
  gl.setSize(WIDTH, HEIGHT);
  const ours = new SpriteRenderer(gl, { quality: spriteCount > 50 ? 'high' : 'medium' });
  await ours.add(...sheets);
  const sprites = places.map(([x, y], i) => ({ sheet: sheets[i % 3], frame: i % 8, x, y: 2 * y }));
  const lights = lightPlaces.map(([x, y]) => ({ x, y: 2 * y, z: 40, radius, color: [0.3, 0.2, 0.1] }));
  const view = { left: 0, top: 0, width: WIDTH, height: HEIGHT };
  const ourFrame = (shining, design, castShadows = false) => {
    const context = gl.getContext();
    ours.castShadows = castShadows;
    gl.clear();
    ours.render({ sprites, lights: shining, view }, { design });
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
  };

  const phaser = await startPhaser(sheets, WIDTH, HEIGHT, lightCount);
  const images = places.map(([x, y], i) =>
    phaser.scene.add.image(x, y, sheets[i % 3].name, sheets[i % 3].frames[i % 8].name),
  );
  phaser.scene.lights.enable().setAmbientColor(0x55669e);
  for (const [x, y] of lightPlaces) phaser.scene.lights.addLight(x, y, radius, 0xffaa55, 0.6, 40);
  const phaserFrame = (isLit) => {
    for (const image of images) image.setLighting(isLit);
    phaser.frame(1, 1);
  };

  const frames = {
    unlit: () => ourFrame([], 'merged'),
    separate: () => ourFrame(lights, 'separate'),
    shadows: () => ourFrame(lights, 'merged', true),
    merged: () => ourFrame(lights, 'merged'),
    phaserUnlit: () => phaserFrame(false),
    phaserLit: () => phaserFrame(true),
  };
  const times = Object.fromEntries(Object.keys(frames).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, draw] of Object.entries(frames)) {
      const start = performance.now();
      draw();
      times[name].push(performance.now() - start);
    }
  }
  phaser.stop();
  return { times, stats: ours.stats };
}

export async function allFrameTimes(cases) {
  const results = [];
  for (const [spriteCount, lightCount, radius] of cases)
    results.push(await frameTimes(spriteCount, lightCount, radius));
  return results;
}
