import type { z } from 'zod';
import { listsSchema } from '../../core/diagnose/convert-schema';
import { parseParams } from '../../core/params';

/** `--apply` and `--ignore`, each a list with commas. */
export function readLists(
  command: string,
  { apply, ignore }: { apply?: string; ignore?: string },
): z.output<typeof listsSchema> {
  const split = (list?: string): string[] | undefined => list?.split(/[\s,]+/).filter(Boolean);
  return parseParams(listsSchema, { apply: split(apply), ignore: split(ignore) }, `${command} options`);
}
