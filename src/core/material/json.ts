import { InputError } from '../errors';
import { parseParams, readVersionedJson } from '../params';
import { MATERIAL_VERSION, type MaterialSettings, materialSchema } from './schema';

export function parseMaterial(bytes: Uint8Array, fileName: string): MaterialSettings {
  const json = readVersionedJson(bytes, fileName, 'material', MATERIAL_VERSION);
  const allowed = Object.keys(materialSchema.shape);
  const unknown = Object.keys(json).find((key) => !allowed.includes(key));
  if (unknown !== undefined && 'version' in json) {
    throw new InputError(`${fileName}: "${unknown}" is not a material option; allowed: ${allowed.join(', ')}.`);
  }
  return parseParams(materialSchema, json, fileName);
}

/** Whether JSON is plainly something else, such as a lesson, an atlas or a package.json, and not a faulty material. */
export function isOtherJson(bytes: Uint8Array): boolean {
  try {
    const keys = Object.keys(JSON.parse(new TextDecoder().decode(bytes)) as object);
    const telling = keys.filter((key) => !['version', 'name', '$schema'].includes(key));
    return telling.length > 0 && !telling.some((key) => key in materialSchema.shape);
  } catch {
    return false;
  }
}

/** Every setting is written, in the schema's order, so that diffs are small and a later default changes nothing. */
export function serialiseMaterial(settings: MaterialSettings): string {
  const ordered = materialSchema.parse(settings);
  const lines = Object.entries(ordered).flatMap(([key, value]) =>
    value === undefined
      ? []
      : [`  "${key}": ${Array.isArray(value) ? `[${value.join(', ')}]` : JSON.stringify(value)}`],
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

export function defaultMaterial(settings: Partial<MaterialSettings> = {}): MaterialSettings {
  return materialSchema.parse({ version: MATERIAL_VERSION, ...settings });
}
