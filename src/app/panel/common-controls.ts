import { useMemo } from 'react';
import * as z from 'zod';
import { type MaterialSettings, shadingSchema } from '../../core/material/schema';
import { FORMAT_LABELS, LAYOUTS, type Layout } from '../../core/normals/conventions';
import { repackedId } from '../assets/asset-ids';
import { layoutOf } from '../assets/diagnoses';
import { patchMaterial } from '../state/changes';
import { type Doc, lightSchema, poseSchema, selectedMaterial } from '../state/document';
import type { SetParams } from '../state/stage-params';
import { edit, useDoc } from '../state/store';
import { useDerived } from '../state/use-derived';
import type { ModelScene } from '../view/model-scene';
import { useParamControls } from './use-controls';

export const editMaterial: SetParams<MaterialSettings> = (patch, options) =>
  edit((doc) => patchMaterial(doc, patch), options);

const normalsSchema = shadingSchema.extend({
  storedAs: z.enum(LAYOUTS).meta({
    title: 'Stored as',
    labels: FORMAT_LABELS,
    description: 'Repacks the map itself. Then change the format to see it decoded rightly and wrongly.',
  }),
});

/** What the selected material's normal map holds, once that is known. */
export function useStoredLayout(): Layout | undefined {
  const id = useDoc((doc) => selectedMaterial(doc).normalMap);
  const { value, isCurrent } = useDerived(async () => (id ? layoutOf(id).catch(() => undefined) : undefined), [id], {
    label: 'Reading the normal map',
  });
  return isCurrent || id ? value : undefined;
}

/** The folders that edit the selected material, in the order 10 to 13. */
export function useMaterialControls(): void {
  const material = useDoc(selectedMaterial);
  const { normalMap, heightMap, technique, alphaMode } = material;
  const storedAs = useStoredLayout();
  const editNormals: SetParams<MaterialSettings & { storedAs?: Layout }> = ({ storedAs: to, ...patch }, options) => {
    editMaterial(to && normalMap && storedAs ? { normalMap: repackedId(normalMap, storedAs, to) } : patch, options);
  };
  const only = <Key>(isShown: unknown, ...keys: Key[]): Key[] => (isShown ? keys : []);

  useParamControls('Surface', shadingSchema, material, editMaterial, {
    keys: ['shininess', 'color', 'ambient', 'tiling', 'offset'],
    order: 10,
  });
  useParamControls('Normals', normalsSchema, { ...material, storedAs }, editNormals, {
    keys: ['normalScale', 'normalFormat', 'storedAs', 'green'],
    order: 11,
  });
  useParamControls('Relief', shadingSchema, material, editMaterial, {
    keys: ['technique', ...only(heightMap, 'depth' as const), ...only(technique === 'pom', 'selfShadow' as const)],
    order: 12,
  });
  useParamControls('Advanced', shadingSchema, material, editMaterial, {
    keys: [
      'asPublished',
      'toksvig',
      'doubleSided',
      'vertexColors',
      'alphaMode',
      ...only(alphaMode === 'mask', 'alphaCutoff' as const),
      ...only(alphaMode !== 'opaque', 'opacity' as const),
    ],
    order: 13,
    collapsed: true,
  });
}

/** Order 20. `onTurn` joins any edit of the light's direction, for a stage that otherwise places the light itself. */
export function useLightControls(onTurn?: (doc: Doc) => Doc): void {
  const light = useDoc((doc) => doc.light);
  const editLight: SetParams<typeof light> = (patch, options) =>
    edit((doc) => {
      const next = { ...doc, light: { ...doc.light, ...patch } };
      return onTurn && ('azimuthDeg' in patch || 'elevationDeg' in patch) ? onTurn(next) : next;
    }, options);
  useParamControls('Light', lightSchema, light, editLight, { order: 20 });
}

/** Order 21: the turntable, and the model's animations if it has any. */
export function usePoseControls(model?: ModelScene): void {
  const pose = useDoc((doc) => doc.pose);
  const clips = model?.clips;
  const schema = useMemo(() => {
    if (!clips?.length) return poseSchema;
    const labels = Object.fromEntries([
      [-1, 'None'],
      ...clips.map(({ name }, index) => [index, `${index + 1}. ${name}`]),
    ]);
    const animation = z
      .literal([-1, ...clips.keys()])
      .meta({ title: 'Animation', labels, description: 'Plays one of the model’s animations.' });
    return poseSchema.extend({ animation });
  }, [clips]);
  const editPose: SetParams<typeof pose> = (patch, options) =>
    edit((doc) => ({ ...doc, pose: { ...doc.pose, ...patch } }), options);
  useParamControls('Model', schema, pose, editPose, { order: 21 });
}
