import type { Layout } from '../normals/conventions';

export const CONTAINERS = ['dds', 'ktx2'] as const;
export type Container = (typeof CONTAINERS)[number];

/** Formats that a desktop GPU samples as they are. */
export const BLOCK_FORMATS = ['bc1', 'dxt5nm', 'bc5'] as const;
export type BlockFormat = (typeof BLOCK_FORMATS)[number];

export const COMPRESSED_FORMATS = [...BLOCK_FORMATS, 'uastc', 'etc1s'] as const;
export type CompressedFormat = (typeof COMPRESSED_FORMATS)[number];

export const CONTAINER_FORMATS: Record<Container, readonly CompressedFormat[]> = {
  dds: BLOCK_FORMATS,
  ktx2: COMPRESSED_FORMATS,
};

/** BC5 errs least. A KTX2 file is usually meant for the web or glTF, where UASTC loads on every GPU. */
export const DEFAULT_FORMATS: Record<Container, CompressedFormat> = { dds: 'bc5', ktx2: 'uastc' };

/** The layouts that a format can hold, its default first. */
export const FORMAT_LAYOUTS: Record<CompressedFormat, readonly Layout[]> = {
  bc1: ['rgb'],
  dxt5nm: ['ag'],
  bc5: ['rg'],
  uastc: ['rgb', 'rrrg'],
  etc1s: ['rgb', 'rrrg'],
};

export const COMPRESSED_LABELS: Record<CompressedFormat, string> = {
  bc1: 'BC1',
  dxt5nm: 'DXT5nm',
  bc5: 'BC5',
  uastc: 'UASTC',
  etc1s: 'ETC1S',
};

export function isBlockFormat(format: CompressedFormat): format is BlockFormat {
  return (BLOCK_FORMATS as readonly string[]).includes(format);
}

/** Bytes for 4×4 texels on the GPU. ETC1S with alpha needs a second block for it. */
export function blockBytes(format: CompressedFormat, layout: Layout = FORMAT_LAYOUTS[format][0]): number {
  return format === 'bc1' || (format === 'etc1s' && layout === 'rgb') ? 8 : 16;
}

/** A format, and what its channels hold. */
export interface Encoding {
  format: CompressedFormat;
  layout: Layout;
}

export function levelBytes({ format, layout }: Encoding, { width, height }: { width: number; height: number }): number {
  return Math.ceil(width / 4) * Math.ceil(height / 4) * blockBytes(format, layout);
}

/** Such a file is valid, and is written as it is, but it would fail where the user least expects it. */
export function sizeWarning({ width, height }: { width: number; height: number }): string | undefined {
  if (width % 4 === 0 && height % 4 === 0) return undefined;
  return `The map is ${width} × ${height}. Direct3D 11, WebGL and glTF take compressed maps only with sides that are multiples of 4.`;
}
