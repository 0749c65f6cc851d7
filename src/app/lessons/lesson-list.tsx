import type { ReactElement } from 'react';
import { fromFile } from '../import/dropped';
import { openFiles } from '../import/open-files';
import { keepAsOwn } from '../share/actions';
import { pickFiles } from '../ui/file-dialogs';
import { MenuItem } from '../ui/menu';
import { COURSE } from './course';
import { addViewAsStep } from './lesson-editor';
import { showStep } from './player';
import { openDialog, useShowing } from './showing';

async function pickLessonFile(): Promise<void> {
  await openFiles((await pickFiles({ accept: '.json,.zip' })).map((file) => fromFile(file)));
}

function saveViewAsStep(): void {
  addViewAsStep();
  openDialog('editor');
}

/** The items of the Lessons menu. */
export function LessonList(): ReactElement {
  const { place, resume } = useShowing();
  return (
    <>
      {resume && !place && (
        <MenuItem
          hint={`${resume.lesson.title}, step ${resume.index + 1}`}
          onClick={() => showStep(resume.lesson, resume.index)}
        >
          Resume
        </MenuItem>
      )}
      <h3>Lessons</h3>
      {COURSE.map((lesson, index) => (
        <MenuItem key={lesson.id} aria-current={lesson === place?.lesson} onClick={() => showStep(lesson, 0)}>
          <span className="lesson-number">{index + 1}</span> {lesson.title}
        </MenuItem>
      ))}
      <h3>Your own</h3>
      <MenuItem onClick={saveViewAsStep}>Save this view as a step…</MenuItem>
      <MenuItem onClick={() => openDialog('editor')}>My lesson…</MenuItem>
      <MenuItem onClick={() => void pickLessonFile()}>Open a lesson file…</MenuItem>
      {place && <MenuItem onClick={keepAsOwn}>Keep this view as my work</MenuItem>}
    </>
  );
}
