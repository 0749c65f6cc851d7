import { InputError } from '../../core/errors';
import type { Lesson, LessonContent } from './lesson-type';
import type { Place } from './showing';

export const COURSE = Object.values(import.meta.glob<Lesson>('./data/*.ts', { eager: true, import: 'lesson' })).sort(
  (a, b) => a.order - b.order,
);

export const isBundled = (lesson: LessonContent): lesson is Lesson => COURSE.includes(lesson as Lesson);

/** By its id, or by its number from 1. */
export function findLesson(name: string): Lesson {
  const lesson = COURSE.find(({ id }, index) => name === id || name === String(index + 1));
  if (lesson) return lesson;
  throw new InputError(
    `There is no lesson "${name.slice(0, 40)}"; allowed: 1 to ${COURSE.length}, or ${COURSE.map(({ id }) => id).join(', ')}.`,
  );
}

/** The step after or before. The bundled course runs on from one lesson into the next. */
export function neighbourOf({ lesson, index }: Place, by: 1 | -1): Place | undefined {
  if (lesson.steps[index + by]) return { lesson, index: index + by };
  const other = isBundled(lesson) ? COURSE[COURSE.indexOf(lesson) + by] : undefined;
  return other && { lesson: other, index: by > 0 ? 0 : other.steps.length - 1 };
}
