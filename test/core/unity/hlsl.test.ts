import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findProgram } from '../../../scripts/chromium.js';
import { toBase64 } from '../../../src/core/data-uri';
import { srgbToLinear } from '../../../src/core/image/srgb';
import { guidOfMeta, readTextureMeta } from '../../../src/core/unity/meta';
import { readMat } from '../../../src/core/unity/read-mat';
import { SHADER_SOURCE } from '../../../src/core/unity/shader-source';
import { runInBrowser } from '../../bench/harness';
import { scratchFolder } from '../../support/cli';
import { SAMPLE_SETTINGS, sampleBundle } from '../../support/export-samples';
import { unityExport } from '../../support/unity-package';
import { compileStage } from './compile-hlsl';

const hasCompilers = findProgram('glslangValidator') && findProgram('spirv-cross');
if (!hasCompilers) console.warn('Skipping the HLSL tests: install glslang-tools and spirv-cross.');

const RGB = 'UNITY_NO_DXT5nm';
const ENCODINGS = { rgb: [RGB], ag: ['UNITY_ASTC_NORMALMAP_ENCODING'], rgOrAg: [] };

/** What Unity would hand the shader for an exported material. */
async function asUnityLoadsIt(name: string) {
  const { assets, bytesOf, textOf } = await unityExport(await sampleBundle(SAMPLE_SETTINGS[name]));
  const { floats, colors, textures, keywords } = readMat(bytesOf('Sample.mat')!, name);
  const files = Object.entries(textures).flatMap(([property, texture]) => {
    const asset = assets.find((each) => texture!.guid && guidOfMeta(textOf(`${each.name}.meta`)) === texture!.guid);
    const meta = asset && textOf(`${asset.name}.meta`);
    return meta
      ? [[property, { base64: toBase64(asset.bytes), isSrgb: /sRGBTexture: 1/.test(meta), ...readTextureMeta(meta) }]]
      : [];
  });
  const numbers = {
    ...floats,
    ...colors,
    _Color: colors._Color!.map((value, index) => (index < 3 ? srgbToLinear(value) : value)),
    _MainTex_ST: [...textures._MainTex!.scale, ...textures._MainTex!.offset],
  };
  const state = { isDoubleSided: floats._Cull === 0, blends: floats._DstBlend !== 0 };
  return { name, shader: textOf('.shader'), keywords, numbers, files: Object.fromEntries(files), ...state };
}

describe.skipIf(!hasCompilers)('the exported HLSL', () => {
  it('gives the golden colours, and our GLSL’s picture for every option', { timeout: 180_000 }, async () => {
    const folder = scratchFolder();
    const loaded = await Promise.all(Object.keys(SAMPLE_SETTINGS).map(asUnityLoadsIt));
    const compiled = {};
    const programOf = (keywords: string[]) =>
      (compiled[keywords.join()] ??= {
        vertexShader: compileStage(loaded[0].shader, 'vert', 'vert', keywords, folder),
        fragmentShader: compileStage(loaded[0].shader, 'frag', 'frag', keywords, folder),
      });
    const programs = Object.fromEntries(Object.entries(ENCODINGS).map(([name, defines]) => [name, programOf(defines)]));
    const samples = loaded.map((sample) => ({ ...sample, shader: '', program: programOf([RGB, ...sample.keywords]) }));
    const page = resolve('test/core/unity/hlsl-page.ts');
    const { golden, pictures } = await runInBrowser(page, 'run', { programs, numbers: loaded[0].numbers }, samples);
    expect(golden.published).toBeLessThan(1 / 255);
    expect(golden.repaired).toBeLessThan(1 / 255);
    for (const { name, covered, share } of pictures) {
      expect(covered, name).toBeGreaterThan(1500);
      // Rounding decides a few pixels on silhouettes and where one bump hides another.
      expect(share, name).toBeLessThan(0.002);
    }
  });

  it('compiles in every pass, with all of its keywords on', () => {
    const passes = [...SHADER_SOURCE.matchAll(/HLSLPROGRAM([^]*?)ENDHLSL/g)].map(([, pragmas]) => pragmas);
    expect(passes).toHaveLength(4);
    for (const pragmas of passes) {
      const keywords = pragmas.match(/\b_[A-Z_]+$/gm)!;
      for (const stage of ['vert', 'frag'] as const) {
        const [, entry] = new RegExp(`#pragma ${stage}\\w+ (\\w+)`).exec(pragmas)!;
        expect(compileStage(SHADER_SOURCE, stage, entry, keywords, scratchFolder())).toContain('void main()');
      }
    }
  });
});

it('fits the SRP Batcher, and declares every property and keyword that a material sets', async () => {
  const declared = [...SHADER_SOURCE.matchAll(/^ *(?:\[.*\] )*(_\w+) \("[^"]*", (\w+)/gm)];
  const [, batched] = /CBUFFER_START\(UnityPerMaterial\)([^]*?)CBUFFER_END/.exec(SHADER_SOURCE)!;
  const [, hlsl] = /HLSLINCLUDE([^]*?)ENDHLSL/.exec(SHADER_SOURCE)!;
  const readByHlsl = declared.filter(([, name, type]) => type !== '2D' && new RegExp(`\\b${name}\\b`).test(hlsl));
  const inBuffer = batched.match(/_\w+/g)!.filter((name) => !/_(ST|TexelSize)$/.test(name));
  expect(new Set(readByHlsl.map(([, name]) => name))).toEqual(new Set(inBuffer));

  for (const settings of Object.values(SAMPLE_SETTINGS)) {
    const { bytesOf } = await unityExport(await sampleBundle(settings));
    const { floats, colors, textures, keywords } = readMat(bytesOf('Sample.mat')!, 'Sample.mat');
    expect(new Set(Object.keys({ ...floats, ...colors, ...textures }))).toEqual(
      new Set(declared.map(([, name]) => name)),
    );
    for (const keyword of keywords) expect(SHADER_SOURCE).toMatch(new RegExp(`shader_feature_local.* ${keyword}\\b`));
  }
});
