import type { Output } from '../../render/inspect';
import type { ShaderStep } from './shader-steps';

/** A colour as CSS, with what it stands for. */
export type Swatch = [colour: string, meaning: string];

export interface Legend {
  title: string;
  text: string;
  swatches: Swatch[];
}

export interface DebugView extends Legend {
  group: string;
  step: ShaderStep;
}

export const AXIS_COLOURS = { tangent: '#ff5c5c', bitangent: '#4ce06a', vertexNormal: '#5c9dff' };

const axes = (x: string, y: string, z: string): Swatch[] => [
  ['#ff8080', x],
  ['#80ff80', y],
  ['#8080ff', z],
];
const WORLD = axes('+X, right', '+Y, up', '+Z, front');
const TANGENT_SPACE = axes('along T', 'along B', 'along N: flat');
const greys = (black: string, grey: string, white: string): Swatch[] => [
  ['#000', black],
  ['#808080', grey],
  ['#fff', white],
];
const SIGNED: Swatch[] = [['#36f', '−1'], ...greys('0', '0.5', '1')];
const BYTES = greys('0', '128', '255');

const inGroup =
  (group: string) =>
  (title: string, step: ShaderStep, text: string, swatches: Swatch[]): DebugView => ({
    group,
    title,
    step,
    text,
    swatches,
  });
const [mesh, map, lighting] = ['Mesh', 'Normal map', 'Lighting'].map(inGroup);

/** The outputs of the shader that can stand in for the picture. */
export const DEBUG_VIEWS = {
  uv: mesh('UVs', 'uv', 'Where each pixel reads the maps. The colours start again at every tile.', [
    ['#000', 'top left'],
    ['#f00', 'u = 1, right'],
    ['#0f0', 'v = 1, down'],
  ]),
  tangent: mesh('Tangent T', 'frame', 'The direction in the world that is “right” in the map.', WORLD),
  bitangent: mesh('Bitangent B', 'frame', 'The direction in the world that is “up” in the map.', WORLD),
  vertexNormal: mesh('Vertex normal N', 'frame', 'The mesh’s own normal in the world, before the map.', WORLD),
  handedness: mesh('Handedness', 'frame', 'The sign w that turns N × T into B.', [
    ['#36f', '+1'],
    ['#f93', '−1: mirrored'],
  ]),
  mipLevel: mesh('Mip level', 'sample', 'The nearest level of the normal map. Each is half the size of the last.', [
    ['#339', '0'],
    ['#39f', '1'],
    ['#3c6', '2'],
    ['#ff3', '3'],
    ['#f93', '4'],
    ['#c33', '5+'],
  ]),
  texel: map(
    'Raw map',
    'sample',
    'Red, green and blue as stored. In an RGB map they mean:',
    axes('faces right', 'faces up', 'flat'),
  ),
  red: map('Red channel', 'sample', 'In an RGB map, X: dark faces left, and light faces right.', BYTES),
  green: map('Green channel', 'sample', 'Y. In a green-up map, dark faces down and light faces up.', BYTES),
  blue: map('Blue channel', 'sample', 'In an RGB map, Z: white is flat, and darker is steeper.', BYTES),
  alpha: map('Alpha channel', 'sample', 'In a DXT5nm map, X. In an RGB map it is unused.', BYTES),
  normalTS: map('Tangent-space normal', 'normalise', 'The decoded normal n, relative to the surface.', TANGENT_SPACE),
  normalWS: map('World normal', 'normalise', 'The decoded normal, carried into the world by T, B and N.', WORLD),
  lightTS: lighting(
    'Light in tangent space',
    'light',
    'The direction l to the light, as the surface sees it.',
    TANGENT_SPACE,
  ),
  nDotL: lighting('n·l', 'diffuse', 'The cosine between normal and light. Blue faces away.', SIGNED),
  nDotH: lighting('n·h', 'specular', 'The cosine between normal and half vector, before the power.', SIGNED),
  diffuse: lighting(
    'Diffuse',
    'diffuse',
    'The light’s colour times max(0, n·l), with no sRGB curve.',
    greys('0', '0.5', '1 or more'),
  ),
  specular: lighting(
    'Specular',
    'specular',
    'The highlight alone, with no sRGB curve.',
    greys('0', '0.5', '1 or more'),
  ),
} satisfies Partial<Record<Output, DebugView>>;
export type DebugOutput = keyof typeof DEBUG_VIEWS;
export const DEBUG_OUTPUTS = Object.keys(DEBUG_VIEWS) as DebugOutput[];

export const WIRE_COLOUR = '#39e6ff';

/** What is drawn over the picture, whichever it is. */
export const OVERLAYS = {
  wireframe: { title: 'Wireframe', text: '', swatches: [[WIRE_COLOUR, 'the edges of the triangles']] },
  frames: {
    title: 'TBN arrows',
    text: 'The tangent frame at the vertices, thinned where they crowd.',
    swatches: [
      [AXIS_COLOURS.tangent, 'T'],
      [AXIS_COLOURS.bitangent, 'B'],
      [AXIS_COLOURS.vertexNormal, 'N'],
    ],
  },
} satisfies Record<string, Legend>;
export const OVERLAY_KEYS = Object.keys(OVERLAYS) as (keyof typeof OVERLAYS)[];
