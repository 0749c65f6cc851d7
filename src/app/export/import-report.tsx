import type { ReactElement } from 'react';
import { Dialog } from '../ui/dialog';
import './import-report.css';

export interface Remarks {
  fileName: string;
  notes: string[];
}

/** What did not come across from each of several Unity materials, which is too much for a notice. */
export default function ImportReport({ remarks, onClose }: { remarks: Remarks[]; onClose: () => void }): ReactElement {
  return (
    <Dialog title="The Unity materials are on the shelf" onClose={onClose}>
      <div className="import-report" role="status">
        {remarks.map(({ fileName, notes }, index) => (
          <section key={index}>
            <h3>{fileName}</h3>
            <ul>
              {notes.map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
