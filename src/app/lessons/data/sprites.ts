import type { View } from '../../share/view';
import type { SpritesParams } from '../../stages/sprites/params';
import type { Lesson } from '../lesson-type';

const showing = (sprites: Partial<SpritesParams>): View => ({ stages: { sprites } });

export const lesson: Lesson = {
  id: 'sprites',
  title: 'Sprites that know their shape',
  order: 120,
  view: { stage: 'sprites' },
  steps: [
    {
      title: 'A sprite is only a picture',
      text: 'These tanks are flat pictures with the sun painted in. On the left, all that a lamp can do is brighten them evenly. On the right each pixel also has a normal, so only the side that faces the lamp lights up.',
      tryThis: 'Drag the wipe across the middle tank while the lamp passes behind it.',
      view: showing({ focus: 'tank', action: 'lamp', compare: 'flat', castShadows: false }),
    },
    {
      title: 'A second page holds the normals',
      text: 'The baker draws a voxel model from every direction, and writes each pixel’s colour and normal together. Red means facing right, green up, and blue towards you. The normal page is half as wide and half as high, so it adds a quarter to the memory.',
      tryThis:
        'Point at a wall that faces right and towards you. It reads about (218, 82, 206), the arrow (0.71, −0.35, 0.61).',
      view: showing({ view: 'pages', sheet: 'cottage' }),
    },
    {
      title: 'One equation for each light',
      text: 'A light adds colour × k × light × wrap(n·l) × falloff. The dot product asks how squarely the pixel faces it, the wrap lets it creep round edges, and the falloff ends it at its radius. At night k is 2.2, and by day only 0.35.',
      tryThis: 'Move the cursor from the turret’s lit side to its dark side. Watch n·l change sign in the panel.',
      panel: true,
      view: showing({ focus: 'tank', action: 'lamp', castShadows: false, playing: false }),
    },
    {
      title: 'Why the sun stays baked in',
      text: 'We could store unlit colours and work out the sun at run time too, as on the left. But half-size normals blur the small details, and no normal can bring back the shadow on the ground. So daylight stays in the picture, and new light is only added.',
      tryThis: 'Read the error in the label, then wipe across the tank and watch its wheels and its shadow.',
      view: showing({ focus: 'tank', action: 'lamp', time: 'day', compare: 'relit', playing: false }),
    },
    {
      title: 'Light must stop at a wall',
      text: 'A tank is parked behind this inn, beside a fire. If its light is simply drawn over the finished scene, its ghost shines through the roof.',
      tryThis: 'Drag the wipe to the left, and the ghost goes.',
      view: showing({ focus: 'wall', compare: 'overEverything', wipe: 0.72 }),
    },
    {
      title: 'A picture of the light alone',
      text: 'The cure is to draw the scene again in the same order, with each sprite showing only the light that it gains. A sprite that gains none is black, and hides whatever is behind it.',
      tryThis: 'Click to land a shell, and see which walls catch it.',
      view: showing({ view: 'lightPicture' }),
    },
    {
      title: 'Add it after the night grade',
      text: 'Night is a blue filter that lets through a third of the red. Light added before it, on the left, can never be brighter than that, so fire turns brown. Added after it, fire stays warm.',
      tryThis: 'Land a shell on the wipe, and compare its two halves.',
      view: showing({ compare: 'underGrade' }),
    },
    {
      title: 'All together',
      text: 'Each sprite takes its eight strongest lights, so a tank can be lit from several sides in several colours. Standing each sprite up as a card gives cast shadows too. The draw calls stay the same, however much is going on.',
      tryThis: 'Call a barrage. Then drop in a .vox or glTF model of your own.',
      view: showing({}),
    },
  ],
};
