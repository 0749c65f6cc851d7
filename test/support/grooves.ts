import { heightsOf } from './heights';

const rad = (deg: number) => (deg * Math.PI) / 180;

/** Symmetric V-grooves from white to black, and the depth at which their sides slope by `slopeDeg`. */
export function grooves(
  slopeDeg: number,
  count: number,
  { across = 'u', width = 512, height = 512, bits = 32, phase = 0 } = {},
) {
  const period = (across === 'u' ? 1 : height / width) / count;
  const profile = (t: number) => Math.abs(2 * ((t / period + phase) % 1) - 1);
  const heights = heightsOf(width, height, (u, v) => profile(across === 'u' ? u : v), bits as 8 | 16 | 32);
  return { heights, depth: (period / 2) * Math.tan(rad(slopeDeg)), azimuthDeg: across === 'u' ? 0 : 90 };
}

/** The closed form for those grooves, seen across them. */
export function groovesSeenAt(slopeDeg: number, angleDeg: number) {
  const [beta, theta] = [rad(slopeDeg), rad(angleDeg)];
  return {
    hidden: angleDeg <= 90 - slopeDeg ? 0 : 1 - (Math.cos(theta) * Math.cos(beta)) / Math.cos(theta - beta),
    flat: slopeDeg,
    normal: slopeDeg * Math.min(1, Math.tan(beta) * Math.tan(theta)),
  };
}
