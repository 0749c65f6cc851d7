import { extensionOf } from '../files';

interface FormatInfo {
  label: string;
  mimeType: string;
  extensions: string[];
  /** Matched against the file's first bytes, read as Latin-1. */
  signatures: string[];
}

export type ImageFormat = 'png' | 'jpeg' | 'webp' | 'bmp' | 'tiff' | 'exr' | 'dds' | 'ktx2' | 'tga';

/** In a signature, "?" stands for any byte. TGA has none, so its header is checked for sense instead. */
export const IMAGE_FORMATS: Record<ImageFormat, FormatInfo> = {
  png: { label: 'PNG', mimeType: 'image/png', extensions: ['png'], signatures: ['\x89PNG'] },
  jpeg: { label: 'JPEG', mimeType: 'image/jpeg', extensions: ['jpg', 'jpeg'], signatures: ['\xff\xd8\xff'] },
  webp: { label: 'WebP', mimeType: 'image/webp', extensions: ['webp'], signatures: ['RIFF????WEBP'] },
  tga: { label: 'TGA', mimeType: 'image/x-tga', extensions: ['tga'], signatures: [] },
  bmp: { label: 'BMP', mimeType: 'image/bmp', extensions: ['bmp'], signatures: ['BM?????????????\0\0\0'] },
  tiff: {
    label: 'TIFF',
    mimeType: 'image/tiff',
    extensions: ['tif', 'tiff'],
    signatures: ['II*\0', 'MM\0*', 'II+\0', 'MM\0+'],
  },
  exr: { label: 'EXR', mimeType: 'image/x-exr', extensions: ['exr'], signatures: ['v/1\x01'] },
  dds: { label: 'DDS', mimeType: 'image/vnd-ms.dds', extensions: ['dds'], signatures: ['DDS '] },
  ktx2: { label: 'KTX2', mimeType: 'image/ktx2', extensions: ['ktx2'], signatures: ['\xabKTX 20'] },
};

/** In lower case, without the dot. */
export const IMAGE_EXTENSIONS: string[] = Object.values(IMAGE_FORMATS).flatMap((format) => format.extensions);

export function isImageName(fileName: string): boolean {
  return IMAGE_EXTENSIONS.includes(extensionOf(fileName));
}

export function hasSignature(bytes: Uint8Array, signature: string): boolean {
  return signature.split('').every((letter, i) => letter === '?' || bytes[i] === letter.charCodeAt(0));
}

/** The format that the bytes hold, whatever the file is called. */
export function sniffImageFormat(bytes: Uint8Array): ImageFormat | undefined {
  const formats = Object.keys(IMAGE_FORMATS) as ImageFormat[];
  const signed = formats.find((format) => IMAGE_FORMATS[format].signatures.some((text) => hasSignature(bytes, text)));
  return signed ?? (isTgaHeader(bytes) ? 'tga' : undefined);
}

export function sniffMimeType(bytes: Uint8Array): string | undefined {
  const format = sniffImageFormat(bytes);
  return format && IMAGE_FORMATS[format].mimeType;
}

function isTgaHeader(bytes: Uint8Array): boolean {
  const [, paletteType, imageType] = bytes;
  return paletteType <= 1 && [1, 2, 3, 9, 10, 11].includes(imageType) && [8, 15, 16, 24, 32].includes(bytes[16]);
}
