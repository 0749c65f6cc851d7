import { onDemand } from '../../ui/on-demand';
import type { Stage } from '../stage-type';

export const stage: Stage = {
  id: 'compression',
  title: 'Compression',
  hint: 'See what each GPU format, layout and mip level does to a normal map',
  order: 5,
  shelf: ['materials', 'models'],
  View: onDemand(() => import('./view')),
};
