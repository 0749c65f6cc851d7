import type { Lesson } from '../lesson-type';

const terms = ['texel', 'unpacked', 'normalTS'];

export const lesson: Lesson = {
  id: 'normal-as-colour',
  title: 'A normal as a colour',
  order: 30,
  view: { selected: 'leather', camera: { azimuthDeg: 0, elevationDeg: 0, distance: 1.3 } },
  steps: [
    {
      title: 'Three numbers fit three channels',
      text: 'A direction is X, Y and Z, each from −1 to 1. Halve each and add a half, and they fit in red, green and blue. On this ball right is red, up is green, and towards you is blue.',
      tryThis: 'Orbit to the back, where Z is negative and the blue drains away.',
      view: {
        model: 'models/sphere.glb',
        selected: 'plain',
        materials: { plain: { name: 'Plain white' } },
        camera: { distance: 4 },
        stages: { material: { output: 'normalWS' } },
      },
    },
    {
      title: 'Why normal maps are lilac',
      text: 'A flat spot faces straight out, along (0, 0, 1). Zero is stored as 127 or 128, and one as 255, which makes the lilac that fills this map. The shader gets the direction back by doubling each channel and taking away 1.',
      tryThis: 'Click the edge of a rivet, and see which bytes leave 128.',
      view: {
        selected: 'rivets',
        camera: { azimuthDeg: -40, elevationDeg: -14, distance: 1.1, target: [-0.3, -0.02, 0] },
        stages: { material: { output: 'texel', probe: [-0.2375, -0.0528, 0.0456], terms } },
      },
    },
    {
      title: 'Red is left and right',
      text: 'Red holds X: above 128 the surface leans right, and below it leans left. On its own, the channel looks like the surface lit from the right.',
      tryThis: 'Drag the sun to the left, and the two pictures become opposites.',
      view: {
        light: { azimuthDeg: 62, elevationDeg: 0, intensity: 2.2 },
        stages: { material: { output: 'red', split: 'side' } },
      },
    },
    {
      title: 'Green is up and down',
      text: 'Green holds Y, so it looks like the surface lit from above. That is the convention of OpenGL, glTF and Unity, and the quickest check that you can make on a map.',
      tryThis: 'Choose View, then Blue channel: it darkens only where the surface is steep.',
      view: {
        light: { azimuthDeg: 0, elevationDeg: 62, intensity: 2.2 },
        stages: { material: { output: 'green', split: 'side' } },
      },
    },
    {
      title: 'Green the wrong way up',
      text: 'DirectX tools store Y pointing down. Read such a map as green-up, and light from above seems to come from below. The rivets on the right look like dents.',
      tryThis: 'Drag the sun level with the middle, far to one side. The two now agree.',
      view: {
        selected: 'rivets',
        light: { azimuthDeg: 0, elevationDeg: 62, intensity: 2 },
        camera: { distance: 0.8 },
        stages: { material: { faults: ['flipGreen'], split: 'side' } },
      },
    },
    {
      title: 'It only looks like a colour',
      text: 'Colour textures pass through the sRGB curve as they are read, which turns 128 into 55. Do that to a normal map and “flat” leans 39° down and to the left. The right wall has turned away from the light.',
      tryThis: 'Drag the sun to the bottom left, and the faulty wall becomes the brighter one.',
      view: {
        selected: 'tiles',
        light: { azimuthDeg: 42, elevationDeg: 36, intensity: 1.5 },
        stages: { material: { faults: ['readAsSrgb'], split: 'side' } },
      },
    },
  ],
};
