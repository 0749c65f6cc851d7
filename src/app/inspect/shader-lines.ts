import forward from '../../core/unity/hlsl/forward.hlsl?raw';
import frame from '../../render/glsl/frame.glsl?raw';
import lighting from '../../render/glsl/lighting.glsl?raw';
import fragment from '../../render/glsl/surface.frag?raw';
import vertex from '../../render/glsl/surface.vert?raw';
import unpack from '../../render/glsl/unpack.glsl?raw';
import { SHADER_STEPS, type ShaderStep } from './shader-steps';

export type Language = 'glsl' | 'hlsl';

const listing = (files: Record<string, string>): string[] =>
  Object.entries(files).flatMap(([name, source]) => [`// ──── ${name} ────`, ...source.split(/\r?\n/)]);

export const LINES: Record<Language, string[]> = {
  glsl: listing({
    'frame.glsl': frame,
    'surface.vert': vertex,
    'unpack.glsl': unpack,
    'lighting.glsl': lighting,
    'surface.frag': fragment,
  }),
  hlsl: listing({ 'forward.hlsl': forward }),
};

/** Indices into `LINES`. */
export function linesOf(step: ShaderStep, language: Language): number[] {
  return SHADER_STEPS[step][language].map((piece) => LINES[language].findIndex((line) => line.includes(piece)));
}
