import type { Lesson } from '../lesson-type';

const terms = ['normalTS', 'lightTS', 'nDotL', 'diffuse'];
const probe = [0.7071, 0.7071, 0];

export const lesson: Lesson = {
  id: 'lambert',
  title: 'Lambert’s cosine',
  order: 20,
  view: {
    model: 'models/sphere.glb',
    selected: 'plain',
    materials: { plain: { name: 'Plain white', shininess: 64 } },
    light: { azimuthDeg: 90, elevationDeg: 45, intensity: 1 },
    camera: { azimuthDeg: 24, elevationDeg: 20, distance: 5.4, target: [0.5, 0.4, 0] },
  },
  steps: [
    {
      title: 'Facing the light is brightest',
      text: 'The normal n points straight out of the surface, and l points at the light. At the marked pixel they are the same arrow. The angle between them is 0°, its cosine is 1, and the surface gets all of the light.',
      tryThis: 'Click other pixels of the ball, and watch n swing away from l.',
      view: { stages: { material: { output: 'diffuse', probe, terms } } },
    },
    {
      title: 'At 60°, half as much',
      text: 'A slanting beam spreads over more surface, so each spot gets less of it. The share is the cosine of the angle, which for unit vectors is the dot product n·l. Here the light is 60° from the normal, and the diffuse term is one half.',
      tryThis: 'Drag the sun until n·l reads 0.7. The angle will be 45°.',
      view: {
        light: { azimuthDeg: -90, elevationDeg: 75 },
        stages: { material: { output: 'diffuse', probe, terms } },
      },
    },
    {
      title: 'Past 90° there is no light',
      text: 'Where the surface turns its back on the light, n·l goes negative, shown here in blue. There is no negative light, so the shader takes max(0, n·l). At the marked pixel the cosine is −0.5 and the diffuse term is 0.',
      tryThis: 'Click along the black band, where n·l crosses zero.',
      view: {
        light: { azimuthDeg: -90, elevationDeg: 15 },
        stages: { material: { output: 'nDotL', probe, terms } },
      },
    },
    {
      title: 'Change n, and the shading follows',
      text: 'This is the same smooth ball and the same formula. The only change is that n now comes from a texture, so it leans away from the mesh’s own normal N. That one substitution is all there is to normal mapping.',
      tryThis: 'Click either side of one stone, and compare n with N.',
      view: {
        selected: 'cobbles',
        materials: { cobbles: { map: null } },
        light: { azimuthDeg: -20, elevationDeg: 60 },
        camera: { azimuthDeg: 30, elevationDeg: 10, distance: 2.4, target: [-0.15, 0.25, 0.9] },
        stages: {
          material: { output: 'diffuse', probe: [-0.1521, 0.3075, 0.9378], terms: [...terms, 'vertexNormal'] },
        },
      },
    },
  ],
};
