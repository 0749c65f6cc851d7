import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { openFromAddress } from '../share/address';
import { App } from './app';
import { listenToPage } from './page-events';

/** Shows the page at once, and its stage when `opening` is over. `onListening` is called once it can take files. */
export async function mount(opening: Promise<void> | undefined, onListening: () => void): Promise<void> {
  const root = createRoot(document.getElementById('root') as HTMLElement);
  listenToPage();
  if (opening) {
    flushSync(() => root.render(<App isWaiting />));
    onListening();
    await opening;
  }
  await openFromAddress();
  root.render(<App isWaiting={false} />);
}
