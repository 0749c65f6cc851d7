import { ArrowDown, ArrowUp, Camera, Download, Play, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { downloadLesson } from '../share/actions';
import { MOST_STEPS } from '../share/formats';
import { inSight } from '../share/in-sight';
import { type View, viewOf } from '../share/view';
import { STAGES } from '../stages/stages';
import { notify } from '../state/notices';
import { useStore } from '../state/store';
import { Button, IconButton } from '../ui/buttons';
import { Dialog } from '../ui/dialog';
import type { LessonContent, Step } from './lesson-type';
import { editOwnLesson, readOwnLesson, storedLesson } from './own-lesson';
import { showStep, workOfStep } from './player';
import { useShowing } from './showing';

function viewNow(): View {
  const { doc, camera } = useStore.getState();
  return viewOf({ doc: inSight(doc), camera });
}

function append(added: Step[]): void {
  const steps = [...readOwnLesson().steps, ...added];
  if (steps.length <= MOST_STEPS) editOwnLesson({ steps });
  else notify(`A lesson holds at most ${MOST_STEPS} steps.`, 'warning');
}

/** During a lesson the new step starts with that step's words. */
export function addViewAsStep(): void {
  const { place } = useShowing.getState();
  const words = place?.lesson.steps[place.index] ?? { title: `Step ${readOwnLesson().steps.length + 1}`, text: '' };
  append([{ ...words, view: viewNow() }]);
}

function addStepsOf(lesson: LessonContent): void {
  append(lesson.steps.map((step, index) => ({ ...step, view: viewOf(workOfStep({ lesson, index })) })));
}

function StepFields({ lesson, index }: { lesson: LessonContent; index: number }): ReactElement {
  const { steps } = lesson;
  const step = steps[index];
  const rest = steps.toSpliced(index, 1);
  const moveTo = (to: number): void => editOwnLesson({ steps: rest.toSpliced(to, 0, step) });
  const field = (key: 'title' | 'text' | 'tryThis', label: string): object => ({
    className: 'field',
    'aria-label': `${label} of step ${index + 1}`,
    placeholder: label,
    value: step[key] ?? '',
    onChange: ({ target }: { target: HTMLInputElement }) =>
      editOwnLesson({ steps: steps.with(index, { ...step, [key]: target.value }) }, { merge: `step ${index} ${key}` }),
  });
  return (
    <li className="sheet">
      <div className="row">
        <b>{index + 1}</b>
        <input {...field('title', 'Title')} />
        <span className="muted">{STAGES.find(({ id }) => id === step.view.stage)?.title}</span>
        <IconButton icon={Play} label="Present from this step" onClick={() => showStep(lesson, index)} />
        <IconButton
          icon={Camera}
          label="Give this step the current view"
          onClick={() => editOwnLesson({ steps: steps.with(index, { ...step, view: viewNow() }) })}
        />
        <IconButton icon={ArrowUp} label="Move up" disabled={index === 0} onClick={() => moveTo(index - 1)} />
        <IconButton
          icon={ArrowDown}
          label="Move down"
          disabled={index === rest.length}
          onClick={() => moveTo(index + 1)}
        />
        <IconButton icon={Trash2} label="Delete this step" onClick={() => editOwnLesson({ steps: rest })} />
      </div>
      <textarea rows={2} {...field('text', 'Text')} />
      <input {...field('tryThis', 'Thing to try')} />
    </li>
  );
}

const scrollToEnd = (list: HTMLElement | null): void =>
  void requestAnimationFrame(() => list?.scrollTo(0, list.scrollHeight));

export function LessonEditor({ onClose }: { onClose: () => void }): ReactElement {
  const stored = useStore(storedLesson);
  const lesson = useMemo(() => readOwnLesson(stored), [stored]);
  const presented = useShowing(({ place }) => place?.lesson);
  const isEmpty = lesson.steps.length === 0;
  return (
    <Dialog title="My lesson" onClose={onClose}>
      <div className="sheet">
        <input
          className="field"
          aria-label="Lesson title"
          value={lesson.title}
          onChange={({ target }) => editOwnLesson({ title: target.value }, { merge: 'lesson title' })}
        />
        {isEmpty ? (
          <p className="muted">
            Set up a picture on any stage, then add it as a step. The lesson is saved with your work.
          </p>
        ) : (
          <ol key={lesson.steps.length} ref={scrollToEnd} className="sheet own-steps">
            {lesson.steps.map((_, index) => (
              <StepFields key={index} lesson={lesson} index={index} />
            ))}
          </ol>
        )}
        <div className="row wrap">
          <Button icon={Plus} onClick={addViewAsStep}>
            Add the current view
          </Button>
          {presented && (
            <Button
              icon={Plus}
              title={`Copies every step of “${presented.title}”`}
              onClick={() => addStepsOf(presented)}
            >
              Add the open lesson
            </Button>
          )}
          <Button icon={Download} disabled={isEmpty} onClick={() => downloadLesson(lesson)}>
            Save lesson file
          </Button>
          <Button icon={Play} look="primary" disabled={isEmpty} onClick={() => showStep(lesson, 0)}>
            Present
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
