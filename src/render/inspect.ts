/**
 * What the shader can show in place of its colour. `colour` is the picture itself, and `constants` holds the
 * highlight's exponent, its gain and the ambient share.
 */
export const OUTPUTS = [
  'colour',
  'uv',
  'base',
  'texel',
  'red',
  'green',
  'blue',
  'alpha',
  'unpacked',
  'normalTS',
  'normalWS',
  'tangent',
  'bitangent',
  'vertexNormal',
  'handedness',
  'position',
  'lightTS',
  'viewTS',
  'halfTS',
  'nDotL',
  'nDotH',
  'diffuse',
  'specular',
  'mipLevel',
  'light',
  'constants',
] as const;
export type Output = (typeof OUTPUTS)[number];

/** Classic mistakes that the shader can make on purpose. */
export const FAULTS = [
  'skipNormalise',
  'ignoreHandedness',
  'flipGreen',
  'readAsSrgb',
  'wrongDecoder',
  'worldSpaceLight',
] as const;
export type Fault = (typeof FAULTS)[number];

/** For viewing only: no file holds it. Changing its fields never recompiles. */
export interface Inspection {
  output?: Output;
  /** Signed values as they are, for a float target. Otherwise directions are packed into 0..1, and signs and levels are coloured. */
  raw?: boolean;
  faults?: readonly Fault[];
}

export function faultBits(faults: readonly Fault[] = []): number {
  return faults.reduce((bits, fault) => bits | (1 << FAULTS.indexOf(fault)), 0);
}
