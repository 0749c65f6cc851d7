// Makes the faulty maps of the lesson on diagnosis: `node scripts/run.js scripts/samples/faulty-maps.ts`.
import { readInput } from '../../src/cli/input';
import { writeOutputs } from '../../src/cli/output';
import { readImage } from '../../src/core/image/read';
import { linearToSrgb } from '../../src/core/image/srgb';
import { writeImage } from '../../src/core/image/write';

const SOURCE = 'materials/rivets/rivets_normal.png';

/** Green down, red flipped, and an sRGB curve. The names give nothing away. */
const FAULTS: Record<string, (byte: number, channel: number) => number> = {
  a: (byte, channel) => (channel === 1 ? 255 - byte : byte),
  b: (byte, channel) => (channel === 0 ? 255 - byte : byte),
  c: (byte) => Math.round(255 * linearToSrgb(byte / 255)),
};

const map = await readImage(await readInput(SOURCE), SOURCE);
for (const [letter, fault] of Object.entries(FAULTS)) {
  const data = map.data.map((byte, i) => fault(byte, i % map.channels));
  const bytes = await writeImage({ ...map, data }, 'png');
  await writeOutputs([{ name: `models/samples/rivets-${letter}_normal.png`, bytes }], [SOURCE]);
}
