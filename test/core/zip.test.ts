import { randomBytes } from 'node:crypto';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readZip } from '../../src/core/zip';

const zip = () => zipSync({ 'a/стена.png': Uint8Array.of(1), '__MACOSX/a/._стена.png': Uint8Array.of(2) });

it('leaves out the shadow files of macOS', async () => {
  expect(await readZip(zip(), 'a.zip')).toEqual([{ name: 'a/стена.png', bytes: Uint8Array.of(1) }]);
});

it('refuses from the directory an archive that unpacks past the limit', async () => {
  // Deflate gains 1032 times at most, so it takes this much to make the claim believable.
  const bytes = Buffer.from(zipSync({ noise: randomBytes(2 ** 21 + 2 ** 16) }));
  bytes.writeUInt32LE(2 ** 31 - 1, bytes.lastIndexOf('PK\x01\x02') + 24);
  await expect(readZip(bytes, 'a.zip')).rejects.toThrow(/a\.zip, unpacked.*limit is 1 GiB/);
});

it('names a zip that is cut short', async () => {
  await expect(readZip(zip().subarray(0, 60), 'a.zip')).rejects.toThrow(/a\.zip.*cut short/);
});
