import { ArrowDownToLine, ArrowUpFromLine, Hand } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Preview } from '../../../../core/normals/recipe';
import { useTakeFiles } from '../../../import/open-files';
import { type ControlsOptions, useParamControls } from '../../../panel/use-controls';
import { type SetParams, useStageParams } from '../../../state/stage-params';
import { useStore } from '../../../state/store';
import { IconButton } from '../../../ui/buttons';
import { useShortcuts } from '../../../ui/shortcuts';
import { MapPanes } from '../map-panes';
import { takeFiles } from './actions';
import { brushOf } from './brush';
import type { Source } from './load-source';
import { type HeightParams, heightParamsSchema } from './params';
import { ResultSection, SHOWN_LABELS, SourceSection } from './sections';
import { useBake } from './use-bake';

const TOOLS = {
  v: { icon: Hand, label: 'Pan (V)', sign: 0 },
  r: { icon: ArrowUpFromLine, label: 'Raise with the brush (R)', sign: 1 },
  l: { icon: ArrowDownToLine, label: 'Lower with the brush (L)', sign: -1 },
};
type Tool = keyof typeof TOOLS;

interface FolderProps extends ControlsOptions<HeightParams> {
  name: string;
  params: HeightParams;
  setParams: SetParams<HeightParams>;
}

/** A component, so that a folder can come and go. */
function Folder({ name, params, setParams, ...options }: FolderProps): null {
  useParamControls(name, heightParamsSchema, params, setParams, options);
  return null;
}

function describeHeights({ whole: { heights }, depth }: Source, { tiling }: Preview): string {
  const tiles = tiling.x && tiling.y ? 'tiles' : tiling.x ? 'tiles across' : tiling.y ? 'tiles down' : '';
  const recovered = depth !== undefined && `recovered, depth ${Number(depth.toPrecision(3))}`;
  return [`${heights.width} × ${heights.height}`, recovered, tiles].filter(Boolean).join(' · ');
}

function describeResult({ whole: { heights }, depth }: Source, preview: Preview, params: HeightParams): string {
  if (preview.normals.width < heights.width) return `preview at ${preview.normals.width} px`;
  if (depth !== undefined || params.show !== 'normals') return '';
  return `strength ${Number(((params.depth * heights.width) / 2).toPrecision(3))}`;
}

export default function HeightSource(): ReactElement {
  const [params, setParams] = useStageParams('bake', heightParamsSchema);
  const bake = useBake(params);
  const { source, preview } = bake;
  const visit = useStore((state) => state.visit);
  const [picked, setPicked] = useState<{ tool: Tool; visit: number }>();
  const tool = picked?.visit === visit ? picked.tool : 'v';
  const setTool = (next: Tool): void => setPicked({ tool: next, visit });
  useTakeFiles(takeFiles);
  useShortcuts([{ keys: Object.keys(TOOLS), does: 'Pan, raise or lower', run: (key) => setTool(key as Tool) }]);

  const hasHeights = !params.image || params.readAs === 'heights';
  const sign = hasHeights ? TOOLS[tool].sign : 0;
  const both = { params, setParams };
  return (
    <>
      <MapPanes
        first={{
          label: 'Height',
          detail: source && preview && describeHeights(source, preview),
          texels: preview?.heights,
        }}
        second={{
          label: SHOWN_LABELS[preview?.kind ?? 'normals'],
          detail: source && preview && describeResult(source, preview, params),
          texels: preview?.grey,
        }}
        normals={preview?.normals}
        green={preview?.green ?? 'up'}
        colour={source?.colour}
        brush={sign === 0 ? undefined : brushOf(params.brushRadius, sign * params.brushLift)}
        caption={
          sign === 0
            ? 'Drop any image to bake it · Scroll to zoom, drag to pan · Drag the lamp'
            : 'Paint in any pane · Shift reverses the brush · The right button pans'
        }
        tools={
          <>
            {Object.entries(TOOLS).map(([key, { icon, label, sign: own }]) => (
              <IconButton
                key={key}
                icon={icon}
                label={label}
                aria-pressed={own === sign}
                disabled={!hasHeights && own !== 0}
                onClick={() => setTool(key as Tool)}
              />
            ))}
            <hr />
          </>
        }
      />
      <div hidden aria-busy={bake.isWaiting} />
      <SourceSection {...both} />
      <ResultSection {...both} bake={bake} />
      {preview?.advice && (
        <p className="view-note card" role="status">
          {preview.advice}
        </p>
      )}
      {sign !== 0 && <Folder {...both} name="Brush" order={0} keys={['brushRadius', 'brushLift']} />}
      {params.detail && <Folder {...both} name="Detail" order={1} keys={['detailTiling', 'detailStrength']} />}
      {params.show === 'occlusion' && <Folder {...both} name="Occlusion" order={2} keys={['occlusionRadius']} />}
      {hasHeights && (
        <Folder {...both} name="Relief" order={3} keys={['depth', 'blur', 'filter', 'edge', 'channel', 'invert']} />
      )}
      <Folder {...both} name="File" order={4} keys={hasHeights ? ['green', 'bits', 'keepAlpha'] : ['green', 'bits']} />
    </>
  );
}
