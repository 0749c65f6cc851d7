import { extensionOf, isModelName } from '../../core/files';
import { checkBufferLength, listExternalFiles, openGltf, readExternalFile } from '../../core/gltf/container';
import { isImageName } from '../../core/image/formats';
import { checkImage } from '../../core/image/read';
import { refuseImpostor } from '../../core/impostors';
import { readMaterial, texturesBeside } from '../../core/material/bundle';
import { isOtherJson } from '../../core/material/json';
import { readBeside, readInput } from '../input';

/** What can be told of a file without decoding it, so that a bad one is refused here and not in a browser tab. */
export async function checkInput(path: string): Promise<void> {
  const bytes = await readInput(path);
  const extension = extensionOf(path);
  refuseImpostor(bytes, path);
  if (isImageName(path)) {
    await checkImage(bytes, path);
  } else if (isModelName(path)) {
    const { json } = openGltf(bytes, path);
    for (const file of listExternalFiles(json, path)) {
      const content = await readExternalFile(file, path, readBeside(path));
      const buffer = json.buffers?.findIndex(({ uri }) => uri === file.uri) ?? -1;
      if (buffer >= 0) checkBufferLength(json, buffer, content, path);
    }
  } else if (extension === 'json' && !isOtherJson(bytes)) {
    const { textures } = await readMaterial(bytes, path, texturesBeside(readBeside(path)));
    for (const texture of Object.values(textures)) await checkImage(texture.bytes, `${path}: ${texture.name}`);
  }
}
