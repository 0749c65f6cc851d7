import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Vec3 } from '../../../core/sprites/camera';
import { TIMES_OF_DAY } from '../../../core/sprites/scene';
import { Sidebar } from '../../ui/sidebar';
import type { SpritesParams } from './params';
import type { Player } from './player';

const NOTHING = '–';
const fixed = (value?: number): string => value?.toFixed(2).replace(/^-(0\.00)?/, (_, zero) => zero ?? '−') ?? NOTHING;
export const triple = (values: number[]): string => values.map((value) => fixed(value)).join(', ');
const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;

function Row({ name, swatch, children }: { name: string; swatch?: Vec3; children: ReactNode }): ReactElement {
  const background = swatch && `rgb(${swatch.map((part) => (255 * part) / Math.max(1, ...swatch)).join(' ')})`;
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {children}
        {swatch && <i style={{ background }} />}
      </dd>
    </div>
  );
}

export function Equation({ player, params }: { player: Player; params: SpritesParams }): ReactElement {
  const { probe, isUnderCursor } = useStore(player.readings);
  const top = probe?.strongest;
  const normal = params.quality === 'off' ? undefined : probe?.normal;
  return (
    <Sidebar title={isUnderCursor ? 'Strongest light under the cursor' : 'Strongest light at the centre'}>
      <p className="sprites-formula">colour × k × light × wrap(n·l) × falloff</p>
      <dl className="sprites-figures" aria-label="The equation’s terms">
        <Row name="Colour" swatch={probe?.colour}>
          {probe?.colour.map((part) => Math.round(255 * part)).join(', ') ?? NOTHING}
        </Row>
        <Row name="Normal n" swatch={normal?.map((part) => part / 2 + 0.5) as Vec3 | undefined}>
          {normal ? triple(normal) : NOTHING}
        </Row>
        <Row name="k × light" swatch={top?.light.color}>
          {TIMES_OF_DAY[params.time].k} × {top ? `(${triple(top.light.color)})` : NOTHING}
        </Row>
        <Row name="n·l, then wrap">{top ? `${fixed(top.cosine)} → ${fixed(top.wrap)}` : NOTHING}</Row>
        <Row name="Falloff(d / r)">{fixed(top?.falloff)}</Row>
        {params.castShadows && <Row name="Out of cast shadow">{fixed(top?.unshadowed)}</Row>}
        <Row name="Added by all lights">
          <strong>{probe?.gain.map((part) => `+${Math.round(100 * part)}%`).join(' ') ?? NOTHING}</strong>
        </Row>
      </dl>
    </Sidebar>
  );
}

export function Cost({ player }: { player: Player }): ReactElement | null {
  const { stats, frameMs } = useStore(player.readings);
  if (!stats) return null;
  const { drawCalls, litSprites, lights, colourBytes, normalBytes } = stats;
  return (
    <dl className="view-caption sprites-cost" aria-label="Cost">
      <Row name="Frame">{frameMs === undefined ? NOTHING : `${frameMs.toFixed(1)} ms`}</Row>
      <Row name="Draw calls">{drawCalls}</Row>
      <Row name="Lit sprites">{litSprites}</Row>
      <Row name="Lights">{lights}</Row>
      <Row name="Colour pages">{megabytes(colourBytes)}</Row>
      <Row name="Normal pages">
        {megabytes(normalBytes)} (+{Math.round((100 * normalBytes) / colourBytes)}%)
      </Row>
    </dl>
  );
}
