import type { Accessor } from '@gltf-transform/core';

/** An accessor as floats, with normalised integers brought to 0..1 or -1..1. Floats are shared, not copied. */
export function floatsOf(accessor: Accessor): Float32Array {
  const stored = accessor.getArray() ?? new Float32Array();
  if (stored instanceof Float32Array) return stored;
  const floats = new Float32Array(stored);
  if (!accessor.getNormalized()) return floats;
  const isSigned = stored instanceof Int8Array || stored instanceof Int16Array;
  const max = 2 ** (8 * stored.BYTES_PER_ELEMENT - (isSigned ? 1 : 0)) - 1;
  for (let i = 0; i < floats.length; i++) floats[i] = Math.max(floats[i] / max, -1);
  return floats;
}
