import { lazy } from 'react';
import type { BakeSource } from '../source-type';

export const sources: BakeSource[] = [
  { id: 'sculpt', title: 'Sculpt', order: 2, View: lazy(() => import('./sculpt-view')) },
  { id: 'object', title: 'Object space', order: 4, View: lazy(() => import('./object-view')) },
];
