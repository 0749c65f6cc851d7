import { parse } from 'yaml';
import * as z from 'zod';
import { InputError, messageOf } from '../errors';
import { stemOf } from '../files';
import { refuseImpostor } from '../impostors';
import { parseParams } from '../params';
import type { Mat } from './mat';

/** Far above what a shader with thousands of properties leaves. */
const MAX_MAT_BYTES = 8 * 2 ** 20;

const number = z.string().transform(Number).pipe(z.number());
const pair = z.object({ x: number, y: number }).transform(({ x, y }): [number, number] => [x, y]);
const reference = z.object({ fileID: z.string(), guid: z.string().optional() });
const texEnv = z
  .object({ m_Texture: reference, m_Scale: pair, m_Offset: pair })
  .transform(({ m_Texture, m_Scale, m_Offset }) => ({ guid: m_Texture.guid, scale: m_Scale, offset: m_Offset }));
/** Unity writes "Infinity" and "NaN" too, in properties that we may never read. */
const anyNumber = z.string().transform((text) => (Number.isFinite(Number(text)) ? Number(text) : undefined));
const colour = z
  .object({ r: anyNumber, g: anyNumber, b: anyNumber, a: anyNumber })
  .transform(({ r = 1, g = 1, b = 1, a = 1 }): [number, number, number, number] => [r, g, b, a]);

/** A list of `{name: value}`, or in older files of `{first: {name}, second: value}`, as one map. */
function properties<Value extends z.ZodType>(value: Value): z.ZodType<Record<string, z.output<Value>>> {
  type Item = { first?: { name?: string }; second?: unknown } | null;
  const entriesOf = (item: Item): unknown[][] =>
    item?.first?.name ? [[item.first.name, item.second]] : Object.entries(item ?? {});
  const toMap = (list: unknown): unknown =>
    Array.isArray(list) ? Object.fromEntries(list.flatMap(entriesOf)) : list || {};
  return z.preprocess(toMap, z.record(z.string(), value));
}

const matSchema = z.object({
  Material: z.object({
    m_Name: z.string().optional(),
    m_Shader: reference,
    m_Parent: reference.optional(),
    m_ShaderKeywords: z.string().or(z.array(z.string())).optional(),
    m_ValidKeywords: z.array(z.string()).optional(),
    m_SavedProperties: z.object({
      m_TexEnvs: properties(texEnv),
      m_Floats: properties(anyNumber),
      m_Colors: properties(colour),
    }),
  }),
});

export function readMat(bytes: Uint8Array, fileName: string): Mat {
  const { Material: material } = parseParams(matSchema, parseMaterialDocument(bytes, fileName), fileName);
  const { m_Shader, m_ShaderKeywords = [], m_ValidKeywords = [], m_SavedProperties: saved } = material;
  return {
    name: material.m_Name || stemOf(fileName),
    shader: { guid: m_Shader.guid ?? '', fileId: m_Shader.fileID },
    parentGuid: material.m_Parent?.guid,
    keywords: [m_ShaderKeywords, m_ValidKeywords].flat().flatMap((text) => text.split(' ')),
    textures: saved.m_TexEnvs,
    floats: saved.m_Floats,
    colors: saved.m_Colors,
  };
}

function parseMaterialDocument(bytes: Uint8Array, fileName: string): unknown {
  refuseImpostor(bytes, fileName);
  if (bytes.subarray(0, 256).includes(0)) {
    throw new InputError(
      `${fileName}: this is not a text material. In Unity, set Project Settings > Editor > Asset Serialization to Force Text.`,
    );
  }
  if (bytes.length > MAX_MAT_BYTES) throw new InputError(`${fileName}: the limit for a Unity material is 8 MiB.`);
  const documents = new TextDecoder()
    .decode(bytes)
    .replaceAll('\r\n', '\n')
    .split(/^--- .*\n/m);
  const text = documents.find((each) => each.startsWith('Material:'));
  if (!text) throw new InputError(`${fileName}: this is not a Unity material, or it is cut short.`);
  // Colours come last in every version, so a file that lacks them has lost other properties too.
  if (!text.includes('m_Colors:')) throw new InputError(`${fileName}: this material is cut short.`);
  try {
    // The oldest files repeat the key "data" where they mean a list. Every value stays text, or guids would be rounded.
    return parse(text.replace(/^( +)data:$/gm, '$1-'), { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
  } catch (error) {
    throw new InputError(
      `${fileName}: this material is damaged or cut short (${messageOf(error).split(/ at line|\n/)[0]}).`,
    );
  }
}
