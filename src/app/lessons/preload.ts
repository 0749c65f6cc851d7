import { useEffect } from 'react';
import { wornMaterials } from '../state/document';
import { leaseLook } from '../view/look';
import { neighbourOf } from './course';
import { workOfStep } from './player';
import type { Place } from './showing';

/** Long enough for the step on show to load and draw first. */
const WAIT_MS = 400;

/** Loads the model and maps of the next step while the class looks at this one. */
export function usePreload(place: Place): void {
  useEffect(() => {
    const next = neighbourOf(place, 1);
    let release = (): void => {};
    const timer = setTimeout(() => {
      if (!next) return;
      const { doc } = workOfStep(next);
      const lease = leaseLook({ model: doc.model, materials: wornMaterials(doc) });
      // What cannot be loaded is reported when its step shows.
      lease.value.catch(() => {});
      release = () => lease.release();
    }, WAIT_MS);
    return () => {
      clearTimeout(timer);
      release();
    };
  }, [place]);
}
