import type { Lesson } from '../lesson-type';

export const lesson: Lesson = {
  id: 'shininess',
  title: 'Shininess',
  order: 70,
  view: { model: 'models/sphere.glb', selected: 'tiles', light: { azimuthDeg: -45, elevationDeg: 35, intensity: 1 } },
  steps: [
    {
      title: 'A higher power, a tighter highlight',
      text: 'The highlight is n·h raised to a power, and the power is 128 times the shininess. Only a normal that points almost exactly along h survives a high power.',
      tryThis: 'Drag the sun: the tight highlight jumps from tile to tile.',
      view: {
        stage: 'compare',
        materials: { tiles: { shininess: 2 } },
        stages: { compare: { panes: [{ variant: 'flat' }, {}] } },
        camera: { distance: 3.6 },
      },
    },
  ],
};
