import { Plus, X } from 'lucide-react';
import {
  type DragEventHandler,
  memo,
  type ReactElement,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  type WheelEvent,
} from 'react';
import { useShallow } from 'zustand/react/shallow';
import { stemOf } from '../../core/files';
import type { AssetId } from '../assets/asset-ids';
import { BUNDLED_MODELS, bundledThumbnail, PRESETS } from '../assets/bundled';
import type { Stage } from '../stages/stage-type';
import { addMaterial, closeModel, unusedName } from '../state/changes';
import { BLANK_MATERIAL, shelfMaterialIds } from '../state/document';
import { edit, useDoc } from '../state/store';
import { IconButton } from '../ui/buttons';
import { Menu, MenuItem } from '../ui/menu';
import { THUMBNAIL_MODEL } from '../view/thumbnails';
import { MATERIAL_DRAG_TYPE, selectFromShelf, selectModel } from './choices';
import { useThumbnail } from './use-thumbnail';

interface TileProps {
  name: string;
  image?: string;
  isOn: boolean;
  onClick(): void;
  onDragStart?: DragEventHandler;
  children?: ReactNode;
}

function Tile({ name, image, isOn, onClick, onDragStart, children }: TileProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const tile = ref.current;
    const row = tile?.closest('.tiles');
    // Not scrollIntoView, which would also scroll a page that holds the playground in an iframe.
    if (isOn && tile && row)
      row.scrollTo({
        left: Math.min(Math.max(row.scrollLeft, tile.offsetLeft + tile.offsetWidth - row.clientWidth), tile.offsetLeft),
      });
  }, [isOn]);
  return (
    <div ref={ref} className="tile" draggable={!!onDragStart} onDragStart={onDragStart}>
      <button type="button" aria-pressed={isOn} title={name} onClick={onClick}>
        {image ? <img src={image} alt="" draggable={false} /> : <i />}
        <span>{name}</span>
      </button>
      {children}
    </div>
  );
}

const MaterialTile = memo(function MaterialTile({ id }: { id: string }): ReactElement {
  const material = useDoc((doc) => doc.materials[id] ?? BLANK_MATERIAL);
  const isOn = useDoc((doc) => doc.selected === id);
  const isUntouched = useMemo(() => JSON.stringify(material) === JSON.stringify(PRESETS[id]), [material, id]);
  // The selected one is drawn even so, which readies the GPU before its first slider moves.
  const isDrawn = isOn || !isUntouched;
  const look = useMemo(
    () => (isDrawn ? { model: THUMBNAIL_MODEL, materials: [material] } : undefined),
    [isDrawn, material],
  );
  const drawn = useThumbnail(look);
  const ready = Object.hasOwn(PRESETS, id) ? bundledThumbnail('materials', id) : undefined;
  return (
    <Tile
      name={material.name}
      image={isUntouched ? ready : (drawn ?? ready)}
      isOn={isOn}
      onClick={() => selectFromShelf(id)}
      onDragStart={({ dataTransfer }) => dataTransfer.setData(MATERIAL_DRAG_TYPE, id)}
    />
  );
});

function OwnModelTile({ id }: { id: AssetId }): ReactElement {
  const isOn = useDoc((doc) => doc.model === id);
  const own = useDoc(
    useShallow((doc) => (doc.ownMaterials[id] ?? []).map((material) => doc.materials[material] ?? BLANK_MATERIAL)),
  );
  const stored = useThumbnail(undefined, id);
  const look = useMemo(
    () => (isOn && !stored ? { model: id, materials: own.length > 0 ? own : [BLANK_MATERIAL] } : undefined),
    [isOn, stored, id, own],
  );
  const drawn = useThumbnail(look, id);
  return (
    <Tile name={stemOf(id)} image={drawn} isOn={isOn} onClick={() => selectModel(id)}>
      <IconButton icon={X} label={`Close ${stemOf(id)}`} onClick={() => edit((doc) => closeModel(doc, id))} />
    </Tile>
  );
}

/** A mouse has only the one wheel. */
const scrollSideways = ({ currentTarget, deltaY }: WheelEvent): void => currentTarget.scrollBy(deltaY, 0);

function Materials(): ReactElement {
  const own = useDoc((doc) => doc.ownMaterials[doc.model]);
  const shelf = useDoc(useShallow(shelfMaterialIds));
  return (
    <section className="shelf-row materials" aria-label="Materials">
      <header>
        <h2>Materials</h2>
        <Menu icon={Plus} look="quiet" className="icon" aria-label="Add a material" title="Add a material">
          {[BLANK_MATERIAL, ...Object.values(PRESETS)].map((material) => (
            <MenuItem
              key={material.name}
              onClick={() => edit((doc) => addMaterial(doc, { ...material, name: unusedName(doc, material.name) }))}
            >
              {material === BLANK_MATERIAL ? 'Blank' : material.name}
            </MenuItem>
          ))}
        </Menu>
      </header>
      <div className="tiles" onWheel={scrollSideways}>
        {!!own?.length && (
          <fieldset
            className="own"
            aria-label="The model’s own materials"
            title="The model’s own materials. Click the model to pick one."
          >
            {own.map((id) => (
              <MaterialTile key={id} id={id} />
            ))}
          </fieldset>
        )}
        {shelf.map((id) => (
          <MaterialTile key={id} id={id} />
        ))}
      </div>
    </section>
  );
}

function Models(): ReactElement {
  const opened = useDoc(useShallow((doc) => Object.keys(doc.ownMaterials)));
  const model = useDoc((doc) => doc.model);
  return (
    <section className="shelf-row models" aria-label="Models">
      <header>
        <h2>Models</h2>
      </header>
      <div className="tiles" onWheel={scrollSideways}>
        {opened.toReversed().map((id) => (
          <OwnModelTile key={id} id={id} />
        ))}
        {BUNDLED_MODELS.map(({ id, name }) => (
          <Tile
            key={id}
            name={name}
            image={bundledThumbnail('models', id)}
            isOn={id === model}
            onClick={() => selectModel(id)}
          />
        ))}
      </div>
    </section>
  );
}

export function Shelf({ rows }: { rows: Stage['shelf'] }): ReactElement {
  return (
    <footer className="shelf">
      {rows.includes('materials') && <Materials />}
      {rows.includes('models') && <Models />}
    </footer>
  );
}
