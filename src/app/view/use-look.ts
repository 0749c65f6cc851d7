import { useEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { useShallow } from 'zustand/react/shallow';
import type { NormalMappingMaterial } from '../../render/material';
import { wornMaterials } from '../state/document';
import { runTask } from '../state/notices';
import { useDoc } from '../state/store';
import { assetsKey, type LoadedLook, type Look, type LookAssets, leaseLook } from './look';

/** The document's model, wearing what the user has chosen. */
export function useCurrentLook(): Look {
  const model = useDoc((doc) => doc.model);
  const materials = useDoc(useShallow(wornMaterials));
  return useMemo(() => ({ model, materials }), [model, materials]);
}

interface Held {
  key: string;
  /** The look that the assets were loaded for. */
  look: Look;
  assets: LookAssets;
  release(): void;
}

/** A look ready to draw. Settings apply at once; while other assets load, or if they fail, the last good look stays. */
export function useLook(look: Look): LoadedLook | undefined {
  const key = assetsKey(look);
  const [held, setHeld] = useState<Held>();
  const [live] = useState<NormalMappingMaterial[]>([]);
  const [latest] = useState({ look });

  useEffect(() => {
    let state: 'loading' | 'held' | 'dropped' = 'loading';
    let release = (): void => {};
    void runTask('Loading', async (report) => {
      const lease = leaseLook(look, report);
      release = () => lease.release();
      const assets = await lease.value.catch((error: unknown) =>
        state === 'dropped' ? undefined : Promise.reject(error),
      );
      if (!assets || state === 'dropped') return;
      state = 'held';
      // Before the next frame, which would otherwise show the old look under the new camera.
      flushSync(() => setHeld({ key, look, assets, release }));
    });
    return () => {
      if (state === 'loading') release();
      state = 'dropped';
    };
    // oxlint-disable-next-line react/exhaustive-deps -- `key` stands for all that is loaded
  }, [key]);

  useEffect(() => {
    // A material holds on to its textures' pixels, so those of slots that are gone must go too.
    for (const material of live.splice(held?.assets.textures.length ?? 0)) material.dispose();
    return () => held?.release();
  }, [held, live]);
  useEffect(() => () => live.forEach((material) => material.dispose()), [live]);

  const isCurrent = held?.key === key;
  useEffect(() => {
    if (isCurrent) Object.assign(latest, { look });
  });
  const shown = isCurrent ? look : held && assetsKey(latest.look) === held.key ? latest.look : held?.look;
  const model = shown?.model;
  const materials = shown?.materials;
  return useMemo(
    () => (held && model && materials ? { model, materials, ...held.assets, live } : undefined),
    [held, model, materials, live],
  );
}
