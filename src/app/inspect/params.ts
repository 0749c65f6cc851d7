import * as z from 'zod';
import { FAULTS, OUTPUTS } from '../../render/inspect';
import type { Adjust } from '../view/look';
import { usesTangents } from '../../render/shader-variant';
import { DEBUG_OUTPUTS, DEBUG_VIEWS } from './debug-views';
import { type ShaderStep, STEP_NAMES } from './shader-steps';
import { FAULT_SWITCHES, PER_PIXEL_VIEW, type Switch } from './switches';

/** How the Material stage looks at a material. None of it is in the material, so none of it reaches an export. */
export const inspectSchema = z.object({
  output: z.enum(['colour', ...DEBUG_OUTPUTS]).default('colour'),
  wireframe: z.boolean().default(false),
  frames: z.boolean().default(false),
  faults: z.array(z.enum(FAULTS)).default([]),
  perPixelView: z.boolean().default(false),
  /** Also shows the picture without the switches, or if none is on, without the debug view. */
  split: z.enum(['off', 'side', 'wipe']).default('off'),
  wipe: z.number().min(0).max(1).default(0.5),
  /** A point of the model, in its radii, so that it stays put as the camera moves and in a window of any size. */
  probe: z.tuple([z.number(), z.number(), z.number()]).optional(),
  /** Narrows the probe to these rows and arrows. */
  terms: z.array(z.enum(OUTPUTS)).optional(),
  shader: z.boolean().default(false),
  /** The step that is highlighted in the shader and in the probe. */
  step: z.enum(STEP_NAMES).optional(),
});
export type InspectParams = z.output<typeof inspectSchema>;

export const LOOKING = { undoable: false };

export function switchesOn({ faults, perPixelView }: InspectParams): Switch[] {
  const on = FAULTS.filter((fault) => faults.includes(fault)).map((fault) => FAULT_SWITCHES[fault]);
  return perPixelView ? [...on, PER_PIXEL_VIEW] : on;
}

/** The first pane of a split, if there is anything to compare. */
export function baselineOf(params: InspectParams): InspectParams | undefined {
  if (switchesOn(params).length > 0) return { ...params, faults: [], perPixelView: false };
  if (params.output === 'colour' && !params.wireframe && !params.frames) return undefined;
  return { ...params, output: 'colour', wireframe: false, frames: false };
}

/** A pane's name beside `other`. A saved picture has it drawn in, so a fault is marked there too. */
export function labelOf(params: InspectParams, other?: InspectParams): string {
  const switches = switchesOn(params)
    .map(({ title }) => title)
    .join(', ');
  const parts = [
    params.output !== 'colour' && DEBUG_VIEWS[params.output].title,
    params.faults.length > 0 ? `Fault: ${switches}` : switches,
    other?.faults.length ? 'Correct' : other?.perPixelView && 'View vector per vertex',
  ];
  return parts.filter(Boolean).join(' · ') || (other ? 'Shaded' : '');
}

export function concernedSteps(params: InspectParams): ShaderStep[] {
  const { step, output } = params;
  const steps = [step, ...switchesOn(params).map((each) => each.step)].filter((each) => each !== undefined);
  return steps.length > 0 || output === 'colour' ? steps : [DEBUG_VIEWS[output].step];
}

export function adjustFor({ output, faults, perPixelView, wireframe, frames, probe }: InspectParams): Adjust {
  return (material) => {
    // With no map, the plain shader does without the tangent frame that the probe and the arrows show.
    const needsFrame = (frames || !!probe) && !usesTangents(material);
    if (output !== 'colour' || faults.length > 0 || needsFrame) material.inspect = { output, faults };
    material.perPixelView = perPixelView;
    // Sets the faces back, so that their edges are drawn whole.
    Object.assign(material, { polygonOffset: wireframe, polygonOffsetFactor: 1, polygonOffsetUnits: 1 });
  };
}
