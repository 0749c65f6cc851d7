export type { LitPicture, LitResult } from '../core/lit/from-pictures';
export type { LightDirection } from '../core/lit/lights';
export {
  bakeLitPictures,
  bakeSculpt,
  type ConversionOptions,
  type LitOptions,
  type ModelInput,
  objectToTangentSpace,
  type SculptOptions,
} from '../core/sculpt/api';
export type { ModelFile } from '../core/files';
export type { ConvertedMap, SculptBake } from '../core/sculpt/bake';
