import { InputError } from './errors';

/** A file's contents, as `readFile` or `arrayBuffer()` gives them. */
export type FileBytes = Uint8Array | ArrayBuffer;

/** A plain view, because a Node Buffer's slice() shares memory where a Uint8Array's copies. */
export function plainBytes(bytes: FileBytes, fileName: string): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes?.byteLength !== undefined) return new Uint8Array(bytes);
  throw new InputError(`${fileName}: give the file's bytes, as a Uint8Array or an ArrayBuffer.`);
}
