import { Color, MathUtils } from 'three';
import * as z from 'zod';
import { InputError } from '../errors';
import { type NamedBytes, safeFileName } from '../files';
import type { GltfContainer } from '../gltf/container';
import type { GltfOutline } from '../gltf/outline';
import { IMAGE_FORMATS, isImageName, sniffImageFormat } from '../image/formats';
import { SAMPLER_DEFAULTS } from '../material/defaults';
import { defaultMaterial } from '../material/json';
import { shininessForModel } from '../material/roughness';
import { type MaterialSettings, materialSchema, type Sampler } from '../material/schema';
import { parseParams } from '../params';
import { reconcile } from './exact-settings';

const index = z.int().min(0);
const pair = z.tuple([z.number(), z.number()]);
const transform = z.object({ offset: pair, rotation: z.number(), scale: pair, texCoord: index.max(3) }).partial();
const textureInfo = z
  .object({
    index,
    texCoord: index.max(3).optional(),
    scale: z.number().optional(),
    extensions: z.object({ KHR_texture_transform: transform.optional() }).optional(),
  })
  .optional();
const factor = z.array(z.number()).length(4).optional();
const source = z.object({ source: index.optional() }).optional();

const gltfMaterial = z.object({
  name: z.string().optional(),
  pbrMetallicRoughness: z
    .object({ baseColorFactor: factor, baseColorTexture: textureInfo, roughnessFactor: z.number().optional() })
    .optional(),
  normalTexture: textureInfo,
  occlusionTexture: z.object({ index }).optional(),
  doubleSided: z.boolean().optional(),
  alphaMode: z.enum(['OPAQUE', 'MASK', 'BLEND']).optional(),
  alphaCutoff: z.number().optional(),
  extensions: z
    .object({
      KHR_materials_pbrSpecularGlossiness: z.object({ diffuseFactor: factor, diffuseTexture: textureInfo }).optional(),
    })
    .optional(),
  extras: z.unknown().optional(),
});

const materialsOutline = z.object({
  materials: z.array(gltfMaterial).default([]),
  textures: z
    .array(
      z.object({
        source: index.optional(),
        sampler: index.optional(),
        extensions: z.object({ EXT_texture_webp: source, KHR_texture_basisu: source }).optional(),
      }),
    )
    .default([]),
  samplers: z.array(z.object({ wrapS: index, wrapT: index, magFilter: index }).partial()).default([]),
});

export const HEIGHTS_IN_OCCLUSION = 'occlusion';
/** What an export of ours leaves in a material's `extras`: the exact settings, and which texture holds the heights. */
const exactSettings = z.object({
  normalLab: materialSchema.extend({ heightTexture: index.or(z.literal(HEIGHTS_IN_OCCLUSION)).optional() }),
});

/** Without it a model's unlit side would be pure black, which no glTF viewer shows. */
export const AMBIENT = 0.15;
export const GL_NEAREST = 9728;
export const GL_WRAPS = { repeat: 10497, clamp: 33071, mirror: 33648 };
const wrapOf = (code?: number): Sampler['wrapU'] =>
  (['clamp', 'mirror'] as const).find((wrap) => GL_WRAPS[wrap] === code) ?? 'repeat';
const { clamp } = MathUtils;

/** A WebP or KTX2 image is the texture proper, and the plain one its fallback. */
export function imageOfTexture({
  source: plain,
  extensions,
}: z.output<typeof materialsOutline>['textures'][0]): number | undefined {
  return extensions?.EXT_texture_webp?.source ?? extensions?.KHR_texture_basisu?.source ?? plain;
}

/**
 * A model's materials as ours, in the file's order, and one more at the end if some primitive has none.
 * `imageUrl` says how the result should refer to the file's images.
 */
export function ownMaterials(
  json: GltfOutline,
  fileName: string,
  imageUrl: (image: number) => string,
): MaterialSettings[] {
  const { materials, textures, samplers } = parseParams(
    materialsOutline,
    json,
    `${fileName}: its materials are not valid`,
  );
  const primitives = (json.meshes ?? []).flatMap((mesh) => mesh.primitives);
  const coloured = new Set(
    primitives.flatMap(({ attributes, material }) => ('COLOR_0' in attributes ? [material ?? materials.length] : [])),
  );

  const urlOf = (texture?: number): string | undefined => {
    const image = imageOfTexture(textures[texture ?? -1] ?? {});
    return image === undefined ? undefined : imageUrl(image);
  };

  const samplerOf = (info: z.output<typeof textureInfo>): Sampler | undefined => {
    if (!info) return undefined;
    const { wrapS, wrapT, magFilter } = samplers[textures[info.index]?.sampler ?? -1] ?? {};
    const { texCoord = info.texCoord, scale, offset, rotation } = info.extensions?.KHR_texture_transform ?? {};
    const sampler: Sampler = {
      uvSet: texCoord ?? 0,
      scale: scale ?? [1, 1],
      offset: offset ?? [0, 0],
      rotationRad: rotation ?? 0,
      wrapU: wrapOf(wrapS),
      wrapV: wrapOf(wrapT),
      filter: magFilter === GL_NEAREST ? 'nearest' : 'linear',
    };
    return JSON.stringify(sampler) === JSON.stringify(SAMPLER_DEFAULTS) ? undefined : sampler;
  };

  const needsDefault = primitives.some(({ material }) => material === undefined);
  return [...materials, ...(needsDefault ? [{ name: 'Default' }] : [])].map(
    (material: z.output<typeof gltfMaterial>, slot) => {
      const { pbrMetallicRoughness: pbr, normalTexture, extensions } = material;
      const glossy = extensions?.KHR_materials_pbrSpecularGlossiness;
      const baseTexture = pbr?.baseColorTexture ?? glossy?.diffuseTexture;
      const maps = { map: urlOf(baseTexture?.index), normalMap: urlOf(normalTexture?.index) };
      const [r, g, b, alpha] = pbr?.baseColorFactor ?? glossy?.diffuseFactor ?? [1, 1, 1, 1];
      const plain = defaultMaterial({
        ...maps,
        name: material.name || `Material ${slot + 1}`,
        color: `#${new Color(r, g, b).getHexString()}`,
        shininess: shininessForModel(pbr?.roughnessFactor),
        ambient: AMBIENT,
        normalScale: clamp(normalTexture?.scale ?? 1, -100, 100),
        doubleSided: material.doubleSided,
        vertexColors: coloured.has(slot),
        alphaMode: material.alphaMode?.toLowerCase() as MaterialSettings['alphaMode'],
        alphaCutoff: clamp(material.alphaCutoff ?? 0.5, 0, 1),
        opacity: clamp(alpha, 0, 1),
        mapSampler: samplerOf(baseTexture),
        normalMapSampler: samplerOf(normalTexture),
      });
      const exact = exactSettings.safeParse(material.extras).data?.normalLab;
      if (!exact) return plain;
      const { heightTexture, ...settings } = exact;
      const heights = heightTexture === HEIGHTS_IN_OCCLUSION ? material.occlusionTexture?.index : heightTexture;
      const stated = {
        ...plain,
        name: material.name,
        roughness: pbr?.roughnessFactor ?? 1,
        mapSampler: baseTexture && (plain.mapSampler ?? SAMPLER_DEFAULTS),
        normalMapSampler: normalTexture && (plain.normalMapSampler ?? SAMPLER_DEFAULTS),
      };
      return { ...reconcile(settings, stated), ...maps, heightMap: urlOf(heights) };
    },
  );
}

/** One of the images inside a self-contained .glb, byte for byte. */
export function embeddedImage({ json, binary }: GltfContainer, image: number, fileName: string): NamedBytes {
  const { bufferView = -1, name } = (json.images?.[image] ?? {}) as { bufferView?: number; name?: unknown };
  const view = json.bufferViews?.[bufferView];
  if (!view || !binary)
    throw new InputError(`${fileName}: a material uses image ${image}, which the model does not hold.`);
  const start = view.byteOffset ?? 0;
  const bytes = binary.subarray(start, start + view.byteLength);
  const stem = safeFileName(typeof name === 'string' ? name : '', `image ${image}`);
  const [extension] = IMAGE_FORMATS[sniffImageFormat(bytes) ?? 'png'].extensions;
  return { name: isImageName(stem) ? stem : `${stem}.${extension}`, bytes };
}
