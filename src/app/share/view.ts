import type { MaterialSettings } from '../../core/material/schema';
import type { CameraView, Doc, Light, Pose } from '../state/document';

/**
 * A picture, stated as a JSON merge patch (RFC 7386) on a new document and its camera: objects merge, arrays and
 * values replace, and null removes a key. Lesson steps, links and project files all hold one.
 */
export interface View extends Partial<Pick<Doc, 'stage' | 'model' | 'selected' | 'ownMaterials' | 'stages'>> {
  /** The id of a bundled material, such as `brick`, changes that one. Any other id starts from the defaults. */
  materials?: Record<string, { [Key in keyof MaterialSettings]?: MaterialSettings[Key] | null } | null>;
  light?: Partial<Light>;
  pose?: Partial<Pose>;
  camera?: Partial<CameraView>;
}
