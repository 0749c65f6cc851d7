import { PerspectiveCamera } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, it } from 'vitest';
import sphereUrl from '../../../models/sphere.glb?url';
import { applyNormalMapping, exportMaterial, exportModel, importUnity, type MaterialBundle } from '../../../src';
import { linearToSrgb } from '../../../src/core/image/srgb';
import { openDraft, writeDraft } from '../../../src/core/gltf/draft';
import { materialFromBundle } from '../../../src/render/load-material';
import { SAMPLE_SETTINGS, sampleBundle } from '../../support/export-samples';
import { ownBundles } from '../../support/own-bundles';
import { draw, largestDifference, litScene } from '../../support/render';

// It has no tangents, so the export must make them.
const model = { name: 'sphere.glb', bytes: new Uint8Array(await (await fetch(sphereUrl)).arrayBuffer()) };
const [whole, closeUp] = [40, 12].map((fovDeg) => new PerspectiveCamera(fovDeg, 1, 0.1, 20).translateZ(3.2));

const load = async (glb: Uint8Array) => (await new GLTFLoader().parseAsync(glb.slice().buffer, '')).scene;
const toGlb = async (bundle: MaterialBundle) => (await exportMaterial(bundle, { to: 'gltf', model })).files[0].bytes;

function pictureOf(root, toLight = [-0.3, 0.4, 1], camera = whole) {
  root.rotation.y = 0.7;
  return draw(litScene(toLight, root).scene, camera, 96).map((value) => linearToSrgb(Math.min(value, 1)));
}

async function dressed(glb: Uint8Array, bundle?: MaterialBundle) {
  const root = await load(glb);
  await applyNormalMapping(root, bundle && (await materialFromBundle(bundle)));
  return root;
}

describe.each([...Object.keys(SAMPLE_SETTINGS), 'heights alone'])('%s', (name) => {
  it('comes back from glTF and from Unity with the same picture', async () => {
    const bundle: MaterialBundle = await sampleBundle(SAMPLE_SETTINGS[name] ?? { depth: 0.07, green: 'down' });
    if (name === 'heights alone') delete bundle.textures.normalMap;
    // A converted map's mipmaps differ: they round the other way, or average Z where it was rebuilt from averages.
    const isConverted = bundle.settings.normalFormat !== 'rgb' || bundle.settings.green === 'down';
    const view = (root) => pictureOf(root, undefined, isConverted ? closeUp : whole);
    const expected = view(await dressed(model.bytes, bundle));
    expect(expected.filter((value, i) => i % 4 === 0 && value > 0.2).length).toBeGreaterThan(1000);

    const glb = await toGlb(bundle);
    const [fromUnity] = (await importUnity((await exportMaterial(bundle, { to: 'unity' })).files)).materials;
    const ways = {
      'glTF in the playground': await dressed(glb, ownBundles(glb)[0]),
      'glTF in the library': await dressed(glb),
      Unity: await dressed(model.bytes, fromUnity),
    };
    for (const [way, root] of Object.entries(ways)) {
      expect.soft(largestDifference(expected, view(root)) * 255, way).toBeLessThanOrEqual(2);
    }
  });
});

it('brings heights back from a material whose occlusion was taken', async () => {
  const bundle = await sampleBundle(SAMPLE_SETTINGS.parallax);
  const draft = openDraft({ name: 'in.glb', bytes: await toGlb(bundle) });
  const materials = draft.json.materials ?? [];
  for (const material of materials) material.occlusionTexture = { index: 0 };
  const { files } = await exportModel(
    { name: 'in.glb', bytes: writeDraft(draft) },
    materials.map(() => bundle),
  );
  const expected = pictureOf(await dressed(model.bytes, bundle));
  expect(largestDifference(expected, pictureOf(await dressed(files[0].bytes))) * 255).toBeLessThanOrEqual(2);
});

it.each([
  {},
  { normalFormat: 'ag', green: 'down' },
  { tiling: [2, -3], offset: [0.3, 0.1] },
  { ...SAMPLE_SETTINGS.samplers, technique: 'normal' },
] as const)('three’s own material lights the bumps of %j from the same side', async (settings) => {
  const { textures, ...bundle } = await sampleBundle({ ...settings, shininess: 64 });
  const withStrength = (normalScale: number) => ({
    settings: { ...bundle.settings, normalScale },
    textures: { normalMap: textures.normalMap },
  });
  for (const toLight of [
    [1, 0, 0.7],
    [0, 1, 0.7],
  ]) {
    // What the bumps add to a smooth sphere's shading.
    const reliefOf = async (rootFor) => {
      const [bumpy, smooth] = [
        pictureOf(await rootFor(withStrength(1)), toLight),
        pictureOf(await rootFor(withStrength(0)), toLight),
      ];
      return bumpy.map((value, i) => value - smooth[i]);
    };
    const ours = await reliefOf((each) => dressed(model.bytes, each));
    const threes = await reliefOf(async (each) => load(await toGlb(each)));
    // Their correlation: 1 for the same relief, and negative for one lit from the other side.
    const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, value, i) => sum + value * b[i], 0);
    expect(dot(ours, threes) / Math.sqrt(dot(ours, ours) * dot(threes, threes))).toBeGreaterThan(0.9);
  }
});
