import { baseName, extensionOf } from '../files';
import { checkRaster } from '../image/check-raster';
import type { Raster } from '../image/raster';
import type { Layout } from '../normals/conventions';
import { hintFromName } from '../slot-names';
import { fitSurface, type SurfaceFit } from './curl';
import { decodePoints } from './decode';
import { type Encoding, type Finding, type ImageDiagnosis, type NormalMapDiagnosis, percent } from './findings';
import { matchHeights } from './height-match';
import { identify } from './identify';
import { measureLean } from './lean';
import { orient } from './orientation';
import { channelOf, type Patch, samplePatches, samplePoints } from './samples';
import { checkSeams } from './seams';
import { type SlopePatch, slopesOf } from './slopes';
import { quantile, shareOf } from './statistics';
import { alphaFindings, encodingFindings, lengthFindings } from './storage';
import { findHeightTerraces, findNormalTerraces, type Terraces } from './terraces';

export interface DiagnoseOptions {
  /** Further evidence, as in `rock_nor_dx.png`. It never overrules clear pixels. */
  fileName?: string;
  /** A height map of the same surface, white high. It tells a flipped red from a flipped green. */
  heights?: Raster;
  /** Whether the map is meant to repeat, which makes a seam a finding. By default, whether its name says so. */
  tiled?: boolean;
  /** Reads the image as a normal map in this layout, whatever it looks like. */
  layout?: Layout;
}

/** Not "tile" or "tiled", which name a kind of floor or roof as often as not. */
const NAMED_AS_TILING = /seamless|tile?able|tiling/i;

/** What an image is, and what is wrong with it. It reads a bounded sample, so any size takes about as long. */
export function diagnoseImage(image: Raster, options: DiagnoseOptions = {}): ImageDiagnosis {
  checkRaster(image, 'diagnoseImage');
  if (options.heights) checkRaster(options.heights, 'diagnoseImage heights');
  const { fileName = '', layout } = options;
  const tiled = options.tiled ?? NAMED_AS_TILING.test(baseName(fileName));
  const points = samplePoints(image);
  const surfaceAs = surfaceReader(image);
  const { slot } = hintFromName(fileName);
  const found = identify({
    points,
    fit: (encoding) => surfaceAs(encoding).fit,
    namedAs: slot && ({ normalMap: 'normal', heightMap: 'height', map: 'other', unused: 'other' } as const)[slot],
    greyLayout: extensionOf(fileName) === 'ktx2' || image.channels === 2 ? 'rrrg' : 'ag',
  });
  const verdict = layout && (typeof found === 'string' || found.layout !== layout) ? { layout } : found;
  if (typeof verdict !== 'string')
    return diagnoseNormals(image, verdict, points, surfaceAs(verdict), { ...options, tiled });
  if (verdict === 'height') {
    const terraces = findHeightTerraces(image);
    const { findings, notes } = checkSeams(image, [0], tiled);
    return {
      kind: verdict,
      findings: [...terraceFindings(terraces, 'It'), ...findings],
      notes,
      terracePx: terraces?.widthPx,
    };
  }
  if (verdict === 'other') return { kind: verdict, findings: [], notes: [] };
  const message =
    'These are object-space normals: they have unit length but point all ways, and many face away from the viewer. ' +
    'A tangent-space shader cannot use them; "normal-lab bake <model> --object-map <map>" converts them.';
  return { kind: verdict, findings: [{ code: 'object-space', message, sure: false }], notes: [] };
}

interface Surface {
  slopes: SlopePatch[];
  fit: SurfaceFit;
}

/** The curl test is the costly part, so it runs only when asked for, and once for each encoding. */
function surfaceReader(image: Raster): (encoding: Encoding) => Surface {
  let patches: Patch[] | undefined;
  const surfaces = new Map<string, Surface>();
  return (encoding) => {
    const key = JSON.stringify(encoding);
    let surface = surfaces.get(key);
    if (!surface) {
      patches ??= samplePatches(image);
      const slopes = patches.map((patch) => slopesOf(patch, encoding));
      surface = { slopes, fit: fitSurface(slopes) };
      surfaces.set(key, surface);
    }
    return surface;
  };
}

/** The channels of `image` that hold X and Y. */
export function slopeChannels({ channels }: Raster, layout: Layout): number[] {
  const green = channels < 3 ? 0 : 1;
  return { rgb: [0, green], rg: [0, green], ag: [channels - 1, green], rrrg: [0, channels - 1] }[layout];
}

function diagnoseNormals(
  map: Raster,
  encoding: Encoding,
  points: Float32Array,
  { slopes, fit }: Surface,
  { fileName = '', heights, tiled = false }: DiagnoseOptions,
): NormalMapDiagnosis {
  const { layout } = encoding;
  const vectors = decodePoints(points, encoding);
  const upright = fit.swapped ? slopes.map((patch) => ({ ...patch, p: patch.q, q: patch.p })) : slopes;
  const orientation = orient(fit, heights && matchHeights(upright, map, heights), hintFromName(fileName).green);
  const lean = measureLean(map, encoding, vectors);
  const terraces = findNormalTerraces(map, encoding);
  const seams = checkSeams(map, slopeChannels(map, layout), tiled);

  const findings = encodingFindings(encoding, ['dds', 'ktx2'].includes(extensionOf(fileName)));
  if (fit.swapped) {
    // With no green verdict, the exchanged slopes do not fit a surface well either, as when the image was turned.
    const message = `X and Y are swapped: the slopes fit a real surface far better with the two exchanged (by ${fit.swapVote.toFixed(2)} of 1).`;
    findings.push({ code: 'xy-swapped', message, fix: 'swap-xy', sure: fit.green !== 'unknown' });
  }
  findings.push(...orientation.findings);
  if (layout === 'rgb' && vectors.x.length > 0) findings.push(...lengthFindings(vectors));
  // A sprite seen from above leans upwards all over, as it should.
  const alpha = channelOf(points, 3);
  const isCutOut = vectors.x.length < 0.95 * alpha.length || shareOf(alpha, (value) => value === 0) > 0.05;
  if (lean.tilted && !isCutOut) {
    const message = `The average normal is tilted by ${lean.angleDeg.toFixed(0)}°, the same way all over, so the surface shades as if it were turned.`;
    // A map of one normal leans on purpose, and levelling would leave nothing of it.
    const hasRelief = [vectors.x, vectors.y].some((values) => quantile(values, 0.99) - quantile(values, 0.01) > 0.05);
    findings.push({ code: 'tilt', message, fix: 'level', sure: hasRelief });
  }
  if (layout === 'rgb' || layout === 'rg') findings.push(...alphaFindings(alpha));
  findings.push(...terraceFindings(terraces, 'The height map that it was baked from'), ...seams.findings);
  return {
    kind: 'normal',
    layout,
    green: orientation.green,
    findings,
    notes: [...orientation.notes, ...seams.notes],
    encoding,
    meanNormal: lean.meanNormal,
    terracePx: terraces?.widthPx,
  };
}

function terraceFindings(terraces: Terraces | undefined, subject: string): Finding[] {
  if (!terraces) return [];
  const message =
    `8-bit terraces: ${percent(terraces.share)} of the map is level steps about ${terraces.widthPx} px wide, which light ` +
    `as contour lines. ${subject} has too few levels for its gentle slopes; a 16-bit original is the real cure.`;
  return [{ code: 'terraces', message, fix: 'smooth', sure: false }];
}
