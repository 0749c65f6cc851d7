import { baseName, type NamedBytes, stemOf } from '../../core/files';
import { LAYOUTS, type Layout } from '../../core/normals/conventions';

/**
 * Names some bytes for good. One of:
 * - `materials/brick/brick_normal.png`, a bundled path;
 * - `file:<content hash>/<name>`, a file of the user's;
 * - `image:<index>:<model id>`, an image inside a model;
 * - `repack:<from>:<to>:<image id>`, a normal map in another layout.
 */
export type AssetId = string;

export type ParsedId =
  | { kind: 'bundled' | 'file' | 'unknown' }
  | { kind: 'image'; index: number; source: AssetId }
  | { kind: 'repack'; from: Layout; to: Layout; source: AssetId };

export function parseAssetId(id: AssetId): ParsedId {
  // Ids arrive in links too, so a bundled path can be nothing but a path inside the site.
  if (/^(materials|models)(\/\w[\w.-]*)+$/.test(id)) return { kind: 'bundled' };
  if (/^file:[\da-f]{16}\//.test(id)) return { kind: 'file' };
  const [kind, first, second, ...rest] = id.split(':');
  if (kind === 'image') return { kind, index: Number(first), source: [second, ...rest].join(':') };
  const [from, to] = [first, second].map((name) => LAYOUTS.find((layout) => layout === name));
  return kind === 'repack' && from && to ? { kind, from, to, source: rest.join(':') } : { kind: 'unknown' };
}

export const imageId = (model: AssetId, index: number): AssetId => `image:${index}:${model}`;

/** Repacks from the original, so that going through several layouts loses nothing. */
export function repackedId(id: AssetId, current: Layout, to: Layout): AssetId {
  const parsed = parseAssetId(id);
  const { from, source } = parsed.kind === 'repack' ? parsed : { from: current, source: id };
  return from === to ? source : `repack:${from}:${to}:${source}`;
}

/** A name for messages, without reading the asset. */
export function assetLabel(id: AssetId): string {
  const parsed = parseAssetId(id);
  if (parsed.kind === 'image') return `image ${parsed.index} of ${assetLabel(parsed.source)}`;
  return parsed.kind === 'repack' ? `${stemOf(id)}_${parsed.to}.png` : baseName(id);
}

/** The ids of the user's files that a document, or any JSON value, depends on. */
export function fileIdsIn(value: unknown): AssetId[] {
  const strings = JSON.stringify(value).match(/file:[\da-f]{16}\/(?:[^"\\]|\\.)*/g) ?? [];
  return [...new Set(strings)].map((text) => JSON.parse(`"${text}"`) as AssetId);
}

/** 64 bits of multiply-and-rotate. SubtleCrypto is missing from pages served over plain HTTP, as in a classroom. */
export function fileId({ name, bytes }: NamedBytes): AssetId {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let a = bytes.length;
  let b = 0x9e3779b9;
  for (let at = 0; at < bytes.length; ) {
    const isWhole = at + 4 <= bytes.length;
    const word = isWhole ? view.getInt32(at, true) : bytes[at];
    at += isWhole ? 4 : 1;
    a = Math.imul(a ^ word, 0x85ebca6b);
    a ^= a >>> 15;
    b = Math.imul(b + word + a, 0xc2b2ae35);
    b = (b << 13) | (b >>> 19);
  }
  const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, '0');
  return `file:${hex(a)}${hex(b)}/${baseName(name)}`;
}
