import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import * as THREE from 'three';
import { afterAll, expect, it } from 'vitest';
import { measureAngleError } from '../../../src/core/compress/angle-error';
import { BLOCK_FORMATS, COMPRESSED_FORMATS, FORMAT_LAYOUTS } from '../../../src/core/compress/formats';
import { buildNormalMips } from '../../../src/core/compress/mip-report';
import { compressNormalMap } from '../../../src/core/compress/write';
import type { Raster } from '../../../src/core/image/raster';
import { readImage } from '../../../src/core/image/read';
import { worstDifference } from '../../support/heights';
import { roughHills } from '../../support/normal-maps';

const renderer = new THREE.WebGLRenderer();
const loader = new KTX2Loader().detectSupport(renderer);
afterAll(() => {
  loader.dispose();
  renderer.dispose();
});

/** A mip level as the GPU decodes it. */
function readBack(texture: THREE.Texture, level: number): Raster {
  const [width, height] = [texture.width >> level, texture.height >> level];
  const material = new THREE.ShaderMaterial({
    uniforms: { map: { value: texture } },
    vertexShader: 'void main() { gl_Position = vec4(position, 1.0); }',
    fragmentShader: `uniform sampler2D map; void main() { gl_FragColor = texelFetch(map, ivec2(gl_FragCoord.xy), ${level}); }`,
  });
  const target = new THREE.WebGLRenderTarget(width, height);
  renderer.setRenderTarget(target);
  renderer.render(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material), new THREE.OrthographicCamera());
  const data = new Uint8Array(width * height * 4);
  renderer.readRenderTargetPixels(target, 0, 0, width, height, data);
  return { width, height, channels: 4, data };
}

const GPU_FORMATS = {
  bc1: THREE.RGBA_S3TC_DXT1_Format,
  dxt5nm: THREE.RGBA_S3TC_DXT5_Format,
  bc5: THREE.RED_GREEN_RGTC2_Format,
};

it.each(BLOCK_FORMATS)('decodes our %s DDS on the GPU as our reader does', async (format) => {
  const size = { width: 64, height: 32 };
  const file = await compressNormalMap(roughHills(64, 32, 1), { format, mips: false });
  const texture = new THREE.CompressedTexture([{ ...size, data: file.subarray(128) }], 64, 32, GPU_FORMATS[format]);
  texture.minFilter = THREE.NearestFilter;
  texture.needsUpdate = true;
  const ours = await readImage(file, 'map.dds', { rgba8: true });
  expect(worstDifference(readBack(texture, 0).data, ours.data)).toBeLessThanOrEqual(1);
});

it.each(COMPRESSED_FORMATS.flatMap((format) => FORMAT_LAYOUTS[format].map((layout) => ({ format, layout }))))(
  'loads $format ($layout) in three’s KTX2Loader, with the right normals at every level',
  async (options) => {
    const map = roughHills(64, 64);
    const file = await compressNormalMap(map, { container: 'ktx2', ...options });
    const texture = await new Promise<THREE.Texture>((done, fail) => loader.parse(file.slice().buffer, done, fail));
    expect(texture.colorSpace).toBe(THREE.NoColorSpace);
    for (const [level, { normals }] of buildNormalMips(map).entries()) {
      const { meanDeg } = measureAngleError(normals, readBack(texture, level), { format: options.layout });
      // Smaller levels pack more relief in a block. A flat or empty level would err by 20° or more.
      expect(meanDeg, `level ${level}`).toBeLessThan(
        { bc1: 15, dxt5nm: 5, bc5: 2, uastc: 8, etc1s: 15 }[options.format],
      );
    }
  },
);
