import { viewOf } from '../image-file';
import { inflate } from '../inflate';
import { expandRuns } from '../run-lengths';
import { halfTable } from '../half-floats';
import { type Block, blockBytes, interleaveRows, sampleBytes, undoByteSteps } from './block';
import { type Coefficients, decodeDctPlanes } from './dwa-dct';
import { EXR_TYPE, type ExrChannel, layerOf, readName } from './header';
import { decodeHuffman } from './huffman';

const METHOD = { zip: 0, dct: 1, runs: 2 };
const RULES_AT = 88;

/** How to store the channels of one name and type. `colour` is 0 to 2 for red to blue, and otherwise -1. */
interface Rule {
  name: string;
  type: number;
  method: number;
  colour: number;
  ignoresCase: boolean;
}

/** DWA sorts channels by name into three streams: a lossy DCT for colour, runs for alpha, and zlib for the rest. */
export async function expandDwa(stored: Uint8Array, block: Block): Promise<Uint8Array> {
  const { width, height, channels } = block;
  const { rules, zipped, runBytes, coefficients } = await readStreams(stored, block);
  const ruleOf = (channel: ExrChannel): Rule | undefined => {
    const suffix = channel.name.slice(layerOf(channel).length);
    return rules.findLast(
      ({ name, type, ignoresCase }) => type === channel.type && name === (ignoresCase ? suffix.toLowerCase() : suffix),
    );
  };
  const lossy = channels.filter((channel) => ruleOf(channel)?.method === METHOD.dct);
  const trios = [...new Set(lossy.map(layerOf))]
    .map((layer) =>
      [0, 1, 2].flatMap(
        (colour) => lossy.findLast((channel) => layerOf(channel) === layer && ruleOf(channel)?.colour === colour) ?? [],
      ),
    )
    .filter((trio) => trio.length === 3);
  const singles = lossy.filter((channel) => !trios.flat().includes(channel)).map((channel) => [channel]);
  const decoded = new Map<ExrChannel, Uint16Array>();
  for (const group of [...trios, ...singles]) {
    decodeDctPlanes(coefficients, width, height, group.length).forEach((plane, i) => void decoded.set(group[i], plane));
  }

  const count = width * height;
  const halves = halfTable();
  let [zippedAt, runsAt] = [0, 0];
  const planes = channels.map((channel) => {
    const words = decoded.get(channel);
    if (words) return channel.type === EXR_TYPE.half ? words : new Float32Array(count).map((_, i) => halves[words[i]]);
    const size = sampleBytes(channel);
    if (ruleOf(channel)?.method !== METHOD.runs) return zipped.subarray(zippedAt, (zippedAt += count * size));
    const plane = new Uint8Array(count * size);
    for (let byte = 0; byte < size; byte++)
      for (let to = byte; to < plane.length; to += size) plane[to] = runBytes[runsAt++];
    return plane;
  });
  if (runsAt > runBytes.length) throw new Error('its compressed data ends early');
  return interleaveRows(planes, block);
}

async function readStreams(
  stored: Uint8Array,
  block: Block,
): Promise<{ rules: Rule[]; zipped: Uint8Array; runBytes: Uint8Array; coefficients: Coefficients }> {
  const view = viewOf(stored);
  const fields = Array.from({ length: RULES_AT / 8 }, (_, i) => Number(view.getBigUint64(8 * i, true)));
  const [
    version,
    zippedSize,
    zippedBytes,
    acBytes,
    dcBytes,
    runsBytes,
    runsSize,
    runsExpanded,
    acCount,
    dcCount,
    acIsZipped,
  ] = fields;
  const paddedBytes = blockBytes({ ...block, width: block.width + 8, height: block.height + 8 });
  if (version !== 2 || Math.max(...fields) > 2 * paddedBytes) throw new Error('its DWA header is not valid');

  let at = RULES_AT + view.getUint16(RULES_AT, true);
  const rules = readRules(stored.subarray(RULES_AT + 2, at));
  const take = (length: number): Uint8Array => stored.subarray(at, (at += length));
  const unzip = async (length: number, size: number): Promise<Uint8Array> =>
    length > 0 ? inflate(take(length), size) : new Uint8Array();
  const zipped = await unzip(zippedBytes, zippedSize);
  const ac =
    acIsZipped || acBytes === 0
      ? new Uint16Array((await unzip(acBytes, 2 * acCount)).buffer)
      : decodeHuffman(take(acBytes), acCount);
  const dc = new Uint16Array(undoByteSteps(await unzip(dcBytes, 2 * dcCount)).buffer);
  const runBytes = expandRuns(await unzip(runsBytes, runsSize), runsExpanded, 'exr');
  return { rules, zipped, runBytes, coefficients: { ac, dc } };
}

function readRules(list: Uint8Array): Rule[] {
  const rules: Rule[] = [];
  for (let at = 0; at < list.length; ) {
    const { name, end } = readName(list, at);
    const [bits, type] = list.subarray(end);
    rules.push({ name, type, method: (bits >> 2) & 3, colour: (bits >> 4) - 1, ignoresCase: (bits & 1) === 1 });
    at = end + 2;
  }
  return rules;
}
