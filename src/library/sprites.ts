export { bakeSprites } from '../core/sprites/bake';
export type { SpriteModel } from '../core/sprites/model';
export type { BakedSheet } from '../core/sprites/pages';
export { readSpriteModel } from '../core/sprites/read-model';
export type { SpriteBakeOptions } from '../core/sprites/schema';
export { box, cylinder, modelFromShapes, type Shape, type ShapeModel, sphere } from '../core/sprites/shapes';
export { writeSpriteSheet } from '../core/sprites/write-sheet';
