// By path, so that the library carries them: three is otherwise left to its user, and Node cannot import these.
import source from '../../../node_modules/three/examples/jsm/libs/basis/basis_transcoder.js?raw';
import wasmUrl from '../../../node_modules/three/examples/jsm/libs/basis/basis_transcoder.wasm?url';
import { startCodec } from './emscripten';

/** The transcoder's number for 8-bit RGBA. */
const RGBA8 = 13;

interface Ktx2File {
  isValid(): boolean;
  startTranscoding(): boolean;
  getImageTranscodedSizeInBytes(level: number, layer: number, face: number, target: number): number;
  transcodeImage(
    out: Uint8Array,
    level: number,
    layer: number,
    face: number,
    target: number,
    ...options: number[]
  ): boolean;
}

interface Transcoder {
  initializeBasis(): void;
  KTX2File: new (bytes: Uint8Array) => Ktx2File;
}

// three ships a classic script, which no bundler can import. Hiding `process` keeps it from asking Node for files.
// oxlint-disable-next-line typescript/no-implied-eval
const createTranscoder = new Function('process', `${source}\nreturn BASIS;`)() as (
  settings: object,
) => Promise<Transcoder>;

/** The largest level of an ETC1S or UASTC KTX2 file, as 8-bit RGBA. */
export async function transcodeBasis(ktx2: Uint8Array): Promise<Uint8Array> {
  const transcoder = await startCodec<Transcoder>(createTranscoder, wasmUrl);
  transcoder.initializeBasis();
  const file = new transcoder.KTX2File(ktx2);
  if (!file.isValid() || !file.startTranscoding()) throw new Error('its Basis Universal data is not valid');
  const out = new Uint8Array(file.getImageTranscodedSizeInBytes(0, 0, 0, RGBA8));
  if (!file.transcodeImage(out, 0, 0, 0, RGBA8, 0, -1, -1)) throw new Error('it does not transcode');
  return out;
}
