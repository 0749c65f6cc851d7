import { type ReactElement, useEffect } from 'react';
import { leave } from '../lessons/player';
import { useStore } from '../state/store';
import { Button } from '../ui/buttons';
import { keepAsOwn } from './actions';

/** Under the page while a link or a project is showing. */
export function VisitBar({ visiting }: { visiting: string }): ReactElement {
  const isChanged = useStore(({ past }) => past.length > 0);
  useEffect(() => {
    if (!isChanged) return;
    const askFirst = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', askFirst);
    return () => window.removeEventListener('beforeunload', askFirst);
  }, [isChanged]);
  return (
    <footer className="visit-bar">
      <p role="status">
        You are looking at <b>{visiting}</b>. Your own work is set aside, and changes here are saved only if you keep
        them.
      </p>
      <Button look="primary" onClick={keepAsOwn}>
        Keep as my work
      </Button>
      <Button onClick={leave}>Back to my work</Button>
    </footer>
  );
}
