import encodeJpeg, { init as initJpeg } from '@jsquash/jpeg/encode';
import jpegWasmUrl from '@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm?url';
import type { NamedBytes } from '../../src/core/files';
import { type Raster, toRgba8 } from '../../src/core/image/raster';
import { MATERIAL_VERSION } from '../../src/core/material/schema';
import { bakeNormalMap } from '../../src/core/normals/bake';
import { fetchWasm } from '../../src/core/wasm';
import { jsonFile } from './json-file';
import { paintMaps } from './maps';
import type { MaterialRecipe } from './recipe';
import { smallPng } from './small-png';

const AMBIENT = 0.15;

await initJpeg({ wasmBinary: await fetchWasm(jpegWasmUrl) });

// JPEG, because Unity and core glTF read it as it is.
async function writeJpeg(raster: Raster): Promise<Uint8Array> {
  const { width, height, data } = toRgba8(raster);
  const image = { width, height, data: new Uint8ClampedArray(data), colorSpace: 'srgb' } as const;
  return new Uint8Array(await encodeJpeg(image, { quality: 86 }));
}

/** Without the baker's opaque alpha, which would only add to the file. */
function bakeNormals(heights: Raster, depth: number): Raster<Uint8Array> {
  const rgba = toRgba8(bakeNormalMap(heights, { depth, edge: 'wrap' }));
  return { ...rgba, channels: 3, data: rgba.data.filter((_, i) => i % 4 < 3) };
}

export const materialPath = ({ id }: MaterialRecipe): string => `materials/${id}/${id}.json`;

export async function materialFiles(recipe: MaterialRecipe): Promise<NamedBytes[]> {
  const { id, name, shininess } = recipe;
  const { colors, heights, depth } = paintMaps(recipe);
  const heightBytes = { ...heights, data: Uint8Array.from(heights.data, (height) => Math.round(255 * height)) };
  const maps = { map: `${id}_color.jpg`, normalMap: `${id}_normal.png`, heightMap: `${id}_height.png` };
  return [
    jsonFile(materialPath(recipe), { version: MATERIAL_VERSION, name, shininess, ambient: AMBIENT, depth, ...maps }),
    { name: `materials/${id}/${maps.map}`, bytes: await writeJpeg(colors) },
    { name: `materials/${id}/${maps.normalMap}`, bytes: smallPng(bakeNormals(heights, depth)) },
    { name: `materials/${id}/${maps.heightMap}`, bytes: smallPng(heightBytes) },
  ];
}
