import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  COMPRESSED_FORMATS,
  COMPRESSED_LABELS,
  CONTAINER_FORMATS,
  CONTAINERS,
  type CompressedFormat,
  isBlockFormat,
  levelBytes,
  sizeWarning,
} from '../../../core/compress/formats';
import { mipSizes } from '../../../core/compress/mips';
import { Menu, MenuItem } from '../../ui/menu';
import { Sidebar } from '../../ui/sidebar';
import { downloadCompressed } from './download';
import { encodingOf, type Size, type Trials } from './trials';
import type { ViewProps } from './view-props';

const ABOUT: Record<CompressedFormat, string> = {
  bc1: 'BC1 puts all 16 normals of a block on one line, at four points. Normals spread in two directions, so curves turn to facets.',
  dxt5nm:
    'DXT5nm gives X eight levels in alpha and Y four in green, and the shader rebuilds Z. Red and blue are wasted.',
  bc5: 'BC5 gives X and Y eight levels each, and the shader rebuilds Z. It is the usual choice on desktops and consoles.',
  uastc: 'UASTC becomes BC7, ASTC or ETC2 as it loads, so one file serves every GPU. It is the usual choice for glTF.',
  etc1s:
    'ETC1S varies only the brightness within a block, which suits colour and not direction. It makes the smallest download.',
};

function formatBytes(bytes: number): string {
  const [amount, unit] = bytes < 1e6 ? [bytes / 1e3, 'kB'] : [bytes / 1e6, 'MB'];
  return `${amount.toFixed(amount < 10 ? 1 : 0)} ${unit}`;
}

function withMips(size: Size | undefined, bytesOf: (level: Size) => number): string {
  return size ? formatBytes(mipSizes(size.width, size.height).reduce((sum, level) => sum + bytesOf(level), 0)) : '';
}

type TableProps = Omit<ViewProps, 'look'> & { trials: Trials };

function FormatRow({
  format,
  subject,
  trials,
  params,
  setParams,
}: TableProps & { format: CompressedFormat }): ReactElement {
  const result = trials.results[format];
  const trial = typeof result === 'object' ? result : undefined;
  const encoding = encodingOf(format, params.basisLayout);
  const label = COMPRESSED_LABELS[format];
  const isChosen = params.format === format;
  const fileSize = trial && !trials.reducedTo ? `${formatBytes(trial.file.length)}, ` : '';
  const hint = `${fileSize}with mips, green up${isBlockFormat(format) ? '' : `, ${encoding.layout.toUpperCase()}`}`;
  return (
    <tr>
      <th scope="row">
        <button
          type="button"
          aria-pressed={isChosen}
          title={ABOUT[format]}
          onClick={() => setParams({ format: isChosen ? 'all' : format })}
        >
          {label}
        </button>
      </th>
      <td>{trial ? `${trial.meanDeg.toFixed(2)}°` : '–'}</td>
      <td title={trial && `The worst texel errs by ${trial.maxDeg.toFixed(1)}°`}>
        {trial ? `${trial.p99Deg.toFixed(1)}°` : '–'}
      </td>
      <td>{withMips(trials.size, (level) => levelBytes(encoding, level))}</td>
      <td>
        <Menu
          icon={Download}
          look="quiet"
          className="icon"
          aria-label={`Download ${label}`}
          title={`Download ${label}`}
          disabled={typeof result === 'string'}
        >
          {CONTAINERS.filter((container) => CONTAINER_FORMATS[container].includes(format)).map((container) => (
            <MenuItem
              key={container}
              hint={hint}
              onClick={() => void downloadCompressed(subject, encoding, container, trials)}
            >
              {label} as {container.toUpperCase()}
            </MenuItem>
          ))}
        </Menu>
      </td>
    </tr>
  );
}

/** Each format's error and memory, with its downloads. */
export function FormatsTable(props: TableProps): ReactElement {
  const { size, reducedTo } = props.trials;
  const { format } = props.params;
  const warning = size && sizeWarning(size);
  return (
    <Sidebar title="What each format costs">
      <table className="formats-table">
        <thead>
          <tr>
            <th scope="col">Format</th>
            <th scope="col" title="The mean angle between the original normals and the decoded ones">
              Mean
            </th>
            <th scope="col" title="The angle that 99% of texels stay within">
              99%
            </th>
            <th scope="col" title="GPU memory, with mips">
              GPU
            </th>
            <th scope="col" aria-label="Download" />
          </tr>
        </thead>
        <tbody>
          <tr className="muted">
            <th scope="row" colSpan={3}>
              Uncompressed
            </th>
            <td>{withMips(size, ({ width, height }) => 4 * width * height)}</td>
            <td />
          </tr>
          {COMPRESSED_FORMATS.map((each) => (
            <FormatRow key={each} {...props} format={each} />
          ))}
        </tbody>
      </table>
      <p className="muted">
        {format === 'all' ? 'Choose a format to see it larger, and zoom in to reach its 4×4 blocks.' : ABOUT[format]}
      </p>
      {warning && (
        <p role="status" className="card warning">
          {warning}
        </p>
      )}
      {reducedTo && (
        <p role="status" className="muted">
          The pictures and errors are of its {reducedTo.width} × {reducedTo.height} mip. Downloads hold the whole map.
        </p>
      )}
    </Sidebar>
  );
}
