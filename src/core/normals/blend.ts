import { checkRaster } from '../image/check-raster';
import { createRaster, type Raster } from '../image/raster';
import { parseParams } from '../params';
import { type BlendOptions, blendSchema } from './bake-schema';
import { readNormalRow, writeNormalRow } from './layouts';
import { repeatRows, type VectorRows } from './repeat';

/**
 * Lays `detail` on the surface that `base` describes, by turning each detail normal as flat turns to the base's normal.
 * The result has the base's size, green and alpha. The detail repeats from the top left.
 */
export function blendNormalMaps(base: Raster, detail: Raster, options: BlendOptions = {}): Raster {
  checkRaster(base, 'blendNormalMaps base');
  checkRaster(detail, 'blendNormalMaps detail');
  const settings = parseParams(blendSchema, options, 'blendNormalMaps options');
  const { width, height } = base;
  const { format = 'rgb', green } = settings;
  const keepsAlpha = base.channels === 4 && (format === 'rgb' || format === 'rg');
  const map = createRaster(
    width,
    height,
    keepsAlpha ? 4 : 3,
    settings.bits ?? (base.data.BYTES_PER_ELEMENT > 1 ? 16 : 8),
  );
  const decoding = { format: settings.detailFormat ?? 'rgb', green: settings.detailGreen ?? green };
  const detailRow = new Float32Array(detail.width * 4);
  const decoded: VectorRows = {
    width: detail.width,
    height: detail.height,
    rowAt(y) {
      readNormalRow(detail, y, decoding, detailRow);
      return detailRow;
    },
  };
  const across = settings.detailTiling;
  const inProportion = (across * height * detail.width) / (width * detail.height);
  // Whole repeats both ways keep a tiling base tiling.
  const down = Number.isInteger(across) ? Math.max(1, Math.round(inProportion)) : inProportion;
  const repeated = repeatRows(decoded, width, height, across, down);
  const row = new Float32Array(width * 4);
  for (let y = 0; y < height; y++) {
    readNormalRow(base, y, { format, green }, row);
    reorient(row, repeated.rowAt(y), settings.detailStrength);
    writeNormalRow(map, y, row, 'rgb', green);
  }
  return map;
}

/** The shortest-arc rotation, in the form of Barré-Brisebois and Hill's reoriented normal mapping. */
function reorient(base: Float32Array, detail: Float32Array, strength: number): void {
  for (let i = 0; i < base.length; i += 4) {
    const dx = detail[i] * strength;
    const dy = detail[i + 1] * strength;
    const dz = detail[i + 2];
    const sideways = base[i] * dx + base[i + 1] * dy;
    // A base normal that points straight inwards has no shortest arc.
    const along = dz - sideways / Math.max(1 + base[i + 2], 1e-6);
    const x = dx + base[i] * along;
    const y = dy + base[i + 1] * along;
    const z = base[i + 2] * dz - sideways;
    const length = Math.sqrt(x * x + y * y + z * z);
    if (!(length > 0)) continue;
    base[i] = x / length;
    base[i + 1] = y / length;
    base[i + 2] = z / length;
  }
}
