import { decodeRow } from './decode';
import type { Encoding } from './findings';
import type { Patch } from './samples';

/** About 78°. Steeper texels count as this steep, or the few at a cliff would outweigh all the rest. */
const MIN_Z = 0.2;

/** X / Z and Y / Z over a patch, with the axes as stored. NaN where the patch holds no normal. */
export interface SlopePatch extends Omit<Patch, 'rgba'> {
  p: Float32Array;
  q: Float32Array;
}

export function slopesOf({ rgba, ...area }: Patch, encoding: Encoding): SlopePatch {
  const decoded = rgba.slice();
  decodeRow(decoded, encoding);
  const p = new Float32Array(rgba.length / 4);
  const q = new Float32Array(rgba.length / 4);
  for (let i = 0; i < p.length; i++) {
    const scale = 1 / Math.max(MIN_Z, decoded[i * 4 + 2]);
    p[i] = decoded[i * 4] * scale;
    q[i] = decoded[i * 4 + 1] * scale;
  }
  return { ...area, p, q };
}
