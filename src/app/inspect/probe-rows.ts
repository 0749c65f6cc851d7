import { MathUtils } from 'three';
import { linearToSrgb } from '../../core/image/srgb';
import type { MaterialSettings } from '../../core/material/schema';
import type { NormalFormat } from '../../core/normals/conventions';
import type { Fault } from '../../render/inspect';
import type { Reading, Term } from './read-probe';
import type { ShaderStep } from './shader-steps';

export interface ProbeRow {
  term: Term;
  name: string;
  step: ShaderStep;
  /** TeX, made of constants and numbers alone. */
  formula: string;
  values: string[];
}

const fixed = (value: number, decimals = 3): string => (Number(value.toFixed(decimals)) + 0).toFixed(decimals);
const brief = (value: number, decimals = 2): string => String(Number(value.toFixed(decimals)));
const vector = (values: number[], count = 3): string[] => values.slice(0, count).map((value) => fixed(value));
const lengthOf = ([x, y, z]: number[]): number => Math.hypot(x, y, z);

export const screenBytes = ({ colour }: Reading): number[] =>
  colour.slice(0, 3).map((value) => Math.round(255 * linearToSrgb(MathUtils.clamp(value, 0, 1))));

const STORED: Record<NormalFormat, string> = {
  rgb: 'c_{rgb}',
  rg: 'c_{rg}',
  ag: 'c_{ag}',
  rrrg: 'c_{ra}',
  rgOrAg: '(c_r c_a, c_g)',
};

function unpackFormula(
  { normalMap, heightMap, normalFormat, normalScale, green, technique }: MaterialSettings,
  faults: Fault[],
  texel: number[],
): string {
  if (technique === 'flat' || !(normalMap ?? heightMap)) return String.raw`m\ \text{(no map)}`;
  if (!normalMap) return String.raw`m = \mathrm{unpack}(c)`;
  const wrong = normalFormat === 'ag' || (normalFormat === 'rgOrAg' && texel[0] === 1) ? 'rgb' : 'ag';
  const format = faults.includes('wrongDecoder') ? wrong : normalFormat;
  const decoded = `2${STORED[format]} - 1`;
  const notes = [
    format !== 'rgb' && String.raw`m_z = \sqrt{1 - m_x^2 - m_y^2}`,
    normalScale !== 1 && String.raw`\text{then } m_{xy} \times ${brief(normalScale)}`,
    (green === 'down') !== faults.includes('flipGreen') && String.raw`\text{then } m_y \times {-1}`,
  ].filter((note) => note !== false);
  const lines = [`${format === 'rgb' ? 'm' : 'm_{xy}'} = ${decoded}`, ...notes];
  return lines.length === 1
    ? lines[0]
    : String.raw`\begin{array}{l}\!\!\!${lines.join(String.raw`\\ \!\!\!`)}\end{array}`;
}

/** The computation in order. The material and the switches choose the formulas; every number is the reading's. */
export function probeRows(reading: Reading, material: MaterialSettings, faults: Fault[]): ProbeRow[] {
  const [exponent, gain, ambient] = reading.constants;
  const [nDotL, nDotH] = [reading.nDotL[0], reading.nDotH[0]];
  const angle = (dot: number): string =>
    fixed(MathUtils.radToDeg(Math.acos(MathUtils.clamp(dot / (lengthOf(reading.normalTS) || 1), -1, 1))), 0);
  const isUnit = !faults.includes('skipNormalise');
  const cosine = (dot: number): string =>
    String.raw`${isUnit ? '' : fixed(lengthOf(reading.normalTS))}\cos ${angle(dot)}^\circ`;
  const row = (
    term: Term,
    name: string,
    step: ShaderStep,
    formula: string,
    values = vector(reading[term]),
  ): ProbeRow => ({ term, name, step, formula, values });
  const tex = String.raw;
  return [
    row('uv', 'UV', 'uv', tex`u, v\ \ \text{(mip ${fixed(reading.mipLevel[0], 1)})}`, vector(reading.uv, 2)),
    row(
      'texel',
      'Texel',
      'sample',
      faults.includes('readAsSrgb') ? tex`255\,c\ \text{(as sRGB)}` : tex`255\,c`,
      reading.texel.map((value) => brief(255 * value, 1)),
    ),
    row('unpacked', 'Unpacked', 'unpack', unpackFormula(material, faults, reading.texel)),
    row('normalTS', 'Normal', 'normalise', isUnit ? `n = m / ${fixed(lengthOf(reading.unpacked))}` : 'n = m'),
    row('tangent', 'Tangent', 'frame', tex`T\ \text{(world)}`),
    row('bitangent', 'Bitangent', 'frame', tex`B = ${reading.handedness[0] < 0 ? '-' : '+'}N \times T`),
    row('vertexNormal', 'Mesh normal', 'frame', tex`N\ \text{(world)}`),
    row(
      'lightTS',
      'To light',
      'light',
      faults.includes('worldSpaceLight') ? tex`l = L\ \text{(world)}` : tex`l = [T B N]^\top L`,
    ),
    row('viewTS', 'To viewer', 'view', tex`v = [T B N]^\top V`),
    row('halfTS', 'Half', 'half', tex`h = (l + v) / |l + v|`),
    row('nDotL', 'n·l', 'diffuse', tex`n \cdot l = ${cosine(nDotL)}`, [fixed(nDotL)]),
    row('nDotH', 'n·h', 'specular', tex`n \cdot h = ${cosine(nDotH)}`, [fixed(nDotH, 5)]),
    row('light', 'Light colour', 'diffuse', 'C'),
    row('diffuse', 'Diffuse', 'diffuse', tex`d = C \times ${fixed(Math.max(0, nDotL))}`),
    row(
      'specular',
      'Specular',
      'specular',
      tex`s = ${gain === 1 ? '' : brief(gain)}C \times ${fixed(Math.max(0, nDotH), 4)}^{${brief(exponent)}}`,
    ),
    row('base', 'Base colour', 'colour', tex`b\ \text{(linear)}`),
    row('colour', 'Sum', 'colour', tex`b\,(d + ${brief(ambient, 3)}) + s`),
  ];
}
