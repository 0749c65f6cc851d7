import { expect, it } from 'vitest';
import { blockByteCount, decodeBlocks } from '../../../src/core/image/bcn';
import { toRgba8 } from '../../../src/core/image/raster';
import { maxDifference, randomBytes } from './images';

const SIZE = 512;

/** What the browser's own texture unit reads from the blocks, with signed channels moved to 0..1. */
function decodeOnGpu(blocks, extension, constant) {
  const gl = new OffscreenCanvas(SIZE, SIZE).getContext('webgl2', { antialias: false, premultipliedAlpha: false });
  const fetch = 'texelFetch(blocks, ivec2(gl_FragCoord.xy), 0)';
  const shifted = constant.includes('SIGNED') ? `vec4(${fetch}.rg * 0.5 + 0.5, 0, 1)` : fetch;
  const program = gl.createProgram();
  for (const [type, body] of [
    [
      gl.VERTEX_SHADER,
      'void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0, 1); }',
    ],
    [gl.FRAGMENT_SHADER, `uniform highp sampler2D blocks; out highp vec4 texel; void main() { texel = ${shifted}; }`],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${body}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.compressedTexImage2D(
    gl.TEXTURE_2D,
    0,
    gl.getExtension(extension)[`COMPRESSED_${constant}_EXT`],
    SIZE,
    SIZE,
    0,
    blocks,
  );
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const texels = new Uint8Array(SIZE * SIZE * 4);
  gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  gl.getExtension('WEBGL_lose_context').loseContext();
  return texels;
}

// Only BC7 is defined to the bit. A GPU may also round signed ramps to 8 bits before they are moved.
it.each([
  ['bc1', 'WEBGL_compressed_texture_s3tc', 'RGBA_S3TC_DXT1', 1],
  ['bc1rgb', 'WEBGL_compressed_texture_s3tc', 'RGB_S3TC_DXT1', 1],
  ['bc2', 'WEBGL_compressed_texture_s3tc', 'RGBA_S3TC_DXT3', 1],
  ['bc3', 'WEBGL_compressed_texture_s3tc', 'RGBA_S3TC_DXT5', 1],
  ['bc4', 'EXT_texture_compression_rgtc', 'RED_RGTC1', 1],
  ['bc4s', 'EXT_texture_compression_rgtc', 'SIGNED_RED_RGTC1', 2],
  ['bc5', 'EXT_texture_compression_rgtc', 'RED_GREEN_RGTC2', 1],
  ['bc5s', 'EXT_texture_compression_rgtc', 'SIGNED_RED_GREEN_RGTC2', 2],
  ['bc7', 'EXT_texture_compression_bptc', 'RGBA_BPTC_UNORM', 0],
])('decodes random %s blocks as the GPU does', (format, extension, constant, tolerance) => {
  const blocks = randomBytes(blockByteCount(SIZE, SIZE, format));
  // Equal shares of BC7's modes meet every partition of each.
  for (let at = 0; format === 'bc7' && at < blocks.length; at += 16) blocks[at] = (blocks[at] | 1) << ((at / 16) % 8);
  const ours = decodeBlocks(blocks, SIZE, SIZE, format);
  const theirs = decodeOnGpu(blocks, extension, constant);
  const compared =
    ours.channels === 1 ? [ours.data, theirs.filter((_, i) => i % 4 === 0)] : [toRgba8(ours).data, theirs];
  expect(maxDifference(...compared)).toBeLessThanOrEqual(tolerance);
});
