import { onDemand } from '../../ui/on-demand';
import type { Stage } from '../stage-type';

export const stage: Stage = {
  id: 'compare',
  title: 'Compare',
  hint: 'Materials side by side, under a wipe, or as their difference',
  order: 2,
  shelf: ['materials', 'models'],
  View: onDemand(() => import('./view')),
};
