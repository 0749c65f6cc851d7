/** A codec's bytes, from `import url from 'codec.wasm?url'`: a file in the playground, a data URI in the library. */
export async function fetchWasm(url: string): Promise<ArrayBuffer> {
  return (await fetch(url)).arrayBuffer();
}
