import { onDemand } from '../../ui/on-demand';
import type { Stage } from '../stage-type';

export const stage: Stage = {
  id: 'sprites',
  title: 'Sprites',
  hint: 'Sprites baked from models, and lit in a 2D night scene',
  order: 6,
  shelf: [],
  View: onDemand(() => import('./view')),
};
