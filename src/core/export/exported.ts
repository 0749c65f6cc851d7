import type { NamedBytes } from '../files';
import { SHADING_DEFAULTS } from '../material/defaults';
import type { Shading } from '../material/schema';

export interface Exported {
  /** One file, or the contents of a folder. */
  files: NamedBytes[];
  /** What was converted, and what the target cannot hold, a line each. */
  notes: string[];
}

export interface WrittenFile {
  bytes: Uint8Array;
  notes: string[];
}

export const textFile = (name: string, text: string): NamedBytes => ({ name, bytes: new TextEncoder().encode(text) });

/** Those of `keys` that are not at their defaults, as in `ambient 0.15, toksvig`. */
export function describeSettings(settings: Shading, keys: (keyof Shading)[]): string[] {
  return keys
    .filter((key) => settings[key] !== SHADING_DEFAULTS[key])
    .map((key) => (settings[key] === true ? key : `${key} ${String(settings[key])}`));
}
