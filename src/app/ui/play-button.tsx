import { Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from './buttons';
import { useShortcuts } from './shortcuts';

export interface PlayButtonProps {
  /** What moves, such as "the light". */
  what: string;
  isPlaying: boolean;
  onToggle(): void;
}

/** Starts and stops a stage's motion, as Space does. */
export function PlayButton({ what, isPlaying, onToggle }: PlayButtonProps): ReactElement {
  useShortcuts([{ keys: [' '], does: `Play or pause ${what}`, run: onToggle }]);
  const label = isPlaying ? 'Pause' : 'Play';
  return (
    <IconButton icon={isPlaying ? Pause : Play} label={label} title={`${label} ${what} (Space)`} onClick={onToggle} />
  );
}
