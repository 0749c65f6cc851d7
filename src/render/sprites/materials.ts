import {
  CustomBlending,
  DoubleSide,
  GLSL3,
  MinEquation,
  NoBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Uniform,
  Vector3,
  Vector4,
  ZeroFactor,
} from 'three';
import { SUN_AMBIENT, SUN_SCREEN } from '../../core/sprites/camera';
import { MAX_LIGHTS, MAX_SHADOW_LIGHTS } from '../../core/sprites/light-choice';
import addPictureFragment from './glsl/add-picture.frag?raw';
import addPictureVertex from './glsl/add-picture.vert?raw';
import casterFragment from './glsl/caster.frag?raw';
import casterVertex from './glsl/caster.vert?raw';
import lighting from './glsl/lighting.glsl?raw';
import piece from './glsl/piece.glsl?raw';
import spaces from './glsl/spaces.glsl?raw';
import spriteFragment from './glsl/sprite.frag?raw';
import spriteVertex from './glsl/sprite.vert?raw';

/** Of one light's shadow map. The shader wraps columns with a mask, so they are a power of two. */
export const SHADOW_COLUMNS = 512;
export const SHADOW_ROWS = 96;

const OUTPUTS = { MERGED: 0, LIGHT: 1, UNDER_GRADE: 2, RELIT: 3, NORMALS: 4, PROBE: 5 };

const OVER = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor } as const;
const ADD = { ...OVER, blendDst: OneFactor, blendSrcAlpha: ZeroFactor, blendDstAlpha: OneFactor } as const;
const NEAREST_WINS = { ...OVER, blendDst: OneFactor, blendEquation: MinEquation } as const;

function spritePass(output?: number, blend: ShaderMaterialParameters = OVER): ShaderMaterialParameters {
  return {
    vertexShader: piece + spriteVertex,
    fragmentShader: lighting + spriteFragment,
    defines: output === undefined ? {} : { LIT: 1, OUTPUT: output },
    ...blend,
  };
}

const PASSES = {
  unlit: spritePass(),
  merged: spritePass(OUTPUTS.MERGED),
  light: spritePass(OUTPUTS.LIGHT),
  lightOverEverything: spritePass(OUTPUTS.LIGHT, ADD),
  underGrade: spritePass(OUTPUTS.UNDER_GRADE),
  relit: spritePass(OUTPUTS.RELIT),
  normals: spritePass(OUTPUTS.NORMALS),
  probe: spritePass(OUTPUTS.PROBE, { blending: NoBlending }),
  casters: { vertexShader: piece + casterVertex, fragmentShader: casterFragment, ...NEAREST_WINS },
  addPicture: { vertexShader: addPictureVertex, fragmentShader: addPictureFragment, ...ADD },
} satisfies Record<string, ShaderMaterialParameters>;
export type Pass = keyof typeof PASSES;

/** All passes share them. */
export type SpriteUniforms = Record<'colours' | 'normals' | 'shadowMap' | 'picture', Uniform<Texture | null>> &
  Record<'view' | 'storeTexels' | 'sun' | 'litRect', Uniform<Vector4>> &
  Record<'lightPlaces' | 'lightColours', Uniform<Float32Array>> & {
    grade: Uniform<Vector3>;
    useNormals: Uniform<boolean>;
    sharp: Uniform<boolean>;
    probed: Uniform<number>;
  };

export function createUniforms(): SpriteUniforms {
  return {
    colours: new Uniform(null),
    normals: new Uniform(null),
    shadowMap: new Uniform(null),
    picture: new Uniform(null),
    view: new Uniform(new Vector4()),
    storeTexels: new Uniform(new Vector4()),
    sun: new Uniform(new Vector4(...SUN_SCREEN, SUN_AMBIENT)),
    litRect: new Uniform(new Vector4()),
    lightPlaces: new Uniform(new Float32Array(4 * MAX_LIGHTS)),
    lightColours: new Uniform(new Float32Array(3 * MAX_LIGHTS)),
    grade: new Uniform(new Vector3()),
    useNormals: new Uniform(true),
    sharp: new Uniform(false),
    probed: new Uniform(0),
  };
}

export function createPassMaterial(pass: Pass, shadows: boolean, uniforms: SpriteUniforms): RawShaderMaterial {
  const { vertexShader, fragmentShader, defines, ...blend }: ShaderMaterialParameters = PASSES[pass];
  return new RawShaderMaterial({
    ...blend,
    name: `sprites ${pass}`,
    glslVersion: GLSL3,
    vertexShader: spaces + vertexShader,
    fragmentShader: spaces + fragmentShader,
    defines: { ...defines, ...OUTPUTS, MAX_LIGHTS, MAX_SHADOW_LIGHTS, SHADOW_COLUMNS, SHADOW_ROWS, SHADOWS: shadows },
    uniforms,
    side: DoubleSide,
    depthTest: false,
    depthWrite: false,
  });
}
