import { MathUtils } from 'three';
import type { Stroke } from '../../../../core/normals/brush';
import { STROKE_REACH } from '../../../../core/normals/recipe-schema';
import { patchStage } from '../../../state/changes';
import { readStageParams } from '../../../state/stage-params';
import { currentDoc, edit } from '../../../state/store';
import type { Brush } from '../sheet-pane';
import { heightParamsSchema } from './params';

/** A brush that keeps its strokes in the document, each one an undo step. */
export function brushOf(radius: number, lift: number): Brush {
  function paint(place: [number, number], isFirst: boolean, isReversed: boolean): void {
    const point = place.map((value) => Number(MathUtils.clamp(value, -STROKE_REACH, STROKE_REACH).toFixed(4)));
    const { strokes } = readStageParams(currentDoc().stages.bake, heightParamsSchema);
    const stroke: Stroke = (!isFirst && strokes.pop()) || { radius, lift: isReversed ? -lift : lift, points: [] };
    const [x, y] = stroke.points.at(-1) ?? [Infinity, Infinity];
    // A trembling click stays one bump, and a slow drag stays short to store.
    if (Math.hypot(point[0] - x, point[1] - y) < radius / 4) return;
    const longer = { ...stroke, points: [...stroke.points, point] };
    edit((doc) => patchStage(doc, 'bake', { strokes: [...strokes, longer] }), { merge: 'stroke' });
  }
  return { radius, paint };
}
