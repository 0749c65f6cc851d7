import { extensionOf, safeFileName } from '../files';
import { isImageName } from '../image/formats';

export const normalPageName = (image: string): string => image.replace(/(\.[^./]+)?$/, '_n$1');

/** A game puts these names in URLs as they are, where `#` and `%` would mean something else. */
export const sheetFileStem = (name: string): string => safeFileName(name, 'sprites').replace(/[#%]/g, '_');

/** What a file is to the baker, if anything. Shapes and atlases are both JSON, and are told apart by their keys. */
export function sourceKind(fileName: string, bytes?: Uint8Array): 'model' | 'picture' | 'atlas' | undefined {
  if (isImageName(fileName)) return 'picture';
  if (['vox', 'glb', 'gltf'].includes(extensionOf(fileName))) return 'model';
  const text = extensionOf(fileName) === 'json' ? new TextDecoder().decode(bytes) : '';
  if (/"shapes?"\s*:/.test(text)) return 'model';
  return /"frames"\s*:/.test(text) ? 'atlas' : undefined;
}

/** Anything else is read as a model, whose reader says what is wrong with it. */
export function isOwnSheet(fileName: string, bytes: Uint8Array): boolean {
  const kind = sourceKind(fileName, bytes);
  return kind === 'picture' || kind === 'atlas';
}
