import { Grid2x2, Scan } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Texture } from 'three';
import type { Texels } from '../../../core/material/texels';
import type { Green } from '../../../core/normals/conventions';
import { useParamControls } from '../../panel/use-controls';
import { useStageParams } from '../../state/stage-params';
import { useIsAwake } from '../../ui/awake';
import { IconButton } from '../../ui/buttons';
import { PlayButton } from '../../ui/play-button';
import { useShortcuts } from '../../ui/shortcuts';
import { StageTools } from '../../ui/stage-frame';
import type { Draw } from '../../view/panes';
import { useOwnedTexture } from '../../view/use-owned';
import { fitPicture, zoomBy } from './framing';
import { Lamp, lampPlace } from './lamp';
import { type Brush, SheetPane } from './sheet-pane';
import { SheetScene } from './sheet-scene';
import { viewSchema } from './view-params';

export interface FlatMap {
  label: string;
  detail?: ReactNode;
  /** Shown as stored. The second pane shows the normals without them. */
  texels?: Texels;
}

export interface MapPanesProps {
  first: FlatMap;
  second: FlatMap;
  normals?: Texels;
  green: Green;
  /** The lit pane's base colour. */
  colour?: Texels;
  brush?: Brush;
  /** Buttons for the bar, before those of the view. */
  tools?: ReactNode;
  caption: string;
}

/** A source, the map baked from it, and that map under a point light. The three zoom and pan together. */
export function MapPanes(props: MapPanesProps): ReactElement {
  const { first, second, normals, green, brush, tools, caption } = props;
  const [view, setView] = useStageParams('bakeView', viewSchema);
  useParamControls('Light', viewSchema, view, setView, { order: 9 });
  const [scene] = useState(() => new SheetScene());
  useEffect(() => () => scene.dispose(), [scene]);
  const isAwake = useIsAwake();
  const lamp = useRef<HTMLButtonElement>(null);

  const normalMap = useOwnedTexture(normals, 'normalMap');
  const map = useOwnedTexture(props.colour, 'map');
  const firstImage = useOwnedTexture(first.texels, 'normalMap');
  const secondImage = useOwnedTexture(second.texels, 'normalMap') ?? normalMap;
  const sheet = { aspect: normals ? normals.height / normals.width : 1, copies: view.tiled ? 3 : 1 };

  const toggleTiled = (): void => setView({ tiled: !view.tiled }, { undoable: false });
  const toggleOrbit = (): void => {
    const [lightX, lightY] = lampPlace(view);
    setView({ orbit: !view.orbit, lightX, lightY }, { undoable: false });
  };
  useShortcuts([
    { keys: ['+', '=', '-'], does: 'Zoom in or out', run: (key) => zoomBy(key === '-' ? 2 / 3 : 1.5, sheet) },
    { keys: ['f'], does: 'Fit the picture', run: fitPicture },
    { keys: ['g'], does: 'Tile the picture in a grid', run: toggleTiled },
  ]);

  const flat =
    (image?: Texture): Draw =>
    (renderer, frame) =>
      image && scene.drawFlat(renderer, frame, sheet, image);
  const drawLit: Draw = (renderer, frame) => {
    const [x, y] = lampPlace(view);
    lamp.current?.style.setProperty('transform', `translate(${50 * x}cqw, ${-50 * y}cqh)`);
    if (normalMap) scene.drawLit(renderer, frame, sheet, { normalMap, green, map, light: [x, y, view.lightHeight] });
  };
  const paneOf = (gridArea: string) => ({ sheet, brush, style: { gridArea } });

  return (
    <div className={`panes map-panes ${sheet.aspect > 1.2 ? 'tall' : ''}`}>
      <SheetPane {...paneOf('first')} label={first.label} detail={first.detail} draw={flat(firstImage)} />
      <SheetPane {...paneOf('second')} label={second.label} detail={second.detail} draw={flat(secondImage)} />
      <SheetPane {...paneOf('lit')} label="Lit" draw={drawLit} animated={view.orbit && isAwake}>
        <Lamp ref={lamp} view={view} onMove={(patch) => setView(patch, { undoable: false })} />
      </SheetPane>
      <StageTools>
        {tools}
        <IconButton
          icon={Grid2x2}
          label="Tiled preview"
          title="Tiled preview (G)"
          aria-pressed={view.tiled}
          onClick={toggleTiled}
        />
        <IconButton icon={Scan} label="Fit the picture" title="Fit the picture (F)" onClick={fitPicture} />
        <PlayButton what="the light" isPlaying={view.orbit} onToggle={toggleOrbit} />
      </StageTools>
      <p className="view-caption">{caption}</p>
    </div>
  );
}
