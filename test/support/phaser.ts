import * as Phaser from 'phaser';
import { writeSpriteSheet } from '../../src/sprites';

/** Phaser loads these from memory as it would from a folder: the atlas names its pages, and they name their normals. */
async function serveFromMemory(sheet) {
  const [atlas, ...pages] = await writeSpriteSheet(sheet);
  const urls = new Map(pages.map(({ name, bytes }) => [name, URL.createObjectURL(new Blob([bytes]))]));
  const json = JSON.parse(new TextDecoder().decode(atlas.bytes), (_key, value) => urls.get(value) ?? value);
  return URL.createObjectURL(new Blob([JSON.stringify(json)]));
}

/** A stopped game with each sheet loaded under its name. `frame` draws once and reads the canvas, row 0 at the bottom. */
export async function startPhaser(sheets, width, height, maxLights) {
  const atlases = await Promise.all(sheets.map(serveFromMemory));
  const scene = await new Promise<Phaser.Scene>((created) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      width,
      height,
      banner: false,
      audio: { noAudio: true },
      render: { maxLights, antialiasGL: false },
      scene: {
        preload() {
          for (const [index, { name }] of sheets.entries()) this.load.multiatlas(name, atlases[index]);
        },
        create() {
          created(this);
        },
      },
    });
  });
  const { game } = scene;
  game.loop.sleep();
  const { gl } = game.renderer;
  return {
    scene,
    frame: (readWidth = width, readHeight = height) => {
      game.step(0, 16);
      const pixels = new Uint8Array(4 * readWidth * readHeight);
      gl.readPixels(0, 0, readWidth, readHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return pixels;
    },
    stop: () => {
      game.destroy(true);
      game.step(0, 16);
    },
  };
}
