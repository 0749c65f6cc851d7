import type { Green } from '../normals/conventions';
import type { SurfaceFit } from './curl';
import type { Finding } from './findings';
import type { HeightMatch } from './height-match';

export interface Orientation {
  green: Green | 'unknown';
  findings: Finding[];
  notes: string[];
}

const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(2)}`;

/** Which way the axes point. A height map outranks the slopes alone, and they outrank the file's name. */
export function orient(fit: SurfaceFit, match: HeightMatch | undefined, named: Green | undefined): Orientation {
  // The slopes tell only whether X and Y agree with each other, so they supply the axis that a height map leaves open.
  const agree = { up: 1, down: -1, unknown: 0 }[fit.green];
  const x = Math.sign(match?.x || (match?.y ?? 0) * agree);
  const y = Math.sign(match?.y || (match?.x ?? 0) * agree);
  const result = match && (x || y) ? fromHeights(x, y, match) : fromSlopes(fit, named);
  if (match && !x && !y)
    result.notes.push('The height map does not match these slopes, so it was not used as evidence.');
  if (result.green === 'unknown' && named) return fromName(named);
  if (named === 'down' && result.green === 'up' && result.findings.length === 0) {
    result.findings.push({
      code: 'name-mismatch',
      sure: false,
      message: 'The name says DirectX (green down), but the pixels say green up. Rename it before someone flips it.',
    });
  }
  return result;
}

function greenDown(evidence: string, alternative?: 'flip-red'): Orientation {
  const message = `Green points down (DirectX), so bumps look lit from the wrong side vertically. ${evidence}`;
  const finding: Finding = { code: 'green-down', message, fix: 'flip-green', sure: true };
  return { green: 'down', findings: [alternative ? { ...finding, alternative } : finding], notes: [] };
}

function fromSlopes({ green, greenVote }: SurfaceFit, named: Green | undefined): Orientation {
  const score = `curl test ${signed(greenVote)}, where +1 is up and −1 is down`;
  if (green === 'up')
    return { green, findings: [], notes: [`Green points up: the slopes fit a real surface (${score}).`] };
  if (green === 'unknown') {
    const note = 'Green is unknown: too few slopes cross to tell up from down. A matching height map would settle it.';
    return { green, findings: [], notes: [note] };
  }
  const name = { up: ' The name says OpenGL, which the pixels contradict.', down: ' The name agrees.', none: '' };
  return greenDown(
    `The slopes fit a real surface only with green flipped (${score}).${name[named ?? 'none']} ` +
      'A map with red flipped has the same slopes, those of dents: if flipping green turns bumps into dents, ' +
      'flip red instead. A matching height map settles it.',
    'flip-red',
  );
}

function fromName(green: Green): Orientation {
  if (green === 'down') return greenDown('The file’s name says so, and the pixels do not say otherwise.');
  return {
    green,
    findings: [],
    notes: ['Green points up: the file’s name says so, and the pixels do not say otherwise.'],
  };
}

function fromHeights(x: number, y: number, match: HeightMatch): Orientation {
  const axes = [match.x && `X agrees by ${signed(match.x)}`, match.y && `Y agrees by ${signed(match.y)}`];
  const evidence = `Against the height map’s slopes, ${axes.filter(Boolean).join(' and ')}, where +1 is a perfect match.`;
  if (x < 0 && y < 0) {
    const message =
      `The normals show dents where the height map shows bumps. ${evidence} ` +
      'Either red and green are both flipped, or the height map is a depth map, with white low.';
    return { green: 'up', findings: [{ code: 'inverted', message, fix: 'invert', sure: false }], notes: [] };
  }
  if (y < 0) return greenDown(evidence);
  const green = y > 0 ? 'up' : 'unknown';
  if (x >= 0)
    return { green, findings: [], notes: [y > 0 ? `Green points up. ${evidence}` : `Green is unknown. ${evidence}`] };
  const message = `Red is flipped, so bumps look lit from the wrong side horizontally. ${evidence}`;
  return { green, findings: [{ code: 'red-flipped', message, fix: 'flip-red', sure: true }], notes: [] };
}
