import { Ellipsis, FolderOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { SIDES } from '../../../../core/lit/lights';
import { type AssetId, assetLabel } from '../../../assets/asset-ids';
import { readTexels } from '../../../assets/images';
import type { SetParams } from '../../../state/stage-params';
import { useDerived } from '../../../state/use-derived';
import { Button } from '../../../ui/buttons';
import { Menu, MenuItem } from '../../../ui/menu';
import { Sidebar } from '../../../ui/sidebar';
import { TexelPreview } from '../../../ui/texel-preview';
import { choosePictures } from './actions';
import { type LitParams, SAMPLE_PICTURES, usesSides } from './params';
import './lit.css';

const SIDE_TITLES = ['Left', 'Right', 'Above', 'Below'];

function Thumbnail({ id }: { id: AssetId }): ReactElement | undefined {
  const { value } = useDerived(() => readTexels(id, 'map').catch(() => undefined), [id], { label: 'Loading' });
  return value && <TexelPreview texels={value} />;
}

export function PicturesSection({
  params,
  setParams,
}: {
  params: LitParams;
  setParams: SetParams<LitParams>;
}): ReactElement {
  const { pictures } = params;
  const hasSides = usesSides(params);
  const swap = (a: number, b: number): void =>
    setParams({ pictures: pictures.with(a, pictures[b]).with(b, pictures[a]) });
  return (
    <Sidebar title="Source: lit from">
      <div className="lit-pictures">
        {pictures.map((id, slot) => {
          const label = hasSides ? SIDE_TITLES[slot] : `Light ${slot + 1}`;
          return (
            <div key={label} className="slot">
              <button
                type="button"
                className="slot-image"
                aria-label={`${label}: ${assetLabel(id)}. Choose an image`}
                title={assetLabel(id)}
                onClick={() => void choosePictures(pictures, slot)}
              >
                <Thumbnail id={id} />
              </button>
              {hasSides && (
                <Menu icon={Ellipsis} className="icon" aria-label={`${label} actions`}>
                  {SIDES.map(
                    (side, other) =>
                      other !== slot && (
                        <MenuItem key={side} onClick={() => swap(slot, other)}>
                          This is lit from {other < 2 ? `the ${side}` : side}
                        </MenuItem>
                      ),
                  )}
                </Menu>
              )}
              <span>{label}</span>
            </div>
          );
        })}
      </div>
      <div className="row bake-row">
        <Button icon={FolderOpen} onClick={() => void choosePictures(pictures)}>
          Open pictures
        </Button>
        {pictures.join() !== SAMPLE_PICTURES.join() && (
          <Button onClick={() => setParams({ pictures: undefined, ownLights: false, lights: [] })}>
            Show the sample
          </Button>
        )}
      </div>
    </Sidebar>
  );
}
