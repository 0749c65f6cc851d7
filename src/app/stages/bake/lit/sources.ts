import { onDemand } from '../../../ui/on-demand';
import type { BakeSource } from '../source-type';

export const sources: BakeSource[] = [
  { id: 'lit', title: 'Lit pictures', order: 3, View: onDemand(() => import('./view')) },
];
