import { useState } from 'react';
import type { Assessment } from '../../../core/compress/assess';
import { type CompressedFormat, type Encoding, FORMAT_LAYOUTS, isBlockFormat } from '../../../core/compress/formats';
import type { MipLevel } from '../../../core/compress/mips';
import { writeCompressed } from '../../../core/compress/write';
import { isInputError } from '../../../core/errors';
import type { Raster } from '../../../core/image/raster';
import type { Layout } from '../../../core/normals/conventions';
import { assetLabel } from '../../assets/asset-ids';
import { rememberRecent } from '../../assets/recent';
import { workers } from '../../assets/workers';
import { type DeriveContext, useDerived } from '../../state/use-derived';
import { readSubject, type Subject } from './subject';

/** A map really encoded in one format, and read back. */
export interface Trial extends Assessment {
  /** In the format's usual container: DDS for blocks, KTX2 for Basis. */
  file: Uint8Array;
}

export interface Size {
  width: number;
  height: number;
}

export interface Trials {
  size?: Size;
  /** The mip, as green-up RGB, that stood in for a map too large to hold six times. */
  reducedTo?: Raster;
  /** A trial, or the reason that the format cannot hold this map. */
  results: Partial<Record<CompressedFormat, Trial | string>>;
  /** Cancelled, or failed. */
  hasStopped?: boolean;
}

const MAX_TEXELS = 4096 * 4096;

/** The quick ones first, each with its rough share of the time. */
const SHARES: Record<CompressedFormat, number> = { bc5: 0.04, dxt5nm: 0.04, bc1: 0.06, uastc: 0.43, etc1s: 0.43 };

const recentTrials = rememberRecent<Trial>(
  96 * 2 ** 20,
  ({ file, decoded, heat }) => file.length + decoded.data.length + heat.data.length,
);

export function encodingOf(format: CompressedFormat, basisLayout: Layout): Encoding {
  return { format, layout: isBlockFormat(format) ? FORMAT_LAYOUTS[format][0] : basisLayout };
}

function runTrial(
  subject: Subject,
  { map, decoding }: MipLevel,
  encoding: Encoding,
  { signal, report }: DeriveContext,
): Promise<Trial> {
  return recentTrials(JSON.stringify([subject, encoding]), async () => {
    const run = { fileName: assetLabel(subject.image), signal, onProgress: report };
    const file = await writeCompressed(map, decoding, encoding, workers, run);
    return {
      file,
      ...(await workers.run('compress', 'assessFile', [file, encoding.layout, map, decoding], { signal })),
    };
  });
}

async function runTrials(
  subject: Subject,
  basisLayout: Layout,
  context: DeriveContext,
  show: (trials: Trials) => void,
): Promise<void> {
  const { signal, report } = context;
  const map = await readSubject(subject, signal);
  const isReduced = map.width * map.height > MAX_TEXELS;
  const level = isReduced
    ? await workers.run('compress', 'largestMipWithin', [map, subject.decoding, MAX_TEXELS], { signal })
    : { map, decoding: subject.decoding, isTop: true };
  const size = { width: map.width, height: map.height };
  let trials: Trials = { size, reducedTo: isReduced ? level.map : undefined, results: {} };
  let done = 0;
  for (const [format, share] of Object.entries(SHARES) as [CompressedFormat, number][]) {
    show(trials);
    const step = { signal, report: (part: number) => report(done + part * share) };
    const result = await runTrial(subject, level, encodingOf(format, basisLayout), step).catch((error: unknown) => {
      if (isInputError(error)) return error.message;
      throw error;
    });
    trials = { ...trials, results: { ...trials.results, [format]: result } };
    done += share;
  }
  show(trials);
}

/** Every format's trial, each as soon as it is ready. `retry` goes on after a cancelled run. */
export function useTrials(subject: Subject, basisLayout: Layout): [Trials, retry: () => void] {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([subject, basisLayout, attempt]);
  const [state, setState] = useState<Trials & { key?: string }>({ results: {} });
  useDerived(
    (context) =>
      runTrials(subject, basisLayout, context, (trials) => setState({ ...trials, key })).catch((error: unknown) => {
        setState((last) => ({ ...(last.key === key ? last : { results: {} }), key, hasStopped: true }));
        throw error;
      }),
    [key],
    { label: 'Encoding', interrupt: true },
  );
  // Figures for another map would be wrong here, so they go at once.
  return [state.key === key ? state : { results: {} }, () => setAttempt(attempt + 1)];
}
