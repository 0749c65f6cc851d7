import type { Stage } from '../stage-type';
import { MaterialStage } from './view';

export const stage: Stage = {
  id: 'material',
  title: 'Material',
  hint: 'See and tune one material on any model',
  order: 1,
  shelf: ['materials', 'models'],
  // Not on demand, because it is the first picture.
  View: MaterialStage,
};
