import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../scripts/chromium.js';
import { createRaster } from '../../src/core/image/raster';
import { noise } from '../support/heights';
import { readBytes } from '../support/read-map';
import { builtLibrary, formatMs, median, medianMs, type Row, scratch, timeCli, timeProcess, versus } from './harness';

const { exportMaterial, readImage, readMaterial, texturesBeside, writeImage } = await builtLibrary();
const TARGETS = ['json', 'zip', 'three', 'gltf', 'unity'];

/** A bundled map repeated to 4096², with grain, so that it compresses no better than a scanned one. */
async function largeMap(name: string) {
  const SIDE = 4096;
  const tile = await readImage(readBytes(`materials/rock/${name}`), name);
  const map = createRaster(SIDE, SIDE, tile.channels, 8);
  const [random, tileRow, row] = [noise(5), tile.width * tile.channels, SIDE * tile.channels];
  const grain = Uint8Array.from({ length: 1_000_003 }, () => random() * 8);
  for (let i = 0; i < map.data.length; i++) {
    map.data[i] = tile.data[(Math.floor(i / row) % tile.height) * tileRow + (i % tileRow)] ^ grain[i % grain.length];
  }
  const path = join(scratch, name.replace(/\w+$/, 'png'));
  writeFileSync(path, await writeImage(map, 'png'));
  return path;
}

function materialFile(name: string, settings: object) {
  const path = join(scratch, name);
  writeFileSync(path, JSON.stringify({ version: 1, ...settings }));
  return path;
}

function timeExport(input: string, to: string, runs = 3, ...flags: string[]) {
  const output = join(scratch, `out-${to}`);
  const results = Array.from({ length: runs }, () => timeCli(['export', input, '--to', to, '-o', output, ...flags]));
  const ms = median(results.map((result) => result.ms));
  return { ms, text: `${formatMs(ms)}, ${results[0].peakMb} MB` };
}

/** The same job in Blender: a sphere, the colour and normal maps, tangents, one .glb. */
function blenderMs(blender: string, colour: string, normals: string) {
  const script = `import bpy
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.mesh.primitive_uv_sphere_add()
material = bpy.data.materials.new('m')
material.use_nodes = True
nodes, link = material.node_tree.nodes, material.node_tree.links.new
colour, normals = [nodes.new('ShaderNodeTexImage') for _ in range(2)]
colour.image, normals.image = [bpy.data.images.load(path) for path in ${JSON.stringify([colour, normals])}]
bump = nodes.new('ShaderNodeNormalMap')
link(colour.outputs[0], nodes['Principled BSDF'].inputs['Base Color'])
link(normals.outputs[0], bump.inputs['Color'])
link(bump.outputs[0], nodes['Principled BSDF'].inputs['Normal'])
bpy.context.object.data.materials.append(material)
bpy.ops.export_scene.gltf(filepath=${JSON.stringify(join(scratch, 'blender.glb'))}, export_tangents=True)`;
  return timeProcess(blender, ['-b', '--python-exit-code', '1', '--python-expr', script]).ms;
}

export async function* run(): AsyncGenerator<Row> {
  for (const to of ['gltf', 'unity']) {
    yield { what: `\`export --to ${to}\`, the bundled brick`, ours: timeExport('materials/brick/brick.json', to).text };
  }
  const [map, normalMap, heightMap] = [
    await largeMap('rock_color.jpg'),
    await largeMap('rock_normal.png'),
    await largeMap('rock_height.png'),
  ];
  const large = materialFile('large.json', { map, normalMap, heightMap });
  const size = `${Math.round([map, normalMap, heightMap].reduce((sum, path) => sum + statSync(path).size, 0) / 1e6)} MB`;
  const target = 'under 3 s';
  for (const to of TARGETS) {
    yield { what: `\`export --to ${to}\`, three 4096² PNGs (${size})`, ours: timeExport(large, to).text, target };
  }
  const bundle = await readMaterial(
    readBytes(large),
    large,
    texturesBeside(async (path: string) => readBytes(path)),
  );
  const libraryMs = await medianMs(() => exportMaterial(bundle, { to: 'unity' }), 3);
  yield { what: '`exportMaterial` to Unity, the same maps', ours: formatMs(libraryMs), target };

  const ours = timeExport(materialFile('two.json', { map, normalMap }), 'gltf');
  const blender = findProgram('blender');
  let rival = 'Blender is not installed';
  try {
    if (blender) rival = versus('Blender', blenderMs(blender, map, normalMap), ours.ms);
  } catch {
    rival = 'Blender’s glTF exporter does not run here';
  }
  yield { what: '`export --to gltf`, 4096² colour and normals', ours: ours.text, rival };

  const flipped = materialFile('flipped.json', { map, normalMap, heightMap, green: 'down' });
  yield { what: '`export --to unity`, three 4096² PNGs, green flipped', ours: timeExport(flipped, 'unity', 1).text };
  const dense = timeExport('materials/brick/brick.json', 'gltf', 1, '--model', 'models/samples/urn-sculpt.glb');
  yield { what: '`export --to gltf`, making UVs and tangents for 248,640 triangles', ours: dense.text };
}
