const [CLEAR, END, FIRST_ENTRY, MAX_ENTRIES] = [256, 257, 258, 4096];

/** Where in the output each entry starts. An entry runs one byte into the next, so no strings need storing. */
const starts = new Int32Array(MAX_ENTRIES + 1);

/** TIFF's LZW: codes of 9 to 12 bits, high bits first, which widen one code early. */
export function expandLzw(codes: Uint8Array, size: number): Uint8Array {
  const out = new Uint8Array(size);
  let [from, to, held, heldBits, codeBits, next] = [0, 0, 0, 0, 9, FIRST_ENTRY];
  while (to < size) {
    for (; heldBits < codeBits && from < codes.length; heldBits += 8) held = (held << 8) | codes[from++];
    heldBits -= codeBits;
    const code = (held >> heldBits) & ((1 << codeBits) - 1);
    if (heldBits < 0 || code === END) throw new Error('its compressed data ends early');
    if (code === CLEAR) {
      codeBits = 9;
      next = FIRST_ENTRY;
      continue;
    }
    if (code >= next) throw new Error('its LZW data is not valid');
    if (next <= MAX_ENTRIES) starts[next++] = to;
    if (code < CLEAR) out[to++] = code;
    else for (let at = starts[code], last = starts[code + 1]; at <= last; at++) out[to++] = out[at];
    if (next === 1 << codeBits && codeBits < 12) codeBits++;
  }
  return out;
}
