import { InputError } from '../../../../core/errors';
import { assetLabel } from '../../../assets/asset-ids';
import type { Dropped } from '../../../import/dropped';
import { patchStage } from '../../../state/changes';
import { readStageParams } from '../../../state/stage-params';
import { currentDoc, lastWins } from '../../../state/store';
import { describeModel, isModelFile, type OpenedModel, openModels } from './models';
import { ALL_MATERIALS, type SculptParams, sculptParamsSchema } from './params';

export type Role = 'simple' | 'sculpt';

/** Few simple meshes have more. */
const MANY_TRIANGLES = 100_000;
const beginOpening = lastWins();

async function roleOf(model: OpenedModel, { simple, sculpt }: SculptParams): Promise<Role> {
  const name = assetLabel(model.id);
  if (simple && name === assetLabel(simple)) return 'simple';
  if (!model.hasUvs || (sculpt && name === assetLabel(sculpt))) return 'sculpt';
  if (/(?<![a-z])(low(poly)?|lp|simple)(?![a-z])/i.test(name)) return 'simple';
  if (/(?<![a-z])(high(poly)?|hp|sculpt)(?![a-z])/i.test(name)) return 'sculpt';
  if (!simple !== !sculpt) return simple ? 'sculpt' : 'simple';
  const held = simple && sculpt && (await Promise.all([simple, sculpt].map(describeModel)).catch(() => undefined));
  return model.triangles > (held ? Math.sqrt(held[0].triangles * held[1].triangles) : MANY_TRIANGLES)
    ? 'sculpt'
    : 'simple';
}

/** Of two models, the one with more triangles is the sculpt. One alone takes `role`, or the role that suits it. */
export async function openPair(files: Dropped[], role?: Role): Promise<Dropped[]> {
  const count = files.filter(isModelFile).length;
  if (count === 0 && !role) return files;
  if (count === 0 || count > 2)
    throw new InputError(`Give a simple mesh and its sculpt, as .glb or .gltf. These files hold ${count} models.`);
  const edit = beginOpening();
  const [first, second] = (await openModels(files)).sort((a, b) => a.triangles - b.triangles);
  const params = readStageParams(currentDoc().stages.bakeSculpt, sculptParamsSchema);
  const patch = second
    ? { simple: first.id, sculpt: second.id }
    : { [role ?? (await roleOf(first, params))]: first.id };
  // A distance and a material belong to the last simple mesh.
  const reset =
    'simple' in patch && assetLabel(patch.simple ?? '') !== assetLabel(params.simple ?? '')
      ? { autoDistance: true, material: ALL_MATERIALS }
      : {};
  edit((doc) => patchStage(doc, 'bakeSculpt', { ...patch, ...reset }));
  return [];
}
