import { InputError, reading } from '../errors';
import { refuseImpostor } from '../impostors';
import { checkImageSize } from '../limits';
import { type FileBytes, plainBytes } from '../plain-bytes';
import { hasSignature, IMAGE_FORMATS, type ImageFormat, sniffImageFormat } from './formats';
import { type ImageFile, unsupported } from './image-file';
import { type Raster, toRgba8 } from './raster';
import { holdsSignedNormals } from './signed';

export interface ReadOptions {
  /** Gives 8-bit RGBA whatever the file holds, which is faster than converting afterwards. */
  rgba8?: boolean;
}

export interface ImageInfo {
  format: ImageFormat;
  width: number;
  height: number;
}

type OpenImage = (bytes: Uint8Array, fileName: string) => ImageFile;

const READERS: Record<ImageFormat, () => Promise<{ open: OpenImage }>> = {
  png: () => import('./png'),
  jpeg: () => import('./jpeg'),
  webp: () => import('./webp'),
  tga: () => import('./tga'),
  bmp: () => import('./bmp'),
  tiff: () => import('./tiff'),
  exr: () => import('./exr/open'),
  dds: () => import('./dds'),
  ktx2: () => import('./ktx2'),
};

/** Files that people take for textures, so that the refusal can name them. */
const FOREIGN_SIGNATURES = {
  '8BPS': 'a Photoshop document',
  GIF8: 'a GIF image',
  '????ftypavif': 'an AVIF image',
  '????ftyphei': 'a HEIC image',
  '#?RADIANCE': 'a Radiance HDR image',
  '\xabKTX 11': 'a version 1 KTX texture',
};

/** Any supported file at its own precision and with its own channels. The bytes give the format; the name is for messages. */
export async function readImage(bytes: FileBytes, fileName: string, options: ReadOptions = {}): Promise<Raster> {
  const { format, file } = await openImage(plainBytes(bytes, fileName), fileName);
  const decoded = await reading(fileName, labelOf(format), () => decode(file, fileName, options));
  const raster = holdsSignedNormals(decoded) ? { ...decoded, signed: true } : decoded;
  return options.rgba8 ? toRgba8(raster) : raster;
}

/** Reads only the headers, and refuses a file that is cut short, too large or of a kind that `readImage` cannot read. */
export async function checkImage(bytes: FileBytes, fileName: string): Promise<ImageInfo> {
  const { format, file } = await openImage(plainBytes(bytes, fileName), fileName);
  return { format, width: file.width, height: file.height };
}

async function openImage(bytes: Uint8Array, fileName: string): Promise<{ format: ImageFormat; file: ImageFile }> {
  refuseImpostor(bytes, fileName);
  const format = sniffImageFormat(bytes);
  if (!format) throw notAnImage(bytes, fileName);
  const { open } = await READERS[format]();
  const file = await reading(fileName, labelOf(format), () => open(bytes, fileName));
  checkImageSize(fileName, file.width, file.height);
  if (!(file.neededBytes <= bytes.length)) {
    throw new InputError(`${fileName}: this ${labelOf(format)} is cut short: it ends after ${bytes.length} bytes.`);
  }
  return { format, file };
}

/** A sound file within the limits can still be more than a browser will allocate: 16384² float RGB is 3 GiB. */
async function decode(file: ImageFile, fileName: string, { rgba8 = false }: ReadOptions): Promise<Raster> {
  try {
    return await file.decode(rgba8);
  } catch (error) {
    if (!(error instanceof RangeError) || !/allocation failed|invalid (typed )?array length/i.test(error.message))
      throw error;
    throw new InputError(`${fileName}: there is not enough memory for its ${file.width} × ${file.height} pixels.`);
  }
}

function labelOf(format: ImageFormat): string {
  return `${IMAGE_FORMATS[format].label} file`;
}

function notAnImage(bytes: Uint8Array, fileName: string): InputError {
  const foreign = Object.entries(FOREIGN_SIGNATURES).find(([signature]) => hasSignature(bytes, signature));
  if (foreign) return unsupported(fileName, foreign[1]);
  if (bytes.length < 18) return new InputError(`${fileName}: the file is too short to be an image.`);
  const labels = Object.values(IMAGE_FORMATS).map(({ label }) => label);
  return new InputError(`${fileName}: this is not an image in a known format (${labels.join(', ')}).`);
}
