import { NORMAL_FORMATS } from '../../../core/normals/conventions';
import { selectedMaterial } from '../../state/document';
import { readStageParams } from '../../state/stage-params';
import { type Adjust, drawLook } from '../../view/look';
import type { Rehearse } from '../../view/rehearsal';
import { compressionSchema } from './params';
import { layoutsOf, mipsOf } from './studies';
import { subjectKey, subjectOf } from './subject';
import { showAs } from './swap';

/** The grid has two shaders for each decoder. */
const GRID = NORMAL_FORMATS.flatMap((normalFormat) =>
  (['material', 'normals'] as const).map(
    (show): Adjust =>
      (material) =>
        showAs(Object.assign(material, { normalFormat }), show),
  ),
);
const TOKSVIG: Adjust[] = [(material) => void (material.toksvig = true)];

export const rehearseCompression: Rehearse = async (work, look) => {
  const { view } = readStageParams(work.doc.stages.compression, compressionSchema);
  const subject = subjectOf(subjectKey(selectedMaterial(work.doc)));
  if (!subject || !look || view === 'formats') return undefined;
  await (view === 'layouts' ? layoutsOf : mipsOf)(subject);
  return (renderer, frame) => {
    for (const adjust of view === 'layouts' ? GRID : TOKSVIG) drawLook(renderer, look, frame, adjust, work);
  };
};
