import type { Animation, AnimationSampler, Node } from '@gltf-transform/core';
import { floatsOf } from './accessors';

/** A moment of an animation. Before its first key and after its last, a channel holds still. */
export interface Pose {
  animation: Animation;
  timeS: number;
}

export type NodeState = Partial<Record<'translation' | 'rotation' | 'scale' | 'weights', number[]>>;

export function animationDurationS(animation: Animation): number {
  return animation.listSamplers().reduce((end, sampler) => {
    const input = sampler.getInput();
    return Math.max(end, (input && floatsOf(input).at(-1)) ?? 0);
  }, 0);
}

/** What the pose changes, by node. */
export function samplePose({ animation, timeS }: Pose): Map<Node, NodeState> {
  const states = new Map<Node, NodeState>();
  for (const channel of animation.listChannels()) {
    const [node, path, sampler] = [channel.getTargetNode(), channel.getTargetPath(), channel.getSampler()];
    const value = sampler && sample(sampler, timeS, path === 'rotation');
    if (node && path && value) states.set(node, { ...states.get(node), [path]: value });
  }
  return states;
}

/** Whether it ends as it began. */
export function isLoop(animation: Animation): boolean {
  const durationS = animationDurationS(animation);
  return animation.listChannels().every((channel) => {
    const [sampler, isRotation] = [channel.getSampler(), channel.getTargetPath() === 'rotation'];
    const [first = [], last = []] = [0, durationS].map((timeS) => (sampler ? sample(sampler, timeS, isRotation) : []));
    const isSame = (sign: number): boolean =>
      first.every((value, i) => Math.abs(value - sign * last[i]) < 1e-3 * (1 + Math.abs(value)));
    // A quaternion and its negative are one rotation.
    return isSame(1) || (isRotation && isSame(-1));
  });
}

function sample(sampler: AnimationSampler, timeS: number, isRotation: boolean): number[] | undefined {
  const [input, output] = [sampler.getInput(), sampler.getOutput()];
  if (!input?.getCount() || !output) return undefined;
  const [times, values] = [floatsOf(input), floatsOf(output)];
  // A cubic key is an in-tangent, a value and an out-tangent.
  const parts = sampler.getInterpolation() === 'CUBICSPLINE' ? 3 : 1;
  const size = values.length / times.length / parts;
  const read = (key: number, part = parts >> 1): number[] => {
    const start = (key * parts + part) * size;
    return Array.from(values.subarray(start, start + size));
  };
  const next = times.findIndex((time) => time > Math.fround(timeS));
  if (next <= 0) return read(next === 0 ? 0 : times.length - 1);
  const [from, to] = [read(next - 1), read(next)];
  if (sampler.getInterpolation() === 'STEP') return from;
  const span = times[next] - times[next - 1];
  const t = (timeS - times[next - 1]) / span;
  if (parts === 1) return isRotation ? slerp(from, to, t) : from.map((a, i) => a + (to[i] - a) * t);
  const [leaving, arriving] = [read(next - 1, 2), read(next, 0)];
  const hermite = from.map(
    (a, i) => a + (to[i] - a) * t * t * (3 - 2 * t) + span * t * (t - 1) * (leaving[i] * (t - 1) + arriving[i] * t),
  );
  return isRotation ? hermite.map((value) => value / Math.hypot(...hermite)) : hermite;
}

function slerp(from: number[], to: number[], t: number): number[] {
  const dot = from.reduce((sum, a, i) => sum + a * to[i], 0);
  const angle = Math.acos(Math.min(1, Math.abs(dot)));
  const weight = (share: number): number => (angle < 1e-4 ? share : Math.sin(share * angle) / Math.sin(angle));
  return from.map((a, i) => a * weight(1 - t) + to[i] * weight(t) * (dot < 0 ? -1 : 1));
}
