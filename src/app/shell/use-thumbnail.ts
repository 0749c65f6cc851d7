import { useEffect, useState } from 'react';
import { storedThumbnail, storeThumbnail } from '../assets/assets';
import { useNotices } from '../state/notices';
import type { Look } from '../view/look';
import { useGl } from '../view/panes';
import { renderThumbnail } from '../view/thumbnails';

/** Long enough that a slider's drag draws none. */
const SETTLE_MS = 250;
let queue: Promise<unknown> = Promise.resolve();

/** A picture of `look`, drawn once it stops changing. With no look, the last picture stored under `storeAs`. */
export function useThumbnail(look: Look | undefined, storeAs?: string): string | undefined {
  const [url, setUrl] = useState<string>();
  const renderer = useGl((gl) => (gl.isLost ? undefined : gl.renderer));

  useEffect(() => {
    if (storeAs) void storedThumbnail(storeAs).then((stored) => setUrl((drawn) => drawn ?? stored));
  }, [storeAs]);

  useEffect(() => {
    if (!look || !renderer) return;
    let isWanted = true;
    const draw = async (): Promise<void> => {
      // The view reports what cannot be loaded; here it only means no picture.
      const drawn = isWanted ? await renderThumbnail(renderer, look).catch(() => undefined) : undefined;
      if (!drawn) return;
      setUrl(drawn);
      if (storeAs) storeThumbnail(storeAs, drawn);
    };
    // The view comes first: wait until nothing else is loading.
    const timer = setInterval(() => {
      if (useNotices.getState().tasks.length > 0) return;
      clearInterval(timer);
      queue = queue.then(draw);
    }, SETTLE_MS);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [look, renderer, storeAs]);

  return url;
}
