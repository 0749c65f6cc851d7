import encodeJpeg, { init as initJpeg } from '@jsquash/jpeg/encode';
import jpegWasmUrl from '@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm?url';
import { encode } from 'fast-png';
import type { NamedBytes } from '../../src/core/files';
import { type Raster, toRgba8 } from '../../src/core/image/raster';
import { MATERIAL_VERSION } from '../../src/core/material/schema';
import { fetchWasm } from '../../src/core/wasm';
import { jsonFile } from './json-file';
import { paintMaps } from './maps';
import { wrap } from './noise';
import type { MaterialRecipe } from './recipe';

const AMBIENT = 0.15;

await initJpeg({ wasmBinary: await fetchWasm(jpegWasmUrl) });

// JPEG, because Unity and core glTF read it as it is.
async function writeJpeg(raster: Raster): Promise<Uint8Array> {
  const { width, height, data } = toRgba8(raster);
  const image = { width, height, data: new Uint8ClampedArray(data), colorSpace: 'srgb' } as const;
  return new Uint8Array(await encodeJpeg(image, { quality: 82 }));
}

function bakeNormals({ width: size, data }: Raster, depth: number): Raster<Uint8Array> {
  const at = (x: number, y: number): number => data[wrap(y, size) * size + wrap(x, size)];
  const out = new Uint8Array(size * size * 3);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const normal = [at(x - 1, y) - at(x + 1, y), at(x, y + 1) - at(x, y - 1), 2 / (depth * size)];
      const length = Math.hypot(...normal);
      out.set(
        normal.map((value) => Math.round(127.5 + (127.5 * value) / length)),
        (y * size + x) * 3,
      );
    }
  }
  return { width: size, height: size, channels: 3, data: out };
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
    { name: `materials/${id}/${maps.normalMap}`, bytes: encode(bakeNormals(heights, depth)) },
    { name: `materials/${id}/${maps.heightMap}`, bytes: encode(heightBytes) },
  ];
}
