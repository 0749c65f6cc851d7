import { BufferAttribute, type InterleavedBufferAttribute } from 'three';

/** gltfpack keeps 12 bits in 16, so its UVs reach a sixteenth. Those that were only rounded reach about 1. */
const MOST_REACH = 0.26;

/**
 * The UVs as floats, if they are whole numbers that mean nothing without their material's texture transform, of which
 * `scale` and `offset` are given. Under any other material those would show a corner of each map.
 */
export function restoreUvs(
  uvs: BufferAttribute | InterleavedBufferAttribute,
  scale: number[],
  offset: number[],
): BufferAttribute | undefined {
  if (uvs.array instanceof Float32Array) return undefined;
  const restored = new Float32Array(2 * uvs.count);
  for (let i = 0; i < restored.length; i++) {
    const stored = uvs.getComponent(i >> 1, i & 1);
    if (uvs.normalized && Math.abs(stored) > MOST_REACH) return undefined;
    restored[i] = stored * scale[i & 1] + offset[i & 1];
  }
  return new BufferAttribute(restored, 2);
}
