import './lessons.css';
import type { ReactElement } from 'react';
import { ShareDialog } from '../share/share-dialog';
import { VisitBar } from '../share/visit-bar';
import { LessonBar } from './lesson-bar';
import { LessonEditor } from './lesson-editor';
import { openDialog, useShowing } from './showing';

export { LessonList } from './lesson-list';

const close = (): void => openDialog(undefined);

/** All that lessons and sharing add to the page. */
export function Overlay(): ReactElement {
  const { place, hasPanel = false, visiting, dialog } = useShowing();
  return (
    <>
      {place && <LessonBar place={place} hasPanel={hasPanel} />}
      {visiting && <VisitBar visiting={visiting} />}
      {dialog === 'share' && <ShareDialog onClose={close} />}
      {dialog === 'editor' && <LessonEditor onClose={close} />}
    </>
  );
}
