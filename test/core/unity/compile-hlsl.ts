import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAND_IN = readFileSync(new URL('./urp-stand-in.hlsl', import.meta.url), 'utf8');

/** One stage of a ShaderLab file as GLSL for WebGL2, by way of SPIR-V. */
export function compileStage(
  shaderLab: string,
  stage: 'vert' | 'frag',
  entry: string,
  keywords: string[],
  folder: string,
) {
  const [source, binary] = [join(folder, 'stage.hlsl'), join(folder, 'stage.spv')];
  const shared = /HLSLINCLUDE([^]*?)ENDHLSL/.exec(shaderLab)![1];
  writeFileSync(source, STAND_IN + shared.replace(/^ *#(include|pragma).*/gm, ''));
  const run = (program: string, args: string[]) => {
    try {
      return execFileSync(program, args, { encoding: 'utf8' });
    } catch (error) {
      throw new Error(error.stdout + error.stderr, { cause: error });
    }
  };
  const defines = keywords.map((keyword) => `-D${keyword}`);
  run('glslangValidator', ['-D', '-V', '-S', stage, '-e', entry, ...defines, '--amb', '-o', binary, source]);
  const glsl = run('spirv-cross', [binary, '--es', '--version', '300', '--glsl-emit-ubo-as-plain-uniforms']);
  // WebGL links by name, so both stages must agree on those of varyings and blocks.
  const blocks = [...glsl.matchAll(/^uniform (UnityPerMaterial|Scene) (\w+);/gm)];
  return blocks
    .reduce((text, [, type, name]) => text.replace(new RegExp(`\\b${name}\\b`, 'g'), `the${type}`), glsl)
    .replace(/^#version.*/, '')
    .replace(/SPIRV_Cross_Combined(_[A-Za-z]+?)(sampler_\w+)/g, '$1')
    .replace(stage === 'vert' ? /_entryPointOutput_/g : /\binput_/g, 'varying_');
}
