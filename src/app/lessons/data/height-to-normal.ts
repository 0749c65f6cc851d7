import type { Lesson } from '../lesson-type';

const title = 'High and Low';

export const lesson: Lesson = {
  id: 'height-to-normal',
  title: 'Height to normal',
  order: 40,
  view: { stage: 'bake', stages: { bakeView: { orbit: false } } },
  steps: [
    {
      title: 'Heights are easy to draw',
      text: 'Nobody paints normals by hand, but anyone can paint heights: white is high and black is low. The baker turns the heights on the left into the normals in the middle. On the right they light a flat sheet.',
      tryThis: 'Drag the lamp around the title, and the letters stand up.',
      view: {},
    },
    {
      title: 'Only slopes count',
      text: 'Each normal comes from two differences: right neighbour minus left, and upper minus lower. It leans downhill by that much. So a level area is the same lilac whether it is high or low, and only edges get a colour.',
      tryThis: 'Zoom in on a letter with the wheel: right edges are pink, and top edges green.',
      view: { stages: { bake: { title, depth: 0.03, blur: 2.5 } } },
    },
    {
      title: 'Depth sets the steepness',
      text: 'A grey level does not say how tall white is, so we have to. These are the same heights at five times the depth. Every slope is five times steeper, the colours are stronger, and the shading is harder.',
      tryThis: 'Press P for the panel, and drag Depth to 0. The map fades to plain lilac.',
      view: { stages: { bake: { title, depth: 0.15, blur: 2.5 } } },
    },
    {
      title: 'A cliff needs a bevel',
      text: 'A hard step in height gives a slope only a texel or two wide, which hardly shows. Blurring the heights first spreads each step into a ramp. The cover’s sharp edges have become wide, soft bevels.',
      tryThis: 'Press P for the panel, and drag Blur to 0. The bevels shrink to hairlines.',
      view: { stages: { bake: { title, depth: 0.15, blur: 7 } } },
    },
  ],
};
