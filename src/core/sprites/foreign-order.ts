import * as z from 'zod';
import { type Clip, STILL_CLIP } from './model';
import { DEFAULT_FPS, type SheetOrder } from './sheet';

/** Aseprite's tags and Pixi's animations. What cannot be understood counts as absent, since the frames serve without it. */
const extrasSchema = z.object({
  animations: z.record(z.string(), z.array(z.string())).catch({}),
  meta: z
    .object({
      frameTags: z
        .array(z.object({ name: z.string(), from: z.int(), to: z.int(), direction: z.string().default('forward') }))
        .catch([]),
      scale: z.coerce.number().catch(1),
    })
    .catch({ frameTags: [], scale: 1 }),
});

interface Run {
  name: string;
  from: number;
  to: number;
}

/** Clips take the frames in turn, so they can hold only runs that go forwards and do not overlap. */
function toClips(runs: Run[], frameCount: number, lost: string[]): Clip[] {
  const clips: Clip[] = [];
  let next = 0;
  const fillTo = (end: number): void => {
    if (end > next) clips.push({ name: runs.length > 0 ? `untagged${next}` : STILL_CLIP, frames: end - next });
  };
  for (const { name, from, to } of runs.toSorted((a, b) => a.from - b.from)) {
    if (from < next || to < from || to >= frameCount || clips.some((clip) => clip.name === name)) {
      lost.push(`the animation "${name}"`);
      continue;
    }
    fillTo(from);
    clips.push({ name, frames: to + 1 - from });
    next = to + 1;
  }
  fillTo(frameCount);
  return clips;
}

/** The clips and the rate of an atlas that another tool wrote, and what of it a sheet cannot hold. */
export function foreignOrder(
  json: object,
  frames: { filename?: string; duration?: number }[],
): SheetOrder & { lost: string[] } {
  const { animations, meta } = extrasSchema.parse(json);
  const indices = new Map(frames.map(({ filename }, index) => [filename, index]));
  const listed = Object.entries(animations).map(([name, members]): Run => {
    const from = indices.get(members[0]) ?? -1;
    const isRun = members.every((member, offset) => indices.get(member) === from + offset);
    return { name, from, to: isRun ? from + members.length - 1 : -1 };
  });
  const lost = meta.frameTags.flatMap(({ name, direction }) =>
    direction === 'forward' ? [] : `the direction of "${name}"`,
  );
  const clips = toClips([...meta.frameTags, ...listed], frames.length, lost);
  const durationsMs = frames.flatMap(({ duration = 0 }) => (duration > 0 ? duration : [])).sort((a, b) => a - b);
  if (durationsMs[0] !== durationsMs.at(-1)) lost.push('each frame’s own duration');
  if (meta.scale !== 1) lost.push(`the scale of ${meta.scale}`);
  const fps = durationsMs.length > 0 ? 1000 / durationsMs[durationsMs.length >> 1] : DEFAULT_FPS;
  return { directions: 1, clips, fps, lost };
}
