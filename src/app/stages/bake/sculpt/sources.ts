import { onDemand } from '../../../ui/on-demand';
import type { BakeSource } from '../source-type';

export const sources: BakeSource[] = [
  { id: 'sculpt', title: 'Sculpt', order: 2, View: onDemand(() => import('./sculpt-view')) },
  { id: 'object', title: 'Object space', order: 4, View: onDemand(() => import('./object-view')) },
];
