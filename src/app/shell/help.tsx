import type { ReactElement } from 'react';
import { Dialog } from '../ui/dialog';
import { activeShortcuts } from '../ui/shortcuts';
import { canOrbit } from './global-shortcuts';

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
const KEY_NAMES: Record<string, string> = {
  Mod: MOD,
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ' ': 'Space',
  Escape: 'Esc',
};

const MODEL_GESTURES = [
  ['Drag', 'Orbit'],
  ['Right-drag', 'Pan'],
  ['Wheel', 'Zoom'],
  ['Shift-drag', 'Move the light, as dragging the sun does'],
  ['Click', 'Pick a material, a pixel or a pane'],
];
const GESTURES = [
  ['Drop', 'Open models, maps, materials, folders or zips'],
  [`${MOD} C`, 'Copy the material as JSON'],
  [`${MOD} V`, 'Paste a material or an image'],
];

const spell = (keys: string): string =>
  keys
    .split(/\+(?=.)/)
    .map((key) => KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key))
    .join(' ');

export function Help({ onClose }: { onClose: () => void }): ReactElement {
  const shortcuts = activeShortcuts().map(({ keys, does }) => [
    keys.length > 4
      ? `${spell(keys[0])} to ${spell(keys[keys.length - 1])}`
      : keys.map(spell).join(keys.length > 2 ? ' ' : ' or '),
    does,
  ]);
  return (
    <Dialog title="Help and keyboard shortcuts" onClose={onClose}>
      <dl className="help">
        {[...(canOrbit() ? MODEL_GESTURES : []), ...GESTURES, ...shortcuts].map(([keys, does]) => (
          <div key={does}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
