import { createRaster, type Raster, sampleMax } from '../image/raster';
import { type Texels, toTexels } from '../material/texels';
import { bakeNormalMap } from './bake';
import { blendNormalMaps } from './blend';
import type { Green } from './conventions';
import { bakeCurvatureMap } from './curvature';
import { explainFlatness } from './height-advice';
import { fitDepth, type HeightField, heightField, readHeights, wrapsOf } from './height-rows';
import { repackNormalMap } from './layouts';
import { bakeOcclusionMap } from './occlusion';
import { withStrokes } from './painted-heights';
import type { Recipe } from './recipe-schema';
import type { Tiling } from './tiling';

export type MapKind = 'normals' | 'height' | 'occlusion' | 'curvature';

/** Normal maps among these are RGB with green up. */
export interface Ingredients {
  heights: Raster;
  /** Used instead of baking the heights. */
  normals?: Raster;
  detail?: Raster;
}

export interface Preview {
  kind: Exclude<MapKind, 'height'>;
  heights: Texels;
  normals: Texels;
  green: Green;
  /** The occlusion or the curvature. */
  grey?: Texels;
  tiling: Tiling;
  advice?: string;
}

/** One map. With no strokes and no detail, it is just what the command of that name makes. */
export function followRecipe(ingredients: Ingredients, recipe: Recipe, kind: MapKind): Raster {
  const [heights, reading] = withStrokes(ingredients.heights, recipe);
  return makeMap({ ...ingredients, heights }, { ...recipe, ...reading }, kind);
}

/**
 * All that the stage shows, from ingredients that may have been shrunk from `wholeWidth`.
 * A `key` that names the heights lets the next call skip the strokes that this one painted.
 */
export function previewRecipe(
  ingredients: Ingredients,
  given: Recipe,
  kind: Preview['kind'],
  wholeWidth: number,
  key?: string,
): Preview {
  const source = ingredients.heights;
  const lacksAlpha = given.channel === 'alpha' && source.channels % 2 === 1;
  const scaled: Recipe = { ...given, bits: 8, blur: (given.blur * source.width) / wholeWidth };
  if (lacksAlpha) scaled.channel = 'luminance';
  const [heights, reading] = withStrokes(source, scaled, key);
  const recipe = { ...scaled, ...reading };
  const make = (wanted: MapKind): Raster => makeMap({ ...ingredients, heights }, recipe, wanted);
  return {
    kind,
    heights: toTexels(flatten(heightField(heights, { ...reading, blur: 0 }), 8), 'heightMap'),
    normals: toTexels(make('normals'), 'normalMap'),
    green: recipe.green,
    grey: kind === 'normals' ? undefined : toTexels(make(kind), 'heightMap'),
    tiling: wrapsOf(heightField(heights, reading)),
    advice: lacksAlpha
      ? 'This image has no alpha, so its luminance is shown.'
      : explainFlatness(heights, reading.channel),
  };
}

function makeMap({ heights, normals, detail }: Ingredients, recipe: Recipe, kind: MapKind): Raster {
  const { channel, invert, blur, edge, depth, bits, green, filter, keepAlpha, detailTiling, detailStrength } = recipe;
  const field = heightField(heights, recipe);
  if (kind === 'height') return flatten(field, 16);
  const relief = { channel, invert, blur, edge, bits, depth: fitDepth(field, depth) };
  if (kind === 'occlusion') return bakeOcclusionMap(heights, { ...relief, radius: recipe.occlusionRadius });
  if (kind === 'curvature') return bakeCurvatureMap(heights, { ...relief, blur: blur || undefined });
  const base = normals
    ? repackNormalMap(normals, { format: 'rgb' }, { layout: 'rgb', green, bits })
    : bakeNormalMap(heights, { ...relief, green, filter, keepAlpha });
  return detail ? blendNormalMaps(base, detail, { green, detailGreen: 'up', detailTiling, detailStrength }) : base;
}

/** The field as plain grey, white high. */
function flatten(field: HeightField, bits: 8 | 16): Raster {
  const out = createRaster(field.image.width, field.image.height, 1, bits);
  const { data } = out;
  const max = sampleMax(data);
  readHeights(field, (row, y) => {
    for (let x = 0, to = y * row.length; x < row.length; x++)
      data[to + x] = Math.min(1, Math.max(0, row[x])) * max + 0.5;
  });
  return out;
}
