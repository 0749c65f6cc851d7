import { useEffect, useState } from 'react';
import { showError } from '../state/notices';

const loaded = new Map<() => Promise<unknown>, unknown>();

/**
 * A module that loads once it is wanted. Unlike `lazy`, whose fallback React keeps up for 300 ms, it shows as soon as
 * it arrives. Keep `load` the same function between renders.
 */
export function useModule<Module>(load: () => Promise<Module>, isWanted = true): Module | undefined {
  const [, setArrived] = useState(false);
  useEffect(() => {
    if (!isWanted) return;
    load().then((module) => {
      loaded.set(load, module);
      setArrived(true);
    }, showError);
  }, [load, isWanted]);
  return loaded.get(load) as Module | undefined;
}
