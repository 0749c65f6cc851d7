import * as z from 'zod';
import { stepSchema } from '../share/formats';
import { patchStage } from '../state/changes';
import { readStageParams } from '../state/stage-params';
import { type EditOptions, editOwnWork, useStore } from '../state/store';
import type { LessonContent } from './lesson-type';

/** The teacher's lesson is kept in their document like a stage's parameters, so it and its files are saved. */
export const OWN_LESSON = 'ownLesson';

const schema = z.object({ title: z.string().default('My lesson'), steps: z.array(stepSchema).default([]) });

type State = ReturnType<typeof useStore.getState>;
export const storedLesson = ({ parked, doc }: State): Record<string, unknown> | undefined =>
  (parked?.doc ?? doc).stages[OWN_LESSON];

const readings = new WeakSet<LessonContent>();

/** As opposed to a bundled lesson, or one from a file or a link. */
export const isOwnLesson = (lesson: LessonContent): boolean => readings.has(lesson);

export function readOwnLesson(stored = storedLesson(useStore.getState())): LessonContent {
  const lesson = readStageParams(stored, schema);
  readings.add(lesson);
  return lesson;
}

export function editOwnLesson(patch: Partial<LessonContent>, options?: EditOptions): void {
  editOwnWork((doc) => patchStage(doc, OWN_LESSON, patch), options);
}
