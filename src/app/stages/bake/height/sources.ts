import { lazy } from 'react';
import type { BakeSource } from '../source-type';

export const sources: BakeSource[] = [
  { id: 'height', title: 'Height map', order: 1, View: lazy(() => import('./view')) },
];
