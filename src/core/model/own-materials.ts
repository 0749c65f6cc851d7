import { Color } from 'three';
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

/** What an export of ours leaves in a material's `extras`: the exact settings, and which texture holds the heights. */
const exactSettings = z.object({ normalLab: materialSchema.extend({ heightTexture: index.optional() }) });

/** Without it a model's unlit side would be pure black, which no glTF viewer shows. */
const AMBIENT = 0.15;
const GL_NEAREST = 9728;
const GL_WRAPS: Record<number, Sampler['wrapU']> = { 33071: 'clamp', 33648: 'mirror' };
const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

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
    if (texture === undefined) return undefined;
    const { source: plain, extensions } = textures[texture] ?? {};
    const image = extensions?.EXT_texture_webp?.source ?? extensions?.KHR_texture_basisu?.source ?? plain;
    return image === undefined ? undefined : imageUrl(image);
  };

  const samplerOf = (info: z.output<typeof textureInfo>): Sampler | undefined => {
    if (!info) return undefined;
    const { wrapS = 0, wrapT = 0, magFilter } = samplers[textures[info.index]?.sampler ?? -1] ?? {};
    const { texCoord = info.texCoord, scale, offset, rotation } = info.extensions?.KHR_texture_transform ?? {};
    const sampler: Sampler = {
      uvSet: texCoord ?? 0,
      scale: scale ?? [1, 1],
      offset: offset ?? [0, 0],
      rotationRad: rotation ?? 0,
      wrapU: GL_WRAPS[wrapS] ?? 'repeat',
      wrapV: GL_WRAPS[wrapT] ?? 'repeat',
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
      const exact = exactSettings.safeParse(material.extras).data?.normalLab;
      if (exact) {
        const { heightTexture, ...settings } = exact;
        return { ...settings, ...maps, heightMap: urlOf(heightTexture) };
      }
      const [r, g, b, alpha] = pbr?.baseColorFactor ?? glossy?.diffuseFactor ?? [1, 1, 1, 1];
      return defaultMaterial({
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
