import type { View } from '../../share/view';
import type { Lesson } from '../lesson-type';

const SIMPLE = 'models/samples/urn-simple.glb';
const clay = { name: 'Clay', color: '#c99a72', shininess: 4, ambient: 0.14 };
const urn: View = {
  model: SIMPLE,
  selected: 'clay',
  materials: { clay: { ...clay, normalMap: `image:0:${SIMPLE}` }, bare: { ...clay, name: '312 triangles, no map' } },
  light: { azimuthDeg: -62, elevationDeg: 30, intensity: 1.2 },
  camera: { distance: 3.6 },
};

export const lesson: Lesson = {
  id: 'why-not-geometry',
  title: 'Why not geometry',
  order: 10,
  steps: [
    {
      title: 'Two walls, one flat mesh',
      text: 'Both walls are the same flat slab with the same colour texture. The right one also has a normal map, which tells each pixel which way to face. Nothing has moved, yet the bricks catch the light.',
      tryThis: 'Drag the sun. Only the right wall answers, brick by brick.',
      view: {
        stage: 'compare',
        light: { azimuthDeg: -62, elevationDeg: 36, intensity: 1.7 },
        camera: { azimuthDeg: -8, elevationDeg: 4, distance: 1.5 },
      },
    },
    {
      title: 'Real detail costs triangles',
      text: 'The carving on this urn is real geometry: 248,640 triangles. The wireframe on the right is so dense that it looks like paint. Most of those triangles are smaller than a pixel, and every one is stored and transformed.',
      tryThis: 'Zoom in with the wheel until single triangles show.',
      view: {
        ...urn,
        model: 'models/samples/urn-sculpt.glb',
        materials: { clay },
        stages: { material: { wireframe: true, split: 'wipe' } },
      },
    },
    {
      title: 'The outline needs few',
      text: 'This urn has 312 triangles, about one for every 800 of the last. The overall shape survives. The carving does not, because normals blended between so few vertices can only turn slowly.',
      tryThis: 'Drag the sun: no angle brings the carving back.',
      view: { ...urn, selected: 'bare', stages: { material: { wireframe: true, split: 'wipe' } } },
    },
    {
      title: 'Keep the normals, drop the triangles',
      text: 'Lighting never asks where a surface is, only which way it faces. So we record the sculpt’s normals in a texture and light the 312 triangles with those. The carving is back, for one texture read per pixel.',
      tryThis: 'Drag the sun, and watch the carving shade as if it were real.',
      view: {
        ...urn,
        stage: 'compare',
        materials: { ...urn.materials, clay: { ...urn.materials?.clay, name: '312 triangles, with a normal map' } },
        stages: { compare: { panes: [{ material: 'bare' }, {}] } },
      },
    },
    {
      title: 'The edge gives it away',
      text: 'A normal map changes shading and nothing else. The outline is still made of the mesh’s few straight edges, and the carving never sticks out past it. Spend triangles on the silhouette, and texels on the rest.',
      tryThis: 'Orbit, and follow one bump until it flattens into the edge.',
      view: {
        ...urn,
        light: { azimuthDeg: 55, elevationDeg: 40, intensity: 1.3 },
        camera: { azimuthDeg: 0, elevationDeg: 0, distance: 1.9, target: [0.5, 0, 0] },
      },
    },
  ],
};
