import { read } from 'ktx-parse';
// By path, since the package exports only a wrapper that takes no mips of ours and would embed the wasm twice.
import createBasis from '../../../node_modules/ktx2-encoder/dist/basis/basis_encoder.js';
import wasmUrl from '../../../node_modules/ktx2-encoder/dist/basis/basis_encoder.wasm?url';
import { startCodec } from '../image/emscripten';
import type { Raster } from '../image/raster';
import type { Layout } from '../normals/conventions';
import type { BasisEncoder, BasisModule } from './basis-module';
import { writeKtx2 } from './ktx2';

const RAW_RGBA = 0;
/** One level up takes three times as long for 2–10% less error; one down errs half as much again on rough maps. */
const UASTC_LEVEL = 1;
const ETC1S_QUALITY = 255;
const ETC1S_EFFORT = 1;
/** Room for the header and the codebooks. */
const SPARE_BYTES = 2 ** 20;

async function startBasis(): Promise<BasisModule> {
  const basis = await startCodec<BasisModule>(createBasis as (settings: object) => Promise<unknown>, wasmUrl);
  basis.initializeBasis();
  return basis;
}

/** UASTC's many small bands share one instance. ETC1S starts its own, so that its large heap is let go afterwards. */
let uastcBasis: BasisModule | undefined;

function encode(
  basis: BasisModule,
  images: Raster<Uint8Array>[],
  configure: (encoder: BasisEncoder) => void,
): Uint8Array<ArrayBuffer> {
  const encoder = new basis.BasisEncoder();
  try {
    encoder.setNormalMapPreset();
    encoder.setStatusOutput(false);
    encoder.setMipGen(false);
    configure(encoder);
    images.forEach(({ data, width, height }, index) =>
      encoder.setSliceSourceImage(index, data, width, height, RAW_RGBA),
    );
    const blocks = images.reduce((sum, { width, height }) => sum + Math.ceil(width / 4) * Math.ceil(height / 4), 0);
    const out = new Uint8Array(blocks * 17 + SPARE_BYTES);
    const length = encoder.encode(out);
    if (length === 0) throw new Error('The Basis Universal encoder failed, probably for lack of memory.');
    return out.subarray(0, length);
  } finally {
    encoder.delete();
  }
}

/** Bare UASTC blocks. Each stands alone, so a level can be made in bands. */
export async function encodeUastc(texels: Raster<Uint8Array>): Promise<Uint8Array> {
  uastcBasis ??= await startBasis();
  const file = encode(uastcBasis, [texels], (encoder) => {
    encoder.setUASTC(true);
    encoder.setPackUASTCFlags(UASTC_LEVEL);
    encoder.setCreateKTX2File(true);
    encoder.setKTX2UASTCSupercompression(false);
  });
  return read(file).levels[0].levelData.slice();
}

/**
 * A whole ETC1S file. The encoder takes no ready-made mips, so ours go in as the separate images of one .basis file,
 * where they share its codebooks, and its parts are then laid out as KTX2.
 */
export async function encodeEtc1s(levels: Raster<Uint8Array>[], layout: Layout): Promise<Uint8Array> {
  const basis = await startBasis();
  const bytes = encode(basis, levels, (encoder) => {
    encoder.setUASTC(false);
    encoder.setQualityLevel(ETC1S_QUALITY);
    encoder.setETC1SCompressionLevel(ETC1S_EFFORT);
    encoder.setForceAlpha(layout === 'rrrg');
    encoder.setCreateKTX2File(false);
  });
  const part = (offset: number, length: number): Uint8Array<ArrayBuffer> => bytes.subarray(offset, offset + length);
  const file = new basis.BasisFile(bytes);
  const whole = file.getFileDesc();
  const images = levels.map((_, index) => file.getImageLevelDesc(index, 0));
  return writeKtx2(
    { format: 'etc1s', layout },
    // An image's alpha slice follows its colour slice.
    images.map((image, index) => ({
      ...levels[index],
      bytes: part(image.rgbFileOfs, image.rgbFileLen + image.alphaFileLen),
    })),
    {
      endpointCount: whole.numEndpoints,
      selectorCount: whole.numSelectors,
      endpointsData: part(whole.endpointPaletteOfs, whole.endpointPaletteLen),
      selectorsData: part(whole.selectorPaletteOfs, whole.selectorPaletteLen),
      tablesData: part(whole.tablesOfs, whole.tablesLen),
      extendedData: new Uint8Array(),
      imageDescs: images.map(({ rgbFileLen, alphaFileLen }) => ({
        imageFlags: 0,
        rgbSliceByteOffset: 0,
        rgbSliceByteLength: rgbFileLen,
        alphaSliceByteOffset: alphaFileLen > 0 ? rgbFileLen : 0,
        alphaSliceByteLength: alphaFileLen,
      })),
    },
  );
}
