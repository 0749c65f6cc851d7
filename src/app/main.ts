import '@fontsource-variable/inter/wght.css';
import './styles/base.css';
import './styles/shell.css';
import './styles/widgets.css';
import './styles/view.css';
import { workers } from './assets/workers';

// In three steps, each loading the next, so that the workers start and the first model is decoded while the browser
// is still reading the code of the page.
for (const lane of [0, 1]) workers.run('texture', 'warmUp', [], { lane }).catch(() => {});
void import('./start').then(({ start }) => start());
