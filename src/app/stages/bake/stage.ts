import { onDemand } from '../../ui/on-demand';
import type { Stage } from '../stage-type';

export const stage: Stage = {
  id: 'bake',
  title: 'Bake',
  hint: 'Make a normal map from heights, a sculpt or lit pictures',
  order: 4,
  shelf: [],
  View: onDemand(() => import('./view')),
};
