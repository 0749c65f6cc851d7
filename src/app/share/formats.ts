import * as z from 'zod';
import { parseParams, readVersionedJson } from '../../core/params';
import type { LessonContent } from '../lessons/lesson-type';
import { type View, viewSchema, workOf } from './view';

// Lesson files, links and project files. docs/teaching.md states each, and test/fixtures/teaching holds one of each
// version that every later release must open.

export const FORMAT_VERSION = 1;
export const MOST_STEPS = 500;

export const stepSchema = z.object({
  title: z.string(),
  text: z.string().default(''),
  tryThis: z.string().optional(),
  panel: z.boolean().optional(),
  view: viewSchema.default({}),
});

const lessonSchema = z.object({
  title: z.string(),
  view: viewSchema.optional(),
  steps: z.array(stepSchema).min(1).max(MOST_STEPS),
});

/** What a link or a project file opens. */
export interface Shared {
  view: View;
  /** The id of a bundled lesson, or a whole lesson. The view then stands in for that of the step. */
  lesson?: string | LessonContent;
  /** From 1. */
  step?: number;
}

const version = z.literal(FORMAT_VERSION);
const sharedSchema = z.object({
  version,
  view: viewSchema,
  lesson: z.union([z.string(), lessonSchema]).optional(),
  step: z.int().min(1).optional(),
});

/** Before any is shown, so that a class never meets a bad step halfway. */
function checkSteps({ view, steps }: LessonContent, source: string): void {
  steps.forEach((step, index) => workOf([view, step.view], `${source}, step ${index + 1}`));
}

export function readLesson(bytes: Uint8Array, fileName: string): LessonContent {
  const json = readVersionedJson(bytes, fileName, 'lesson', FORMAT_VERSION);
  const { version: _, ...lesson } = parseParams(lessonSchema.extend({ version }), json, fileName);
  checkSteps(lesson, fileName);
  return lesson;
}

export function writeLesson({ title, view, steps }: LessonContent): string {
  return `${JSON.stringify({ format: 'normal-lab-lesson', version: FORMAT_VERSION, title, view, steps }, null, 2)}\n`;
}

export function readShared(bytes: Uint8Array, source: string, what: 'link' | 'project'): Shared {
  const json = readVersionedJson(bytes, source, what, FORMAT_VERSION);
  const { version: _, ...shared } = parseParams(sharedSchema, json, source);
  workOf([shared.view], source);
  if (typeof shared.lesson === 'object') checkSteps(shared.lesson, source);
  return shared;
}
