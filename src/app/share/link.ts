import { strToU8, unzlibSync, zlibSync } from 'fflate';
import { fromBase64, toBase64 } from '../../core/data-uri';
import { InputError } from '../../core/errors';
import { adler32 } from '../../core/image/checksums';
import { FORMAT_VERSION, readShared, type Shared } from './formats';
import { LINK_PREFIX } from './link-prefix';

/** Browsers take more, but mail and chat programs cut long before. It also bounds what a link can unpack to. */
export const MOST_LINK_CHARS = 32_000;
export const LINK_SOURCE = 'This link';

/** The part of an address from "#" on, which browsers never send to a server. */
export function writeLink(shared: Shared): string {
  const packed = zlibSync(strToU8(JSON.stringify({ version: FORMAT_VERSION, ...shared })), { level: 9 });
  return LINK_PREFIX + toBase64(packed).replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');
}

function unpack(text: string): Uint8Array {
  try {
    const packed = fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = unzlibSync(packed);
    // fflate skips zlib's checksum, without which one wrong letter can open a different view.
    if (adler32(bytes, 1) !== new DataView(packed.buffer).getUint32(packed.length - 4)) throw new Error('checksum');
    return bytes;
  } catch {
    throw new InputError(`${LINK_SOURCE}: it is damaged or cut short. Copy the whole of it, or ask for it again.`);
  }
}

export function readLink(hash: string): Shared {
  if (hash.length > MOST_LINK_CHARS) {
    throw new InputError(`${LINK_SOURCE}: it has ${hash.length} characters; the limit is ${MOST_LINK_CHARS}.`);
  }
  // A link at the end of a sentence often takes the full stop or the bracket with it.
  const [text] = hash.slice(LINK_PREFIX.length).split(/[^\w-]/);
  return readShared(unpack(text), LINK_SOURCE, 'link');
}
