import { counted } from '../counted';
import type { BakedSheet } from './pages';

export function describeSheet({ frames, pages, normals, halfSizeError }: BakedSheet): string {
  const size = `${frames[0].sourceWidth} × ${frames[0].sourceHeight}`;
  const layout = `${counted(frames.length, 'frame')} of ${size} on ${counted(pages.length, 'page')}`;
  if (normals[0].width === pages[0].width) return `${layout}; normals at full size`;
  const { steps, degrees } = halfSizeError;
  return `${layout}; half-size normals differ from full size by ${steps.toFixed(1)} steps of 255 (${degrees.toFixed(1)}°) on average`;
}
