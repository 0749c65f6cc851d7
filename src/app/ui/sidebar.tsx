import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { createPortal } from 'react-dom';

export const SidebarContext = createContext<HTMLElement | null>(null);

interface SidebarProps {
  title?: string;
  /** Sections of equal order stand as they were mounted. */
  order?: number;
  children: ReactNode;
}

/** Puts a stage's own content in the sidebar, above its controls. */
export function Sidebar({ title, order, children }: SidebarProps): ReactElement | null {
  const element = use(SidebarContext);
  const section = (
    <section className="section" style={{ order }}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
  return element && createPortal(section, element);
}
