import { ChevronLeft, ChevronRight, Link, List, Maximize, RotateCcw, SlidersHorizontal, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { notify } from '../state/notices';
import { Button, IconButton } from '../ui/buttons';
import { Menu } from '../ui/menu';
import { useShortcuts } from '../ui/shortcuts';
import { COURSE, isBundled, neighbourOf } from './course';
import { LessonList } from './lesson-list';
import { leave, showStep, step } from './player';
import { usePreload } from './preload';
import { openDialog, type Place, togglePanel } from './showing';

async function toggleFullScreen(): Promise<void> {
  try {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  } catch {
    notify('This page may not fill the screen. In an iframe it needs allow="fullscreen".', 'warning');
  }
}

export function LessonBar({ place, hasPanel }: { place: Place; hasPanel: boolean }): ReactElement {
  const { lesson, index } = place;
  const { title, text, tryThis } = lesson.steps[index];
  const [blankedAt, setBlankedAt] = useState<Place>();
  const isBlank = blankedAt === place;
  const toggleBlank = (): void => setBlankedAt(isBlank ? undefined : place);
  const reset = (): void => showStep(lesson, index);
  usePreload(place);
  // Clickers send Page Up and Page Down or the vertical arrows, F5 for "start", and B or a full stop for "blank".
  useShortcuts([
    { keys: ['ArrowRight', 'ArrowDown', 'PageDown'], does: 'Next step', run: () => step(1) },
    { keys: ['ArrowLeft', 'ArrowUp', 'PageUp'], does: 'Previous step', run: () => step(-1) },
    { keys: ['p'], does: 'Hide or show the panel during a lesson', run: togglePanel },
    { keys: ['Backspace'], does: 'Put the step back as it was', run: reset },
    { keys: ['F5', 'Shift+F5', 'Shift+f'], does: 'Full screen', run: () => void toggleFullScreen() },
    { keys: ['b', '.'], does: 'Blank the screen', run: toggleBlank },
    { keys: ['Escape'], does: 'Leave the lesson', run: isBlank ? toggleBlank : leave },
  ]);

  return (
    <section className="lesson-bar" aria-label="Lesson">
      <nav className="row" aria-label="Steps">
        <Menu
          icon={List}
          look="quiet"
          className="lesson-name"
          title="All lessons"
          text={
            <span>
              {isBundled(lesson) && `${COURSE.indexOf(lesson) + 1}. `}
              {lesson.title}
            </span>
          }
        >
          <LessonList />
        </Menu>
        <span className="muted lesson-count">
          Step {index + 1} of {lesson.steps.length}
        </span>
        <div className="lesson-dots">
          {lesson.steps.map((each, at) => (
            <button
              key={at}
              type="button"
              title={each.title}
              aria-label={`Step ${at + 1}`}
              aria-current={at === index && 'step'}
              onClick={() => showStep(lesson, at)}
            />
          ))}
        </div>
        <Button
          icon={SlidersHorizontal}
          look="quiet"
          aria-pressed={hasPanel}
          title="Show the panel, the shelf and the stages (P)"
          onClick={togglePanel}
        >
          Panel
        </Button>
        <IconButton icon={RotateCcw} label="Put the step back as it was" onClick={reset} />
        <IconButton icon={Link} label="Share this step" onClick={() => openDialog('share')} />
        <IconButton icon={Maximize} label="Full screen" onClick={() => void toggleFullScreen()} />
        <IconButton icon={X} label="Leave the lesson" onClick={leave} />
        <Button
          icon={ChevronLeft}
          aria-label="Previous step"
          disabled={!neighbourOf(place, -1)}
          onClick={() => step(-1)}
        />
        <Button
          icon={ChevronRight}
          look="primary"
          aria-label="Next step"
          disabled={!neighbourOf(place, 1)}
          onClick={() => step(1)}
        />
      </nav>
      <div className="lesson-words" aria-live="polite">
        <div>
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        {tryThis && (
          <p className="lesson-try">
            <b>Try</b> {tryThis}
          </p>
        )}
      </div>
      {isBlank && <button type="button" className="blank" aria-label="Show the lesson again" onClick={toggleBlank} />}
    </section>
  );
}
