import type { LayoutRow } from '../../../core/compress/layout-grid';
import type { MipSummary } from '../../../core/compress/mip-report';
import { rememberRecent } from '../../assets/recent';
import { workers } from '../../assets/workers';
import { readSubject, type Subject } from './subject';

const recentLayouts = rememberRecent<LayoutRow[]>(2);
const recentMips = rememberRecent<MipSummary[]>(4);

export function layoutsOf(subject: Subject): Promise<LayoutRow[]> {
  return recentLayouts(JSON.stringify(subject), async () =>
    workers.run('compress', 'compareLayouts', [await readSubject(subject), subject.decoding]),
  );
}

export function mipsOf(subject: Subject): Promise<MipSummary[]> {
  return recentMips(JSON.stringify(subject), async () =>
    workers.run('compress', 'summariseMips', [await readSubject(subject), subject.decoding]),
  );
}
