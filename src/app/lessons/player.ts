import { MathUtils } from 'three';
import { setAddress } from '../share/set-address';
import { workOf } from '../share/view';
import { dismiss } from '../state/notices';
import { enterSandbox, leaveSandbox, useStore, type Work } from '../state/store';
import { isBundled, neighbourOf } from './course';
import type { LessonContent } from './lesson-type';
import { type Place, useShowing } from './showing';
import { listenForSteps } from './step-keys';

export function workOfStep({ lesson, index }: Place): Work {
  return workOf([lesson.view, lesson.steps[index].view], `${lesson.title}, step ${index + 1}`);
}

const wantsPanel = ({ lesson, index }: Place): boolean => lesson.steps[index].panel ?? false;

/** Presents a step, in a sandbox. `work` stands in for the step's own picture. */
export function showStep(lesson: LessonContent, wanted: number, work?: Work): void {
  const place = { lesson, index: MathUtils.clamp(wanted, 0, lesson.steps.length - 1) };
  enterSandbox(work ?? workOfStep(place));
  dismiss(({ kind }) => kind !== 'warning');
  useShowing.setState((before) => {
    // A panel that the teacher opened stays open, and one that a step opened goes with it.
    const isTeachers = before.place && before.hasPanel && !wantsPanel(before.place);
    return { place, hasPanel: isTeachers || wantsPanel(place), visiting: undefined, dialog: undefined };
  });
  setAddress(isBundled(lesson) ? { lesson: lesson.id, step: place.index + 1 } : undefined);
}

export function step(by: 1 | -1): void {
  const { place } = useShowing.getState();
  const next = place && neighbourOf(place, by);
  if (next) showStep(next.lesson, next.index);
}

/** Back to the user's own work, from a lesson, a link or a project. */
export function leave(): void {
  if (useStore.getState().parked) leaveSandbox();
  useShowing.setState(({ place, resume }) => ({ place: undefined, visiting: undefined, resume: place ?? resume }));
  setAddress();
  if (document.fullscreenElement) void document.exitFullscreen();
}

// Not in a component, so that the keys work before the first step has been drawn.
let stopListening: (() => void) | undefined;
useShowing.subscribe(({ place }, before) => {
  if (place && !before.place) stopListening = listenForSteps(step);
  if (!place) stopListening?.();
});
