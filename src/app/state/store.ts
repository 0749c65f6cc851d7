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
}

export const useStore = create<State>(() => ({
  doc: newDocument(),
  camera: cameraSchema.parse({}),
  past: [],
  future: [],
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

/** The one way that the document changes. */
export function edit(change: (doc: Doc) => Doc, { merge, undoable = true }: EditOptions = {}): void {
  const { doc, past } = useStore.getState();
  const next = change(doc);
  if (next === doc) return;
  const continues =
    merge !== undefined && merge === last.merge && (isPointerDown || performance.now() - last.atMs < KEY_REPEAT_MS);
  last = { merge, atMs: performance.now() };
  useStore.setState(
    undoable && !continues ? { doc: next, past: [...past.slice(1 - UNDO_STEPS), doc], future: [] } : { doc: next },
  );
}

/** Changes the user's own work, even while a lesson or a link is showing. */
export function editOwnWork(change: (doc: Doc) => Doc): void {
  const { parked } = useStore.getState();
  if (parked) useStore.setState({ parked: { ...parked, doc: change(parked.doc) } });
  else edit(change);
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
  useStore.setState(({ parked, ...own }) => ({ parked: parked ?? own, doc, camera, past: [], future: [] }));
}

export function leaveSandbox(): void {
  useStore.setState(({ parked }) => ({ ...parked, parked: undefined }));
}
