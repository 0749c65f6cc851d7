import type { OnDemand } from '../ui/on-demand';

export interface Stage {
  /** Its key in the document, in links and in lessons. */
  id: string;
  title: string;
  /** One line for its tab's tooltip. */
  hint: string;
  order: number;
  /** The rows of the shelf that bear on it. */
  shelf: ('materials' | 'models')[];
  /** Give it as `onDemand(() => import('./view'))`, so that it loads when its tab is chosen. */
  View: OnDemand;
}
