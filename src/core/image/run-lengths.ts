/**
 * Expands runs that each start with a signed count. TIFF's PackBits repeats a byte after a negative count and copies
 * after any other; EXR does the reverse.
 */
export function expandRuns(runs: Uint8Array, size: number, scheme: 'tiff' | 'exr'): Uint8Array {
  const out = new Uint8Array(size);
  for (let from = 0, to = 0; to < size; ) {
    const count = (runs[from++] << 24) >> 24;
    if (scheme === 'tiff' && count === -128) continue;
    const length = scheme === 'exr' && count < 0 ? -count : Math.abs(count) + 1;
    const copies = count < 0 === (scheme === 'exr');
    for (let i = 0; i < length; i++) out[to++] = runs[copies ? from + i : from];
    from += copies ? length : 1;
    if (from > runs.length) throw new Error('its compressed data ends early');
  }
  return out;
}
