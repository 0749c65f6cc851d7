import { DataArrayTexture, type MagnificationTextureFilter } from 'three';
import { InputError } from '../../core/errors';
import { type Raster, toRgba8 } from '../../core/image/raster';
import type { SpriteSheet } from '../../core/sprites/sheet';
import { type Placement, packShelves } from '../../core/sprites/shelves';

/** The layers of a texture are all one size, so which of these wastes less depends on the pages. */
const LAYER_SIDES_PX = [2048, 4096];

/** Pages of many sheets in the layers of one texture, which is what lets one call draw them in any order. */
export interface PageStore {
  texture: DataArrayTexture;
  /** By sheet, then by page. A placement's `page` is its layer. */
  slots: Map<SpriteSheet, (Placement & { scaleX: number; scaleY: number })[]>;
  layerSide: number;
  bytes: number;
}

export interface StoreSettings {
  filter: MagnificationTextureFilter;
  maxSidePx: number;
}

type CopyRow = (out: Uint8Array, y: number) => void;

function createStore(
  sheets: Map<SpriteSheet, Raster<Uint8Array>[]>,
  layerSides: number[],
  { filter, maxSidePx }: StoreSettings,
  copier: (image: Raster<Uint8Array>, colour: Raster<Uint8Array>) => CopyRow,
): PageStore {
  const entries = [...sheets].flatMap(([sheet, images]) =>
    images.map((image, page) => ({ sheet, image, colour: sheet.pages[page] })),
  );
  const tooLarge = entries.find(({ image }) => Math.max(image.width, image.height) > maxSidePx);
  if (tooLarge) {
    const { sheet, image } = tooLarge;
    throw new InputError(
      `${sheet.name}: a page is ${image.width} × ${image.height}; this GPU takes ${maxSidePx} px a side.`,
    );
  }
  const layouts = layerSides.map((layerSide) => {
    const { placements, pages } = packShelves(
      entries.map(({ image }) => image),
      layerSide,
      0,
    );
    const width = Math.max(1, ...pages.map((layer) => layer.width));
    const height = Math.max(1, ...pages.map((layer) => layer.height));
    return { layerSide, placements, width, height, layers: pages.length, texels: width * height * pages.length };
  });
  const [{ layerSide, placements, width, height, layers, texels }] = layouts.sort((a, b) => a.texels - b.texels);
  const data = new Uint8Array(4 * texels);
  const slots: PageStore['slots'] = new Map([...sheets.keys()].map((sheet) => [sheet, []]));
  for (const [index, { sheet, image, colour }] of entries.entries()) {
    const { page, x, y } = placements[index];
    slots.get(sheet)?.push({ page, x, y, scaleX: image.width / colour.width, scaleY: image.height / colour.height });
    const copyRow = copier(toRgba8(image), colour);
    for (let row = 0; row < image.height; row++) {
      const start = 4 * ((page * height + y + row) * width + x);
      copyRow(data.subarray(start, start + 4 * image.width), row);
    }
  }
  const texture = new DataArrayTexture(data, width, height, layers);
  texture.minFilter = texture.magFilter = filter;
  texture.needsUpdate = true;
  return { texture, slots, layerSide, bytes: entries.length > 0 ? data.length : 0 };
}

/** Premultiplied, so that filtering takes no colour from transparent pixels. */
export function createColourStore(sheets: Iterable<SpriteSheet>, settings: StoreSettings): PageStore {
  const pages = new Map([...sheets].map((sheet) => [sheet, sheet.pages]));
  return createStore(
    pages,
    LAYER_SIDES_PX.filter((side) => side <= settings.maxSidePx),
    settings,
    ({ data }) =>
      (out, y) => {
        out.set(data.subarray(y * out.length, (y + 1) * out.length));
        for (let at = 0; at < out.length; at += 4) {
          const alpha = out[at + 3];
          if (alpha < 255) for (let i = at; i < at + 3; i++) out[i] = alpha && (out[i] * alpha + 127) / 255;
        }
      },
  );
}

/** Whether anything that can take light, which is anything but black, lies under a normal texel. */
function hasBody(
  { width, data }: Raster<Uint8Array>,
  left: number,
  top: number,
  right: number,
  bottom: number,
): boolean {
  for (let y = Math.floor(top); y < bottom; y++) {
    for (let x = Math.floor(left); x < right; x++) {
      const at = 4 * (y * width + x);
      if (data[at + 3] > 0 && (data[at] | data[at + 1] | data[at + 2]) > 0) return true;
    }
  }
  return false;
}

/** With next to nothing where there is no body, so that filtering takes no normal from empty space. */
export function createNormalStore(
  normals: Map<SpriteSheet, Raster<Uint8Array>[]>,
  colours: PageStore,
  settings: StoreSettings,
): PageStore {
  // Layers of half the side give half-size pages the very layout of the colours, and so a quarter of their memory.
  return createStore(normals, [colours.layerSide / 2], settings, ({ width, height, data }, colour) => (out, y) => {
    const [stepX, stepY] = [colour.width / width, colour.height / height];
    out.set(data.subarray(y * out.length, (y + 1) * out.length));
    for (let x = 0; x < width; x++) {
      if (hasBody(colour, x * stepX, y * stepY, (x + 1) * stepX, (y + 1) * stepY)) continue;
      out[4 * x] = out[4 * x + 1] = 128;
      out[4 * x + 2] = 132;
    }
  });
}
