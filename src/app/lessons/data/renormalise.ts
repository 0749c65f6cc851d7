import type { Lesson } from '../lesson-type';

export const lesson: Lesson = {
  id: 'renormalise',
  title: 'Why to renormalise',
  order: 80,
  view: {
    selected: 'cloth',
    materials: { cloth: { map: null, color: '#30507c', shininess: 0.4, tiling: [4, 4] } },
    light: { azimuthDeg: -10, elevationDeg: 10, intensity: 0.9 },
    camera: { azimuthDeg: 0, elevationDeg: 0, distance: 3.4 },
  },
  steps: [
    {
      title: 'A pixel covers many texels',
      text: 'The further off a surface is, the more texels fall inside one pixel. The GPU then reads a mip level, in which they are already averaged. Along this wall each band of colour averages four times as many as the last.',
      tryThis: 'Zoom out, and the bands sweep towards you.',
      view: {
        selected: 'brick',
        materials: { brick: { tiling: [3, 3] } },
        light: { azimuthDeg: -50, elevationDeg: 30, intensity: 1.4 },
        camera: { azimuthDeg: -64, elevationDeg: 0, distance: 0.42, target: [-0.6, 0, 0.04] },
        stages: { material: { output: 'mipLevel', split: 'side' } },
      },
    },
    {
      title: 'An average of directions is short',
      text: 'Normals that lean different ways partly cancel when they are averaged. This pixel covers several threads, and its unpacked vector m is shorter than 1. The shader divides by that length to get n.',
      tryThis: 'Zoom right in, and the length climbs back to 1.',
      view: {
        stages: {
          material: {
            probe: [0.2, -0.1, 0.0456],
            terms: ['uv', 'texel', 'unpacked', 'normalTS', 'nDotH', 'specular'],
            step: 'normalise',
          },
        },
      },
    },
    {
      title: 'A short normal loses its highlight',
      text: 'A normal that is 10% short dims the diffuse term by 10%. But n·h is raised to a power, here 51, and 0.9 to that power is under 0.005. Without the normalise, the sheen on the right is gone.',
      tryThis: 'Zoom right in. The highlight comes back, thread by thread.',
      view: { camera: { distance: 2.2 }, stages: { material: { faults: ['skipNormalise'], split: 'side' } } },
    },
    {
      title: 'A long normal burns out',
      text: 'A normal scale of 2 doubles X and Y, which makes the vector longer than 1. Now n·h can pass 1, and the power blows it up instead of shrinking it. One normalise cures both faults.',
      tryThis: 'Drag the wipe across, and see that only the slopes burn.',
      view: {
        selected: 'leather',
        materials: { leather: { normalScale: 2, shininess: 1 } },
        light: { azimuthDeg: -40, elevationDeg: 35, intensity: 1.3 },
        camera: { distance: 1.3 },
        stages: { material: { faults: ['skipNormalise'], split: 'wipe', shader: true } },
      },
    },
  ],
};
