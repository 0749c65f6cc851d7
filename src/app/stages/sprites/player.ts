import type { WebGLRenderer } from 'three';
import { createStore } from 'zustand';
import { pictureToGround, worldToPicture } from '../../../core/sprites/camera';
import type { View } from '../../../core/sprites/scene';
import type { SpriteSheet } from '../../../core/sprites/sheet';
import type { VillageSheets } from '../../../core/sprites/village/plan';
import { type SpriteLook, type SpriteProbe, SpriteRenderer, type SpriteStats } from '../../../render/sprites/renderer';
import type { Frame } from '../../view/panes';
import { EXPLOSION_S } from './effects';
import { FOCI, viewOf } from './framing';
import type { Comparison, SpritesParams } from './params';
import { barrage, type Shell, TURRET_Z, villageAt } from './village';

/** A slow frame slows the battle, so that no flash is skipped. */
const LONGEST_STEP_S = 0.1;
/** Reading the probe back waits for the GPU, and figures that change faster cannot be read anyway. */
const READING_EVERY_S = 0.25;
/** A shell landed while paused is shown at this age, when it is brightest. */
const FULL_BLAST_S = 0.15;
const WINDOW_GLOW = { day: 0, dawn: 0.5, night: 1 };
/** With no cursor, the probe reads this far above the focus, which is a turret where a tank stands there. */
const PROBE_Z = TURRET_Z + 7;

export interface Showing {
  params: SpritesParams;
  isPlaying: boolean;
  baked: VillageSheets;
  unlit?: VillageSheets;
  guests: SpriteSheet[];
}

export interface Readings {
  stats?: SpriteStats;
  probe?: SpriteProbe;
  isUnderCursor?: boolean;
  /** From one frame to the next, while playing. */
  frameMs?: number;
}

function lookOf({ view, design }: SpritesParams, side: Comparison): SpriteLook {
  const normals = side !== 'flat';
  if (view === 'lightPicture' || view === 'normals') return { design: view, normals };
  return { design: side === 'relit' || side === 'overEverything' || side === 'underGrade' ? side : design, normals };
}

/** Runs the village's clock and draws it. It lives outside React, which would be too slow to tell of every frame. */
export class Player {
  readonly sprites: SpriteRenderer;
  readonly readings = createStore<Readings>(() => ({}));
  #timeS = 0;
  /** As shares of the pane's width and height. */
  #pointer?: [number, number];
  #shells: Shell[] = [];
  #view?: View;
  /** On the page's clock. */
  #lastFrameS?: number;
  #lastReading = { atS: 0, frames: 0 };
  #updatedFor = '';

  constructor(renderer: WebGLRenderer) {
    this.sprites = new SpriteRenderer(renderer, { quality: 'off', filter: 'sharp' });
  }

  get timeS(): number {
    return this.#timeS;
  }

  seek(timeS: number): void {
    this.#timeS = timeS;
  }

  clearShells(): void {
    this.#shells = [];
  }

  pointAt(at?: [number, number]): void {
    this.#pointer = at;
  }

  landShell(at: [number, number], isPlaying: boolean): void {
    const [x, y] = pictureToGround(...this.#inPicture(at));
    this.#add([{ x, y, landsAtS: this.#timeS - (isPlaying ? 0 : FULL_BLAST_S) }]);
  }

  startBarrage(): void {
    this.#add(barrage(this.#timeS));
  }

  /** `side` is what the left of a wipe shows, and `none` for the scene proper, which is drawn last. */
  draw(showing: Showing, side: Comparison, frame: Frame): void {
    const { params, isPlaying } = showing;
    if (isPlaying && this.#lastFrameS !== undefined)
      this.#timeS += Math.min(LONGEST_STEP_S, frame.timeS - this.#lastFrameS);
    this.#lastFrameS = isPlaying ? frame.timeS : undefined;
    this.#update(showing, side === 'relit' || side === 'off' ? side : 'none', frame);
    this.sprites.draw(lookOf(params, side));
    if (side === 'none') this.#read(showing, frame);
  }

  /** Compiles the shaders of other settings, on the scene as it was last drawn. */
  rehearse(params: SpritesParams): void {
    for (const side of [params.compare, 'none'] as const) this.sprites.draw(lookOf(params, side));
  }

  #add(shells: Shell[]): void {
    this.#shells = [...this.#shells.filter(({ landsAtS }) => this.#timeS - landsAtS < EXPLOSION_S), ...shells];
  }

  #inPicture([across, down]: [number, number]): [number, number] {
    const { left = 0, top = 0, width = 0, height = 0 } = this.#view ?? {};
    return [left + across * width, top + down * height];
  }

  /** Both sides of a wipe share one update, unless their sheets or lights differ. */
  #update({ params, baked, unlit, guests }: Showing, variant: Comparison, frame: Frame): void {
    const key = `${frame.timeS} ${variant}`;
    if (key === this.#updatedFor) return;
    this.#updatedFor = key;
    this.#view = viewOf(params.focus, frame);
    const { sprites, lights } = villageAt((variant === 'relit' && unlit) || baked, {
      timeS: this.#timeS,
      lampAround: params.action === 'lamp' ? FOCI[params.focus].at : undefined,
      shells: this.#shells,
      guests,
      windowGlow: WINDOW_GLOW[params.time],
    });
    this.sprites.time = params.time;
    this.sprites.castShadows = params.castShadows;
    this.sprites.update({ sprites, lights: variant === 'off' ? [] : lights, view: this.#view });
  }

  #read({ params, isPlaying }: Showing, frame: Frame): void {
    const sinceS = frame.timeS - this.#lastReading.atS;
    const frames = ++this.#lastReading.frames;
    if (isPlaying && sinceS < READING_EVERY_S) return;
    const wasPlaying = this.#lastReading.atS > 0;
    this.#lastReading = { atS: isPlaying ? frame.timeS : 0, frames: 0 };
    const { stats } = this.sprites;
    const isLeft = this.#pointer !== undefined && this.#pointer[0] < params.wipe;
    const point = this.#pointer ? this.#inPicture(this.#pointer) : worldToPicture(...FOCI[params.focus].at, PROBE_Z);
    const probe = this.sprites.probe(...point, lookOf(params, isLeft ? params.compare : 'none'));
    const frameMs = isPlaying && wasPlaying ? (1000 * sinceS) / frames : undefined;
    this.readings.setState({ stats, probe, frameMs, isUnderCursor: this.#pointer !== undefined });
  }
}
