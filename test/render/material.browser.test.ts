import fc from 'fast-check';
import {
  BufferGeometry,
  CanvasTexture,
  Euler,
  InstancedMesh,
  Matrix4,
  Mesh,
  PlaneGeometry,
  PointLight,
  Quaternion,
  SphereGeometry,
  SRGBColorSpace,
  Vector3,
} from 'three';
import { describe, expect, it } from 'vitest';
import { NormalMappingMaterial, repackNormalMap, textureFromRaster } from '../../src';
import { TECHNIQUES } from '../../src/core/material/defaults';
import { LAYOUTS, NORMAL_FORMATS } from '../../src/core/normals/conventions';
import { degreesBetween } from '../support/angles';
import { canvasOf, FRONT, LEANS_UP, quad } from '../support/leaning-quad';
import { cameraFrom, draw, largestDifference, litScene, renderer, texelTexture } from '../support/render';

const rasterOf = (rgba: number[], width = 1, height = 1) => ({
  width,
  height,
  channels: 4 as const,
  data: Uint8Array.from(rgba),
});
const normalShown = (mesh) => {
  mesh.material.inspect = { output: 'normalWS', raw: true };
  return draw(litScene([0, 0, 1], mesh).scene, FRONT);
};

describe('as a drop-in', () => {
  it('lights a plain sphere rightly on the first frame, with no set-up', () => {
    const material = new NormalMappingMaterial({ normalMap: new CanvasTexture(canvasOf(LEANS_UP)), shininess: 64 });
    const { scene } = litScene([0, 1, 0], new Mesh(new SphereGeometry(1, 64, 32), material));
    expect(draw(scene, FRONT)[0]).toBeCloseTo(0.6, 1);
  });

  it.each([
    ['a flipped image', () => new CanvasTexture(canvasOf(LEANS_UP)), 0.6],
    [
      'an unflipped image, which hangs upside down',
      () => Object.assign(new CanvasTexture(canvasOf(LEANS_UP)), { flipY: false }),
      -0.6,
    ],
    ['a bare array', () => texelTexture(LEANS_UP), 0.6],
    ['a raster', () => textureFromRaster(rasterOf(LEANS_UP), 'normalMap'), 0.6],
    [
      'an image tagged sRGB',
      () => Object.assign(new CanvasTexture(canvasOf(LEANS_UP)), { colorSpace: SRGBColorSpace }),
      0.6,
    ],
  ])('reads green as up the picture of %s', (_, texture, y) => {
    expect(
      degreesBetween(normalShown(quad(new NormalMappingMaterial({ normalMap: texture() }))), [0, y, 0.8]),
    ).toBeLessThan(0.5);
  });

  it('shows a raster upright on three’s shapes and on glTF UVs alike', () => {
    const red = [255, 0, 0, 255];
    const blue = [0, 0, 255, 255];
    const map = textureFromRaster(rasterOf([...red, ...red, ...blue, ...blue], 2, 2), 'map');
    const material = new NormalMappingMaterial({ map, ambient: 1 });
    const gltfQuad = new BufferGeometry().copy(new PlaneGeometry(2, 2));
    for (let i = 0; i < 4; i++) gltfQuad.attributes.uv.setY(i, 1 - gltfQuad.attributes.uv.getY(i));
    for (const geometry of [new PlaneGeometry(2, 2), gltfQuad]) {
      expect([...draw(new Mesh(geometry, material), FRONT, 2).subarray(0, 3)]).toEqual([1, 0, 0]);
    }
  });

  it('takes the first directional light’s colour times its intensity', () => {
    const { scene, light } = litScene([0, 0, 1], quad(new NormalMappingMaterial({ color: 0 })));
    light.color.setRGB(0.2, 0.4, 0.1);
    light.intensity = 2;
    scene.add(litScene([0, 0, 1]).light);
    expect(largestDifference([0.4, 0.8, 0.2, 1], draw(scene, FRONT))).toBeLessThan(1e-4);
  });

  it('normalises a point light’s vector at each pixel', () => {
    const lamp = new PointLight(0xffffff, 1, 0, 0);
    lamp.position.set(0.3, 0, 0.4);
    const mesh = quad(new NormalMappingMaterial({ heightMap: texelTexture([0, 0, 0, 0]), shininess: 64 }));
    expect(draw(mesh.add(lamp), FRONT)[0]).toBeCloseTo(0.8, 3);
  });

  it('clones with shared textures and its own settings', () => {
    const source = new NormalMappingMaterial({
      normalMap: texelTexture(LEANS_UP),
      tiling: [2, 3],
      alphaMode: 'mask',
      shininess: 1,
    });
    const clone = source.clone();
    source.tiling.x = source.shininess = 9;
    expect(clone.normalMap).toBe(source.normalMap);
    expect([clone.tiling.x, clone.shininess, clone.alphaMode]).toEqual([2, 1, 'mask']);
    expect(degreesBetween(normalShown(quad(clone)), [0, 0.6, 0.8])).toBeLessThan(0.5);
  });

  it('shrinks a texture that is larger than the GPU allows', () => {
    const width = renderer.capabilities.maxTextureSize * 2;
    const normalMap = textureFromRaster(rasterOf(Array(width).fill(LEANS_UP).flat(), width), 'normalMap');
    expect(degreesBetween(normalShown(quad(new NormalMappingMaterial({ normalMap }))), [0, 0.6, 0.8])).toBeLessThan(
      0.5,
    );
  });
});

it.each(LAYOUTS)('decodes the %s layout, green up and down', (layout) => {
  for (const green of ['up', 'down'] as const) {
    const map = repackNormalMap(rasterOf([189, 81, 229, 255]), { format: 'rgb' }, { layout, green });
    const material = new NormalMappingMaterial({
      normalMap: textureFromRaster(map, 'normalMap'),
      normalFormat: layout,
      green,
    });
    expect(degreesBetween(normalShown(quad(material)), [0.48, -0.36, 0.8])).toBeLessThan(0.6);
  }
});

it('draws a transformed mesh or instance like the same mesh with its transform applied', () => {
  const material = new NormalMappingMaterial({
    normalMap: texelTexture([180, 90, 230, 255]),
    shininess: 0.3,
    doubleSided: true,
  });
  const angle = fc.double({ min: -1, max: 1, noNaN: true });
  const scale = fc.constantFrom(-2, -1, 1, 1.5, 3);
  fc.assert(
    fc.property(fc.tuple(angle, angle, angle), fc.tuple(scale, scale, scale), (angles, scales) => {
      const matrix = new Matrix4().compose(
        new Vector3(),
        new Quaternion().setFromEuler(new Euler(...angles)),
        new Vector3(...scales),
      );
      const applied = new PlaneGeometry(2, 2).applyMatrix4(matrix);
      if (matrix.determinant() < 0) applied.index!.array.reverse();
      const moved = quad(material);
      moved.applyMatrix4(matrix);
      const instanced = new InstancedMesh(new PlaneGeometry(2, 2), material, 1);
      instanced.setMatrixAt(0, matrix);
      const [expected, ...others] = [new Mesh(applied, material), moved, instanced].map((mesh) =>
        draw(litScene([0.3, 0.5, 0.8], mesh).scene, cameraFrom([0, 0, 1], 0.01)),
      );
      for (const other of others) expect(largestDifference(expected, other)).toBeLessThan(2e-3);
    }),
    { seed: 2, numRuns: 40 },
  );
});

it('gives finite colours and alpha 1 under every extreme', () => {
  const material = new NormalMappingMaterial({ heightMap: texelTexture([90, 90, 90, 255]) });
  const { scene, light } = litScene([0, 0, 1], quad(material));
  const settings = fc.record({
    shininess: fc.constantFrom(-0.07, 0, 0.07, 1e4),
    normalScale: fc.constantFrom(0, -3, 1e4),
    normalFormat: fc.constantFrom(...NORMAL_FORMATS),
    technique: fc.constantFrom(...TECHNIQUES),
    tiling: fc.constantFrom([0, 0], [1, 1]),
    normalMap: fc
      .constantFrom([0, 0, 0, 0], [255, 255, 255, 255], [128, 128, 128, 128])
      .map((texel) => texelTexture(texel)),
  });
  fc.assert(
    fc.property(settings, fc.constantFrom([0, 0, -1], [0, 0, 0], [1, 0, 0]), (options, toLight) => {
      Object.assign(material, options);
      light.position.fromArray(toLight);
      const pixel = draw(scene, FRONT);
      expect(pixel.every((value) => value >= 0 && value <= 2.01)).toBe(true);
      expect(pixel[3]).toBe(1);
    }),
    { seed: 3, numRuns: 60 },
  );
});

it('neither recompiles nor uploads when a number changes', () => {
  const material = new NormalMappingMaterial({ map: texelTexture([9, 9, 9, 255]), normalMap: texelTexture(LEANS_UP) });
  const { scene } = litScene([0, 0, 1], quad(material));
  const before = [...draw(scene, FRONT)];
  const versions = () => [material.version, material.map!.version, material.normalMap!.version];
  const versionsBefore = versions();
  Object.assign(material, {
    shininess: 2,
    normalScale: 0,
    ambient: 0.5,
    color: '#123456',
    tiling: [3, -2],
    offset: [0.1, 0],
    depth: 0.2,
  });
  expect([...draw(scene, FRONT)]).not.toEqual(before);
  expect(versions()).toEqual(versionsBefore);
});

it('cuts holes with an alpha mask, and otherwise ignores the map’s alpha', () => {
  const material = new NormalMappingMaterial({ map: texelTexture([255, 255, 255, 100]), ambient: 1 });
  expect([...draw(quad(material), FRONT)]).toEqual([1, 1, 1, 1]);
  material.alphaMode = 'mask';
  expect(draw(quad(material), FRONT)[0]).toBe(0);
  material.alphaCutoff = 0.3;
  expect(draw(quad(material), FRONT)[0]).toBe(1);
});

it.each(LAYOUTS)('widens and steadies the highlight of a shrunken %s checker by Toksvig’s factor', (layout) => {
  const [right, left] = [
    [204, 128, 230, 255],
    [51, 128, 230, 255],
  ];
  const checker = repackNormalMap(
    rasterOf([...right, ...left, ...left, ...right], 2, 2),
    { format: 'rgb' },
    { layout },
  );
  const normalMap = textureFromRaster(checker, 'normalMap');
  const material = new NormalMappingMaterial({
    normalMap,
    normalFormat: layout,
    color: 0,
    shininess: 1,
    tiling: [40, 40],
    toksvig: true,
  });
  const { scene } = litScene([0, 0, 1], quad(material));
  // The mean normal is (0, 0, 0.8), and the highlight is seen at its peak.
  const widened = (128 * 0.8) / (0.8 + 128 * 0.2);
  for (const offset of [0, 0.13, 0.31]) {
    material.offset = [offset, offset / 2];
    expect(draw(scene, FRONT)[0]).toBeCloseTo((1 + widened) / 129, 2);
  }
  material.toksvig = false;
  expect(draw(scene, FRONT)[0]).toBeGreaterThan(0.95);
});

it('writes the sRGB curve to the canvas, to within rounding', () => {
  const material = new NormalMappingMaterial({ ambient: 1 });
  const gl = renderer.getContext();
  const pixel = new Uint8Array(4);
  renderer.setSize(1, 1);
  for (let byte = 0; byte <= 255; byte++) {
    // IEC 61966-2-1, from the byte back to light. Just inside the rounding interval on either side.
    const linear = [-0.4, 0, 0.4]
      .map((nudge) => Math.max(0, byte + nudge) / 255)
      .map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4));
    material.color.fromArray(linear);
    renderer.render(quad(material), FRONT);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    expect([...pixel]).toEqual([byte, byte, byte, 255]);
  }
});
