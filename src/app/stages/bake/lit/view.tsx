import { ChevronDown, Download } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import * as z from 'zod';
import { useTakeFiles } from '../../../import/open-files';
import { useParamControls } from '../../../panel/use-controls';
import { type SetParams, useStageParams } from '../../../state/stage-params';
import { useDerived } from '../../../state/use-derived';
import { Button } from '../../../ui/buttons';
import { Menu, MenuItem } from '../../../ui/menu';
import { Sidebar } from '../../../ui/sidebar';
import { MapPanes } from '../map-panes';
import { saveMap } from '../sculpt/results';
import { contactSheetOf, makeMaterial, makeSprite, type Solved, solve, takeFiles } from './actions';
import { type LitParams, lightSchema, lightsOf, litParamsSchema, usesSides } from './params';
import { PicturesSection } from './pictures';

type Light = z.output<typeof lightSchema>;

function useDirectionControls(params: LitParams, setParams: SetParams<LitParams>): void {
  const lights = usesSides(params) ? [] : lightsOf(params).map((light): Light => [...light]);
  const count = usesSides(params) ? 0 : params.pictures.length;
  const schema = useMemo(() => {
    const description = 'Towards the light: X right, Y up, Z to the viewer.';
    const fields = Array.from({ length: count }, (_, i) => [
      `light${i}`,
      lightSchema.meta({ title: `Light ${i + 1}`, step: 0.01, description }),
    ]);
    return z.object(Object.fromEntries(fields));
  }, [count]);
  const values: Record<string, Light> = Object.fromEntries(lights.map((light, i) => [`light${i}`, light]));
  const onEdit: SetParams<typeof values> = (patch, options) =>
    setParams({ lights: lights.map((light, i) => patch[`light${i}`] ?? light) }, options);
  useParamControls('Directions', schema, values, onEdit, { order: 2 });
}

function describeRim({ pixels: { solved, estimated } }: Solved): string {
  return estimated > 0 ? `${Math.max(1, Math.round((100 * estimated) / (solved + estimated)))}% estimated` : '';
}

export default function LitSource(): ReactElement {
  const [params, setParams] = useStageParams('bakeLit', litParamsSchema);
  const { value: solved, isCurrent } = useDerived(() => solve(params), [JSON.stringify(params)], { label: 'Solving' });
  const { value: sheet } = useDerived(
    () => contactSheetOf(params.pictures).catch(() => undefined),
    [params.pictures.join()],
    { label: 'Loading' },
  );
  useTakeFiles(takeFiles);
  const isFour = params.pictures.length === 4;
  useParamControls('Pictures', litParamsSchema, params, setParams, {
    order: 1,
    keys: [
      ...(isFour ? (['ownLights'] as const) : []),
      ...(usesSides(params) ? (['lightAngle'] as const) : []),
      'shadow',
      'linear',
    ],
  });
  useDirectionControls(params, setParams);
  useParamControls('File', litParamsSchema, params, setParams, { order: 3, keys: ['green', 'bits'] });

  const ready = isCurrent ? solved : undefined;
  return (
    <>
      <MapPanes
        first={{
          label: 'Pictures',
          detail: solved && `${solved.normals.width} × ${solved.normals.height}`,
          texels: sheet,
        }}
        second={{ label: 'Normals', detail: solved && describeRim(solved) }}
        normals={solved?.shown.normals}
        green={solved?.green ?? 'up'}
        colour={solved?.shown.color}
        caption="Drop four pictures lit from the left, right, above and below · Drag the lamp"
      />
      <PicturesSection params={params} setParams={setParams} />
      <Sidebar title="Result">
        <div className="row bake-row">
          <Button
            look="primary"
            icon={Download}
            disabled={!ready}
            onClick={() => ready && saveMap(`${ready.stem}_n`, () => ready.normals)}
          >
            Download
          </Button>
          <Menu icon={ChevronDown} text="More" disabled={!ready}>
            <MenuItem onClick={() => ready && saveMap(`${ready.stem}_color`, () => ready.color)}>
              Download the colour
            </MenuItem>
            <MenuItem onClick={() => ready && makeSprite(ready)}>Send to Sprites</MenuItem>
          </Menu>
        </div>
        <Button disabled={!ready} onClick={() => ready && makeMaterial(ready)}>
          Open in the Material stage
        </Button>
      </Sidebar>
    </>
  );
}
