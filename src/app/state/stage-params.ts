import { useCallback, useMemo } from 'react';
import type { z } from 'zod';
import { patchStage } from './changes';
import type { Doc } from './document';
import { type EditOptions, edit, useDoc } from './store';

/** Every field needs a default or to be optional. A stored value that is not valid gives way to its default. */
export function readStageParams<Schema extends z.ZodObject>(
  stored: Doc['stages'][string] | undefined,
  schema: Schema,
): z.output<Schema> {
  const valid = Object.entries(stored ?? {}).filter(
    ([key, value]) => Object.hasOwn(schema.shape, key) && schema.shape[key].safeParse(value).success,
  );
  return schema.parse(Object.fromEntries(valid));
}

export type SetParams<Params> = (patch: Partial<Params>, options?: EditOptions) => void;

/** A stage's own parameters. They live in the document, so undo, saving, links and lessons all cover them. */
export function useStageParams<Schema extends z.ZodObject>(
  stage: string,
  schema: Schema,
): [z.output<Schema>, SetParams<z.output<Schema>>] {
  const stored = useDoc((doc) => doc.stages[stage]);
  const params = useMemo(() => readStageParams(stored, schema), [stored, schema]);
  const set = useCallback<SetParams<z.output<Schema>>>(
    (patch, options) => edit((doc) => patchStage(doc, stage, patch), options),
    [stage],
  );
  return [params, set];
}
