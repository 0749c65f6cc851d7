import type { z } from 'zod';
import { InputError, messageOf } from './errors';
import { refuseImpostor } from './impostors';

declare module 'zod' {
  /** What a parameter's `.meta()` holds besides `title` and `description`. Controls and flags are made from it. */
  interface GlobalMeta {
    step?: number;
    /** The range a slider covers, where that is narrower than the range a file may hold. */
    slider?: [number, number];
    /** Friendly names for an enum's values. */
    labels?: Record<string, string>;
    control?: 'color';
  }
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const field = issue.path.length > 0 ? `"${issue.path.join('.')}"` : 'the top level';
  if (issue.code === 'unrecognized_keys') return `${field} has the unknown key ${issue.keys.map(quote).join(', ')}`;
  const found = issue.input === undefined ? 'is missing' : `is ${quote(issue.input).slice(0, 60)}`;
  return `${field} ${found}; ${allowedBy(issue)}`;
}

function allowedBy(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_value') return `allowed: ${issue.values.map(quote).join(', ')}`;
  if (issue.code === 'too_big' && issue.origin === 'number') {
    return `allowed: ${issue.inclusive ? 'at most' : 'below'} ${issue.maximum}`;
  }
  if (issue.code === 'too_small' && issue.origin === 'number') {
    return `allowed: ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`;
  }
  return issue.message.replace(/^Invalid input: /, '');
}

function quote(value: unknown): string {
  return typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? typeof value);
}

/** Validates outside data. The error names the source, each field, the value found and the values allowed. */
export function parseParams<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  source: string,
): z.output<Schema> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  throw new InputError(`${source}: ${result.error.issues.slice(0, 5).map(describeIssue).join('. ')}.`);
}

/** A JSON file of ours as an object. One from a later release is refused in those words, before any field is judged. */
export function readVersionedJson(
  bytes: Uint8Array,
  fileName: string,
  what: string,
  newestVersion: number,
): Record<string, unknown> {
  refuseImpostor(bytes, fileName);
  // Valid JSON holds no NUL, and UTF-16, which Windows PowerShell writes, holds one in every other byte.
  if (bytes.subarray(0, 4).includes(0))
    throw new InputError(`${fileName}: this is not UTF-8 text. Save the ${what} as UTF-8.`);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new InputError(`${fileName}: this is not valid JSON, or it is cut short (${messageOf(error)}).`);
  }
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new InputError(`${fileName}: a ${what} is a JSON object, and this file holds ${quote(json).slice(0, 40)}.`);
  }
  const { version } = json as { version?: unknown };
  if (typeof version === 'number' && version > newestVersion) {
    throw new InputError(
      `${fileName}: "version" is ${version}, from a later normal-lab; allowed: ${newestVersion}. Update normal-lab to open it.`,
    );
  }
  return json as Record<string, unknown>;
}
