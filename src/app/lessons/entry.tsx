import { GraduationCap, Link } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTakeFiles } from '../import/open-files';
import { takeSharedFiles } from '../share/take-files';
import { IconButton } from '../ui/buttons';
import { Menu } from '../ui/menu';
import { useModule } from '../ui/on-demand';
import { openDialog, useShowing } from './showing';

// The shell's ways into lessons and sharing. What lies behind them loads on first use.

const loadOverlay = (): Promise<typeof import('./overlay')> => import('./overlay');

function LessonItems(): ReactElement | undefined {
  const loaded = useModule(loadOverlay);
  return loaded && <loaded.LessonList />;
}

export function TeachingButtons(): ReactElement {
  return (
    <>
      <Menu
        icon={GraduationCap}
        look="quiet"
        className="lessons-button"
        aria-label="Lessons"
        title="Learn or teach normal mapping, step by step"
        text={<span className="wide-only">Lessons</span>}
      >
        <LessonItems />
      </Menu>
      <IconButton icon={Link} label="Share" onClick={() => openDialog('share')} />
    </>
  );
}

export function TeachingOverlay(): ReactElement | undefined {
  const isWanted = useShowing(({ place, visiting, dialog }) => !!(place ?? visiting ?? dialog));
  const loaded = useModule(loadOverlay, isWanted);
  useTakeFiles(takeSharedFiles);
  return loaded && <loaded.Overlay />;
}
