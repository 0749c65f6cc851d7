import { useLayoutEffect } from 'react';
import type { Work } from '../state/store';
import type { LoadedLook } from './look';
import type { Draw } from './panes';

/**
 * Loads what the stage on show needs for another of its views, and may give a draw that compiles that view's shaders.
 * `look` is the view's model in its materials.
 */
export type Rehearse = (work: Work, look?: LoadedLook) => Promise<Draw | undefined>;

let onShow: Rehearse | undefined;

/** Lets a lesson ready its next step in this stage while the class looks at the present one. */
export function useRehearsal(rehearse: Rehearse): void {
  useLayoutEffect(() => {
    onShow = rehearse;
    return () => (onShow = undefined);
  });
}

export const rehearseOnShow: Rehearse = async (work, look) => onShow?.(work, look);
