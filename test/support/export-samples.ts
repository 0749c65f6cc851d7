import { createRaster } from '../../src/core/image/raster';
import { writeImage } from '../../src/core/image/write';
import { SAMPLER_DEFAULTS } from '../../src/core/material/defaults';
import { defaultMaterial } from '../../src/core/material/json';
import type { MaterialSettings } from '../../src/core/material/schema';

const [WIDTH, HEIGHT, TAU] = [64, 32, 2 * Math.PI];

async function png(name: string, channels: 1 | 3 | 4, texel: (u: number, v: number) => number[]) {
  const raster = createRaster(WIDTH, HEIGHT, channels, 8);
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const values = texel(((i % WIDTH) + 0.5) / WIDTH, (Math.floor(i / WIDTH) + 0.5) / HEIGHT);
    raster.data.set(
      values.map((value) => Math.round(value * 255)),
      i * channels,
    );
  }
  return { name, bytes: await writeImage(raster, 'png') };
}

/** Stored X, Y and Z of a smooth relief that no flip or turn leaves the same. */
export function sampleNormal(u: number, v: number) {
  const [x, y] = [0.45 * Math.sin(TAU * (u + v)), 0.4 * Math.cos(TAU * v + 1)];
  return [x, y, Math.sqrt(1 - x * x - y * y)].map((value) => value / 2 + 0.5);
}

/** A material with three small maps. Its normal map is stored as its settings say. */
export async function sampleBundle(given: Partial<MaterialSettings> = {}) {
  const settings = defaultMaterial({ name: 'Sample', ...given });
  const stored = (u: number, v: number) => {
    const [x, up, z] = sampleNormal(u, v);
    const y = settings.green === 'down' ? 1 - up : up;
    const packed = [1, y, 0, x];
    return { rgb: [x, y, z, 1], rg: [x, y, 0, 1], ag: packed, rgOrAg: packed, rrrg: [x, x, x, y] }[
      settings.normalFormat
    ];
  };
  const wave = (phase: number) => 0.5 + 0.45 * Math.sin(TAU * phase);
  const textures = {
    map: await png('colour.png', 4, (u, v) => [wave(u), wave(v + 0.1), wave(u - v), wave(u + 0.3)]),
    normalMap: await png('normals.png', 4, stored),
    heightMap: await png('heights.png', 1, (u, v) => [wave(2 * u + 0.2) * wave(v + 0.4)]),
  };
  return { settings, textures };
}

const sampler = (settings: object) => ({ ...SAMPLER_DEFAULTS, ...settings });

/** Between them they move every option off its default. */
export const SAMPLE_SETTINGS: Record<string, Partial<MaterialSettings>> = {
  defaults: {},
  tuned: { color: '#e0a070', shininess: 1.5, ambient: 0.2, normalScale: 1.6, tiling: [2.5, 1.5], offset: [0.1, 0.3] },
  'green down': { green: 'down', shininess: 4 },
  DXT5nm: { normalFormat: 'ag' },
  'BC5, green down': { normalFormat: 'rg', green: 'down' },
  'RG or AG': { normalFormat: 'rgOrAg' },
  RRRG: { normalFormat: 'rrrg' },
  flat: { technique: 'flat', normalScale: 2 },
  'as published': { asPublished: true, vertexColors: true },
  parallax: { technique: 'parallax', depth: 0.05, tiling: [-1.5, 2] },
  'URP parallax': { technique: 'parallaxUrp', depth: 0.08, asPublished: true },
  'parallax occlusion': { technique: 'pom', depth: 0.06, selfShadow: true, doubleSided: true, tiling: [1, -2] },
  Toksvig: { toksvig: true, shininess: 2, normalScale: 1.3, tiling: [12, 12] },
  mask: { alphaMode: 'mask', alphaCutoff: 0.3, opacity: 0.9, doubleSided: true },
  blend: { alphaMode: 'blend', opacity: 0.6 },
  samplers: {
    technique: 'parallax',
    tiling: [2, 1.5],
    offset: [0.2, 0.1],
    mapSampler: sampler({ uvSet: 1, scale: [1.5, 0.5], offset: [0.1, 0.2], rotationRad: 0.5, wrapU: 'mirror' }),
    normalMapSampler: sampler({ scale: [0.7, 1.2], rotationRad: -0.3, wrapV: 'clamp' }),
  },
};
