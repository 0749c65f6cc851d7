import { type Command, Option } from 'commander';
import type { z } from 'zod';
import { describeParams } from '../core/param-info';
import { parseParams } from '../core/params';

const kebabCase = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Adds a flag for each field of a schema: `keepAlpha` becomes `--keep-alpha`. */
export function addFlags(command: Command, schema: z.ZodObject): Command {
  for (const [key, param] of Object.entries(describeParams(schema))) {
    const isSwitch = param.type === 'boolean';
    const isNumber = param.type === 'number' || param.type === 'integer';
    const negation = isSwitch && param.default === true ? 'no-' : '';
    const value = isSwitch ? '' : ` <${param.enum?.join('|') ?? (isNumber ? 'number' : 'text')}>`;
    const fallback = isSwitch || param.default === undefined ? '' : ` (default: ${JSON.stringify(param.default)})`;
    const option = new Option(`--${negation}${kebabCase(key)}${value}`, `${param.description ?? ''}${fallback}`);
    // Text that is no number is passed on as it is, so that the schema's error can quote it.
    if (isNumber) option.argParser((text) => (text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text)));
    command.addOption(option);
  }
  return command;
}

/** The schema's share of the parsed flags, validated and with its defaults. */
export function readFlags<Schema extends z.ZodObject>(command: Command, schema: Schema): z.output<Schema> {
  const given = Object.entries(command.opts()).filter(([key]) => key in schema.shape);
  return parseParams(schema, Object.fromEntries(given), `${command.name()} options`);
}
