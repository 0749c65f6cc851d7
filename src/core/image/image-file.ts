import { InputError } from '../errors';
import type { Raster } from './raster';

/** A file whose header has been read. Nothing the size of the picture is allocated until `decode`. */
export interface ImageFile {
  width: number;
  height: number;
  /** How long the file must be to hold the picture: Infinity where only its missing end shows that it is longer. */
  neededBytes: number;
  /** With `wantRgba`, a codec that gives RGBA need not cut it down to the file's channels. */
  decode(wantRgba: boolean): Raster | Promise<Raster>;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function textAt(bytes: Uint8Array, at: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + length));
}

/** For a sound file of a kind that we do not read. */
export function unsupported(fileName: string, what: string, advice = 'Save it as PNG.'): InputError {
  return new InputError(`${fileName}: ${what} cannot be read. ${advice}`);
}

export function concatBytes(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
