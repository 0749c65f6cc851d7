import type { ReactElement } from 'react';
import * as z from 'zod';
import { useStageParams } from '../../state/stage-params';
import { Segmented } from '../../ui/buttons';
import { StageFrame } from '../../ui/stage-frame';
import type { BakeSource } from './source-type';
import './bake.css';

const SOURCES = Object.values(import.meta.glob<BakeSource[]>('./*/sources.ts', { eager: true, import: 'sources' }))
  .flat()
  .sort((a, b) => a.order - b.order);
const TITLES = Object.fromEntries(SOURCES.map(({ id, title }) => [id, title]));

const schema = z.object({ source: z.string().optional() });

export default function BakeStage(): ReactElement {
  const [params, setParams] = useStageParams('bake', schema);
  const { id, View } = SOURCES.find((source) => source.id === params.source) ?? SOURCES[0];
  return (
    <StageFrame
      className="bake"
      bar={
        <Segmented
          label="Bake from"
          options={TITLES}
          value={id}
          onChange={(source) => setParams({ source }, { undoable: false })}
        />
      }
    >
      <View />
    </StageFrame>
  );
}
