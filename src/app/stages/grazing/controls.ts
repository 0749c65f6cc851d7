import { type MaterialSettings, shadingSchema } from '../../../core/material/schema';
import { editMaterial } from '../../panel/common-controls';
import { useParamControls } from '../../panel/use-controls';
import { type GrazingParams, grazingSchema, type SetGrazing } from './params';

export function useGrazingControls(params: GrazingParams, set: SetGrazing, material: MaterialSettings): void {
  const isModel = params.layout === 'model';
  const setView: SetGrazing = (patch, options) =>
    set('angleDeg' in patch ? { ...patch, sweep: false } : patch, options);
  useParamControls('View', grazingSchema, params, setView, {
    keys: isModel
      ? ['azimuthDeg']
      : ['shape', 'angleDeg', 'azimuthDeg', 'distance', 'lightElevationDeg', 'lightAzimuthDeg'],
    order: 1,
  });
  useParamControls('Comparison', grazingSchema, params, set, {
    keys: isModel ? ['thresholdDeg'] : ['thresholdDeg', 'parallax', 'selfShadow', 'triangles'],
    order: 2,
  });
  useParamControls('Material', shadingSchema, material, editMaterial, {
    keys: [
      ...(isModel ? (['technique'] as const) : []),
      material.heightMap ? 'depth' : 'normalScale',
      'shininess',
      'ambient',
    ],
    order: 3,
  });
}
