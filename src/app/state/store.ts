import { create } from 'zustand';
import { type CameraView, cameraSchema, type Doc, newDocument } from './document';

/** What is saved, and what a link restores. Undo leaves the camera alone. */
export interface Work {
  doc: Doc;
  camera: CameraView;
}

interface Undoable extends Work {
  past: Doc[];
  future: Doc[];
}

interface State extends Undoable {
  /** The user's own work and history, while a lesson or a link is showing. */
  parked?: Undoable;
  /** Counts the times that other work has come on show. What a stage keeps outside the document starts afresh with it. */
  visit: number;
}

export const useStore = create<State>(() => ({
  doc: newDocument(),
  camera: cameraSchema.parse({}),
  past: [],
  future: [],
  visit: 0,
}));

export const currentDoc = (): Doc => useStore.getState().doc;

export function useDoc<T>(select: (doc: Doc) => T): T {
  return useStore((state) => select(state.doc));
}

export interface EditOptions {
  /** Edits under one key, during one drag or in quick succession, are one undo step. */
  merge?: string;
  /** False for looking around, such as changing the stage or the selection. */
  undoable?: boolean;
}

const UNDO_STEPS = 200;
const KEY_REPEAT_MS = 500;
let last = { merge: undefined as string | undefined, atMs: 0 };
let isPointerDown = false;

export function notePointer(isDown: boolean): void {
  isPointerDown = isDown;
  if (isDown) last.merge = undefined;
}

type Change = (doc: Doc) => Doc;

function edited(
  { doc, past }: Undoable,
  change: Change,
  { merge, undoable = true }: EditOptions,
): Partial<Undoable> | undefined {
  const next = change(doc);
  if (next === doc) return undefined;
  const continues =
    merge !== undefined && merge === last.merge && (isPointerDown || performance.now() - last.atMs < KEY_REPEAT_MS);
  last = { merge, atMs: performance.now() };
  return undoable && !continues ? { doc: next, past: [...past.slice(1 - UNDO_STEPS), doc], future: [] } : { doc: next };
}

/** The one way that the document changes. */
export function edit(change: Change, options: EditOptions = {}): void {
  const changed = edited(useStore.getState(), change, options);
  if (changed) useStore.setState(changed);
}

/** Changes the user's own work, even while a lesson or a link is showing. */
export function editOwnWork(change: Change, options: EditOptions = {}): void {
  const { parked } = useStore.getState();
  if (parked) useStore.setState({ parked: { ...parked, ...edited(parked, change, options) } });
  else edit(change, options);
}

/** Says whether the change is on show. */
export type LaterEdit = (change: Change) => boolean;

/**
 * `edit`, for slow work to take before it starts. The result goes to the work that it was asked of: to the user's own
 * though a lesson has begun meanwhile, and nowhere if that was a step or a link that has been left.
 */
export function editLater(): LaterEdit {
  const asked = useStore.getState();
  return (change) => {
    const { parked, visit } = useStore.getState();
    const isOnShow = asked.parked ? visit === asked.visit : !parked;
    if (isOnShow) edit(change);
    else if (!asked.parked) editOwnWork(change);
    return isOnShow;
  };
}

/** An `editLater` for loads that may overlap, of which only the last asked for counts. */
export function lastWins(): () => LaterEdit {
  let latest: LaterEdit | undefined;
  return () => {
    const own = (latest = editLater());
    return (change) => own === latest && own(change);
  };
}

export function undo(): void {
  const { doc, past, future } = useStore.getState();
  last.merge = undefined;
  if (past.length > 0)
    useStore.setState({ doc: past[past.length - 1], past: past.slice(0, -1), future: [doc, ...future] });
}

export function redo(): void {
  const { doc, past, future } = useStore.getState();
  last.merge = undefined;
  if (future.length > 0) useStore.setState({ doc: future[0], past: [...past, doc], future: future.slice(1) });
}

export function setCamera(view: Partial<CameraView> = {}): void {
  useStore.setState({ camera: cameraSchema.parse(view) });
}

/** Shows other work, to be changed freely. The user's own is set aside, and is what stays saved. */
export function enterSandbox({ doc, camera }: Work): void {
  useStore.setState(({ parked, visit, ...own }) => ({
    parked: parked ?? own,
    doc,
    camera,
    past: [],
    future: [],
    visit: visit + 1,
  }));
}

export function leaveSandbox(): void {
  useStore.setState(({ parked, visit }) => ({ ...parked, parked: undefined, visit: visit + 1 }));
}
