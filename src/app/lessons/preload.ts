import { useEffect, useState } from 'react';
import type { NormalMappingMaterial } from '../../render/material';
import { adjustFor, baselineOf, inspectSchema } from '../inspect/params';
import { STAGES } from '../stages/stages';
import { wornMaterials } from '../state/document';
import { readStageParams } from '../state/stage-params';
import type { Work } from '../state/store';
import { drawLook, type LoadedLook, leaseLook } from '../view/look';
import { confine, drawPanes, useGl } from '../view/panes';
import { neighbourOf } from './course';
import type { Step } from './lesson-type';
import { workOfStep } from './player';
import type { Place } from './showing';

/** Long enough for the step on show to load and draw first, and for a held key to skip steps. */
const WAIT_MS = 400;

/** One pixel of a picture, which uploads its meshes and maps and compiles its shaders. */
function rehearse(look: LoadedLook, work: Work): void {
  const { renderer, isLost } = useGl.getState();
  if (!renderer || isLost) return;
  const params = readStageParams(work.doc.stages.material, inspectSchema);
  confine(renderer, new DOMRect(0, 0, 1, 1));
  for (const each of [params, params.split === 'off' ? undefined : baselineOf(params)]) {
    if (each) drawLook(renderer, look, { width: 1, height: 1, timeS: 0 }, adjustFor(each), work);
  }
  drawPanes(renderer);
}

/** Holds a step's model and maps until the function that it gives is called. */
function hold(place: Place, live: NormalMappingMaterial[] | undefined): () => void {
  const work = workOfStep(place);
  if (!STAGES.find(({ id }) => id === work.doc.stage)?.shelf.includes('models')) return () => {};
  const look = { model: work.doc.model, materials: wornMaterials(work.doc) };
  const lease = leaseLook(look);
  let isHeld = true;
  lease.value
    .then((assets) => isHeld && live && rehearse({ ...look, ...assets, live }, work))
    // What cannot be loaded is reported when its step shows.
    .catch(() => {});
  return () => {
    isHeld = false;
    lease.release();
  };
}

/** Readies the steps on either side while the class looks at this one. */
export function usePreload(place: Place): void {
  const [held] = useState(new Map<Step, () => void>());
  // three frees a program with the last material that used it, so these last as long as the presentation.
  const [live] = useState<NormalMappingMaterial[]>([]);

  useEffect(() => {
    const timer = setTimeout(() => {
      const near = [place, neighbourOf(place, 1), neighbourOf(place, -1)].filter((each) => each !== undefined);
      const steps = near.map(({ lesson, index }) => lesson.steps[index]);
      steps.forEach((step, at) => {
        if (!held.has(step)) held.set(step, hold(near[at], at > 0 ? live : undefined));
      });
      for (const [step, release] of held) if (!steps.includes(step) && held.delete(step)) release();
    }, WAIT_MS);
    return () => clearTimeout(timer);
  }, [place, held, live]);

  useEffect(
    () => () => {
      for (const release of held.values()) release();
      for (const material of live) material.dispose();
    },
    [held, live],
  );
}
