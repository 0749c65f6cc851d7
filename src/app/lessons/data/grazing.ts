import type { GrazingParams } from '../../stages/grazing/params';
import type { Lesson, Step } from '../lesson-type';

const seen = (grazing: Partial<GrazingParams>): Step['view'] => ({ stages: { grazing } });

export const lesson: Lesson = {
  id: 'grazing',
  title: 'Grazing angles and parallax',
  order: 90,
  view: { stage: 'grazing', selected: 'cobbles', model: 'models/vase.glb', stages: { grazing: { selfShadow: false } } },
  steps: [
    {
      title: 'Head-on, the trick is perfect',
      text: 'The true relief here is a dense mesh, pushed in by the height map. Seen straight on, normal mapping shows the same normal at nearly every pixel, so the eye cannot tell them apart.',
      tryThis: 'Drag upwards on any picture to lower your eye, and watch the two part ways.',
      view: seen({ angleDeg: 0, distance: 2.2 }),
    },
    {
      title: 'No bump can hide another',
      text: 'From low down, real stones hide the gaps behind them. A normal map changes only the light, so it goes on drawing every gap. The marked ground is drawn, and should not be seen.',
      tryThis: 'Press Sweep. The hidden share climbs fastest in the last 15°.',
      view: seen({ angleDeg: 74, show: 'hidden' }),
    },
    {
      title: 'Parallax slides the lookup',
      text: 'A ray that enters a dent lands further on, by its depth times the tangent of the angle. Parallax reads the height once and slides the texture by that much. It guesses well while the slide is short.',
      tryThis: 'Drag along the plot to 80°: the slide outruns the stones, and they tear.',
      view: seen({ angleDeg: 45 }),
    },
    {
      title: 'Occlusion follows the ray',
      text: 'Parallax occlusion steps along the ray until it passes under the height map, so near stones do hide far gaps. The same walk towards the light casts shadows. It pays with dozens of reads a pixel.',
      tryThis: 'Compare the milliseconds in the corner of each picture.',
      view: seen({ angleDeg: 74, selfShadow: true }),
    },
    {
      title: 'Putting a number on it',
      text: 'The error is the angle between the normal that a pixel shows and the true one. At a slant, normal mapping scores worse than no map at all: its slopes are right, but in the wrong place.',
      tryThis: 'Drag along the plot to find where each picture lights up.',
      view: seen({ angleDeg: 50, show: 'error' }),
    },
    {
      title: 'The outline never moves',
      text: 'Every technique only colours the pixels that the polygon covers. On a ball the rim is always seen edge-on, and there the true stones stand out against the sky while the others stay round.',
      tryThis: 'Choose Error to mark the pixels that should not be there.',
      view: seen({ shape: 'sphere', distance: 0.7, selfShadow: true }),
    },
    {
      title: 'How much of a model is affected',
      text: 'A curved model shows every angle at once. The stripes cover what is seen beyond the angle that normal mapping holds to, for this material. That share tells you whether parallax is worth its cost.',
      tryThis: 'Open the panel and set Technique to Parallax: the stripes retreat to the rim.',
      view: seen({ layout: 'model' }),
    },
  ],
};
