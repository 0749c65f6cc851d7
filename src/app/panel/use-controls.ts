import { folder, LevaInputs, useControls } from 'leva';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import type { z } from 'zod';
import { describeParams, type ParamInfo } from '../../core/param-info';
import type { SetParams } from '../state/stage-params';
import { usePanelStore } from './panel';

export interface ControlsOptions<Params> {
  /** The fields to show, in order. By default, all that have a `title`. */
  keys?: (keyof Params & string)[];
  /** Folders are listed by this. */
  order?: number;
  collapsed?: boolean;
}

const decimalsOf = (step = 0.01): number => Math.max(0, Math.ceil(-Math.log10(step)));

function toInput(info: ParamInfo, value: unknown): object {
  if (info.enum) {
    return {
      options: Object.fromEntries(info.enum.map((option) => [info.labels?.[option] ?? String(option), option])),
    };
  }
  if (typeof value === 'string') return info.control === 'color' ? {} : { type: LevaInputs.STRING };
  const precision = { step: info.step ?? (info.type === 'integer' ? 1 : 0.01) };
  if (Array.isArray(value)) return { ...precision, joystick: false };
  if (typeof value !== 'number') return {};
  // leva clamps without a word, so a value from a file that lies past the slider's end stretches the slider.
  const [min = -Infinity, max = Infinity] = info.slider ?? [info.minimum, info.maximum];
  return { ...precision, pad: decimalsOf(precision.step), min: Math.min(min, value), max: Math.max(max, value) };
}

/** On blur leva commits the text that it displays, which is the value rounded. That is no edit. */
function isSameAsShown(next: unknown, value: unknown, info: ParamInfo): boolean {
  if (Array.isArray(value)) return value.every((part, index) => isSameAsShown((next as unknown[])[index], part, info));
  if (typeof value !== 'number' || info.enum) return next === value;
  return next === value || next === Number(value.toFixed(decimalsOf(info.step)));
}

/**
 * A folder of the panel, made from a schema's fields and their `.meta()`. The panel only shows `values` and reports
 * edits; nothing reads a value from it. Keep `schema` the same object between renders.
 */
export function useParamControls<Params extends object>(
  name: string,
  schema: z.ZodObject,
  values: Params,
  onEdit: SetParams<Params>,
  { keys, order = 0, collapsed = false }: ControlsOptions<Params> = {},
): void {
  const infos = useMemo(() => describeParams(schema), [schema]);
  const record = values as Record<string, unknown>;
  const shownKeys = (keys ?? Object.keys(infos).filter((key) => infos[key].title)).filter(
    (key) => record[key] !== undefined,
  );
  const inputs = shownKeys.map((key, index) => {
    const { title = key, description } = infos[key];
    return [key, { ...toInput(infos[key], record[key]), label: title, hint: description, order: index }] as const;
  });
  const latest = useRef({ record, onEdit });
  useLayoutEffect(() => {
    latest.current = { record, onEdit };
  });

  const withHandler = ([key, input]: (typeof inputs)[number]): [string, object] => {
    const onChange = (
      value: unknown,
      _path: string,
      { initial, fromPanel }: { initial: boolean; fromPanel?: boolean },
    ): void => {
      // leva also calls this on mount and after `show`; neither is an edit.
      if (initial || !fromPanel || isSameAsShown(value, latest.current.record[key], infos[key])) return;
      const checked = schema.shape[key].safeParse(value);
      const isContinuous = !infos[key].enum && typeof value !== 'boolean';
      if (checked.success)
        latest.current.onEdit({ [key]: checked.data } as Partial<Params>, {
          merge: isContinuous ? `${name}.${key}` : undefined,
        });
    };
    return [key, { ...input, value: record[key], onChange }];
  };
  const layout = JSON.stringify(inputs);
  const [, show] = useControls(
    () => ({
      [name]: folder(Object.fromEntries(inputs.map(withHandler)) as Parameters<typeof folder>[0], { order, collapsed }),
    }),
    { store: usePanelStore() },
    [name, layout],
  );

  const shown = JSON.stringify(Object.fromEntries(shownKeys.map((key) => [key, record[key]])));
  useEffect(() => show(JSON.parse(shown)), [show, shown, layout]);
}
