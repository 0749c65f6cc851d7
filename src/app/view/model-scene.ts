import { AnimationMixer, DirectionalLight, Group, MathUtils, Scene } from 'three';
import { InputError } from '../../core/errors';
import { TAKES_TANGENTS } from '../../render/tangent-slot';
import { loadModel, type Model } from '../../render/load-model';
import { type AssetId, assetLabel } from '../assets/asset-ids';
import { openModelAsset, readAsset } from '../assets/assets';
import { rememberRecent } from '../assets/recent';
import type { Light, Pose } from '../state/document';
import { directionFrom } from './camera';
import { framingSphere } from './framing';

/** A model under the document's light, centred and scaled to a radius of 1 so that one camera frames any size. */
export interface ModelScene extends Model {
  scene: Scene;
  light: DirectionalLight;
  turntable: Group;
  mixer: AnimationMixer;
  playing: number;
  triangles: number;
}

const recent = rememberRecent<ModelScene>(2_000_000, ({ triangles }) => Math.max(triangles, 250_000));

export function loadModelScene(id: AssetId): Promise<ModelScene> {
  return recent(id, async () => {
    const { json, triangles } = await openModelAsset(id);
    const model = await loadModel({ ...(await readAsset(id)), name: assetLabel(id) }, json);
    const { center, radius } = framingSphere(model, triangles);
    if (!(radius >= 0 && radius < Infinity))
      throw new InputError(`${assetLabel(id)}: this model’s scene holds nothing to draw.`);
    for (const { mesh } of model.parts) mesh.geometry.userData[TAKES_TANGENTS] = true;
    const fitted = new Group().add(model.root);
    fitted.scale.setScalar(1 / (radius || 1));
    fitted.position.copy(center).multiplyScalar(-fitted.scale.x);
    const light = new DirectionalLight();
    const turntable = new Group().add(fitted);
    return {
      ...model,
      scene: new Scene().add(light, turntable),
      light,
      turntable,
      triangles,
      mixer: new AnimationMixer(model.root),
      playing: -1,
    };
  });
}

export function setLight(target: DirectionalLight, light: Light): void {
  target.position.copy(directionFrom(light));
  target.color.set(light.color);
  target.intensity = light.intensity;
}

const SPIN_DEG_PER_S = 24;

export function setPose(model: ModelScene, { turnDeg, spin, animation }: Pose, timeS: number): void {
  model.turntable.rotation.y = MathUtils.degToRad(turnDeg + (spin ? timeS * SPIN_DEG_PER_S : 0));
  const clip = model.clips[animation];
  if (model.playing !== animation) {
    model.mixer.stopAllAction();
    if (clip) model.mixer.clipAction(clip).play();
    model.playing = animation;
  }
  if (clip) model.mixer.setTime(timeS);
}
