import type { Sampler, Shading } from './schema';

// Apart from the schema, so that an app which imports only the material does not load zod.

export const SHADING_DEFAULTS: Readonly<Shading> = {
  color: '#ffffff',
  shininess: 0.07,
  ambient: 0,
  normalFormat: 'rgb',
  green: 'up',
  normalScale: 1,
  tiling: [1, 1],
  offset: [0, 0],
  technique: 'normal',
  depth: 0.04,
  selfShadow: false,
  toksvig: false,
  asPublished: false,
  doubleSided: false,
  vertexColors: false,
  alphaMode: 'opaque',
  alphaCutoff: 0.5,
  opacity: 1,
};

export const SAMPLER_DEFAULTS: Readonly<Sampler> = {
  uvSet: 0,
  scale: [1, 1],
  offset: [0, 0],
  rotationRad: 0,
  wrapU: 'repeat',
  wrapV: 'repeat',
  filter: 'linear',
};

export const TEXTURE_SLOTS = ['map', 'normalMap', 'heightMap'] as const;
export type TextureSlot = (typeof TEXTURE_SLOTS)[number];

export const TECHNIQUES = ['flat', 'normal', 'parallax', 'parallaxUrp', 'pom'] as const;
export type Technique = (typeof TECHNIQUES)[number];
