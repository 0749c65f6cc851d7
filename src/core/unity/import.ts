import { InputError, isInputError } from '../errors';
import { baseName, extensionOf, type NamedBytes } from '../files';
import { sniffImageFormat } from '../image/formats';
import { checkImage } from '../image/read';
import type { MaterialBundle } from '../material/bundle';
import { SAMPLER_DEFAULTS, TEXTURE_SLOTS, type TextureSlot } from '../material/defaults';
import { MATERIAL_VERSION, materialSchema, shadingSchema } from '../material/schema';
import { describeParams } from '../param-info';
import { parseParams } from '../params';
import { hintFromName } from '../slot-names';
import { inlineWorkers, type Workers } from '../workers';
import { identifyShader, SHADER_READERS, type UnityShader } from './known-shaders';
import { LIT_SUFFIX } from './lit';
import type { Mat } from './mat';
import { readTextureMeta } from './meta';
import type { Reading } from './our-shader';
import { assetFinder, type FindAsset, type LazyFile } from './project';
import { readMat } from './read-mat';

export interface UnityMaterial extends MaterialBundle {
  /** The .mat that it came from. */
  fileName: string;
  shader: UnityShader;
  /** The textures that it refers to and that were not given, or cannot be read. */
  missing: { slot: TextureSlot; property: string; guid: string }[];
  /** What is missing, approximated or left out, a line each. */
  notes: string[];
}

/** A package of ours holds each material twice, and this is the less exact. */
export function isLitCopy({ shader, settings }: UnityMaterial, all: UnityMaterial[]): boolean {
  return shader === 'lit' && all.some((other) => settings.name === other.settings.name + LIT_SUFFIX);
}

export interface UnityImport {
  materials: UnityMaterial[];
  /** One for each .mat that cannot be read. It does not stop the others. */
  errors: Error[];
}

/**
 * The materials among these files: .mat files with their textures and .meta files, and .unitypackages. `library`
 * holds more files that they may refer to.
 */
export async function importUnity(
  given: (NamedBytes | LazyFile)[],
  library: LazyFile[] = [],
  workers: Workers = inlineWorkers,
): Promise<UnityImport> {
  const files = (await Promise.all(given.map((file) => unpack(lazy(file), workers)))).flat();
  const find = assetFinder([...files, ...library]);
  const result: UnityImport = { materials: [], errors: [] };
  for (const file of files.filter(isMat)) {
    try {
      result.materials.push(await importMat(file, find));
    } catch (error) {
      if (!isInputError(error)) throw error;
      result.errors.push(error);
    }
  }
  return result;
}

const isMat = ({ name }: { name: string }): boolean => extensionOf(name) === 'mat';
const lazy = (file: NamedBytes | LazyFile): LazyFile =>
  'read' in file ? file : { name: file.name, read: async () => file.bytes };

async function unpack(file: LazyFile, workers: Workers): Promise<LazyFile[]> {
  if (extensionOf(file.name) !== 'unitypackage') return [file];
  const inside = await workers.run('export', 'readUnityPackage', [{ name: file.name, bytes: await file.read() }]);
  if (!inside.some(isMat)) throw new InputError(`${file.name}: this Unity package holds no material (.mat).`);
  return inside.map(({ name, bytes }) => {
    // Copied on first use, because a view would carry the whole archive along to a worker.
    let copy: Uint8Array | undefined;
    return { name: `${file.name}/${name}`, read: async () => (copy ??= bytes.slice()) };
  });
}

/** A variant holds only what it overrides. */
async function readWithParents(file: LazyFile, find: FindAsset, notes: string[], depth = 0): Promise<Mat> {
  const mat = readMat(await file.read(), file.name);
  if (!mat.parentGuid) return mat;
  const MAX_DEPTH = 16;
  const parentFile = depth < MAX_DEPTH ? (await find(mat.parentGuid))?.file : undefined;
  if (!parentFile) {
    notes.push(
      `It is a variant of a material that was not given (guid ${mat.parentGuid}), so only its overrides were read.`,
    );
    return mat;
  }
  const parent = await readWithParents(parentFile, find, notes, depth + 1);
  return {
    ...mat,
    textures: { ...parent.textures, ...mat.textures },
    floats: { ...parent.floats, ...mat.floats },
    colors: { ...parent.colors, ...mat.colors },
  };
}

async function importMat(file: LazyFile, find: FindAsset): Promise<UnityMaterial> {
  const notes: string[] = [];
  const mat = await readWithParents(file, find, notes);
  const shader = identifyShader(mat);
  const { settings, slots, notes: remarks } = SHADER_READERS[shader](mat);
  notes.push(...remarks, ...bringIntoRange(settings));

  const textures: MaterialBundle['textures'] = {};
  const missing: UnityMaterial['missing'] = [];
  const causes = new Set<string>();
  for (const slot of TEXTURE_SLOTS) {
    const property = slots[slot] ?? '';
    const guid = mat.textures[property]?.guid;
    if (!guid) continue;
    const texture = await findTexture(guid, find);
    if (typeof texture === 'string') {
      missing.push({ slot, property, guid });
      causes.add(texture);
    } else notes.push(...fillSlot({ settings, textures }, slot, texture));
  }
  if (missing.length > 0) {
    const listed = missing.map(({ slot, property }) => `${slot} (${property})`).join(', ');
    notes.unshift(`Missing textures: ${listed}. ${[...causes].join(' ')}`);
  }
  for (const key of ['mapSampler', 'normalMapSampler'] as const) {
    if (JSON.stringify(settings[key]) === JSON.stringify(SAMPLER_DEFAULTS)) delete settings[key];
  }
  const parsed = parseParams(materialSchema, { ...settings, version: MATERIAL_VERSION, name: mat.name }, file.name);
  return { fileName: file.name, shader, settings: parsed, textures, missing, notes };
}

/** The texture, or why it cannot be had. */
async function findTexture(guid: string, find: FindAsset): Promise<(NamedBytes & { meta: string }) | string> {
  const asset = await find(guid);
  if (!asset) return 'Unity finds a texture by its .meta file, so give both.';
  const name = baseName(asset.name);
  if (!asset.file) return `${name} is not beside its .meta file.`;
  try {
    const bytes = await asset.file.read();
    await checkImage(bytes, name);
    return { name, bytes, meta: asset.meta };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return error.message;
  }
}

/** Puts a texture in its slot as Unity's importer treats it. Gives notes. */
function fillSlot(
  { settings, textures }: Pick<Reading, 'settings'> & Pick<MaterialBundle, 'textures'>,
  slot: TextureSlot,
  { meta, ...file }: NamedBytes & { meta: string },
): string[] {
  const { sampling, flipsGreen, isBakedFromGrey } = readTextureMeta(meta);
  const key = slot === 'map' ? 'mapSampler' : 'normalMapSampler';
  if (slot !== 'heightMap' || !textures.normalMap)
    settings[key] = { ...SAMPLER_DEFAULTS, ...settings[key], ...sampling };
  if (slot === 'normalMap' && isBakedFromGrey) {
    textures.heightMap = file;
    return [`Unity makes normals from the greys of ${file.name}, so it is the height map here. Tune depth to match.`];
  }
  textures[slot] = file;
  if (slot !== 'normalMap') return [];
  // Unity takes a DDS file's blocks as they are, and its shaders read RGB, BC5 and DXT5nm alike.
  if (sniffImageFormat(file.bytes) === 'dds') settings.normalFormat = 'rgOrAg';
  if (flipsGreen) settings.green = 'down';
  return !flipsGreen && hintFromName(file.name).green === 'down'
    ? [`${file.name} is named as a DirectX map, but Unity reads it with green up, and so does this material.`]
    : [];
}

/** Unity's plain floats have no range. Changes `settings`, and gives notes. */
function bringIntoRange(settings: Record<string, unknown>): string[] {
  return Object.entries(describeParams(shadingSchema)).flatMap(([key, { minimum = -Infinity, maximum = Infinity }]) => {
    const value = settings[key];
    if (typeof value !== 'number' || (value >= minimum && value <= maximum)) return [];
    const limit = value < minimum ? minimum : maximum;
    settings[key] = limit;
    return [`Its ${key} of ${value} is out of range, and became ${limit}.`];
  });
}
