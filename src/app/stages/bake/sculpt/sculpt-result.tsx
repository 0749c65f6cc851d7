import { ChevronDown, Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { safeFileName, stemOf } from '../../../../core/files';
import type { Raster } from '../../../../core/image/raster';
import { assetLabel } from '../../../assets/asset-ids';
import { notify } from '../../../state/notices';
import type { DeriveContext } from '../../../state/use-derived';
import { Button } from '../../../ui/buttons';
import { Menu, MenuItem } from '../../../ui/menu';
import { Sidebar } from '../../../ui/sidebar';
import { TexelPreview } from '../../../ui/texel-preview';
import { Notes } from './parts';
import { type BakeJob, type Preview, runBake } from './preview';
import { saveMap, showOnModel } from './results';

async function bakeHeights(job: BakeJob, context: DeriveContext): Promise<Raster> {
  const { heights, normals } = await runBake(job, { heights: true }, context);
  notify(`For a material, this height map’s depth is ${Number(heights?.depth.toPrecision(3))}.`);
  return heights?.map ?? normals;
}

/** `isCurrent` is false while the settings are ahead of the map, which must not then be saved as theirs. */
export function ResultSection({ preview, isCurrent }: { preview: Preview; isCurrent: boolean }): ReactElement {
  const { job, bake, normals } = preview;
  const { coverage, error, texels } = bake;
  const stem = [stemOf(assetLabel(job.simple)), job.settings.material ? safeFileName(job.settings.material) : []]
    .flat()
    .join('_');
  const saveIn = (space: 'object' | 'world'): void =>
    saveMap(
      `${stem}_${space}`,
      async (context) => (await runBake({ ...job, settings: { ...job.settings, space } }, {}, context)).normals,
    );
  return (
    <Sidebar title="Result">
      <div className="bake-summary">
        <TexelPreview texels={normals.texels} />
        <dl>
          <dt>Map</dt>
          <dd>{`${bake.normals.width}²`}</dd>
          <dt>Ray distance</dt>
          <dd>{bake.distance}</dd>
          <dt>Texels used</dt>
          <dd>{texels.covered.toLocaleString('en')}</dd>
          <dt>Missed</dt>
          <dd>{texels.missed.toLocaleString('en')}</dd>
        </dl>
      </div>
      <Notes notes={bake.notes} />
      <div className="row bake-row">
        <Button
          look="primary"
          icon={Download}
          disabled={!isCurrent}
          onClick={() => saveMap(`${stem}_n`, () => bake.normals)}
        >
          Download
        </Button>
        <Menu icon={ChevronDown} text="More" disabled={!isCurrent}>
          <h3>Download</h3>
          <MenuItem
            hint="16-bit grey"
            onClick={() => saveMap(`${stem}_height`, (context) => bakeHeights(job, context))}
          >
            Heights
          </MenuItem>
          <MenuItem hint="Before node transforms" onClick={() => saveIn('object')}>
            Object-space normals
          </MenuItem>
          <MenuItem hint="After node transforms" onClick={() => saveIn('world')}>
            World-space normals
          </MenuItem>
          {error && <MenuItem onClick={() => saveMap(`${stem}_error`, () => error.heatMap)}>Remaining error</MenuItem>}
          {coverage && <MenuItem onClick={() => saveMap(`${stem}_misses`, () => coverage)}>Missed rays</MenuItem>}
        </Menu>
      </div>
      <Button disabled={!isCurrent} onClick={() => showOnModel(normals, `${stem}_n`, bake.normals)}>
        Open in the Material stage
      </Button>
    </Sidebar>
  );
}
