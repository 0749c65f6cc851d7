import type { Layout } from '../normals/conventions';
import type { SurfaceFit } from './curl';
import { decodePoints, undoCurve, type Vectors } from './decode';
import type { Encoding, OtherImageDiagnosis } from './findings';
import { channelOf } from './samples';
import { correlation, median, quantile, shareOf, type Values } from './statistics';

/** Two samples this close are the same but for block compression or JPEG: five-bit colour errs by 4 levels. */
const SAME = 8 / 255;
/** The median X and Y of a level surface lie this near 0. Overlapping roof tiles reach 0.09. */
const CENTRED = 0.12;
/** Off by up to about 25°, they may still be a tilted map's, given more evidence. */
const LEANING = 0.42;
/** In a picture, light and shade move all channels together. Lossy WebP brings a normal map only to 0.55. */
const SHADING = 0.8;
/** The share of texels that must pass a test. The rest may be island borders, padding or damage. */
const MOST = 0.8;

export interface Evidence {
  /** RGBA samples. */
  points: Float32Array;
  fit: (encoding: Encoding) => SurfaceFit;
  /** What the file's name says it is. */
  namedAs?: 'normal' | 'height' | 'other';
  /** Which layout to take for grey with alpha when the slopes fit both. */
  greyLayout: 'ag' | 'rrrg';
}

/** How the image holds tangent-space normals, or else what it is. */
export function identify(evidence: Evidence): Encoding | OtherImageDiagnosis['kind'] {
  const { points, fit, namedAs } = evidence;
  const found = identifyByPixels(evidence);
  if (typeof found === 'string' || !namedAs || namedAs === 'normal') return found;
  // Two channels near the middle may be any packed mask. Against a name, only slopes or unit lengths are proof.
  const hasUnitLengths = found.layout === 'rgb' && unitShare(decodePoints(points, found), SAME) > MOST;
  return hasUnitLengths || fit(found).green !== 'unknown' ? found : namedAs;
}

function identifyByPixels(evidence: Evidence): Encoding | OtherImageDiagnosis['kind'] {
  const { points, namedAs } = evidence;
  const [red, green, blue, alpha] = [0, 1, 2, 3].map((channel) => channelOf(points, channel));
  const chroma = red.map((value, i) => Math.max(value, green[i], blue[i]) - Math.min(value, green[i], blue[i]));
  const isGrey = shareOf(chroma, (value) => value > 2 * SAME) < 0.002 && median(chroma) < SAME / 2;
  const hasAlpha = Math.abs(2 * median(alpha) - 1) < 1 - SAME;
  const inAlpha = hasAlpha && (isGrey || isConstant(red)) ? readWithAlpha(evidence, isGrey, median(red)) : undefined;
  if (inAlpha) return inAlpha;
  if (isGrey) {
    const isCutOut = shareOf(alpha, (value) => value === 0) > 0.05;
    // Grey JPEG and WebP decode to equal channels, so any tint at all marks a colour texture.
    const isTinted = median(chroma) > 1.5 / 255;
    return namedAs === 'height' || !(namedAs === 'other' || isCutOut || isTinted) ? 'height' : 'other';
  }
  const inColour = readColour(evidence);
  if (inColour || !hasAlpha) return inColour ?? 'other';
  // Some engines keep other maps in red and blue, around a normal in alpha and green.
  const packed = withCurve(points, { layout: 'ag' });
  return isProven(evidence, packed) ? packed : 'other';
}

function isConstant(values: Values): boolean {
  return quantile(values, 0.99) - quantile(values, 0.01) < 2 * SAME;
}

function offCentre({ x, y }: Vectors): number {
  return Math.max(Math.abs(median(x)), Math.abs(median(y)));
}

/** X and Y of a unit vector lie in the unit disc, give or take compression. */
function fitsDisc({ x, y }: Vectors): boolean {
  return x.length > 0 && shareOf(x, (value, i) => value * value + y[i] * y[i] < 1.15) > 0.95;
}

/** Near enough to the centre, and with slopes that fit a surface. Two copies of one picture can fake that, so not those. */
function isProven({ points, fit }: Evidence, encoding: Encoding, minVote = 0.5): boolean {
  const vectors = decodePoints(points, encoding);
  const plausible = offCentre(vectors) < LEANING && Math.abs(correlation(vectors.x, vectors.y)) < SHADING;
  return plausible && Math.abs(fit(encoding).greenVote) > minVote && fit(encoding).green !== 'unknown';
}

/** Adds the sRGB curve, or its inverse, when only that brings flat back to the middle: 188 or 55 to 128. */
function withCurve(points: Float32Array, encoding: Encoding): Encoding {
  const { x, y } = decodePoints(points, encoding);
  const inColour = { rgb: [x, y], rg: [x, y], ag: [y], rrrg: [x] }[encoding.layout];
  const stored = inColour.map((values) => (median(values) + 1) / 2);
  const centres = (curve: Encoding['curve']): boolean =>
    stored.every((value) => Math.abs(2 * undoCurve(value, curve) - 1) < 1.5 * CENTRED);
  const curve = (['encoded', 'decoded'] as const).find(centres);
  return curve ? { ...encoding, curve } : encoding;
}

function readWithAlpha(evidence: Evidence, isGrey: boolean, red: number): Encoding | undefined {
  const { points, fit, namedAs, greyLayout } = evidence;
  const other: Layout = greyLayout === 'ag' ? 'rrrg' : 'ag';
  let encoding = withCurve(points, { layout: isGrey ? greyLayout : 'ag' });
  // The two layouts are each other with X and Y exchanged. Neither is rare, so a slight preference decides.
  if (isGrey && fit(encoding).swapVote > 0.1) encoding = { ...encoding, layout: other };
  const vectors = decodePoints(points, encoding);
  if (!fitsDisc(vectors)) return undefined;
  // No map that keeps X in red has it at an end of its range throughout.
  const redIsUnused = Math.abs(2 * red - 1) > 1 - 2 * SAME;
  const limit = namedAs === 'normal' || redIsUnused ? 2 * LEANING : CENTRED;
  if ((isGrey || redIsUnused) && !encoding.curve && offCentre(vectors) < limit) return encoding;
  return isProven(evidence, encoding) ? encoding : undefined;
}

function unitShare({ lengths }: Vectors, tolerance: number): number {
  return shareOf(lengths, (length) => Math.abs(length - 1) < tolerance);
}

/**
 * Filtering also shortens normals, but by all sorts of amounts. So Z counts as stored in 0..1 only if that
 * reading leaves a fifth of the error, on the texels that lean enough (15°) to tell the two apart.
 */
function hasUnsignedZ({ x, y, z }: Vectors): boolean {
  const [asSigned, asUnsigned]: number[][] = [[], []];
  for (let i = 0; i < x.length; i++) {
    const across = x[i] * x[i] + y[i] * y[i];
    if (across < 0.07) continue;
    asSigned.push(Math.abs(Math.sqrt(across + z[i] * z[i]) - 1));
    asUnsigned.push(Math.abs(Math.sqrt(across + ((z[i] + 1) / 2) ** 2) - 1));
  }
  const error = median(Float32Array.from(asSigned));
  return asSigned.length >= 8 && error > SAME / 2 && median(Float32Array.from(asUnsigned)) < error / 5;
}

/** Whether the channels rise and fall together, as in a picture. */
function isShaded({ x, y, z }: Vectors): boolean {
  return correlation(x, y) > SHADING && correlation(y, z) > SHADING && !isConstant(y);
}

/** Blue holds Z if it gives sensible lengths, or falls as the normal leans. It may hold roughness instead, or nothing. */
function holdsZ({ x, y, z, lengths }: Vectors): boolean {
  if (median(z) < 0.2) return false;
  if (median(lengths) > 0.75 || isConstant(z)) return true;
  const leaning = x.map((value, i) => value * value + y[i] * y[i]);
  return correlation(z, leaning) < -0.2;
}

/** The curve and the range of Z that suit the colour channels best, and the vectors that they then hold. */
function readRgb(points: Float32Array): { encoding: Encoding; vectors: Vectors } {
  let encoding: Encoding = { layout: 'rgb' };
  let vectors = decodePoints(points, encoding);
  // Unit vectors that all lean one way are a tilt, even when they lean towards 188.
  if (unitShare(vectors, SAME) < MOST) encoding = withCurve(points, encoding);
  if (encoding.curve) vectors = decodePoints(points, encoding);
  if (!hasUnsignedZ(vectors)) return { encoding, vectors };
  encoding = { ...encoding, unsignedZ: true };
  return { encoding, vectors: decodePoints(points, encoding) };
}

function readColour(evidence: Evidence): Encoding | 'object-normal' | undefined {
  const { points, namedAs } = evidence;
  const { encoding, vectors } = readRgb(points);
  const { z } = vectors;
  if (z.length === 0) return undefined;
  const offset = offCentre(vectors);
  const shaded = isShaded(vectors);
  // Diagonal ridges move X and Y together too, but about the very centre.
  const isLevel = shaded ? !encoding.curve && offset < CENTRED / 3 : offset < CENTRED;
  const isUnit = (tolerance: number): boolean => !shaded && unitShare(vectors, tolerance) > MOST;
  const backFacing = shareOf(z, (value) => value < -0.1);

  const withoutZ: Encoding = encoding.curve ? { layout: 'rg', curve: encoding.curve } : { layout: 'rg' };
  const isBlueless = backFacing > 0.98 && median(z) < -0.7 && fitsDisc(vectors);
  if (isBlueless && (isLevel || (namedAs === 'normal' && isConstant(z)))) return withoutZ;
  if (backFacing > 0.1 && !isConstant(z) && isUnit(3 * SAME)) return 'object-normal';
  // Far from level, unit length is the only evidence, and a plain colour can have that by chance.
  const isPlain = !encoding.curve && !encoding.unsignedZ && namedAs !== 'other';
  if (backFacing < 0.1 && isUnit(SAME) && (isLevel || isPlain)) return encoding;
  if (!holdsZ(vectors)) {
    // A signed two-channel format leaves mid-grey in blue.
    const isBlank = isLevel && !shaded && isConstant(z) && Math.abs(median(z)) < SAME;
    return isBlank || isProven(evidence, withoutZ) ? withoutZ : undefined;
  }
  if (isLevel) return encoding;
  const mayLean = offset < LEANING && !shaded && !encoding.curve;
  if (mayLean && (namedAs === 'normal' || isUnit(3 * SAME))) return encoding;
  // Lengths that are about right are evidence too, so the slopes need to add less.
  const minVote = mayLean && Math.abs(median(vectors.lengths) - 1) < 0.2 ? 0.2 : undefined;
  return isProven(evidence, encoding, minVote) ? encoding : undefined;
}
