import type { View } from '../../share/view';
import type { Lesson } from '../lesson-type';

const GREEN_DOWN = 'models/samples/rivets-a_normal.png';
const RED_FLIPPED = 'models/samples/rivets-b_normal.png';
const THROUGH_SRGB = 'models/samples/rivets-c_normal.png';
const FROM_THE_LEFT = { azimuthDeg: -58, elevationDeg: 0 };

const rivets = (settings: NonNullable<View['materials']>[string]): View => ({ materials: { rivets: settings } });

export const lesson: Lesson = {
  id: 'diagnosis',
  title: 'Why does my map look wrong?',
  order: 110,
  view: {
    selected: 'rivets',
    // Plain grey, because painted shadows would hide the faults.
    materials: { rivets: { map: null, heightMap: null, color: '#b4b4b4', shininess: 4 } },
    light: { azimuthDeg: 0, elevationDeg: 58 },
    camera: { azimuthDeg: 0, elevationDeg: 0, distance: 0.9 },
  },
  steps: [
    {
      title: 'Light it from above',
      text: 'Start with a light whose place you know. A rivet lit from above is bright on top and dark beneath, and this map is sound.',
      tryThis: 'Drag the sun round the view: the bright side of each rivet follows it.',
      view: {},
    },
    {
      title: 'Green points down',
      text: 'This copy was made for DirectX, where green points down the image. The light has not moved, yet the rivets are bright beneath, as dents would be.',
      tryThis: 'Drag the sun to the left edge. From the side they look right again, which is how this fault hides.',
      view: rivets({ normalMap: GREEN_DOWN }),
    },
    {
      title: 'The pixels give it away',
      text: 'Walk round any loop on a real surface and you end at the height where you began. This map’s slopes close their loops only with green flipped, so the playground can tell with no help from the name. Here the material reads green as down.',
      tryThis: 'Choose “Why?” under the maps to see the evidence.',
      panel: true,
      view: rivets({ normalMap: GREEN_DOWN, green: 'down' }),
    },
    {
      title: 'A flipped red closes the loops too',
      text: 'This copy has red flipped, and fails the loop test in just the same way. Flipping its green makes a perfectly real surface, but the wrong one: every rivet is now a dent, from whichever side it is lit.',
      tryThis: 'Choose “Flip red instead” in the panel.',
      panel: true,
      view: rivets({ normalMap: RED_FLIPPED, green: 'down' }),
    },
    {
      title: 'A height map settles it',
      text: 'Normals lean downhill, so a height map tests each axis by itself. Here Y agrees with the heights and X runs against them, and lit from the left the rivets are bright on the right.',
      tryThis: 'The finding in the panel now names red. Choose “Flip red”.',
      panel: true,
      view: {
        ...rivets({ normalMap: RED_FLIPPED, heightMap: 'materials/rivets/rivets_height.png' }),
        light: FROM_THE_LEFT,
      },
    },
    {
      title: 'Saved as if it were colour',
      text: 'An sRGB curve lifts flat from 128 to 188, so every normal leans up and to the right. The light is on the left, and the whole wall is far too dark.',
      tryThis: 'Drag the sun to the top right, where the wall flares. Then choose “Remove the curve”.',
      panel: true,
      view: { ...rivets({ normalMap: THROUGH_SRGB }), light: FROM_THE_LEFT },
    },
    {
      title: 'The right data in other channels',
      text: 'A map taken from a Unity build is pink: it keeps X in alpha and Y in green. Read as plain RGB, all of its normals lie along the wall, pointing right, and the upright joints all but vanish.',
      tryThis: 'Choose “Decode as DXT5nm (AG)”.',
      view: {
        ...rivets({ normalMap: 'repack:rgb:ag:materials/rivets/rivets_normal.png' }),
        light: { azimuthDeg: 30, elevationDeg: 40 },
      },
    },
  ],
};
