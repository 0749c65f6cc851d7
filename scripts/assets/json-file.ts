import type { NamedBytes } from '../../src/core/files';

export function jsonFile(name: string, value: unknown): NamedBytes {
  return { name, bytes: new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`) };
}
