import { FORMAT_LABELS, type Layout } from '../normals/conventions';
import type { Vectors } from './decode';
import { type Encoding, type Finding, percent } from './findings';
import { quantile, shareOf, type Values } from './statistics';

const PACKINGS: Record<Exclude<Layout, 'rgb'>, string> = {
  rg: 'X is in red and Y in green, and blue does not hold Z',
  ag: 'X is in alpha and Y in green',
  rrrg: 'X is in the grey and Y in alpha',
};

/** Findings on how the normals are stored. Two channels are no fault in a GPU format (`packedIsFine`). */
export function encodingFindings({ layout, curve, unsignedZ }: Encoding, packedIsFine: boolean): Finding[] {
  const findings: Finding[] = [];
  if (layout !== 'rgb' && !packedIsFine) {
    const message = `The layout is ${FORMAT_LABELS[layout]}: ${PACKINGS[layout]}. A shader that expects plain RGB lights it wrongly.`;
    findings.push({ code: 'packed-layout', message, fix: 'unpack', sure: true });
  }
  if (curve) {
    const [how, flat] =
      curve === 'encoded' ? ['saved through an sRGB curve', 188] : ['converted from sRGB to linear', 55];
    const message = `It was ${how}, as if it were colour: flat is stored near ${flat}, where it should be 128, so every normal leans.`;
    findings.push({ code: 'srgb-curve', message, fix: 'remove-curve', sure: true });
  }
  if (unsignedZ) {
    const message =
      'Blue holds Z as 0..1, not as −1..1: only that reading gives unit lengths. Slopes look steeper than they are.';
    findings.push({ code: 'z-range', message, fix: 'remap-z', sure: true });
  }
  return findings;
}

/** Filtering and JPEG leave real maps with a median length down to 0.83, but always with many normals near 1. */
export function lengthFindings({ lengths }: Vectors): Finding[] {
  const [middle, high] = [quantile(lengths, 0.5), quantile(lengths, 0.9)];
  const isLong = high > 1.12;
  if (!isLong && high > 0.92 && middle > 0.8) return [];
  const evidence = isLong
    ? `${percent(shareOf(lengths, (length) => length > 1.1))} of them are longer than 1.1`
    : `half of them are no longer than ${middle.toFixed(2)}`;
  const message =
    `The normals’ lengths are far from 1: ${evidence}. A shader that does not normalise lights them too ` +
    `${isLong ? 'brightly' : 'dimly'}, and a format that rebuilds Z changes their slope.`;
  return [{ code: 'length', message, fix: 'renormalise', sure: true }];
}

/** A sprite's silhouette is opaque or clear but for its rim. Any other alpha is data. */
export function alphaFindings(alpha: Values): Finding[] {
  const opaque = shareOf(alpha, (value) => value > 0.98);
  const partial = shareOf(alpha, (value) => value > 0 && value <= 0.98);
  if (opaque > partial) return [];
  const message =
    `Alpha holds other data, such as height or roughness: ${percent(1 - opaque)} of the map is not opaque. ` +
    'Unity’s “RG or AG” decoder multiplies X by it, and a premultiplying loader destroys the normals under it.';
  return [{ code: 'alpha-data', message, fix: 'drop-alpha', sure: true }];
}
