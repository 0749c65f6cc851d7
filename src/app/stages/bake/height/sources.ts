import { onDemand } from '../../../ui/on-demand';
import type { BakeSource } from '../source-type';

export const sources: BakeSource[] = [
  { id: 'height', title: 'Height map', order: 1, View: onDemand(() => import('./view')) },
];
