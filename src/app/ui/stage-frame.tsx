import { createContext, type ReactElement, type ReactNode, use, useState } from 'react';
import { createPortal } from 'react-dom';

const ToolsContext = createContext<HTMLElement | null>(null);

export interface StageFrameProps {
  className?: string;
  /** The left of the bar: what to show. */
  bar: ReactNode;
  children: ReactNode;
}

/** A stage with a bar above its panes. */
export function StageFrame({ className = '', bar, children }: StageFrameProps): ReactElement {
  const [tools, setTools] = useState<HTMLElement | null>(null);
  return (
    <div className={`stage-frame ${className}`}>
      <div className="stage-bar">
        {bar}
        <div ref={setTools} className="stage-tools" />
      </div>
      <ToolsContext value={tools}>{children}</ToolsContext>
    </div>
  );
}

/** Puts buttons at the right of the bar, from anywhere in a `StageFrame`. */
export function StageTools({ children }: { children: ReactNode }): ReactElement | null {
  const element = use(ToolsContext);
  return element && createPortal(children, element);
}
