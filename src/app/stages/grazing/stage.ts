import { onDemand } from '../../ui/on-demand';
import type { Stage } from '../stage-type';

export const stage: Stage = {
  id: 'grazing',
  title: 'Grazing',
  hint: 'See and measure where each technique stops looking like real relief',
  order: 3,
  shelf: ['materials', 'models'],
  View: onDemand(() => import('./view')),
};
