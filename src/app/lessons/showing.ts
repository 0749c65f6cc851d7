import { create } from 'zustand';
import type { LessonContent } from './lesson-type';

export interface Place {
  lesson: LessonContent;
  index: number;
}

interface Showing {
  /** The step that is being presented. */
  place?: Place;
  /** Whether the lesson shows the panel, the shelf and the header too. */
  hasPanel?: boolean;
  /** Whether the teacher opened it, and not a step. */
  keepsPanel?: boolean;
  /** Whether the user has hidden the panel outside lessons. */
  hidesOwnPanel?: boolean;
  /** Where the last lesson was left. */
  resume?: Place;
  /** What to call the link or the project that is showing. */
  visiting?: string;
  dialog?: 'share' | 'editor';
}

/** What lies over the user's own work. This much loads with the page; the lessons themselves load when asked for. */
export const useShowing = create<Showing>(() => ({}));

export const openDialog = (dialog: Showing['dialog']): void => useShowing.setState({ dialog });

export const isPanelShown = ({ place, hasPanel = false, hidesOwnPanel }: Showing): boolean =>
  place ? hasPanel : !hidesOwnPanel;

export function showPanel(isShown: boolean): void {
  useShowing.setState(({ place }) =>
    place ? { hasPanel: isShown, keepsPanel: isShown } : { hidesOwnPanel: !isShown },
  );
}

export const togglePanel = (): void => showPanel(!isPanelShown(useShowing.getState()));
