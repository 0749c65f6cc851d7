import { useEffect, useMemo } from 'react';
import type { Texture } from 'three';
import type { TextureSlot } from '../../core/material/defaults';
import type { Texels } from '../../core/material/texels';
import { textureFromTexels } from '../../render/textures';

/** A GPU resource made from `source`, and freed when that changes. */
export function useOwned<Source, Owned extends { dispose(): void }>(
  source: Source | undefined,
  make: (source: Source) => Owned,
): Owned | undefined {
  // oxlint-disable-next-line react/exhaustive-deps -- `make` is a pure function of the source
  const owned = useMemo(() => (source ? make(source) : undefined), [source]);
  useEffect(() => () => owned?.dispose(), [owned]);
  return owned;
}

export function useOwnedTexture(texels: Texels | undefined, slot: TextureSlot): Texture | undefined {
  return useOwned(texels, (source) => textureFromTexels(source, slot));
}
