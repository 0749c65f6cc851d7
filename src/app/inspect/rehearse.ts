import { readStageParams } from '../state/stage-params';
import { loadModule } from '../ui/on-demand';
import { arrangeLook, drawLook } from '../view/look';
import type { Rehearse } from '../view/rehearsal';
import { loadListing, loadOverlays, loadProbe } from './modules';
import { adjustFor, baselineOf, inspectSchema } from './params';

/** Small enough that the probe draws few triangles, and in the middle, where the model is. */
const MIDDLE_PIXEL = { x: 50, y: 50, width: 101, height: 101 };

/** A look as the Material stage would show it, which for any other stage readies at least its meshes and maps. */
export const rehearseLook: Rehearse = async (work, look) => {
  const params = readStageParams(work.doc.stages.material, inspectSchema);
  const [probe] = await Promise.all([
    params.probe && loadModule(loadProbe),
    params.shader && loadModule(loadListing),
    (params.wireframe || params.frames) && loadModule(loadOverlays),
  ]);
  if (!look) return undefined;
  return (renderer, frame) => {
    const baseline = params.split === 'off' ? undefined : baselineOf(params);
    if (baseline) drawLook(renderer, look, frame, adjustFor(baseline), work);
    const camera = arrangeLook(look, frame, adjustFor(params), work);
    renderer.render(look.shown.scene, camera);
    probe?.readProbe(renderer, look.shown.scene, camera, MIDDLE_PIXEL);
  };
};
