import type { View } from '../../share/view';
import type { Lesson } from '../lesson-type';

const mirrored: View = {
  model: 'models/mirrored.glb',
  selected: 'cobbles',
  light: { azimuthDeg: 0, elevationDeg: 58, intensity: 1.7 },
  camera: { azimuthDeg: 0, elevationDeg: 4, distance: 3.7 },
};

export const lesson: Lesson = {
  id: 'tangent-space',
  title: 'Tangent space and mirrored UVs',
  order: 50,
  view: { model: 'models/sphere.glb', selected: 'leather', camera: { distance: 4.2 } },
  steps: [
    {
      title: 'The map knows only its own surface',
      text: 'All around this ball the map says much the same thing: lilac, or “straight out”. It gives directions relative to the surface, in tangent space. That is why one map fits any model, however it is turned or bent.',
      tryThis: 'Choose View, then World normal, to see where those directions really point.',
      view: { stages: { material: { output: 'texel', split: 'side' } } },
    },
    {
      title: 'Every vertex carries three axes',
      text: 'The tangent T points along the map’s right, the bitangent B along its up, and the normal N out of the surface. The red, green and blue of a texel say how much of each to take.',
      tryThis: 'Orbit to the pole, and watch T and B turn with the texture.',
      view: {
        materials: { leather: { map: null, color: '#808080', ambient: 0.3 } },
        stages: { material: { frames: true } },
      },
    },
    {
      title: 'Bring the light to the map',
      text: 'A dot product needs both vectors in one space. So the vertex shader measures the light along T, B and N, and the pixel shader uses the texel as it is. The colours show that l, which is lilac where the light is overhead.',
      tryThis: 'Drag the sun. The lilac spot follows it.',
      view: {
        light: { azimuthDeg: -45, elevationDeg: 25 },
        stages: { material: { output: 'lightTS', shader: true, step: 'light' } },
      },
    },
    {
      title: 'Mix the spaces, lose the shape',
      text: 'On the right the light stays in world space while the normals are in tangent space. The bumps still shade, so the mistake is easy to miss. But every part is lit as if it faced the front, and the ball has no dark side.',
      tryThis: 'Orbit to the back: the faulty ball is still lit there.',
      view: {
        selected: 'tiles',
        materials: { tiles: { ambient: 0.04 } },
        light: { azimuthDeg: -55, elevationDeg: 20 },
        camera: { azimuthDeg: 30 },
        stages: { material: { faults: ['worldSpaceLight'], split: 'side' } },
      },
    },
    {
      title: 'Mirrored UVs flip the frame',
      text: 'The two halves of this shield share one half of a texture. On the mirrored half T points the other way, so N × T points down instead of up. The mesh marks that half with w = −1, and B = w (N × T) points up on both.',
      tryThis: 'Under Faults, tick Ignore tangent.w. Half of the green arrows turn over.',
      view: { ...mirrored, stages: { material: { output: 'handedness', frames: true, split: 'side' } } },
    },
    {
      title: 'Forget w, and half is lit from below',
      text: 'The light is above both shields. On the right the shader ignores w, so B points down on the mirrored half. Its stones are bright along their lower edges, and a seam runs down the middle.',
      tryThis: 'Drag the sun to the bottom, and the faulty half is lit from above.',
      view: {
        ...mirrored,
        materials: { cobbles: { map: null, color: '#b8b0a4' } },
        camera: { ...mirrored.camera, distance: 2 },
        stages: { material: { faults: ['ignoreHandedness'], split: 'side' } },
      },
    },
  ],
};
