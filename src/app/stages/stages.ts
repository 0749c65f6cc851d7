import type { Stage } from './stage-type';

export const STAGES = Object.values(import.meta.glob<Stage>('./*/stage.ts', { eager: true, import: 'stage' })).sort(
  (a, b) => a.order - b.order,
);
