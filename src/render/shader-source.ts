import { TECHNIQUES } from '../core/material/defaults';
import frame from './glsl/frame.glsl?raw';
import inspect from './glsl/inspect.glsl?raw';
import stageInterface from './glsl/interface.glsl?raw';
import lighting from './glsl/lighting.glsl?raw';
import parallax from './glsl/parallax.glsl?raw';
import shading from './glsl/shading.glsl?raw';
import srgb from './glsl/srgb.glsl?raw';
import surfaceFragment from './glsl/surface.frag?raw';
import surfaceVertex from './glsl/surface.vert?raw';
import unpack from './glsl/unpack.glsl?raw';
import vectors from './glsl/vectors.glsl?raw';
import { FAULTS, OUTPUTS } from './inspect';

/** `nDotL` becomes `#define <prefix>N_DOT_L <value>`, so each list is numbered in one place. */
function defineAll(names: readonly string[], prefix: string, value: (index: number) => number): string {
  const constantCase = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toUpperCase();
  return names.map((name, index) => `#define ${prefix}${constantCase(name)} ${value(index)}`).join('\n');
}

const shared = [
  defineAll(TECHNIQUES, '', (index) => index),
  defineAll(OUTPUTS, 'OUTPUT_', (index) => index),
  defineAll(FAULTS, '', (index) => 1 << index),
  stageInterface,
  vectors,
];

export const VERTEX_SHADER = [...shared, frame, surfaceVertex].join('\n');
export const FRAGMENT_SHADER = [...shared, unpack, parallax, lighting, srgb, shading, inspect, surfaceFragment].join(
  '\n',
);
