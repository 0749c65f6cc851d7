import type { Fault } from '../../render/inspect';
import type { ShaderStep } from './shader-steps';

export interface Switch {
  title: string;
  lookFor: string;
  step: ShaderStep;
}

export const FAULT_SWITCHES: Record<Fault, Switch> = {
  skipNormalise: {
    title: 'Skip the normalise',
    lookFor: 'Highlights fade where blended texels shorten the normal, and burn out at a normal scale above 1.',
    step: 'normalise',
  },
  ignoreHandedness: {
    title: 'Ignore tangent.w',
    lookFor: 'Where UVs are mirrored, light from above seems to come from below. Elsewhere nothing changes.',
    step: 'frame',
  },
  flipGreen: {
    title: 'Flip green',
    lookFor: 'The top and bottom edges of each bump trade light and shade, while left and right stay.',
    step: 'unpack',
  },
  readAsSrgb: {
    title: 'Read the map as sRGB',
    lookFor:
      'Every normal leans towards the map’s bottom left, so even flat areas go dark under light from the top right.',
    step: 'sample',
  },
  wrongDecoder: {
    title: 'Use the wrong decoder',
    lookFor:
      'X is read from a channel that holds 1, so only light from the map’s right reaches the surface. In RRRG, X and Y swap.',
    step: 'unpack',
  },
  worldSpaceLight: {
    title: 'Leave the light in world space',
    lookFor: 'Every side is lit as if it faced the front, so a round model has no dark side.',
    step: 'light',
  },
};

export const PER_PIXEL_VIEW: Switch = {
  title: 'View vector per pixel',
  lookFor:
    'Close to large triangles, the highlight stops bending with the mesh. The published shader does it per vertex.',
  step: 'view',
};
