import { InputError } from '../errors';
import type { ModelFile, NamedBytes } from '../files';
import type { Raster } from '../image/raster';
import type { Workers } from '../workers';
import { describeBounds } from './distance';
import { type FinishedCanvas, type SculptHeights, type TexelCounts, tileWidthOf } from './finish';
import { notesOn } from './notes';
import { GLTF_AXES } from './object-axes';
import type { Grid } from './rasterize';
import { type Canvas, type Control, runPass } from './run-pass';
import type { ConversionSettings, SculptSettings } from './schema';

/** Further results, each of which costs time. */
export interface SculptExtras {
  heights?: boolean;
  coverage?: boolean;
  error?: boolean;
}

export interface PreviewExtras extends SculptExtras {
  /** Measures the error of a larger map at about this size. */
  errorSidePx?: number;
}

export interface SculptBake {
  /** RGB. */
  normals: Raster;
  /** The ray distance that was used, in scene units. */
  distance: number;
  triangles: { simple: number; sculpt: number };
  texels: TexelCounts;
  /** The names of the materials whose faces were baked. */
  materials: string[];
  notes: string[];
  heights?: SculptHeights;
  /** A picture of the texels: grey if baked, red if missed, yellow if reversed, blue if overlapped. */
  coverage?: Raster<Uint8Array>;
  /** The angle between the sculpt's normal and the filtered map's, at four points in each texel. */
  error?: { meanDeg: number; heatMap: Raster<Uint8Array> };
}

export interface ConvertedMap {
  normals: Raster;
  /** How the map was read: the glTF axis in red, green and blue. */
  axes: string;
  texels: TexelCounts;
  notes: string[];
}

/** Below this mean cosine, about 53°, a map does not describe the mesh. */
const MIN_AGREEMENT = 0.6;

const fileOf = ({ name, bytes }: ModelFile): NamedBytes => ({ name, bytes });

function finish(canvas: Canvas, margin: number, workers: Workers, signal?: AbortSignal): Promise<FinishedCanvas> {
  const transfer = [canvas.picture.data, canvas.outcomes, canvas.heights?.data].flatMap((data) =>
    data ? [data.buffer as ArrayBuffer] : [],
  );
  return workers.run('sculpt', 'finishCanvas', [canvas, margin], { signal, transfer });
}

function checkCovered({ covered }: TexelCounts, fileName: string, { width, height }: Raster): void {
  if (covered === 0) throw new InputError(`${fileName}: its UVs cover no texel of a ${width} × ${height} map.`);
}

function errorGridOf(width: number, height: number, maxSidePx = Infinity): Grid {
  const scale = maxSidePx / Math.max(width, height);
  // Odd, so that the samples drift across the map's texels instead of lining up with their centres.
  const reduce = (side: number): number => (scale < 1 ? Math.floor(side * scale) | 1 : side);
  return { width: reduce(width), height: reduce(height), samples: 2 };
}

export async function bakeFromSculpt(
  simpleFile: ModelFile,
  sculptFile: ModelFile,
  settings: SculptSettings,
  extras: PreviewExtras,
  workers: Workers,
  { signal, onProgress }: Control = {},
): Promise<SculptBake> {
  const [{ surface, triangles, materials, notes }, sculpt] = await Promise.all([
    workers.run('sculpt', 'readSimpleMesh', [fileOf(simpleFile), simpleFile.readRelative, settings.material], {
      signal,
    }),
    workers.run('sculpt', 'readSculpt', [fileOf(sculptFile), sculptFile.readRelative], { signal }),
  ]);
  const separation = await workers.run('sculpt', 'measureSeparation', [surface, sculpt], { signal });
  const distance = settings.distance ?? separation.distance;
  const places = `the simple mesh is ${describeBounds(surface.tree)}, the sculpt ${describeBounds(sculpt.tree)}`;
  const apart = (): InputError =>
    new InputError(
      `${simpleFile.name} and ${sculptFile.name} do not overlap within the ray distance of ${distance}: ${places}. Export both in the same place and at the same scale.`,
    );
  if (!separation.overlaps && settings.distance === undefined) throw apart();

  const { size: width, sizeY: height = width, samples, space, bits, margin } = settings;
  const fanWidth = { straight: 0, blended: 2 * Math.min(distance, separation.offset), averaged: Infinity }[
    settings.rays
  ];
  const projection = { surface, sculpt, distance, fanWidth };
  const encoding = { space, bits, green: space === 'tangent' ? settings.green : 'up' };
  const errorGrid = errorGridOf(width, height, extras.errorSidePx);
  const work = width * height * samples ** 2;
  const bakeShare = extras.error ? work / (work + errorGrid.width * errorGrid.height * 4) : 1;
  const canvas = await runPass(
    { kind: 'bake', ...encoding, grid: { width, height, samples }, projection, withHeights: extras.heights ?? false },
    workers,
    { signal, onProgress: (share) => onProgress?.(share * bakeShare) },
  );
  const { picture: normals, outcomes, texels, heights } = await finish(canvas, margin, workers, signal);
  checkCovered(texels, simpleFile.name, normals);
  if (texels.missed === texels.covered) throw apart();

  const bake: SculptBake = {
    normals,
    distance,
    triangles: { simple: triangles, sculpt: sculpt.tree.indices.length / 3 },
    texels,
    materials,
    notes: [...notes, ...notesOn(texels, materials)],
  };
  if (triangles > bake.triangles.sculpt)
    bake.notes.push(`${sculptFile.name} has fewer triangles than ${simpleFile.name}. Are the two swapped?`);
  if (separation.isLoose) bake.notes.unshift(`The two meshes lie far apart: ${places}. Check their place and scale.`);
  if (heights)
    bake.heights = { ...heights, depth: (heights.high - heights.low) / tileWidthOf(surface, width / height) };
  if (extras.coverage) bake.coverage = await workers.run('sculpt', 'drawCoverage', [outcomes, width], { signal });
  if (extras.error) {
    const measured = await runPass(
      { kind: 'measure', ...encoding, grid: errorGrid, projection, map: normals },
      workers,
      {
        signal,
        onProgress: (share) => onProgress?.(bakeShare + share * (1 - bakeShare)),
      },
    );
    bake.error = await workers.run('sculpt', 'summariseError', [measured, margin], { signal });
  }
  return bake;
}

export async function convertObjectMap(
  { name, raster: map }: { name: string; raster: Raster },
  meshFile: ModelFile,
  settings: ConversionSettings,
  workers: Workers,
  control: Control = {},
): Promise<ConvertedMap> {
  const { signal } = control;
  if (map.channels < 3) throw new InputError(`${name}: this picture is grey, so it is no object-space normal map.`);
  const { surface, materials, notes } = await workers.run(
    'sculpt',
    'readSimpleMesh',
    [fileOf(meshFile), meshFile.readRelative, settings.material],
    { signal },
  );
  const { cosine, ...reading } = await workers.run('sculpt', 'matchObjectAxes', [map, surface, settings.axes], {
    signal,
  });
  if (cosine < MIN_AGREEMENT) {
    const tried = settings.axes ? `with the axes ${settings.axes}` : 'in any order of axes';
    throw new InputError(
      `${name}: this is not an object-space map of ${meshFile.name}: it disagrees with the mesh's normals ${tried}.`,
    );
  }
  if (!settings.axes && reading.axes !== GLTF_AXES)
    notes.push(`${name} fits the mesh with the axes ${reading.axes} in red, green and blue, and was read so.`);
  const { green, bits, margin } = settings;
  const grid = { width: map.width, height: map.height, samples: 1 };
  const canvas = await runPass(
    { kind: 'convert', grid, space: 'tangent', green, bits, surface, map, reading },
    workers,
    control,
  );
  const { picture: normals, texels } = await finish(canvas, margin, workers, signal);
  checkCovered(texels, meshFile.name, normals);
  return { normals, axes: reading.axes, texels, notes: [...notes, ...notesOn(texels, materials)] };
}
