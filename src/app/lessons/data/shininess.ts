import type { Lesson } from '../lesson-type';

const ball = (shininess: number): { name: string; color: string; ambient: number; shininess: number } => ({
  name: `Shininess ${shininess}, power ${Math.round(128 * shininess)}`,
  color: '#a03028',
  ambient: 0.15,
  shininess,
});

export const lesson: Lesson = {
  id: 'shininess',
  title: 'Shininess',
  order: 70,
  view: {
    model: 'models/sphere.glb',
    light: { azimuthDeg: -50, elevationDeg: 35, intensity: 1 },
    camera: { azimuthDeg: 0, elevationDeg: 0, distance: 3.9 },
  },
  steps: [
    {
      title: 'The half vector',
      text: 'A mirror sends light to your eye when its normal lies halfway between the light l and the view v. That direction is h. The highlight sits where n meets h, as at the marked pixel, where n·h is 1.',
      tryThis: 'Drag the sun. h turns half as far, and the highlight goes with it.',
      view: {
        selected: 'ball',
        materials: { ball: ball(0.5) },
        light: { azimuthDeg: 70, elevationDeg: 0 },
        camera: { distance: 4.6, target: [0.574, 0, 0.819], azimuthDeg: 0 },
        stages: {
          material: {
            probe: [0.574, 0, 0.819],
            terms: ['normalTS', 'lightTS', 'viewTS', 'halfTS', 'nDotH', 'specular'],
          },
        },
      },
    },
    {
      title: 'A higher power, a tighter highlight',
      text: 'The highlight is n·h raised to a power, which is 128 times the shininess. At 10° from h the cosine is 0.985. To the power 9 that is still 0.87, but to the power 512 it is nothing.',
      tryThis: 'Orbit. The highlights slide over the balls, while the diffuse shading stays.',
      view: {
        stage: 'compare',
        selected: 'tight',
        materials: { broad: ball(0.07), medium: ball(0.5), tight: ball(4) },
        camera: { distance: 3.3 },
        stages: { compare: { panes: [{ material: 'broad' }, { material: 'medium' }, {}] } },
      },
    },
    {
      title: 'Highlights find the smallest bumps',
      text: 'A tilt of a few degrees hardly changes n·l, but it takes a tight highlight from all to nothing. So the highlight, shown alone on the right, breaks up over ripples that the diffuse term barely shows.',
      tryThis: 'Choose View, then Diffuse, and look for the same ripples.',
      view: {
        model: 'models/wall.glb',
        selected: 'tiles',
        light: { azimuthDeg: -8, elevationDeg: 8 },
        camera: { distance: 1.3 },
        stages: { material: { output: 'specular', split: 'side' } },
      },
    },
    {
      title: 'A highlight with no light',
      text: 'This shader, like the published one, never asks whether the light reaches the spot. At the marked pixel n·l is negative, so the diffuse term is 0, yet the highlight glows. Multiplying it by max(0, n·l) would cure that.',
      tryThis: 'Press P for the panel, and raise Shininess. A tighter highlight leaks less.',
      view: {
        selected: 'ball',
        materials: { ball: { ...ball(0.07), ambient: 0.04 } },
        light: { azimuthDeg: 145, elevationDeg: 10 },
        camera: { distance: 4.8, target: [0.4, 0, 0] },
        stages: {
          material: {
            probe: [0.7, 0.1, 0.707],
            terms: ['normalTS', 'lightTS', 'nDotL', 'nDotH', 'diffuse', 'specular'],
          },
        },
      },
    },
    {
      title: 'The view vector needs enough vertices',
      text: 'The published shader normalises the view vector at each vertex and blends the results. This close to a triangle that bends it, and the highlight on the left slides off. Normalising only at each pixel keeps it where it belongs: dead ahead.',
      tryThis: 'Zoom out. From afar, the two agree.',
      view: {
        model: 'models/cube.glb',
        selected: 'ball',
        materials: { ball: ball(3) },
        light: { azimuthDeg: 0, elevationDeg: 0 },
        camera: { distance: 0.06, target: [0.165, -0.165, 0.73] },
        stages: { material: { perPixelView: true, split: 'side' } },
      },
    },
  ],
};
