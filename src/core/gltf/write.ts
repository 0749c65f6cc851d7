import type { Document } from '@gltf-transform/core';
import { createIo } from './io';

/** One self-contained .glb, with uncompressed geometry. The document's buffers are merged into one. */
export function writeGlb(gltf: Document): Promise<Uint8Array> {
  const root = gltf.getRoot();
  const [kept = gltf.createBuffer(), ...others] = root.listBuffers();
  for (const accessor of root.listAccessors()) accessor.setBuffer(kept);
  for (const buffer of others) buffer.dispose();
  return createIo().writeBinary(gltf);
}
