import { Document } from '@gltf-transform/core';
import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import { describe, expect, it } from 'vitest';
import { animationDurationS } from '../../../src/core/gltf/animation';
import { drawnPrimitives } from '../../../src/core/gltf/scene';

const QUARTER_TURN_Z = [0, 0, Math.SQRT1_2, Math.SQRT1_2];
const near = (values) => values.map((value) => expect.closeTo(value, 4));

function triangleScene() {
  const gltf = new Document();
  const accessor = (type, values, Type = Float32Array) =>
    gltf.createAccessor().setType(type).setArray(Type.from(values));
  const primitive = gltf
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', [1, 0, 0, 0, 1, 0, 0, 0, 0]))
    .setAttribute('NORMAL', accessor('VEC3', [0.6, 0, 0.8, 0, 0, 1, 0, 0, 1]))
    .setAttribute('TANGENT', accessor('VEC4', [0.8, 0, -0.6, 1, 1, 0, 0, 1, 1, 0, 0, 1]));
  const node = gltf.createNode().setMesh(gltf.createMesh().addPrimitive(primitive));
  const scene = gltf.createScene().addChild(node);
  const animate = (target, path, interpolation, type, values) => {
    const sampler = gltf
      .createAnimationSampler()
      .setInterpolation(interpolation)
      .setInput(accessor('SCALAR', [0, 2]))
      .setOutput(accessor(type, values));
    const channel = gltf.createAnimationChannel().setTargetNode(target).setTargetPath(path).setSampler(sampler);
    return gltf.createAnimation().addSampler(sampler).addChannel(channel);
  };
  const firstVertex = (pose) => [...drawnPrimitives(gltf, pose)[0].positions.subarray(0, 3)];
  return { gltf, accessor, primitive, node, scene, animate, firstVertex };
}

describe('drawnPrimitives', () => {
  it('keeps normals square to an unevenly scaled, mirrored surface, and its front in front', () => {
    const { gltf, node } = triangleScene();
    node.setScale([-0.75, 1, 1]);
    const [{ normals, tangents, indices }] = drawnPrimitives(gltf);
    expect([...normals.subarray(0, 3)]).toEqual(near([-Math.SQRT1_2, 0, Math.SQRT1_2]));
    expect([...tangents.subarray(0, 4)]).toEqual(near([-Math.SQRT1_2, 0, -Math.SQRT1_2, -1]));
    expect([...indices]).toEqual([2, 1, 0]);
  });

  it('places each GPU instance inside its node', () => {
    const { gltf, accessor, node } = triangleScene();
    const batch = gltf.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
    node
      .setRotation(QUARTER_TURN_Z)
      .setExtension('EXT_mesh_gpu_instancing', batch.setAttribute('TRANSLATION', accessor('VEC3', [0, 0, 0, 5, 0, 0])));
    expect(drawnPrimitives(gltf).map(({ positions }) => positions[1])).toEqual(near([1, 6]));
  });

  it.each([
    [5, [0, 1, 2, 1, 3, 2]],
    [6, [1, 2, 0, 2, 3, 0]],
  ])('unrolls mode %i, and reads quantised positions', (mode, expected) => {
    const { gltf, accessor, primitive } = triangleScene();
    const quantised = accessor('VEC3', [127, -128, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], Int8Array).setNormalized(true);
    primitive
      .setMode(mode)
      .setAttribute('POSITION', quantised)
      .setAttribute('NORMAL', null)
      .setAttribute('TANGENT', null);
    const [{ indices, positions }] = drawnPrimitives(gltf);
    expect([...indices]).toEqual(expected);
    expect([...positions.subarray(0, 3)]).toEqual([1, -1, 0]);
  });

  it('follows an animated joint, and not the skinned node itself', () => {
    const { gltf, accessor, primitive, node, scene, animate, firstVertex } = triangleScene();
    const joint = gltf.createNode();
    scene.addChild(joint);
    node.setTranslation([9, 9, 9]).setSkin(gltf.createSkin().addJoint(joint));
    primitive.setAttribute('JOINTS_0', accessor('VEC4', Array(12).fill(0), Uint8Array));
    primitive.setAttribute('WEIGHTS_0', accessor('VEC4', [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]));
    const animation = animate(joint, 'rotation', 'LINEAR', 'VEC4', [0, 0, 0, 1, ...QUARTER_TURN_Z]);
    expect(animationDurationS(animation)).toBe(2);
    expect(firstVertex()).toEqual(near([1, 0, 0]));
    expect(firstVertex({ animation, timeS: 2 / 3 })).toEqual(near([Math.sqrt(3) / 2, 0.5, 0]));
    expect(firstVertex({ animation, timeS: 5 })).toEqual(near([0, 1, 0]));
  });

  it.each([
    ['STEP', [0, 1], 0],
    ['LINEAR', [0, 1], 0.25],
    // The cubic t³ / 8, which ends with a slope of 1.5.
    ['CUBICSPLINE', [0, 0, 0, 1.5, 1, 0], 1 / 64],
  ])('morphs at rest and under a %s channel', (interpolation, keys, weight) => {
    const { gltf, accessor, primitive, node, animate, firstVertex } = triangleScene();
    primitive.addTarget(
      gltf.createPrimitiveTarget().setAttribute('POSITION', accessor('VEC3', [0, 0, 1, 0, 0, 0, 0, 0, 0])),
    );
    node.getMesh().setWeights([0.5]);
    expect(firstVertex()).toEqual(near([1, 0, 0.5]));
    expect(firstVertex({ animation: animate(node, 'weights', interpolation, 'SCALAR', keys), timeS: 0.5 })).toEqual(
      near([1, 0, weight]),
    );
  });
});
