import type { ReactElement } from 'react';
import { Matrix3, Vector2, Vector3 } from 'three';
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

function ArrowShape({ reach, letter, colour }: Arrow & { reach: Vector2 }): ReactElement {
  const length = reach.length();
  // An arrow that points at the eye, as v always does, is a ring.
  const isEndOn = length < 12;
  const label = isEndOn ? new Vector2(16, 20) : reach.clone().setLength(length + 15);
  const path = isEndOn ? 'M11 0A11 11 0 1 1 11 -0.01' : `M5 0H${length}m-11 -5l11 5l-11 5`;
  return (
    <g color={colour} data-arrow={letter}>
      <g transform={`rotate(${(reach.angle() * 180) / Math.PI})`}>
        <path className="edge" d={path} />
        <path d={path} />
      </g>
      <text x={label.x} y={label.y}>
        {letter}
      </text>
    </g>
  );
}

/** The probe's vectors, standing on the surface. Put it in the pane that was probed. */
export function ProbeArrows({ terms }: { terms?: Output[] }): ReactElement | undefined {
  const probed = useProbed((state) => state.probed);
  if (!probed?.reading) return undefined;
  const { pixel, reading } = probed;
  const scale = HEIGHT / pixel.height;
  const shown = (Object.entries(ARROWS) as [Term, Arrow][]).filter(([term]) => terms?.includes(term) ?? true);
  return (
    <svg className="probe-arrows" viewBox={`0 0 ${pixel.width * scale} ${HEIGHT}`} aria-hidden>
      <g transform={`translate(${(pixel.x + 0.5) * scale} ${(pixel.y + 0.5) * scale})`}>
        {shown.map(([term, arrow]) => (
          <ArrowShape key={term} {...arrow} reach={reachOf(probed, reading, term, arrow)} />
        ))}
        <circle r={5} />
      </g>
    </svg>
  );
}
