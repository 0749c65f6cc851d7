import { ChevronDown, Download, Eraser, FolderOpen, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { assetLabel } from '../../../assets/asset-ids';
import { PRESETS } from '../../../assets/bundled';
import { selectedMaterial } from '../../../state/document';
import type { SetParams } from '../../../state/stage-params';
import { useDoc } from '../../../state/store';
import { Button, IconButton, Segmented } from '../../../ui/buttons';
import { Menu, MenuItem } from '../../../ui/menu';
import { Sidebar } from '../../../ui/sidebar';
import { chooseImage, downloadMap, putOnMaterial, showAsSprite, showCurrentMaterial, showImage } from './actions';
import type { HeightParams } from './params';
import type { Bake } from './use-bake';

export const SHOWN_LABELS = { normals: 'Normals', occlusion: 'Occlusion', curvature: 'Curvature' };

interface SectionProps {
  params: HeightParams;
  setParams: SetParams<HeightParams>;
}

export function SourceSection({ params, setParams }: SectionProps): ReactElement {
  const material = useDoc(selectedMaterial);
  return (
    <Sidebar title="Source">
      {params.image ? (
        <>
          <span className="bake-name">{assetLabel(params.image)}</span>
          <Segmented
            label="The image holds"
            options={{ heights: 'Holds heights', normals: 'Holds normals' }}
            value={params.readAs}
            onChange={(readAs) => setParams({ readAs })}
          />
        </>
      ) : (
        <input
          className="field"
          aria-label="Book title"
          placeholder="The book’s title"
          maxLength={200}
          value={params.title}
          onChange={({ target }) => setParams({ title: target.value }, { merge: 'title' })}
        />
      )}
      <div className="row bake-row">
        <Button icon={FolderOpen} onClick={() => void chooseImage('source')}>
          Open an image
        </Button>
        <Menu icon={ChevronDown} text="Samples">
          <MenuItem onClick={() => showImage({ image: undefined })}>Book cover</MenuItem>
          <MenuItem
            hint={material.name}
            disabled={!material.heightMap && !material.normalMap}
            onClick={showCurrentMaterial}
          >
            The current material
          </MenuItem>
          <hr />
          {Object.values(PRESETS).map(({ name, heightMap, depth }) => (
            <MenuItem key={name} onClick={() => showImage({ image: heightMap, depth })}>
              {name}
            </MenuItem>
          ))}
        </Menu>
      </div>
      {params.strokes.length > 0 && (
        <Button icon={Eraser} onClick={() => setParams({ strokes: [] })}>
          Clear the brush strokes
        </Button>
      )}
    </Sidebar>
  );
}

export function ResultSection({ params, setParams, bake }: SectionProps & { bake: Bake }): ReactElement {
  const { source, preview, make } = bake;
  const ready = source && preview && make && { ...bake, source, preview, make };
  const materialName = useDoc((doc) => selectedMaterial(doc).name);
  return (
    <Sidebar title="Result">
      <Segmented
        label="Map"
        options={SHOWN_LABELS}
        value={params.show}
        onChange={(show) => setParams({ show }, { undoable: false })}
      />
      <div className="row bake-row">
        <Button
          look="primary"
          icon={Download}
          disabled={!ready}
          onClick={() => ready && downloadMap(ready, params.show)}
        >
          Download
        </Button>
        <Button
          title={`Give “${materialName}” these normals and heights`}
          disabled={!ready}
          onClick={() => ready && putOnMaterial(ready, params)}
        >
          Put on material
        </Button>
      </div>
      <div className="row bake-row">
        <Menu icon={ChevronDown} text="Detail map">
          <MenuItem hint="A normal map to lay on the result" onClick={() => void chooseImage('detail')}>
            Choose an image
          </MenuItem>
          <hr />
          {Object.values(PRESETS).map(({ name, normalMap }) => (
            <MenuItem key={name} onClick={() => setParams({ detail: normalMap })}>
              {name}
            </MenuItem>
          ))}
        </Menu>
        <Menu icon={ChevronDown} text="More" disabled={!ready}>
          <MenuItem onClick={() => ready && downloadMap(ready, 'height')}>Download the heights</MenuItem>
          <MenuItem
            hint="Light the picture with these normals in a 2D scene"
            disabled={source?.depth !== undefined}
            onClick={() => ready && showAsSprite(ready, params)}
          >
            Send to Sprites
          </MenuItem>
        </Menu>
      </div>
      {params.detail && (
        <div className="row">
          <span className="bake-name muted">Detail: {assetLabel(params.detail)}</span>
          <IconButton icon={X} label="Remove the detail" onClick={() => setParams({ detail: undefined })} />
        </div>
      )}
    </Sidebar>
  );
}
