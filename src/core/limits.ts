import { InputError } from './errors';

export const MAX_IMAGE_SIDE_PX = 16384;
/** For one file, and for all that an archive unpacks to. */
export const MAX_FILE_BYTES = 2 ** 30;
export const MAX_TRIANGLES = 20_000_000;

/** Call with the header's numbers, before allocating. */
export function checkImageSize(fileName: string, width: number, height: number): void {
  if (!(width >= 1 && height >= 1))
    throw new InputError(`${fileName}: the image has no pixels (${width} × ${height}).`);
  if (width > MAX_IMAGE_SIDE_PX || height > MAX_IMAGE_SIDE_PX) {
    throw new InputError(
      `${fileName}: the image is ${width} × ${height}; the limit is ${MAX_IMAGE_SIDE_PX} px a side.`,
    );
  }
}

export function checkFileSize(fileName: string, byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES) {
    throw new InputError(`${fileName}: it holds ${(byteCount / 2 ** 30).toFixed(2)} GiB; the limit is 1 GiB.`);
  }
}

export function checkTriangleCount(fileName: string, count: number): void {
  if (count > MAX_TRIANGLES) {
    const format = (n: number): string => n.toLocaleString('en');
    throw new InputError(`${fileName}: it has ${format(count)} triangles; the limit is ${format(MAX_TRIANGLES)}.`);
  }
}
