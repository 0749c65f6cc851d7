import type { ComponentType } from 'react';

/** Something to bake from. A folder here adds some with a `sources.ts` that exports them as `sources`. */
export interface BakeSource {
  /** The stage's `source` parameter. */
  id: string;
  title: string;
  order: number;
  /** Like a stage's view, with its own panes, controls and dropped files. Give it as `onDemand(…)`. */
  View: ComponentType;
}
