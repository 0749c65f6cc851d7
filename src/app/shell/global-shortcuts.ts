import { MathUtils } from 'three';
import { BUNDLED_MODELS } from '../assets/bundled';
import { downloadJson, downloadPicture } from '../export/actions';
import { STAGES } from '../stages/stages';
import { shelfMaterialIds } from '../state/document';
import { currentDoc, edit, redo, setCamera, undo, useStore } from '../state/store';
import type { Shortcut } from '../ui/shortcuts';
import { selectMaterial, selectModel, selectStage } from './choices';

const neighbour = (list: string[], current: string, step: number): string =>
  list[MathUtils.euclideanModulo(list.indexOf(current) + step, list.length)];

function stepMaterial(step: number): void {
  const doc = currentDoc();
  selectMaterial(neighbour([...(doc.ownMaterials[doc.model] ?? []), ...shelfMaterialIds(doc)], doc.selected, step));
}

function stepModel(step: number): void {
  const { ownMaterials, model } = currentDoc();
  selectModel(neighbour([...Object.keys(ownMaterials).reverse(), ...BUNDLED_MODELS.map(({ id }) => id)], model, step));
}

const ORBIT_STEPS_DEG: Record<string, [number, number]> = { w: [0, 10], a: [-10, 0], s: [0, -10], d: [10, 0] };

function orbit(key: string): void {
  const view = useStore.getState().camera;
  const [across, up] = ORBIT_STEPS_DEG[key];
  setCamera({
    ...view,
    azimuthDeg: view.azimuthDeg + across,
    elevationDeg: MathUtils.clamp(view.elevationDeg + up, -89, 89),
  });
}

function zoom(factor: number): void {
  const view = useStore.getState().camera;
  setCamera({ ...view, distance: MathUtils.clamp(view.distance * factor, 0.05, 20) });
}

// A key must not change what is out of sight.
export const canOrbit = (): boolean => document.querySelector('[data-orbit]') !== null;
const showsMaterial = (): boolean => STAGES.find(({ id }) => id === currentDoc().stage)?.shelf.length !== 0;

export const GLOBAL_SHORTCUTS: Shortcut[] = [
  {
    keys: STAGES.map((_, index) => String(index + 1)),
    does: 'Choose a stage',
    run: (key) => selectStage(STAGES[Number(key) - 1].id),
  },
  {
    keys: ['[', ']'],
    does: 'Previous or next material',
    when: showsMaterial,
    run: (key) => stepMaterial(key === '[' ? -1 : 1),
  },
  {
    keys: [',', '.'],
    does: 'Previous or next model',
    when: showsMaterial,
    run: (key) => stepModel(key === ',' ? -1 : 1),
  },
  { keys: Object.keys(ORBIT_STEPS_DEG), does: 'Orbit by steps', when: canOrbit, run: orbit },
  { keys: ['+', '=', '-'], does: 'Zoom in or out', when: canOrbit, run: (key) => zoom(key === '-' ? 1.2 : 1 / 1.2) },
  { keys: ['f'], does: 'Frame the model', when: canOrbit, run: () => setCamera() },
  {
    keys: [' ', 't'],
    does: 'Play or pause the turntable',
    when: () => canOrbit() && showsMaterial(),
    run: () => edit((doc) => ({ ...doc, pose: { ...doc.pose, spin: !doc.pose.spin } })),
  },
  { keys: ['Mod+z'], does: 'Undo', run: undo },
  { keys: ['Mod+Shift+z', 'Mod+y'], does: 'Redo', run: redo },
  { keys: ['Mod+s'], does: 'Download the material as JSON', run: downloadJson },
  { keys: ['Shift+s'], does: 'Save the view as PNG', run: downloadPicture },
];
