import '@fontsource-variable/inter/wght.css';
import './styles/base.css';
import './styles/shell.css';
import './styles/widgets.css';
import './styles/view.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { hasServedFiles, openServedFiles } from './import/served';
import { openFromAddress } from './share/address';
import { App } from './shell/app';
import { listenToPage } from './shell/page-events';
import { restoreAndKeepSaving } from './state/saved-work';

async function start(): Promise<void> {
  const root = createRoot(document.getElementById('root') as HTMLElement);
  listenToPage();
  await restoreAndKeepSaving();
  if (hasServedFiles()) {
    // At once, so that the parts of the page that take lessons and Unity files are listening.
    flushSync(() => root.render(<App isWaiting />));
    await openServedFiles();
  }
  await openFromAddress();
  root.render(<App isWaiting={false} />);
}

void start();
