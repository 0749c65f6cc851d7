import { Check, Copy, Download } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { assetLabel } from '../assets/asset-ids';
import { Button } from '../ui/buttons';
import { Dialog } from '../ui/dialog';
import { downloadProject, linkNow } from './actions';
import { MOST_LINK_CHARS } from './link';

const isLoopback = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export function ShareDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [{ address, fileIds }] = useState(linkNow);
  const [copy, setCopy] = useState<'done' | 'refused'>();
  const field = useRef<HTMLInputElement>(null);
  const isTooLong = address.length > MOST_LINK_CHARS;
  const needsProject = isTooLong || fileIds.length > 0;
  const onCopy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(address);
      setCopy('done');
    } catch {
      setCopy('refused');
    }
  };
  return (
    <Dialog title="Share this view" onClose={onClose}>
      <div className="sheet">
        {isTooLong ? (
          <p className="card warning" role="status">
            This view holds too much for a link. Send the project file instead.
          </p>
        ) : (
          <>
            <p className="muted">The link restores the stage, materials, light, camera and lesson step.</p>
            <div className="row">
              <input
                ref={field}
                className="field"
                aria-label="Link"
                readOnly
                value={address}
                onFocus={({ target }) => target.select()}
              />
              <Button
                icon={copy === 'done' ? Check : Copy}
                look={needsProject ? undefined : 'primary'}
                onClick={() => void onCopy()}
              >
                {copy === 'done' ? 'Copied' : 'Copy link'}
              </Button>
            </div>
            {copy === 'refused' && (
              <p role="status">This page may not use the clipboard. The link is selected: copy it with the keyboard.</p>
            )}
            {isLoopback() && (
              <p className="muted">
                This playground runs on your own computer, so others need its address swapped for one that they can
                reach.
              </p>
            )}
          </>
        )}
        {fileIds.length > 0 && (
          <p className="card warning" role="status">
            This view uses local files ({fileIds.map(assetLabel).join(', ')}), which a link cannot carry. It will open
            only in this browser. Send the project file instead.
          </p>
        )}
        <hr />
        <div className="row">
          <p className="muted">
            A project file holds all of this work, with your own models and maps. Drop it on any playground.
          </p>
          <Button icon={Download} look={needsProject ? 'primary' : undefined} onClick={downloadProject}>
            Download project file
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
