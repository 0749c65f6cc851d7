import type { Raster } from '../../core/image/raster';
import { normalPagesOf, type SpriteSheet } from '../../core/sprites/sheet';
import { createColourStore, createNormalStore, type PageStore, type StoreSettings } from './page-store';

type NormalPages = Raster<Uint8Array>[];

/** The sheets in use and their textures, which are packed anew at the first draw after a change. */
export class SheetTextures {
  readonly #settings: StoreSettings;
  /** Each sheet, with the loading of its normals once that has begun. */
  readonly #sheets = new Map<SpriteSheet, Promise<void> | undefined>();
  readonly #normalPages = new Map<SpriteSheet, NormalPages>();
  #colours?: PageStore;
  #normals?: PageStore;

  constructor(settings: StoreSettings) {
    this.#settings = settings;
  }

  add(sheet: SpriteSheet): void {
    if (this.#sheets.has(sheet)) return;
    this.#sheets.set(sheet, undefined);
    this.dispose();
  }

  remove(sheet: SpriteSheet): void {
    this.#normalPages.delete(sheet);
    if (this.#sheets.delete(sheet)) this.dispose();
  }

  async loadNormals(sheets = [...this.#sheets.keys()]): Promise<void> {
    for (const sheet of sheets) {
      if (this.#sheets.get(sheet)) continue;
      const isWanted = (): boolean => this.#sheets.get(sheet) === loading;
      const loading: Promise<void> = normalPagesOf(sheet).then(
        (pages) => {
          if (!pages || !isWanted()) return;
          this.#normalPages.set(sheet, pages);
          this.#disposeNormals();
        },
        (error: unknown) => {
          // So that the next call tries again.
          if (isWanted()) this.#sheets.set(sheet, undefined);
          throw error;
        },
      );
      this.#sheets.set(sheet, loading);
    }
    await Promise.all(sheets.flatMap((sheet) => this.#sheets.get(sheet) ?? []));
  }

  forgetNormals(): void {
    for (const sheet of this.#sheets.keys()) this.#sheets.set(sheet, undefined);
    this.#normalPages.clear();
    this.#disposeNormals();
  }

  stores(): { colours: PageStore; normals?: PageStore } {
    this.#colours ??= createColourStore(this.#sheets.keys(), this.#settings);
    if (!this.#normals && this.#normalPages.size > 0) {
      // In the order of the colours, whichever loaded first, so that both stores get one layout.
      const pages = [...this.#sheets.keys()].map((sheet) => [sheet, this.#normalPages.get(sheet) ?? []] as const);
      this.#normals = createNormalStore(new Map(pages), this.#colours, this.#settings);
    }
    return { colours: this.#colours, normals: this.#normals };
  }

  #disposeNormals(): void {
    this.#normals?.texture.dispose();
    this.#normals = undefined;
  }

  dispose(): void {
    this.#colours?.texture.dispose();
    this.#colours = undefined;
    this.#disposeNormals();
  }
}
