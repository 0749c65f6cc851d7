/** A file's bytes under its name, which may hold folders separated by "/". */
export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** Reads a file that another refers to by a relative, already percent-decoded path. Throws if it is missing. */
export type ReadRelative = (path: string) => Promise<Uint8Array>;

/** A .glb or .gltf file. `readRelative` reads the files that it refers to. */
export interface ModelFile extends NamedBytes {
  readRelative?: ReadRelative;
}

export function baseName(path: string): string {
  return path.replace(/^.*[/\\]/, '');
}

/** In lower case, without the dot. */
export function extensionOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? '';
}

export function isModelName(path: string): boolean {
  return ['glb', 'gltf'].includes(extensionOf(path));
}

/** One letter before the colon is a Windows drive, and no address. */
export function isNetworkAddress(path: string): boolean {
  return /^([a-z][a-z\d+.-]+:)?\/\//i.test(path);
}

export function stemOf(path: string): string {
  return baseName(path).replace(/(?<=.)\.[^.]+$/, '');
}

/** A user's text as one file name that every system accepts. Other scripts are kept. */
export function safeFileName(text: string, fallback = 'material'): string {
  const name = Array.from(text.replace(/[\p{Cc}<>:"/\\|?*]+/gu, '_'))
    .slice(0, 60)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name || fallback;
}
