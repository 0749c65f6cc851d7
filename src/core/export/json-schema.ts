import * as z from 'zod';
import { materialSchema } from '../material/schema';

/** What only the panel reads. Strict validators refuse a keyword that they do not know. */
const PANEL_KEYS = ['step', 'slider', 'labels', 'control'];

/** The text of material.schema.json, in the draft that editors support best. */
export function materialJsonSchema(): string {
  const schema = z.toJSONSchema(materialSchema, { io: 'input', target: 'draft-7' });
  const titled = { $schema: schema.$schema, title: 'normal-lab material', ...schema };
  return `${JSON.stringify(titled, (key, value: unknown) => (PANEL_KEYS.includes(key) ? undefined : value), 2)}\n`;
}
