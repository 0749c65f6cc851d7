import type { Document, Texture } from '@gltf-transform/core';
import { KHRTextureBasisu } from '@gltf-transform/extensions';
import { InputError } from '../errors';
import { extensionOf, type ReadRelative } from '../files';
import { openGltf } from '../gltf/container';
import { readGltf, writeGlb } from '../gltf/read';
import { IMAGE_FORMATS } from '../image/formats';
import { parseParams } from '../params';
import { inlineWorkers } from '../workers';
import { type Converted, planFixes, planMap, type Running, writeMap } from './convert-map';
import { type ConvertOptions, type ConvertSettings, convertSchema, listsSchema } from './convert-schema';
import { chooseFixes, type Fix } from './findings';
import { examineModel, type ModelMap, NORMAL_SLOT } from './model';

interface ConvertModelOptions extends ConvertOptions {
  /** Changes only this image, as a finding's `image` names it. */
  image?: number;
}

const MESH_FIXES: Fix[] = ['make-uvs', 'make-normals', 'make-tangents'];

/** Converts and repairs the normal maps inside a model, and the meshes that wear them. Other textures keep their bytes. */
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
  const log: string[] = [];
  let changed = false;
  const forMaps = { ...settings, apply: settings.apply.filter((fix) => !MESH_FIXES.includes(fix)) };
  const { diagnosis, parts } = await examineModel(
    gltf,
    fileName,
    async (map) => {
      if (options.image !== undefined && map.texture !== textures[options.image]) return;
      const result = await convertTexture(gltf, map, forMaps, fileName, running);
      changed ||= result.changed;
      log.push(...result.log.map((line) => `${map.name}: ${line}`));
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
  for (const part of parts) {
    const open = part.findings.filter(({ code }) => !settings.ignore.includes(code));
    const fixes = chooseFixes(
      open,
      asked.filter((fix) => open.some((finding) => finding.fix === fix)),
      settings.fix,
    );
    if (fixes.length === 0) continue;
    (await import('./repair-mesh')).repairPart(gltf, part, fixes);
    changed = true;
  }
  if (!changed && extensionOf(fileName) === 'glb' && !hasOutsideFiles(gltf))
    return { bytes, log: [...log, 'Nothing needed changing.'] };
  if (settings.green === 'down' || (settings.layout ?? 'rgb') !== 'rgb') {
    log.push('glTF viewers expect rgb with green up, and will light this model wrongly.');
  }
  if (openGltf(bytes, fileName).json.extensionsUsed?.some((name) => /draco|meshopt/.test(name))) {
    log.push('The geometry was compressed, and is written uncompressed.');
  }
  return { bytes: await writeGlb(gltf), log };
}

function hasOutsideFiles(gltf: Document): boolean {
  const root = gltf.getRoot();
  return [...root.listTextures(), ...root.listBuffers()].some((file) => file.getURI() !== '');
}

async function convertTexture(
  gltf: Document,
  { texture, name, image, diagnosis }: ModelMap,
  settings: ConvertSettings,
  fileName: string,
  running: Running,
): Promise<{ changed: boolean; log: string[] }> {
  if (diagnosis.kind !== 'normal') return { changed: false, log: planFixes(diagnosis.findings, settings).log };
  const { fixes, log } = planMap(diagnosis, settings);
  const unpacks = (settings.fix && !settings.ignore.includes('packed-layout')) || fixes.includes('unpack');
  const layout = settings.layout ?? (unpacks ? 'rgb' : diagnosis.layout);
  if (layout !== diagnosis.layout) log.push(`Changed the layout from ${diagnosis.layout} to ${layout}.`);
  else if (fixes.length === 0 && !settings.format && !settings.bits) return { changed: false, log };
  // A JPEG or WebP would lose more at each save, so it becomes a PNG.
  const container = settings.format || texture.getMimeType() === 'image/ktx2' ? 'ktx2' : 'png';
  const source = { fileName: `${fileName}: ${name}`, image, diagnosis };
  const { bytes, log: warnings } = await writeMap(source, fixes, { ...settings, layout, container }, running);
  if (container === 'ktx2') gltf.createExtension(KHRTextureBasisu).setRequired(true);
  ownCopy(gltf, texture)
    .setImage(bytes as Uint8Array<ArrayBuffer>)
    .setMimeType(IMAGE_FORMATS[container].mimeType)
    .setURI('');
  return { changed: true, log: [...log, ...warnings] };
}

/** An image that also serves as a colour or other map stays as it is there. */
function ownCopy(gltf: Document, texture: Texture): Texture {
  const uses = gltf
    .getGraph()
    .listParentEdges(texture)
    .filter((edge) => edge.getParent() !== gltf.getRoot());
  const asNormals = uses.filter((edge) => NORMAL_SLOT.test(edge.getName()));
  if (asNormals.length === uses.length) return texture;
  const copy = texture.clone();
  for (const edge of asNormals) {
    // A slot named "clearcoatNormalTexture" is set by "setClearcoatNormalTexture".
    const setter = `set${edge.getName().replace(/^./, (letter) => letter.toUpperCase())}`;
    (edge.getParent() as unknown as Record<string, (texture: Texture) => void>)[setter](copy);
  }
  return copy;
}
