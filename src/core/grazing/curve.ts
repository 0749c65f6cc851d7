export const MEASURED = ['flat', 'normal', 'parallax', 'pom'] as const;
export type Measured = (typeof MEASURED)[number];

export const MEASURED_LABELS: Record<Measured, string> = {
  flat: 'Flat',
  normal: 'Normal mapping',
  parallax: 'Parallax',
  pom: 'Parallax occlusion',
};

/** Every 5° from 0° to 85°. */
export const DEFAULT_ANGLES_DEG = Array.from({ length: 18 }, (_, index) => 5 * index);

export interface BreakdownPoint {
  /** From the surface's normal. */
  angleDeg: number;
  /** The share, 0..1, of the tile's area that the true relief hides from the viewer. */
  hidden: number;
  /** The mean angle, over the picture, between the normal that a technique shows and the one that the truth shows. */
  normalErrorDeg: Record<Measured, number>;
}

const byAngle = (curve: readonly BreakdownPoint[]): BreakdownPoint[] =>
  [...curve].sort((a, b) => a.angleDeg - b.angleDeg);

/**
 * The angle at which a technique's error first passes the threshold, between the measured points. It is the first angle
 * if the error starts above the threshold, and Infinity if it never passes it.
 */
export function holdsToDeg(curve: readonly BreakdownPoint[], technique: Measured, thresholdDeg: number): number {
  const points = byAngle(curve);
  const first = points.findIndex((point) => point.normalErrorDeg[technique] > thresholdDeg);
  if (first <= 0) return first === 0 ? points[0].angleDeg : Infinity;
  const [under, over] = [points[first - 1], points[first]];
  const [low, high] = [under.normalErrorDeg[technique], over.normalErrorDeg[technique]];
  return under.angleDeg + ((over.angleDeg - under.angleDeg) * (thresholdDeg - low)) / (high - low);
}

/** Such as "Normal mapping holds to 52°, parallax to 66°, parallax occlusion past 85°." */
export function describeBreakdown(curve: readonly BreakdownPoint[], thresholdDeg: number): string {
  const lastDeg = Math.max(...curve.map((point) => point.angleDeg));
  const [normal, parallax, pom] = (['normal', 'parallax', 'pom'] as const).map((technique) => {
    const limitDeg = holdsToDeg(curve, technique, thresholdDeg);
    return limitDeg === Infinity ? `past ${lastDeg}°` : `to ${Math.floor(limitDeg)}°`;
  });
  return `Normal mapping holds ${normal}, parallax ${parallax}, parallax occlusion ${pom}.`;
}

export function breakdownToCsv(curve: readonly BreakdownPoint[]): string {
  const header = ['angle_deg', 'hidden', ...MEASURED.map((technique) => `${technique}_error_deg`)];
  const rows = byAngle(curve).map(({ angleDeg, hidden, normalErrorDeg }) => [
    angleDeg,
    hidden.toFixed(4),
    ...MEASURED.map((technique) => normalErrorDeg[technique].toFixed(3)),
  ]);
  return [header, ...rows].map((row) => `${row.join(',')}\n`).join('');
}

/** Between the measured points, and level beyond the ends. Nothing for an empty curve. */
export function breakdownAt(curve: readonly BreakdownPoint[], angleDeg: number): BreakdownPoint | undefined {
  const points = byAngle(curve);
  const next = points.findIndex((point) => point.angleDeg >= angleDeg);
  if (next <= 0) return points.at(next);
  const [from, to] = [points[next - 1], points[next]];
  const mix = (a: number, b: number): number =>
    a + ((b - a) * (angleDeg - from.angleDeg)) / (to.angleDeg - from.angleDeg);
  return {
    angleDeg,
    hidden: mix(from.hidden, to.hidden),
    normalErrorDeg: perTechnique((technique) => mix(from.normalErrorDeg[technique], to.normalErrorDeg[technique])),
  };
}

export function perTechnique<T>(valueOf: (technique: Measured, index: number) => T): Record<Measured, T> {
  return Object.fromEntries(MEASURED.map((technique, index) => [technique, valueOf(technique, index)])) as Record<
    Measured,
    T
  >;
}
