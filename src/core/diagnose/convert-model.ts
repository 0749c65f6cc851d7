import { InputError } from '../errors';
import type { ReadRelative } from '../files';
import { DRACO } from '../gltf/complete-primitive';
import { dropUnusedExtensions, openDraft, writeDraft } from '../gltf/draft';
import { readGltf } from '../gltf/read';
import { watchForOrphans } from '../gltf/references';
import { packModel } from '../model/pack-model';
import { parseParams } from '../params';
import { inlineWorkers } from '../workers';
import { type Converted, planFixes, planMap, type Running, writeMap } from './convert-map';
import { type ConvertOptions, type ConvertSettings, convertSchema, listsSchema } from './convert-schema';
import { chooseFixes, type Fix } from './findings';
import { examineModel, type ModelMap } from './model';
import { BASIS, repairPart, replaceNormalImage } from './repair-draft';

interface ConvertModelOptions extends ConvertOptions {
  /** Changes only this image, as a finding's `image` names it. */
  image?: number;
}

const MESH_FIXES: Fix[] = ['make-uvs', 'make-normals', 'make-tangents'];

/** Converts and repairs the normal maps inside a model, and the meshes that wear them. All else stays as it is. */
export async function rewriteModel(
  bytes: Uint8Array,
  fileName: string,
  options: ConvertModelOptions = {},
  readRelative?: ReadRelative,
  running: Running = { workers: inlineWorkers },
): Promise<Converted> {
  const settings = parseParams(convertSchema.extend(listsSchema.shape), options, fileName);
  if (settings.format && settings.format !== 'uastc' && settings.format !== 'etc1s') {
    throw new InputError(`${fileName}: glTF cannot hold ${settings.format} textures; allowed: uastc, etc1s.`);
  }
  const gltf = await readGltf(bytes, fileName, readRelative);
  const textures = gltf.getRoot().listTextures();
  const packed = await packModel(bytes, fileName, readRelative);
  const draft = openDraft({ name: fileName, bytes: packed });
  const dropOrphans = watchForOrphans(draft.json);
  const log: string[] = [];
  let changed = false;
  const unflips = settings.apply.includes('unflip');
  const forMaps = settings.apply.filter((fix) => !MESH_FIXES.includes(fix) && fix !== 'unflip');
  const { diagnosis, parts } = await examineModel(
    gltf,
    fileName,
    async (map) => {
      if (options.image !== undefined && map.texture !== textures[options.image]) return;
      const apply = unflips && map.matchesFlipped ? [...forMaps, 'flip-green' as const] : forMaps;
      const result = await convertTexture(map, { ...settings, apply }, fileName, running);
      log.push(...result.log.map((line) => `${map.name}: ${line}`));
      if (!result.bytes) return;
      replaceNormalImage(draft, textures.indexOf(map.texture), result.bytes);
      changed = true;
    },
    settings.fromLayout,
  );

  const asked = settings.apply.filter((fix) => MESH_FIXES.includes(fix));
  log.push(
    ...planFixes(
      diagnosis.findings.filter(({ image }) => image === undefined),
      { ...settings, apply: asked },
    ).log,
  );
  const stored = new Map(
    gltf
      .getRoot()
      .listMeshes()
      .flatMap((mesh, at) =>
        mesh.listPrimitives().map((each, k) => [each, draft.json.meshes?.[at].primitives[k]] as const),
      ),
  );
  const notes = new Set<string>();
  for (const part of parts) {
    const open = part.findings.filter(({ code }) => !settings.ignore.includes(code));
    const fixes = chooseFixes(
      open,
      asked.filter((fix) => open.some((finding) => finding.fix === fix)),
      settings.fix,
    );
    if (unflips && part.matchesGreenDown) {
      part.staysFlipped = false;
      fixes.push('make-tangents');
      notes.add('Turned the flipped tangents and their green-down maps the usual way up.');
    }
    const primitive = stored.get(part.drawn.primitive);
    if (fixes.length === 0 || !primitive) continue;
    if (primitive.extensions?.[DRACO]) notes.add('Draco meshes that were repaired are written uncompressed.');
    repairPart(draft, primitive, part, fixes);
    changed = true;
  }
  log.push(...notes);
  if (!changed) return { bytes: packed, log: [...log, 'Nothing needed changing.'] };
  if (settings.green === 'down' || (settings.layout ?? 'rgb') !== 'rgb') {
    log.push('glTF viewers expect rgb with green up, and will light this model wrongly.');
  }
  dropOrphans();
  dropUnusedExtensions(draft, [DRACO, BASIS, 'EXT_texture_webp']);
  return { bytes: writeDraft(draft), log };
}

async function convertTexture(
  { texture, name, image, diagnosis }: ModelMap,
  settings: ConvertSettings,
  fileName: string,
  running: Running,
): Promise<Partial<Converted> & { log: string[] }> {
  if (diagnosis.kind !== 'normal') return { log: planFixes(diagnosis.findings, settings).log };
  const { fixes, log } = planMap(diagnosis, settings);
  const unpacks = (settings.fix && !settings.ignore.includes('packed-layout')) || fixes.includes('unpack');
  const layout = settings.layout ?? (unpacks ? 'rgb' : diagnosis.layout);
  if (layout !== diagnosis.layout) log.push(`Changed the layout from ${diagnosis.layout} to ${layout}.`);
  else if (fixes.length === 0 && !settings.format && !settings.bits) return { log };
  // A JPEG or WebP would lose more at each save, so it becomes a PNG.
  const container = settings.format || texture.getMimeType() === 'image/ktx2' ? 'ktx2' : 'png';
  const source = { fileName: `${fileName}: ${name}`, image, diagnosis };
  const { bytes, log: warnings } = await writeMap(source, fixes, { ...settings, layout, container }, running);
  return { bytes, log: [...log, ...warnings] };
}
