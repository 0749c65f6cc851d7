import { Check, Copy, Download, FolderDown } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { snippetsFor } from '../../core/export/snippets';
import { Button, Segmented } from '../ui/buttons';
import { Dialog } from '../ui/dialog';
import { copyText, downloadExport, downloadJson, selectedFileName } from './actions';
import './code-dialog.css';

const FLAVOURS = { three: 'three.js', r3f: 'React Three Fiber' };

export default function CodeDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [flavour, setFlavour] = useState<keyof typeof FLAVOURS>('three');
  const [copied, setCopied] = useState<string>();
  const listing = useRef<HTMLPreElement>(null);
  const fileName = `${selectedFileName()}.json`;
  const code = snippetsFor(fileName)[flavour];
  const copy = (): void =>
    void copyText(code).then(
      () => setCopied(code),
      // Where the browser forbids copying, the code is selected for the keyboard to copy.
      () => listing.current && getSelection()?.selectAllChildren(listing.current),
    );
  return (
    <Dialog title="Use this material in three.js" onClose={onClose}>
      <div className="code-row">
        <Segmented label="Framework" options={FLAVOURS} value={flavour} onChange={(next) => setFlavour(next)} />
        <Button icon={copied === code ? Check : Copy} onClick={copy}>
          {copied === code ? 'Copied' : 'Copy code'}
        </Button>
      </div>
      <pre ref={listing} className="code-listing">
        {code}
      </pre>
      <div className="code-row">
        <p>
          Put {fileName} where your app serves it, such as public/. Or start from the project, which runs both examples.
        </p>
        <Button icon={Download} onClick={downloadJson}>
          Download JSON
        </Button>
        <Button
          icon={FolderDown}
          look="primary"
          onClick={() => {
            downloadExport('three');
            onClose();
          }}
        >
          Download project
        </Button>
      </div>
    </Dialog>
  );
}
