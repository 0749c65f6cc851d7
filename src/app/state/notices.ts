import { create } from 'zustand';
import { messageOf } from '../../core/errors';

export interface Notice {
  /** A note goes by itself. Warnings and errors wait to be read. */
  kind: 'note' | 'warning' | 'error';
  text: string;
}

export interface Task {
  label: string;
  /** 0..1, where it is known. */
  progress?: number;
  cancel?: () => void;
}

export const useNotices = create<{ notices: Notice[]; tasks: Task[] }>(() => ({ notices: [], tasks: [] }));

const NOTE_MS = 7000;
const MOST_SHOWN = 4;

export function dismiss(isDone: (notice: Notice) => boolean): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => !isDone(notice)) }));
}

export function notify(text: string, kind: Notice['kind'] = 'note'): void {
  const notice = { kind, text };
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((other) => other.text !== text), notice].slice(-MOST_SHOWN),
  }));
  if (kind === 'note') setTimeout(() => dismiss((other) => other === notice), NOTE_MS);
}

/** How Chromium and Firefox, Safari and Vite say that code or styles could not be fetched. */
const UNFETCHED_CODE = /dynamically imported module|Importing a module script|Unable to preload/;
const SERVER_GONE =
  'Part of the playground could not be loaded from its server. If that has stopped, start it again and reload: your work is kept.';

export function showError(error: unknown): void {
  if (error instanceof DOMException && error.name === 'AbortError') return;
  notify(UNFETCHED_CODE.test(messageOf(error)) ? SERVER_GONE : messageOf(error), 'error');
}

/** For work that can wait until the picture is up. Tasks that can be cancelled are long, and are not waited for. */
export async function untilLoaded(ownLabel?: string): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, 30));
  while (useNotices.getState().tasks.some(({ label, cancel }) => label !== ownLabel && !cancel));
}

export type Report = (progress: number) => void;

/** Shows `label` while slow work runs, with progress if it reports any. A failure becomes an error notice. */
export async function runTask<T>(
  label: string,
  work: (report: Report) => Promise<T>,
  cancel?: () => void,
): Promise<T | undefined> {
  const task: Task = { label, cancel };
  useNotices.setState(({ tasks }) => ({ tasks: [...tasks, task] }));
  try {
    return await work((progress) => {
      task.progress = progress;
      useNotices.setState(({ tasks }) => ({ tasks: [...tasks] }));
    });
  } catch (error) {
    showError(error);
    return undefined;
  } finally {
    useNotices.setState(({ tasks }) => ({ tasks: tasks.filter((other) => other !== task) }));
  }
}
