export const isDataUri = (uri: string): boolean => /^data:/i.test(uri);

export function toBase64(bytes: Uint8Array): string {
  // A multiple of three bytes, so that the pieces join without padding, and few enough to pass as arguments.
  const CHUNK = 3 * 4096;
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += CHUNK) {
    pieces.push(btoa(String.fromCharCode.apply(null, bytes.subarray(at, at + CHUNK) as unknown as number[])));
  }
  return pieces.join('');
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function toDataUri(bytes: Uint8Array, mimeType: string): string {
  return `data:${mimeType};base64,${toBase64(bytes)}`;
}

/** Not through `fetch`, which in Node 20 takes seconds over a large texture. */
export function fromDataUri(uri: string): Uint8Array {
  const start = /^data:[^,]*;base64,/i.exec(uri);
  if (!start) throw new Error('the data URI is not base64');
  return fromBase64(uri.slice(start[0].length));
}
