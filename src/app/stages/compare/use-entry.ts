import { useEffect, useMemo, useState } from 'react';
import { StandardTwin } from '../../../render/standard-twin';
import { useDoc } from '../../state/store';
import { arrangeLook, drawLook, type LoadedLook } from '../../view/look';
import type { Draw } from '../../view/panes';
import { useLook } from '../../view/use-look';
import { materialIdOf, materialsOf } from './changes';
import { type Entry, VARIANT_LABELS } from './params';

export interface ShownEntry {
  label: string;
  /** Whether the panel edits this pane's material. */
  isEdited: boolean;
  look?: LoadedLook;
  draw?: Draw;
}

function drawStandard(look: LoadedLook, twins: StandardTwin[]): Draw {
  return (renderer, frame) => {
    const camera = arrangeLook(look, frame, (ours, slot) => (twins[slot] ??= new StandardTwin()).follow(ours));
    for (const { mesh, slot } of look.shown.parts) (look.live[slot] ?? look.live[0]).prepare(mesh.geometry);
    // three divides its diffuse term by π, and URP does not.
    look.shown.light.intensity *= Math.PI;
    renderer.render(look.shown.scene, camera);
  };
}

/** One side of a comparison, loaded and ready to draw. */
export function useEntry(entry: Entry): ShownEntry {
  const doc = useDoc((whole) => whole);
  const look = useLook(useMemo(() => ({ model: doc.model, materials: materialsOf(doc, entry) }), [doc, entry]));
  const [twins] = useState<StandardTwin[]>([]);
  const textures = look?.textures;
  useEffect(() => () => twins.splice(0).forEach((twin) => twin.dispose()), [twins, textures]);

  const id = materialIdOf(doc, entry);
  const name = doc.materials[id]?.name ?? '';
  return {
    label: entry.variant ? `${name}: ${VARIANT_LABELS[entry.variant]}` : name,
    isEdited: id === doc.selected,
    look,
    draw:
      look &&
      (entry.variant === 'standard' ? drawStandard(look, twins) : (renderer, frame) => drawLook(renderer, look, frame)),
  };
}
