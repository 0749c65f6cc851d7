import type { ReactElement } from 'react';
import { MathUtils, Matrix3, Vector2, Vector3 } from 'three';
import type { Output } from '../../render/inspect';
import { AXIS_COLOURS } from './debug-views';
import { type Probed, useProbed } from './probe';
import type { Reading, Term } from './read-probe';

interface Arrow {
  letter: string;
  colour: string;
  isInTangentSpace: boolean;
}

export const ARROWS: Partial<Record<Term, Arrow>> = {
  tangent: { letter: 'T', colour: AXIS_COLOURS.tangent, isInTangentSpace: false },
  bitangent: { letter: 'B', colour: AXIS_COLOURS.bitangent, isInTangentSpace: false },
  vertexNormal: { letter: 'N', colour: AXIS_COLOURS.vertexNormal, isInTangentSpace: false },
  viewTS: { letter: 'v', colour: '#6ff0f0', isInTangentSpace: true },
  halfTS: { letter: 'h', colour: '#ff8de1', isInTangentSpace: true },
  lightTS: { letter: 'l', colour: '#ffd479', isInTangentSpace: true },
  normalTS: { letter: 'n', colour: '#ffffff', isInTangentSpace: true },
};

/** Of the distance to the camera, so that arrows keep their size at any zoom. The frame's are shorter, to tell N from n. */
const UNIT_LENGTH = 0.19;
const FRAME_SHARE = 0.62;
/** The overlay is this many units high, whatever the pane's size. */
const HEIGHT = 560;

const vectorOf = ([x, y, z]: number[]): Vector3 => new Vector3(x, y, z);

/** From the probed point to the arrow's tip, in the overlay's units. */
function reachOf({ camera, pixel }: Probed, reading: Reading, term: Term, { isInTangentSpace }: Arrow): Vector2 {
  const frame = new Matrix3().fromArray(
    [reading.tangent, reading.bitangent, reading.vertexNormal].flatMap((axis) => axis.slice(0, 3)),
  );
  const direction = vectorOf(reading[term]);
  if (isInTangentSpace) direction.applyMatrix3(frame);
  else direction.multiplyScalar(FRAME_SHARE);
  const foot = vectorOf(reading.position);
  const tip = direction
    .clampLength(0, 2)
    .multiplyScalar(UNIT_LENGTH * foot.distanceTo(camera.position))
    .add(foot);
  const { x, y } = tip.project(camera).sub(foot.project(camera));
  return new Vector2((x * pixel.width) / pixel.height, -y).multiplyScalar(HEIGHT / 2);
}

type Placed = Arrow & { reach: Vector2 };

/** An arrow this short points at the eye, as v always does, and is drawn as a ring. */
const END_ON = 12;

/** Past each tip, and further out where arrows lie on each other. */
function labelPlaces(arrows: Placed[]): Vector2[] {
  const places: Vector2[] = [];
  for (const { reach } of arrows) {
    const place = reach.length() < END_ON ? new Vector2(16, 20) : reach.clone().setLength(reach.length() + 15);
    while (places.some((other) => other.distanceTo(place) < 20)) place.setLength(place.length() + 4);
    places.push(place);
  }
  return places;
}

function Arrows({ arrows }: { arrows: Placed[] }): ReactElement[] {
  const shafts = arrows.map(({ reach, letter, colour }) => {
    const path = reach.length() < END_ON ? 'M11 0A11 11 0 1 1 11 -0.01' : `M5 0H${reach.length()}m-11 -5l11 5l-11 5`;
    return (
      <g key={letter} color={colour} data-arrow={letter} transform={`rotate(${MathUtils.radToDeg(reach.angle())})`}>
        <path className="edge" d={path} />
        <path d={path} />
      </g>
    );
  });
  const labels = labelPlaces(arrows).map(({ x, y }, index) => (
    <text key={index} x={x} y={y} color={arrows[index].colour}>
      {arrows[index].letter}
    </text>
  ));
  return [...shafts, ...labels];
}

const arrowsAmong = (terms?: Output[]): [Term, Arrow][] =>
  (Object.entries(ARROWS) as [Term, Arrow][]).filter(([term]) => terms?.includes(term) ?? true);

/** The probe's vectors, standing on the surface. Put it in the pane that was probed. */
export function ProbeArrows({ terms }: { terms?: Output[] }): ReactElement | undefined {
  const probed = useProbed((state) => state.probed);
  if (!probed?.reading) return undefined;
  const { pixel, reading } = probed;
  const scale = HEIGHT / pixel.height;
  const arrows = arrowsAmong(terms).map(([term, arrow]) => ({
    ...arrow,
    reach: reachOf(probed, reading, term, arrow),
  }));
  return (
    <svg className="probe-arrows" viewBox={`0 0 ${pixel.width * scale} ${HEIGHT}`} aria-hidden data-in-picture>
      <g transform={`translate(${(pixel.x + 0.5) * scale} ${(pixel.y + 0.5) * scale})`}>
        <Arrows arrows={arrows} />
        <circle r={5} />
      </g>
    </svg>
  );
}

const SIDE_UNIT = 130;

/** The tangent-space vectors from the side, where the angles that the camera foreshortens can be seen. */
export function SideView({ reading, terms }: { reading: Reading; terms: Output[] }): ReactElement {
  const across = new Vector2(...reading[terms.includes('lightTS') ? 'lightTS' : 'normalTS']).normalize();
  const arrows = arrowsAmong(terms).flatMap(([term, arrow]) => {
    const [x, y, z] = term === 'vertexNormal' ? [0, 0, FRAME_SHARE] : reading[term];
    const reach = new Vector2(x * across.x + y * across.y, -z).multiplyScalar(SIDE_UNIT);
    return term === 'tangent' || term === 'bitangent' ? [] : { ...arrow, reach };
  });
  return (
    <figure className="side-view">
      <svg className="probe-arrows" viewBox="-200 -195 400 285" aria-hidden>
        <rect x={-180} width={360} height={10} />
        <Arrows arrows={arrows} />
      </svg>
      <figcaption className="muted">The same vectors, seen from the side</figcaption>
    </figure>
  );
}
