import type { View } from '../../share/view';
import type { CompressionParams } from '../../stages/compression/params';
import type { Lesson } from '../lesson-type';

const showing = (compression: Partial<CompressionParams>): View => ({ stages: { compression } });
/** On one highlight of the leather. */
const closeUp = (format: CompressionParams['format']): View => ({
  ...showing({ format, show: 'glaze', zoom: 9 }),
  camera: { target: [-0.13, 0.085, 0] },
});

export const lesson: Lesson = {
  id: 'compression',
  title: 'Compression and mips',
  order: 100,
  view: {
    stage: 'compression',
    model: 'models/sphere.glb',
    selected: 'leather',
    light: { azimuthDeg: -30, elevationDeg: 18, intensity: 1.2 },
  },
  steps: [
    {
      title: 'BC1: sixteen normals on one line',
      text: 'A GPU keeps a texture in blocks of 4×4 texels. BC1 stores two colours a block, and each texel picks one of four points on the line between them. Normals spread in two directions, so one is lost and the highlight breaks into blocks.',
      tryThis: 'Drag the sun, and compare the edges of the two highlights.',
      view: closeUp('bc1'),
    },
    {
      title: 'DXT5nm: store two, rebuild the third',
      text: 'A normal has length 1, so Z follows from X and Y. DXT5nm puts X in alpha, which has a line of its own, and leaves the colour line to Y. That is why Unity’s normal maps look pink on the GPU, and why UnpackNormal exists.',
      tryThis: 'Go back a step and forward again, watching the heat map cool.',
      view: closeUp('dxt5nm'),
    },
    {
      title: 'BC5: eight levels for each',
      text: 'BC5 takes the same memory as DXT5nm, a quarter of the original, and gives Y eight levels where it had four. The error halves again. Where a GPU has it, it is the one to use.',
      tryThis: 'Scroll to move closer, and look for a difference from the original.',
      view: closeUp('bc5'),
    },
    {
      title: 'KTX2: one file for every GPU',
      text: 'Phones and desktops read different formats, so the web ships UASTC or ETC1S and converts them on loading. UASTC keeps normals well. ETC1S is the smallest download, but within a block it varies only brightness, and a normal is a direction.',
      tryThis: 'Open the panel and set the KTX2 layout to RRRG: X and Y each get a brightness of their own.',
      view: showing({ format: 'all', show: 'split' }),
    },
    {
      title: 'The decoder must match the layout',
      text: 'Each row stores the same normals in other channels, and each column is a shader that looks for them in its own places. The right half of each cell shows what it found. The last column is Unity’s, whose X = r × a reads three layouts.',
      tryThis: 'Find the wrong cells whose lit half still looks plausible. Those are the ones that ship.',
      view: { ...showing({ view: 'layouts' }), model: 'models/wall.glb' },
    },
    {
      title: 'Mips shorten normals',
      text: 'Far away, one pixel covers many texels, and a mip holds their mean. The mean of normals that differ is shorter than 1, as the strip shows. Renormalising it turns a rough wall into a polished one, which glints as it moves.',
      tryThis: 'Watch the left wall twinkle, then scroll to move away from it.',
      view: { ...showing({ view: 'mips', drift: true }), model: 'models/wall.glb', selected: 'brick' },
    },
    {
      title: 'Toksvig: lost length is roughness',
      text: 'On the right, the shorter the mean, the wider and dimmer the highlight, as it would be with every bump lit and then averaged. A rebuilt Z always has length 1, so two-channel formats need that length kept separately.',
      tryThis: 'Scroll in close: where nothing is averaged, the two agree.',
      view: {
        ...showing({ view: 'mips', drift: true, shrink: 6 }),
        selected: 'tiles',
        materials: { tiles: { shininess: 4 } },
      },
    },
  ],
};
