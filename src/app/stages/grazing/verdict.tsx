import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { safeFileName } from '../../../core/files';
import { breakdownToCsv, describeBreakdown } from '../../../core/grazing/curve';
import { runTask } from '../../state/notices';
import { Button } from '../../ui/buttons';
import { download } from '../../ui/file-dialogs';
import { chartPicture } from './draw-chart';
import { useGrazingParams } from './params';
import { useReadings } from './readings';
import type { MaterialRelief } from './relief';

function sourceNote({ settings: { heightMap, normalMap } }: MaterialRelief): string {
  if (heightMap) return '';
  return normalMap
    ? ' No height map, so the relief was recovered from the normals.'
    : ' No height map or normal map, so there is no relief to get wrong.';
}

/** The measurement in words, and its downloads. */
export function Verdict({ relief }: { relief?: MaterialRelief }): ReactElement {
  const [{ thresholdDeg, azimuthDeg }] = useGrazingParams();
  const { curve, status } = useReadings();
  const name = relief?.settings.name ?? '';
  const isDone = status === 'done';
  const headline = isDone
    ? describeBreakdown(curve, thresholdDeg)
    : status === 'stopped'
      ? 'The measurement was stopped.'
      : `Measuring${curve.length > 0 ? ` at ${curve.at(-1)?.angleDeg}°` : ''}…`;
  const caption = !relief
    ? 'Waiting for the material’s maps.'
    : `${name}, ${Number(relief.depth.toPrecision(3))} deep, from azimuth ${azimuthDeg}°, within ${thresholdDeg}° of the true normals.${sourceNote(relief)}`;
  const stem = `${safeFileName(name)}_breakdown`;
  const savePicture = async (): Promise<void> =>
    download(`${stem}.png`, await chartPicture({ curve, thresholdDeg }, headline, caption));

  return (
    <footer className="grazing-verdict">
      <div role="status" aria-live={status === 'measuring' ? 'off' : 'polite'}>
        <h2>{headline}</h2>
        <p className="muted">{caption}</p>
      </div>
      {status === 'stopped' && (
        <Button onClick={() => useReadings.setState(({ attempt }) => ({ attempt: attempt + 1 }))}>Measure</Button>
      )}
      <Button
        icon={Download}
        disabled={!isDone}
        title="Download the curve as CSV"
        onClick={() => download(`${stem}.csv`, breakdownToCsv(curve))}
      >
        CSV
      </Button>
      <Button
        icon={Download}
        disabled={!isDone}
        title="Download the plot as PNG"
        onClick={() => void runTask('Saving the plot', savePicture)}
      >
        Plot
      </Button>
    </footer>
  );
}
