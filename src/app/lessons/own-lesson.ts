import * as z from 'zod';
import { stepSchema } from '../share/formats';
import { patchStage } from '../state/changes';
import { readStageParams } from '../state/stage-params';
import { type EditOptions, edit, useStore } from '../state/store';
import type { LessonContent } from './lesson-type';

/** The teacher's lesson is kept in their document like a stage's parameters, so it and its files are saved. */
export const OWN_LESSON = 'ownLesson';

const schema = z.object({ title: z.string().default('My lesson'), steps: z.array(stepSchema).default([]) });

type State = ReturnType<typeof useStore.getState>;
export const storedLesson = ({ parked, doc }: State): Record<string, unknown> | undefined =>
  (parked?.doc ?? doc).stages[OWN_LESSON];

export const readOwnLesson = (stored = storedLesson(useStore.getState())): LessonContent =>
  readStageParams(stored, schema);

/** Reaches the user's own document even from inside a lesson or a link. */
export function editOwnLesson(patch: Partial<LessonContent>, options?: EditOptions): void {
  const { parked } = useStore.getState();
  if (!parked) {
    edit((doc) => patchStage(doc, OWN_LESSON, patch), options);
    return;
  }
  const past = options?.merge ? parked.past : [...parked.past, parked.doc];
  useStore.setState({ parked: { ...parked, past, future: [], doc: patchStage(parked.doc, OWN_LESSON, patch) } });
}
