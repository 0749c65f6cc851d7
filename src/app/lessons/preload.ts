import { useEffect, useState } from 'react';
import type { NormalMappingMaterial } from '../../render/material';
import { rehearseLook } from '../inspect/rehearse';
import { STAGES } from '../stages/stages';
import { wornMaterials } from '../state/document';
import { untilLoaded } from '../state/notices';
import { currentDoc } from '../state/store';
import { leaseLook } from '../view/look';
import { confine, type Draw, drawPanes, useGl } from '../view/panes';
import { rehearseOnShow } from '../view/rehearsal';
import { neighbourOf } from './course';
import type { Step } from './lesson-type';
import { workOfStep } from './player';
import type { Place } from './showing';

/** Long enough for the step on show to load and draw first, and for a held key to skip steps. */
const WAIT_MS = 400;

/** One pixel of each picture, which uploads its meshes and maps and compiles its shaders. */
function drawUnseen(draws: (Draw | undefined)[]): void {
  const { renderer, isLost } = useGl.getState();
  if (!renderer || isLost || !draws.some(Boolean)) return;
  for (const draw of draws) {
    confine(renderer, new DOMRect(0, 0, 1, 1));
    draw?.(renderer, { width: 1, height: 1, timeS: 0 });
  }
  drawPanes(renderer);
}

/** Holds a step's model and maps until the function that it gives is called. With `live`, it also rehearses the step. */
function hold(place: Place, live: NormalMappingMaterial[] | undefined): () => void {
  const work = workOfStep(place);
  const stage = STAGES.find(({ id }) => id === work.doc.stage);
  const look = { model: work.doc.model, materials: wornMaterials(work.doc) };
  const lease = stage?.shelf.includes('models') ? leaseLook(look) : undefined;
  let isHeld = true;
  const rehearse = async (): Promise<void> => {
    const assets = await lease?.value;
    if (!live) return;
    await untilLoaded();
    const loaded = assets && { ...look, ...assets, live };
    const shown = currentDoc();
    await stage?.View.preload?.();
    const draws = [await rehearseLook(work, loaded)];
    if (work.doc.stage === shown.stage) draws.push(await rehearseOnShow(work, loaded));
    // Once the step on show has changed, a draw may refer to what has been freed.
    if (isHeld && currentDoc() === shown) drawUnseen(draws);
  };
  // What cannot be loaded is reported when its step shows.
  rehearse().catch(() => {});
  return () => {
    isHeld = false;
    lease?.release();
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
