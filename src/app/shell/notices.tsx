import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { dismiss, useNotices } from '../state/notices';
import { Button, IconButton } from '../ui/buttons';
import { useGl } from '../view/panes';

export function Notices(): ReactElement {
  const { notices, tasks } = useNotices();
  const isLost = useGl((gl) => gl.isLost);
  const task = tasks.find(({ cancel }) => cancel) ?? tasks.at(0);
  return (
    <div className="notices">
      {isLost && (
        <p className="card warning" role="status">
          The browser has taken the graphics context away. The picture returns when it does; your work is safe.
        </p>
      )}
      {notices.map((notice) => (
        <div key={notice.text} className={`card ${notice.kind}`}>
          <p role={notice.kind === 'error' ? 'alert' : 'status'}>{notice.text}</p>
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss((other) => other === notice)} />
        </div>
      ))}
      {task && (
        <div className="card task">
          <p>{task.label}…</p>
          <progress value={task.progress} aria-label={task.label} />
          {task.cancel && <Button onClick={task.cancel}>Cancel</Button>}
        </div>
      )}
    </div>
  );
}
