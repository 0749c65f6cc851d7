import {
  type Camera,
  Color,
  type DirectionalLight,
  type Object3D,
  type PointLight,
  Vector2,
  Vector3,
  type WebGLRenderer,
} from 'three';

/** The scene's first directional light and first point light, as the shader wants them. */
type SceneLights = {
  toLightWS: Vector3;
  lightColour: Color;
  pointLightWS: Vector3;
  pointLightColour: Color;
  pointLightDecayAndRange: Vector2;
};

const placeOf = (object: Object3D): Vector3 => new Vector3().setFromMatrixPosition(object.matrixWorld);
const colourOf = (light?: DirectionalLight | PointLight): Color =>
  light ? light.color.clone().multiplyScalar(light.intensity) : new Color(0);

function describeLights(sun?: DirectionalLight, point?: PointLight): SceneLights {
  return {
    // With no main light, URP gives +Z and black.
    toLightWS: sun ? placeOf(sun).sub(placeOf(sun.target)).normalize() : new Vector3(0, 0, 1),
    lightColour: colourOf(sun),
    pointLightWS: point ? placeOf(point) : new Vector3(),
    pointLightColour: colourOf(point),
    pointLightDecayAndRange: new Vector2(point?.decay, point?.distance),
  };
}

export const NO_LIGHTS = describeLights();

/** One walk of the scene per frame serves all of its materials. */
const found = new WeakMap<
  WebGLRenderer,
  { frame: number; scene: Object3D; camera: Camera; lights: SceneLights & { hasPointLight: boolean } }
>();

export function findLights(
  renderer: WebGLRenderer,
  scene: Object3D,
  camera: Camera,
): SceneLights & { hasPointLight: boolean } {
  const { frame } = renderer.info.render;
  const known = found.get(renderer);
  // A mirror or a portal renders in the middle of a frame, which then goes on under the inner frame's number.
  if (known?.frame === frame && known.scene === scene && known.camera === camera) return known.lights;

  let sun: DirectionalLight | undefined;
  let point: PointLight | undefined;
  scene.traverseVisible((object) => {
    if (!('isLight' in object) || !object.layers.test(camera.layers)) return;
    if ('isDirectionalLight' in object) sun ??= object as DirectionalLight;
    if ('isPointLight' in object) point ??= object as PointLight;
  });

  const lights = { ...describeLights(sun, point), hasPointLight: point !== undefined };
  found.set(renderer, { frame, scene, camera, lights });
  return lights;
}
