import { lazy } from 'react';
import type { BakeSource } from '../source-type';

export const sources: BakeSource[] = [
  { id: 'lit', title: 'Lit pictures', order: 3, View: lazy(() => import('./view')) },
];
