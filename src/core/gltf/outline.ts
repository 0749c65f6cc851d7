import * as z from 'zod';

const count = z.int().min(0);
const list = <Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodArray<Item>> => z.array(item).optional();
const numbers = (length: number): z.ZodOptional<z.ZodArray<z.ZodNumber>> =>
  z.array(z.number()).length(length).optional();
const attributes = z.record(z.string(), count);
const byteRange = { buffer: count, byteOffset: count.optional(), byteLength: count };
const meshopt = z.object({ ...byteRange, count, byteStride: count }).optional();

export const COMPONENT_COUNTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };

/** The part of glTF's JSON that sizes, references and counts depend on. The rest is left to the loaders. */
export const outlineSchema = z.object({
  asset: z.object({ version: z.string() }),
  extensionsUsed: list(z.string()),
  extensionsRequired: list(z.string()),
  scene: count.optional(),
  scenes: list(z.object({ nodes: list(count) })),
  nodes: list(
    z.object({
      children: list(count),
      mesh: count.optional(),
      skin: count.optional(),
      matrix: numbers(16),
      translation: numbers(3),
      rotation: numbers(4),
      scale: numbers(3),
      extensions: z.object({ EXT_mesh_gpu_instancing: z.object({ attributes }).optional() }).optional(),
    }),
  ),
  meshes: list(
    z.object({
      primitives: z.array(
        z.object({
          attributes,
          indices: count.optional(),
          material: count.optional(),
          mode: count.max(6).optional(),
          targets: list(attributes),
        }),
      ),
    }),
  ),
  skins: list(z.object({ joints: z.array(count), inverseBindMatrices: count.optional() })),
  materials: list(z.object({})),
  accessors: list(
    z.object({
      bufferView: count.optional(),
      byteOffset: count.optional(),
      componentType: count,
      count,
      type: z.enum(Object.keys(COMPONENT_COUNTS) as (keyof typeof COMPONENT_COUNTS)[]),
      sparse: z.object({ count }).optional(),
    }),
  ),
  bufferViews: list(
    z.object({
      ...byteRange,
      byteStride: count.optional(),
      extensions: z.object({ EXT_meshopt_compression: meshopt, KHR_meshopt_compression: meshopt }).optional(),
    }),
  ),
  buffers: list(z.object({ uri: z.string().optional(), byteLength: count })),
  images: list(z.object({ uri: z.string().optional(), bufferView: count.optional() })),
});

/** The object holds everything in the file; the type names only what has been validated. */
export type GltfOutline = z.infer<typeof outlineSchema>;
