import { showError } from '../state/notices';
import { LINK_PREFIX } from './link-prefix';

async function follow(): Promise<void> {
  if (!location.hash.startsWith(LINK_PREFIX) && !new URLSearchParams(location.search).has('lesson')) return;
  await import('./open').then(({ openAddress }) => openAddress(new URL(location.href))).catch(showError);
}

/** Opens the lesson or the link in the page's address, now and whenever another link is pasted over it. */
export function openFromAddress(): Promise<void> {
  window.addEventListener('hashchange', () => void follow());
  return follow();
}
