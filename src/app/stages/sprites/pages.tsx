import { type PointerEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { type Raster, toRgba8 } from '../../../core/image/raster';
import type { BakedSheet } from '../../../core/sprites/pages';
import { describeSheet } from '../../../core/sprites/summary';
import { Segmented } from '../../ui/buttons';
import { triple } from './readouts';

/** More would not fit their row. The rest are in the download. */
const MOST_PAGES_SHOWN = 12;
/** A page this small is shown enlarged, and its texels should stay square. */
const SMALL_PAGE_PX = 400;

type Place = [across: number, down: number];

function texelAt({ width, height, channels, data }: Raster<Uint8Array>, [across, down]: Place): number[] {
  const at = channels * (Math.floor(down * height) * width + Math.floor(across * width));
  return [...data.subarray(at, at + channels)];
}

interface PageProps {
  label: string;
  page: Raster<Uint8Array>;
  texel?: string;
  onPoint: (place?: Place) => void;
}

function Page({ label, page, texel, onPoint }: PageProps): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  const { width, height } = page;
  useEffect(() => {
    const pixels = new ImageData(new Uint8ClampedArray(toRgba8(page).data), page.width);
    ref.current?.getContext('2d', { willReadFrequently: true })?.putImageData(pixels, 0, 0);
  }, [page]);
  const onPointerMove = ({ nativeEvent, currentTarget }: PointerEvent): void => {
    const place: Place = [
      nativeEvent.offsetX / currentTarget.clientWidth,
      nativeEvent.offsetY / currentTarget.clientHeight,
    ];
    onPoint(place.every((share) => share >= 0 && share < 1) ? place : undefined);
  };
  return (
    <figure className="pane">
      <canvas
        ref={ref}
        data-in-picture
        width={width}
        height={height}
        style={{
          width: `min(100cqw, 100cqh * ${width / height})`,
          imageRendering: Math.max(width, height) < SMALL_PAGE_PX ? 'pixelated' : 'auto',
        }}
        onPointerMove={onPointerMove}
        onPointerLeave={() => onPoint()}
      />
      <figcaption className="pane-label" data-in-picture>
        {label}
        <span className="muted">{texel ?? `${width} × ${height}`}</span>
      </figcaption>
    </figure>
  );
}

/** A colour page beside its normal page, with the texels under the cursor. Give it a `key` for each sheet. */
export function Pages({ sheet }: { sheet: BakedSheet }): ReactElement {
  const [chosen, setChosen] = useState('0');
  const [place, setPlace] = useState<Place>();
  const index = Math.min(Number(chosen), sheet.pages.length - 1);
  const [colours, normals] = [sheet.pages[index], sheet.normals[index]];
  const stored = place && texelAt(normals, place);
  const pageNames = Object.fromEntries(sheet.pages.slice(0, MOST_PAGES_SHOWN).map((_, page) => [page, `${page + 1}`]));
  return (
    <div className="panes sprites-pages">
      <Page label="Colour page" page={colours} texel={place && texelAt(colours, place).join(', ')} onPoint={setPlace} />
      <Page
        label="Normal page"
        page={normals}
        texel={stored && `(${stored.join(', ')}) → (${triple(stored.map((value) => value / 127.5 - 1))})`}
        onPoint={setPlace}
      />
      {sheet.pages.length > 1 && (
        <div className="view-note">
          <Segmented label="Page" options={pageNames} value={String(index)} onChange={setChosen} />
        </div>
      )}
      <p className="view-caption">{describeSheet(sheet)}.</p>
    </div>
  );
}
