import { InputError, reading } from '../errors';
import { extensionOf, isModelName, type ReadRelative } from '../files';
import { refuseImpostor } from '../impostors';
import { parseParams } from '../params';
import { type FileBytes, plainBytes } from '../plain-bytes';
import type { SpriteModel } from './model';
import { type SpriteBakeOptions, spriteBakeSchema } from './schema';
import { modelFromShapes } from './shapes';

/** A MagicaVoxel scene, a glTF, or shapes as JSON. `fps` and `animation` are the options that count here. */
export async function readSpriteModel(
  file: FileBytes,
  fileName: string,
  options: SpriteBakeOptions = {},
  readRelative?: ReadRelative,
): Promise<SpriteModel> {
  const bytes = plainBytes(file, fileName);
  refuseImpostor(bytes, fileName);
  const settings = parseParams(spriteBakeSchema, options, 'sprite options');
  const extension = extensionOf(fileName);
  if (extension === 'vox') {
    const { modelFromVox } = await import('./vox-model');
    return reading(fileName, 'MagicaVoxel file', () => modelFromVox(bytes, fileName));
  }
  if (isModelName(fileName)) {
    const [{ readGltf }, { modelFromGltf }] = await Promise.all([import('../gltf/read'), import('./mesh-model')]);
    const gltf = await readGltf(bytes, fileName, readRelative);
    return reading(fileName, 'glTF', () => modelFromGltf(gltf, fileName, settings));
  }
  // The command line hands over a module's shapes as JSON.
  if (['json', 'js', 'mjs'].includes(extension)) {
    return reading(fileName, 'JSON', () => modelFromShapes(JSON.parse(new TextDecoder().decode(bytes)), fileName));
  }
  throw new InputError(`${fileName}: sprites are baked from .vox, .glb, .gltf, or shapes in .json.`);
}
