/**
 * The same for the same text, so that Unity takes a second export for an update of the first. It is 128-bit FNV-1a,
 * because SubtleCrypto is missing from pages served over plain HTTP.
 */
export function stableGuid(text: string): string {
  let hash = 0x6c62272e07bb014262b821756295c58dn;
  for (const byte of new TextEncoder().encode(`${text}\0normal-lab`)) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(byte)) * 0x1000000000000000000013bn);
  }
  return hash.toString(16).padStart(32, '0');
}

export const OUR_SHADER_GUID = stableGuid('NormalMapping.shader');
export const LIT_GUID = '933532a4fcc9baf4fa0491de14d08ed7';
