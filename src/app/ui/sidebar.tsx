import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { createPortal } from 'react-dom';

export const SidebarContext = createContext<HTMLElement | null>(null);

/** Puts a stage's own content in the sidebar, above its controls. */
export function Sidebar({ title, children }: { title?: string; children: ReactNode }): ReactElement | null {
  const element = use(SidebarContext);
  const section = (
    <section className="section">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
  return element && createPortal(section, element);
}
