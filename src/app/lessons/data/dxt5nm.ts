import type { Lesson } from '../lesson-type';

export const lesson: Lesson = {
  id: 'dxt5nm',
  title: 'DXT5nm',
  order: 60,
  view: {
    selected: 'leather',
    materials: { leather: { normalMap: 'repack:rgb:ag:materials/leather/leather_normal.png', normalFormat: 'ag' } },
    light: { azimuthDeg: -45, elevationDeg: 30, intensity: 2 },
    camera: { azimuthDeg: 0, elevationDeg: 0, distance: 1.3 },
  },
  steps: [
    {
      title: 'A normal map that is not lilac',
      text: 'On desktop, Unity does not keep the normal map as you imported it. In its DXT5nm layout red is fixed at 255 and only green still holds what it did. The surface on the left is lit from the texture on the right.',
      tryThis: 'Choose View, then Red channel. It is plain white.',
      view: { stages: { material: { output: 'texel', split: 'side' } } },
    },
    {
      title: 'X has moved to alpha',
      text: 'DXT5 compresses red, green and blue together, but alpha on its own, and it gives green the most bits of the three. So X goes to alpha and Y stays in green, where neither disturbs the other. Here is alpha, looking lit from the right.',
      tryThis: 'Choose View, then Green channel, to find Y where it always was.',
      view: { stages: { material: { output: 'alpha', split: 'side' } } },
    },
    {
      title: 'Z is worked out',
      text: 'A normal has length 1 and never points into the surface. So X and Y settle Z, by Pythagoras, and it need not be stored. The probe reads alpha and green, and rebuilds the third number.',
      tryThis: 'Click deep in a crease: as X and Y grow, Z shrinks.',
      view: {
        camera: { azimuthDeg: -25, elevationDeg: 10 },
        stages: { material: { probe: [0.08, 0.05, 0.0456], terms: ['texel', 'unpacked', 'normalTS'] } },
      },
    },
    {
      title: 'The wrong decoder',
      text: 'Read this texture as plain RGB, and X comes from a red channel that is always 255. Every normal falls over to the right, away from this light. That is why Unity shaders call UnpackNormal instead of doubling and taking away 1.',
      tryThis: 'Drag the sun to the right, and the faulty wall lights up.',
      view: { stages: { material: { faults: ['wrongDecoder'], split: 'side' } } },
    },
  ],
};
