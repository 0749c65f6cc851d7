import {
  BufferGeometry,
  CanvasTexture,
  Fog,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  MultiplyBlending,
  ObjectSpaceNormalMap,
  PlaneGeometry,
  Vector2,
  WebGLRenderTarget,
} from 'three';
import { describe, expect, it } from 'vitest';
import { applyNormalMapping, NormalMappingMaterial } from '../../src';
import { applySettings } from '../../src/render/material-settings';
import { SHADING_DEFAULTS } from '../../src/core/material/defaults';
import { canvasOf, FRONT, LEANS_UP, quad } from '../support/leaning-quad';
import { draw, litScene, renderer, texelTexture } from '../support/render';

const leaning = (options = {}) =>
  new NormalMappingMaterial({ normalMap: texelTexture(LEANS_UP), shininess: 64, ...options });
const redUnder = (toLight: number[], mesh) => draw(litScene(toLight, mesh).scene, FRONT)[0];
const FROM_ABOVE = [0, 1, 0];

/** As GLTFLoader gives a mesh with no tangents: v runs down, and y is negated to make up for it. */
function loadedQuad() {
  const geometry = new BufferGeometry().copy(new PlaneGeometry(2, 2));
  const { uv } = geometry.attributes;
  for (let i = 0; i < uv.count; i++) uv.setY(i, 1 - uv.getY(i));
  const normalMap = Object.assign(new CanvasTexture(canvasOf(LEANS_UP)), { flipY: false });
  return new Mesh(geometry, new MeshStandardMaterial({ normalMap, normalScale: new Vector2(1, -1) }));
}

describe('a mesh that three draws too', () => {
  // Lambert's term over π, and a little highlight. With green inverted it is black.
  const THREE_LIT = 0.6 / Math.PI;

  it('keeps its look after ours has drawn the same geometry', () => {
    const theirs = loadedQuad();
    const ours = new Mesh(theirs.geometry, leaning({ normalMap: theirs.material.normalMap }));
    expect(redUnder(FROM_ABOVE, ours)).toBeCloseTo(0.6, 1);
    expect(redUnder(FROM_ABOVE, theirs)).toBeCloseTo(THREE_LIT, 1);
    ours.material.prepare(ours.geometry);
    expect(redUnder(FROM_ABOVE, ours)).toBeCloseTo(0.6, 1);
  });

  it('keeps its look when its clones are converted', async () => {
    const theirs = loadedQuad();
    for (const clone of [theirs.clone(), theirs.clone()]) {
      await applyNormalMapping(clone);
      clone.material.shininess = 64;
      expect(redUnder(FROM_ABOVE, clone)).toBeCloseTo(0.6, 1);
      expect(redUnder(FROM_ABOVE, theirs)).toBeCloseTo(THREE_LIT, 1);
    }
  });

  it('keeps its look when a neighbour with the same material is converted', async () => {
    const theirs = loadedQuad();
    const neighbour = new Mesh(loadedQuad().geometry, theirs.material);
    new Group().add(theirs, neighbour);
    await applyNormalMapping(neighbour);
    expect(redUnder(FROM_ABOVE, theirs)).toBeCloseTo(THREE_LIT, 1);
  });
});

describe('generated tangents', () => {
  it('follow an edit to the UVs', () => {
    const mesh = quad(leaning());
    expect(redUnder(FROM_ABOVE, mesh)).toBeCloseTo(0.6, 1);
    const { uv } = mesh.geometry.attributes;
    for (let i = 0; i < uv.count; i++) uv.setXY(i, uv.getY(i), uv.getX(i));
    uv.needsUpdate = true;
    expect(redUnder([1, 0, 0], mesh)).toBeCloseTo(0.6, 1);
  });

  it('follow attributes that were replaced by longer ones', () => {
    const mesh = quad(leaning());
    redUnder(FROM_ABOVE, mesh);
    const finer = new PlaneGeometry(2, 2, 5, 5).rotateZ(-Math.PI / 2);
    Object.assign(mesh.geometry.setIndex(finer.index).attributes, finer.attributes);
    expect(redUnder([1, 0, 0], mesh)).toBeCloseTo(0.6, 1);
  });

  it('are made once for each of several turns of a texture', () => {
    const geometry = new PlaneGeometry();
    const materials = [0, 1, 2, 3].map((rotation) =>
      leaning({ normalMap: Object.assign(texelTexture(LEANS_UP), { rotation }) }),
    );
    const added = [...materials, ...materials].map((material) => material.prepare(geometry));
    expect(added).toEqual([true, true, true, true, false, false, false, false]);
  });
});

it('keeps its maps when it copies a material after being drawn', () => {
  const [mesh, source] = [quad(leaning()), leaning()];
  redUnder(FROM_ABOVE, mesh);
  mesh.material.copy(source).needsUpdate = true;
  expect(redUnder(FROM_ABOVE, mesh)).toBeCloseTo(0.6, 1);
});

it('keeps its own scene’s light after another scene is rendered inside the frame', () => {
  const inner = litScene([0, -1, 0], quad(leaning())).scene;
  const mesh = quad(leaning());
  mesh.onBeforeRender = () => {
    const outer = renderer.getRenderTarget();
    renderer.setRenderTarget(new WebGLRenderTarget());
    renderer.render(inner, FRONT);
    renderer.setRenderTarget(outer);
  };
  expect(redUnder(FROM_ABOVE, mesh)).toBeCloseTo(0.6, 1);
});

it('takes options as code written for three gives them', () => {
  const mesh = quad(leaning({ normalScale: new Vector2(1, -1) }));
  mesh.material.map = undefined;
  expect(redUnder([0, -1, 0], mesh)).toBeCloseTo(0.6, 1);
  expect(mesh.material.toJSON().normalScale).toEqual([1, -1]);
});

it('hands its cutoff to three, which cuts shadows by it', () => {
  const material = leaning({ alphaMode: 'mask', alphaCutoff: 0.3 });
  expect([material.alphaTest, material.clone().alphaTest]).toEqual([0.3, 0.3]);
  material.alphaMode = 'opaque';
  expect(material.alphaTest).toBe(0);
});

it('fades into fog when asked', () => {
  const { scene } = litScene(FROM_ABOVE, quad(leaning({ fog: true })));
  // The camera is 20 away, half-way through.
  scene.fog = new Fog(0xffffff, 10, 30);
  expect(draw(scene, FRONT)[0]).toBeCloseTo(0.8, 1);
});

it('steepens baked normals when the depth changes', () => {
  const mesh = quad(new NormalMappingMaterial());
  const settings = { ...SHADING_DEFAULTS, version: 1, name: '', shininess: 64, depth: 0.03 };
  applySettings(mesh.material, settings, { normalMap: texelTexture(LEANS_UP), bakedDepth: 0.03 });
  mesh.material.depth = 0.04;
  // The slope goes from 3/4 to 1, and this light lies away from the highlight.
  expect(redUnder([0, 0.8, -0.6], mesh)).toBeCloseTo(0.2 * Math.SQRT1_2, 2);
});

describe('applyNormalMapping', () => {
  it('keeps how a material is drawn', async () => {
    const state = {
      polygonOffset: true,
      polygonOffsetFactor: -4,
      blending: MultiplyBlending,
      depthWrite: false,
      stencilWrite: true,
      wireframe: true,
      transparent: true,
      alphaTest: 0.2,
    };
    const mesh = quad(new MeshBasicMaterial(state));
    await applyNormalMapping(mesh);
    expect(mesh.material).toMatchObject({ ...state, isNormalMappingMaterial: true, toneMapped: false, fog: true });
  });

  it('refuses an object-space map, and changes nothing', async () => {
    const [plain, odd] = [loadedQuad(), loadedQuad()];
    odd.material.normalMapType = ObjectSpaceNormalMap;
    await expect(applyNormalMapping(new Group().add(plain, odd))).rejects.toThrow(/object-space/);
    expect(plain.material).toBeInstanceOf(MeshStandardMaterial);
  });
});
