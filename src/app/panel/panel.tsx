import { LevaPanel, useCreateStore } from 'leva';
import { createContext, type FocusEvent, type ReactElement, type ReactNode, use } from 'react';
import { createPortal } from 'react-dom';
import { useIsPictureUp } from '../view/panes';

type LevaStore = ReturnType<typeof useCreateStore>;
const StoreContext = createContext<LevaStore | undefined>(undefined);

export const usePanelStore = (): LevaStore | undefined => use(StoreContext);

const THEME = {
  colors: {
    elevation1: 'var(--line)',
    elevation2: 'var(--chrome)',
    elevation3: 'var(--raised)',
    accent1: 'var(--accent-deep)',
    accent2: 'var(--accent-deep)',
    accent3: 'var(--accent)',
    highlight1: 'var(--faint)',
    highlight2: 'var(--muted)',
    highlight3: 'var(--text)',
    toolTipBackground: 'var(--text)',
    toolTipText: 'var(--chrome)',
  },
  fonts: { mono: 'var(--font)', sans: 'var(--font)' },
  fontSizes: { root: '12px' },
  fontWeights: { folder: '600' },
  radii: { sm: '5px' },
  space: { rowGap: '4px', sm: '4px' },
  sizes: { controlWidth: '60%', numberInputMinWidth: '50px', folderTitleHeight: '22px', colorPickerWidth: '160px' },
};

/** leva's folder titles take no focus, while the fields of a shut folder do. Tabbing to one opens its folder. */
function openFolderAround({ target }: FocusEvent): void {
  const title = target.closest('[style*="height: 0px"]')?.previousElementSibling;
  if (title instanceof HTMLElement) title.click();
}

/** leva labels only the first box of a pair, and gives the second that one's id with ".y" added. */
function nameSecondBox({ target }: FocusEvent): void {
  const label =
    target.id.endsWith('.y') && document.querySelector(`label[for="${CSS.escape(target.id.slice(0, -2))}"]`);
  if (label) target.ariaLabel = `${label.textContent} Y`;
}

function onFocus(event: FocusEvent): void {
  openFolderAround(event);
  nameSecondBox(event);
}

/** Gives the stage inside it a panel of its own, drawn in `target`, so that one stage's folders never meet another's. */
export function PanelScope({ target, children }: { target: HTMLElement | null; children: ReactNode }): ReactElement {
  const store = useCreateStore();
  const isPictureUp = useIsPictureUp();
  return (
    <StoreContext value={store}>
      {children}
      {!isPictureUp && <div hidden aria-busy />}
      {target &&
        isPictureUp &&
        createPortal(
          <div onFocus={onFocus}>
            <LevaPanel store={store} theme={THEME} titleBar={false} fill flat hideCopyButton />
          </div>,
          target,
        )}
    </StoreContext>
  );
}
