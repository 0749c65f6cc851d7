import { X } from 'lucide-react';
import { memo, type ReactElement, useEffect, useRef, useState } from 'react';
import type { SetParams } from '../state/stage-params';
import { IconButton, Segmented } from '../ui/buttons';
import { concernedSteps, type InspectParams, LOOKING } from './params';
import { type Language, LINES, linesOf } from './shader-lines';
import { SHADER_STEPS, type ShaderStep, STEP_NAMES } from './shader-steps';

const MODES = { steps: 'By step', glsl: 'All GLSL', hlsl: 'All URP' };
const LANGUAGES: Record<Language, string> = { glsl: 'GLSL', hlsl: 'URP' };
const TOKENS = /(\/\/.*|FAULT\(\w+\)|#\w+|\b(?:(?:vec|mat|float|int)\d?|return|if|const|uniform)\b)/;

function tokenClass(token: string): string {
  if (token.startsWith('//')) return 'comment';
  return token.startsWith('FAULT') ? 'fault' : 'keyword';
}

const Line = memo(function Line({ text, isMarked }: { text: string; isMarked: boolean }): ReactElement {
  const Tag = isMarked ? 'mark' : 'span';
  // Splitting on a group puts the matches at the odd places.
  const parts = text.split(TOKENS).map((part, index) =>
    index % 2 ? (
      <i key={index} className={tokenClass(part)}>
        {part}
      </i>
    ) : (
      part
    ),
  );
  return <Tag className="code-line">{parts}</Tag>;
});

function StepSection({
  step,
  isMarked,
  onClick,
}: {
  step: ShaderStep;
  isMarked: boolean;
  onClick: () => void;
}): ReactElement {
  const { title, note } = SHADER_STEPS[step];
  return (
    <section aria-label={title} data-marked={isMarked || undefined}>
      <button type="button" aria-pressed={isMarked} onClick={onClick}>
        <b>{title}</b> <span className="muted">{note}</span>
      </button>
      {(Object.keys(LANGUAGES) as Language[]).map((language) => (
        <div key={language}>
          <small>{LANGUAGES[language]}</small>
          <code>
            {linesOf(step, language).map((index) => (
              <Line key={index} text={LINES[language][index].trim()} isMarked={isMarked} />
            ))}
          </code>
        </div>
      ))}
    </section>
  );
}

/** The shipped GLSL beside the HLSL that is exported for URP. */
export function ShaderListing({
  params,
  setParams,
}: {
  params: InspectParams;
  setParams: SetParams<InspectParams>;
}): ReactElement {
  const [mode, setMode] = useState<keyof typeof MODES>('steps');
  const scroller = useRef<HTMLDivElement>(null);
  const marked = concernedSteps(params);
  const first = marked.at(0);
  useEffect(() => {
    const list = scroller.current;
    const target = list?.querySelector<HTMLElement>(
      mode === 'steps' ? `section:nth-child(${STEP_NAMES.indexOf(first as ShaderStep) + 1})` : 'mark',
    );
    if (!list || !target) return;
    // It reports the first size too, and again when the probe takes half of the column. Not scrollIntoView, which
    // would also scroll a page that holds the playground in an iframe.
    const observer = new ResizeObserver(() =>
      list.scrollTo({ top: target.offsetTop - Math.max(0, list.clientHeight - target.offsetHeight) / 2 }),
    );
    observer.observe(list);
    return () => observer.disconnect();
  }, [first, mode]);
  const markedLines = new Set(mode === 'steps' ? [] : marked.flatMap((step) => linesOf(step, mode)));

  return (
    <aside className="listing" aria-label="Shader">
      <header className="row">
        <h2>Shader</h2>
        <Segmented label="What to list" options={MODES} value={mode} onChange={(next) => setMode(next)} />
        <IconButton icon={X} label="Close the shader" onClick={() => setParams({ shader: false }, LOOKING)} />
      </header>
      <div ref={scroller} className="listing-body">
        {mode === 'steps' ? (
          STEP_NAMES.map((step) => (
            <StepSection
              key={step}
              step={step}
              isMarked={marked.includes(step)}
              onClick={() => setParams({ step: step === params.step ? undefined : step }, LOOKING)}
            />
          ))
        ) : (
          <code>
            {LINES[mode].map((text, index) => (
              <Line key={index} text={text} isMarked={markedLines.has(index)} />
            ))}
          </code>
        )}
      </div>
    </aside>
  );
}
