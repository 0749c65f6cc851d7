import * as z from 'zod';
import { InputError } from '../../core/errors';
import { TEXTURE_SLOTS } from '../../core/material/defaults';
import { MATERIAL_VERSION, type MaterialSettings, materialSchema } from '../../core/material/schema';
import { parseParams } from '../../core/params';
import { type AssetId, parseAssetId } from '../assets/asset-ids';
import { PRESETS } from '../assets/bundled';
import {
  type CameraView,
  cameraSchema,
  type Doc,
  documentSchema,
  type Light,
  newDocument,
  type Pose,
} from '../state/document';
import type { Work } from '../state/store';
import { applyPatch, patchBetween } from './merge-patch';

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

/** Only that it is an object: what it holds is judged once it has been laid over a document. */
export const viewSchema = z.looseObject({}) as z.ZodType<View>;

const patchedSchema = z.strictObject({
  ...documentSchema.shape,
  materials: z.record(
    z.string(),
    materialSchema.extend({ version: materialSchema.shape.version.default(MATERIAL_VERSION) }),
  ),
  camera: cameraSchema.prefault({}),
});

const MOST_DEPTH = 32;

function isShallow(value: unknown, room = MOST_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return room >= 0 && Object.values(value).every((field) => isShallow(field, room - 1));
}

function isAssetId(id: AssetId): boolean {
  const parsed = parseAssetId(id);
  return 'source' in parsed ? isAssetId(parsed.source) : parsed.kind !== 'unknown';
}

function checkReferences({ model, materials, selected, ownMaterials }: Doc, source: string): void {
  const textures = Object.values(materials).flatMap((material) =>
    TEXTURE_SLOTS.flatMap((slot) => material[slot] ?? []),
  );
  const foreign = [model, ...Object.keys(ownMaterials), ...textures].find((id) => !isAssetId(id));
  if (foreign !== undefined) {
    throw new InputError(
      `${source}: it refers to "${foreign.slice(0, 80)}"; allowed: the playground’s own models and maps, and the files of a project. Nothing is fetched from other sites.`,
    );
  }
  const missing = [selected, ...Object.values(ownMaterials).flat()].find((id) => !Object.hasOwn(materials, id));
  if (missing !== undefined) {
    throw new InputError(
      `${source}: it has no material "${missing.slice(0, 80)}"; allowed: ${Object.keys(materials).join(', ')}.`,
    );
  }
}

/** The work that these views give, each laid over the one before. `source` names them in errors. */
export function workOf(views: (View | undefined)[], source: string): Work {
  if (!isShallow(views)) throw new InputError(`${source}: a view is nested more than ${MOST_DEPTH} levels deep.`);
  const patched = views.reduce<unknown>((under, view) => applyPatch(under, view ?? {}), newDocument());
  const { camera, ...doc } = parseParams(patchedSchema, patched, source);
  checkReferences(doc, source);
  return { doc, camera };
}

/** All but the bundled materials is stated in full, so that a later release's defaults do not move the picture. */
export function viewOf({ doc, camera }: Work): View {
  const { version: _, materials, ...rest } = doc;
  return { ...rest, materials: patchBetween(PRESETS, materials) as View['materials'], camera };
}
