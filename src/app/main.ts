import '@fontsource-variable/inter/wght.css';
import './styles/base.css';
import './styles/shell.css';
import './styles/widgets.css';
import './styles/view.css';
import { messageOf } from '../core/errors';
import { workers } from './assets/workers';

// In three steps, each loading the next, so that the workers start and the first model is decoded while the browser
// is still reading the code of the page.
for (const lane of [0, 1]) workers.run('texture', 'warmUp', [], { lane }).catch(() => {});
import('./start')
  .then(({ start }) => start())
  .catch((error: unknown) => {
    document.body.textContent = `normal-lab could not start. Reload the page to try again. (${messageOf(error)})`;
  });
