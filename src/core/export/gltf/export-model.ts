import { type ModelFile, type NamedBytes, safeFileName, stemOf } from '../../files';
import type { MaterialBundle } from '../../material/bundle';
import { packModel } from '../../model/pack-model';
import type { Workers } from '../../workers';
import { engineBundle, isPlainNormalMap } from '../engine-bundle';
import type { Exported, WrittenFile } from '../exported';
import { openDraft } from '../../gltf/draft';
import { findTexture } from './textures';

/** What glTF holds without an extension. */
const FORMATS = ['png', 'jpeg'] as const;

async function selfContained({ name, bytes, readRelative }: ModelFile): Promise<NamedBytes> {
  return { name, bytes: await packModel(bytes, name, readRelative) };
}

export async function dressModel(
  model: ModelFile,
  bundle: MaterialBundle,
  replace: string[] | undefined,
  workers: Workers,
): Promise<WrittenFile> {
  const glb = await selfContained(model);
  const { notes, ...ready } = await engineBundle(bundle, FORMATS, workers);
  const written = await workers.run('export', 'writeDressedModel', [glb, ready, replace]);
  return { bytes: written.bytes, notes: [...notes, ...written.notes] };
}

export async function editModel(
  model: ModelFile,
  edits: (MaterialBundle | undefined)[],
  workers: Workers,
): Promise<Exported> {
  const glb = await selfContained(model);
  const draft = openDraft(glb);
  const notes: string[] = [];
  const prepare = async (bundle: MaterialBundle): Promise<MaterialBundle> => {
    // An image that the model holds already, as WebP or KTX2 too, stays as it is.
    const { notes: conversions, ...ready } = await engineBundle(
      bundle,
      FORMATS,
      workers,
      ({ bytes }, slot) => (slot !== 'normalMap' || isPlainNormalMap(bundle.settings)) && !!findTexture(draft, bytes),
    );
    notes.push(...conversions);
    return ready;
  };
  const ready = await Promise.all(Array.from(edits, async (bundle) => bundle && prepare(bundle)));
  const written = await workers.run('export', 'writeEditedModel', [glb, ready]);
  const name = `${safeFileName(stemOf(model.name), 'model')}.glb`;
  return { files: [{ name, bytes: written.bytes }], notes: [...notes, ...written.notes] };
}
