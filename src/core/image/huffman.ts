/** Deflate allows 15. With 12, two codes always fit in one write. */
const MAX_CODE_BITS = 12;

/** For each symbol, its code (first bit lowest, as deflate sends it) above four bits of length. Unused symbols get 0. */
export function huffmanCodes(counts: Int32Array): Int32Array {
  let lengths = codeLengths(counts, 1);
  // Treating rare symbols as commoner flattens the tree.
  for (let floor = 2; Math.max(...lengths) > MAX_CODE_BITS; floor *= 2) lengths = codeLengths(counts, floor);
  const codes = new Int32Array(counts.length);
  for (let length = 1, code = 0; length <= MAX_CODE_BITS; length++, code *= 2) {
    for (let symbol = 0; symbol < counts.length; symbol++) {
      if (lengths[symbol] === length) codes[symbol] = (reverseBits(code++, length) << 4) | length;
    }
  }
  return codes;
}

export function reverseBits(value: number, count: number): number {
  let reversed = 0;
  for (let bit = 0; bit < count; bit++) reversed = (reversed << 1) | ((value >> bit) & 1);
  return reversed;
}

/** Needs two symbols in use. Merged nodes are made in order of weight, so two queues replace a heap. */
function codeLengths(counts: Int32Array, floor: number): Uint8Array {
  const symbols = [...counts.keys()].filter((symbol) => counts[symbol] > 0).sort((a, b) => counts[a] - counts[b]);
  const weights = symbols.map((symbol) => Math.max(floor, counts[symbol]));
  const parents = new Int32Array(2 * symbols.length - 1);
  let [leaf, merged] = [0, symbols.length];
  const takeLightest = (): number => (leaf < symbols.length && !(weights[merged] < weights[leaf]) ? leaf++ : merged++);
  while (weights.length < parents.length) {
    const [first, second] = [takeLightest(), takeLightest()];
    parents[first] = parents[second] = weights.length;
    weights.push(weights[first] + weights[second]);
  }
  const depths = new Uint8Array(parents.length);
  for (let node = parents.length - 2; node >= 0; node--) depths[node] = depths[parents[node]] + 1;
  const lengths = new Uint8Array(counts.length);
  symbols.forEach((symbol, node) => {
    lengths[symbol] = depths[node];
  });
  return lengths;
}
