import type { View } from '../share/view';

export interface Step {
  title: string;
  /** Two or three sentences of plain text, which the picture proves. */
  text: string;
  /** One thing to do, and what to watch for. */
  tryThis?: string;
  /** Opens the panel, for a step whose point is made there. */
  panel?: boolean;
  /** Laid over the lesson's view. Steps do not build on each other, so any one can be opened first. */
  view: View;
}

/** What a lesson file holds. */
export interface LessonContent {
  title: string;
  /** What all of its steps share. */
  view?: View;
  steps: Step[];
}

/** A lesson of the bundled course. */
export interface Lesson extends LessonContent {
  /** Its key in links. */
  id: string;
  /** Its place in the course. */
  order: number;
}
