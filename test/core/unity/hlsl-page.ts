import {
  BufferAttribute,
  type Camera,
  DoubleSide,
  GLSL3,
  Matrix4,
  Mesh,
  PerspectiveCamera,
  RawShaderMaterial,
  Scene,
  SphereGeometry,
  Vector3,
} from 'three';
import { fromBase64 } from '../../../src/core/data-uri';
import { flipInPlace } from '../../../src/core/image/raster';
import { readImage } from '../../../src/core/image/read';
import { SAMPLER_DEFAULTS } from '../../../src/core/material/defaults';
import { materialFromBundle } from '../../../src/render/load-material';
import { applySampler, textureFromRaster } from '../../../src/render/textures';
import { SAMPLE_SETTINGS, sampleBundle } from '../../support/export-samples';
import { goldenCases, goldenView } from '../../support/golden';
import { cameraFrom, draw, largestDifference, litScene, texelTexture } from '../../support/render';

const ATTRIBUTES = {
  position: 'positionOS',
  normal: 'normalOS',
  tangent: 'tangentOS',
  color: 'color',
  uv: 'uv0',
  uv1: 'uv1',
};
/** Turns glTF's right-handed space into Unity's left-handed one, and back. */
const MIRROR = new Matrix4().makeScale(-1, 1, 1);

function unityMaterial({ vertexShader, fragmentShader }, numbers, textures) {
  const { width, height } = textures._HeightMap ?? { width: 1, height: 1 };
  const _HeightMap_TexelSize = [1 / width, 1 / height, width, height];
  const uniforms = { theUnityPerMaterial: { ...numbers, _HeightMap_TexelSize }, theScene: {}, ...textures };
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader,
    fragmentShader,
    uniforms: Object.fromEntries(Object.entries(uniforms).map(([name, value]) => [name, { value }])),
  });
}

/** Feeds the HLSL a mesh, a camera and a light, after taking each through `toUnity`. */
function setScene(mesh, camera: Camera, toLight: number[], lightColour: number[], toUnity: Matrix4) {
  const isMirrored = toUnity.determinant() < 0;
  for (const [name, semantic] of Object.entries(ATTRIBUTES)) {
    const attribute = mesh.geometry.attributes[name]?.clone();
    for (let i = 0; isMirrored && i < attribute?.count; i++) {
      if (name.startsWith('uv')) attribute.setY(i, 1 - attribute.getY(i));
      else if (name !== 'color') attribute.setX(i, -attribute.getX(i));
      if (name === 'tangent') attribute.setW(i, -attribute.getW(i));
    }
    if (attribute) mesh.geometry.setAttribute(`input_${semantic}`, attribute);
  }
  camera.updateMatrixWorld();
  const model = toUnity.clone().multiply(mesh.matrix).multiply(toUnity);
  mesh.material.uniforms.theScene.value = {
    objectToWorld: model.elements,
    worldToObject: model.clone().invert().elements,
    worldToClip: camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).multiply(toUnity).elements,
    cameraWS: camera.position.clone().applyMatrix4(toUnity),
    forwardWS: camera.getWorldDirection(new Vector3()).applyMatrix4(toUnity),
    toLightWS: new Vector3(...toLight).normalize().applyMatrix4(toUnity),
    lightColour,
    isOrthographic: Number('isOrthographicCamera' in camera),
    mirrorSign: Math.sign(model.determinant()),
  };
}

/** The largest error over the golden cases, as published and with the light repaired. */
function goldenErrors(programs, defaults) {
  const SIDE_PX = 65;
  const centre = ((SIDE_PX * SIDE_PX) >> 1) * 4;
  const errorOf = (point, _AsPublished: number, expected: number[]) => {
    const numbers = {
      _AsPublished,
      _Color: [...point.baseColor, 1],
      _Shininess: point.shininess,
      _MainTex_ST: point.tilingOffset,
    };
    const textures = { _MainTex: texelTexture([255, 255, 255, 255]), _NormalMap: texelTexture(point.normalTexel) };
    const { mesh, camera } = goldenView(
      point,
      unityMaterial(programs[point.encoding], { ...defaults, ...numbers }, textures),
    );
    setScene(mesh, camera, point.lightDirection, point.lightColor, new Matrix4());
    return largestDifference([...expected, 1], draw(new Scene().add(mesh), camera, SIDE_PX).subarray(centre));
  };
  const repairable = goldenCases.filter((point) => point.kind === 'rotated' || !point.expectedWithLightInObjectSpace);
  return {
    published: Math.max(...goldenCases.map((point) => errorOf(point, 1, point.expected))),
    repaired: Math.max(
      ...repairable.map((point) => errorOf(point, 0, point.expectedWithLightInObjectSpace ?? point.expected)),
    ),
  };
}

/** An open bowl, so that back faces show, with glTF's UVs, a second set of them and vertex colours. */
function bowl() {
  const geometry = new SphereGeometry(1, 12, 8, 0, 4.6);
  geometry.userData.uvOrigin = 'top';
  const { uv, position } = geometry.attributes;
  for (let i = 0; i < uv.count; i++) uv.setY(i, 1 - uv.getY(i));
  geometry.setAttribute(
    'uv1',
    new BufferAttribute(
      uv.array.map((value) => value * 1.3 + 0.2),
      2,
    ),
  );
  return geometry.setAttribute(
    'color',
    new BufferAttribute(
      position.array.map((value) => value * 0.3 + 0.7),
      3,
    ),
  );
}

/** The share of pixels where the HLSL, fed only from the package, is more than 2/255 from our GLSL. */
async function compare({ name, program, numbers, files, isDoubleSided, blends }) {
  const textures = {};
  for (const [property, { base64, isSrgb, sampling }] of Object.entries<Record<string, never>>(files)) {
    const raster = await readImage(fromBase64(base64), property);
    flipInPlace(raster, { y: true });
    const sampler = Object.assign({ ...SAMPLER_DEFAULTS }, sampling);
    textures[property] = applySampler(textureFromRaster(raster, isSrgb ? 'map' : 'normalMap'), sampler);
  }
  const unity = unityMaterial(program, numbers, textures);
  Object.assign(unity, { transparent: blends, depthWrite: !blends }, isDoubleSided && { side: DoubleSide });
  const ours = await materialFromBundle(await sampleBundle(SAMPLE_SETTINGS[name]));

  const perspective = new PerspectiveCamera(40, 1, 0.1, 20);
  perspective.position.set(1, 1.2, 3.2);
  perspective.lookAt(0, 0, 0);
  let [covered, differing] = [0, 0];
  for (const [camera, scaleX] of [
    [perspective, 1.2],
    [cameraFrom([-1, 0.5, 2], 1.3), -0.9],
  ] as const) {
    const mesh = new Mesh(bowl(), ours);
    ours.prepare(mesh.geometry);
    mesh.rotation.set(0.3, 1.2, 0.2);
    mesh.scale.x = scaleX;
    mesh.updateMatrix();
    const toLight = [-0.5, 0.6, 0.8];
    const { scene } = litScene(toLight, mesh);
    const expected = draw(scene, camera, 96);
    Object.assign(mesh, { material: unity, geometry: mesh.geometry.clone() });
    setScene(mesh, camera, toLight, [1, 1, 1], MIRROR);
    const found = draw(scene, camera, 96);
    for (let i = 0; i < found.length; i += 4) {
      if (expected[i] + expected[i + 1] + expected[i + 2] > 0.02) covered++;
      if (!(largestDifference(expected.subarray(i, i + 4), found.subarray(i)) <= 2 / 255)) differing++;
    }
  }
  return { name, covered, share: differing / covered };
}

export async function run(golden, samples) {
  const pictures = [];
  for (const sample of samples) pictures.push(await compare(sample));
  return { golden: goldenErrors(golden.programs, golden.numbers), pictures };
}
