import { MathUtils } from 'three';
import { setAddress } from '../share/set-address';
import { workOf } from '../share/view';
import { dismiss } from '../state/notices';
import { enterSandbox, leaveSandbox, useStore, type Work } from '../state/store';
import { isBundled, neighbourOf } from './course';
import type { LessonContent } from './lesson-type';
import { isOwnLesson, readOwnLesson, storedLesson } from './own-lesson';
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
    const keepsPanel = !!before.place && before.keepsPanel;
    return { place, keepsPanel, hasPanel: keepsPanel || wantsPanel(place), visiting: undefined, dialog: undefined };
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

/** The same place in the teacher's own lesson as it is now, if it has any step left. */
function afterEdit(place: Place): Place | undefined {
  const lesson = readOwnLesson();
  return lesson.steps.length > 0 ? { lesson, index: Math.min(place.index, lesson.steps.length - 1) } : undefined;
}

useStore.subscribe((state, before) => {
  if (storedLesson(state) === storedLesson(before)) return;
  const { place, resume } = useShowing.getState();
  if (resume && isOwnLesson(resume.lesson)) useShowing.setState({ resume: afterEdit(resume) });
  if (!place || !isOwnLesson(place.lesson)) return;
  const next = afterEdit(place);
  const viewAt = ({ lesson, index }: Place): string => JSON.stringify(lesson.steps[index].view);
  useShowing.setState({ place: next });
  if (!next) leave();
  else if (viewAt(next) !== viewAt(place)) enterSandbox(workOfStep(next));
});

// Not in a component, so that the keys work before the first step has been drawn.
let stopListening: (() => void) | undefined;
useShowing.subscribe(({ place }, before) => {
  if (place && !before.place) stopListening = listenForSteps(step);
  if (!place) stopListening?.();
});
