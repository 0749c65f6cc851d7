import { type Camera, Vector3, type WebGLRenderer } from 'three';
import { create } from 'zustand';
import type { Fault } from '../../render/inspect';
import { arrangeLook, type LoadedLook } from '../view/look';
import type { Frame } from '../view/panes';
import { adjustFor, type InspectParams } from './params';
import { type Pixel, type Reading, readProbe } from './read-probe';

export interface Probed {
  pixel: Pixel;
  camera: Camera;
  reading?: Reading;
  /** Those of the pane that was read, which left of a wipe has no switch on. */
  faults: Fault[];
}

/** Written while a pane draws, and read only by the probe's card and arrows, so that it asks for no further frame. */
export const useProbed = create<{ probed?: Probed }>(() => ({}));

export interface ProbedPane {
  renderer: WebGLRenderer;
  look: LoadedLook;
  frame: Frame;
  params: InspectParams;
}

function read({ renderer, look, params }: ProbedPane, camera: Camera, pixel: Pixel): Reading | undefined {
  const isInside = pixel.x >= 0 && pixel.y >= 0 && pixel.x < pixel.width && pixel.y < pixel.height;
  const reading = isInside ? readProbe(renderer, look.shown.scene, camera, pixel) : undefined;
  useProbed.setState({ probed: { pixel, camera: camera.clone(), reading, faults: params.faults } });
  return reading;
}

/** `x` and `y` are 0..1. A click on a whole pixel arrives as a share, which may round to just under it. */
function pixelAt({ width, height }: Frame, x: number, y: number): Pixel {
  return { x: Math.floor(x * width + 1e-6), y: Math.floor(y * height + 1e-6), width, height };
}

/** Reads the pixel under a click, and gives the point of the model that it shows. */
export function probeAt(pane: ProbedPane, x: number, y: number): InspectParams['probe'] {
  const { look, frame, params } = pane;
  const reading = read(pane, arrangeLook(look, frame, adjustFor(params)), pixelAt(frame, x, y));
  const point = reading && look.shown.turntable.worldToLocal(new Vector3(...reading.position));
  return point?.toArray().map((value) => Number(value.toFixed(6))) as InspectParams['probe'];
}

/** Reads the pixel where the probed point lies now, if that is within the part of the pane that shows. */
export function followProbe(pane: ProbedPane, [from, to] = [0, 1]): void {
  const { look, frame, params } = pane;
  if (!params.probe) return;
  const camera = arrangeLook(look, frame, adjustFor(params));
  const { x, y } = look.shown.turntable.localToWorld(new Vector3(...params.probe)).project(camera);
  const across = (x + 1) / 2;
  if ((across >= from || from === 0) && (across < to || to === 1))
    read(pane, camera, pixelAt(frame, across, (1 - y) / 2));
}
