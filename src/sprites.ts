export { type Atlas, parseAtlas } from './core/sprites/atlas';
export { directionFacing, pictureToGround, worldToPicture, worldToScreen } from './core/sprites/camera';
export { createSpriteSheet, type PageImages } from './core/sprites/own-sheet';
export { loadSpriteSheet, readSpriteSheet } from './core/sprites/read-sheet';
export * from './core/sprites/scene';
export type { OwnSheetOptions } from './core/sprites/schema';
export { frameIndex, type SpriteFrame, type SpriteSheet } from './core/sprites/sheet';
export * from './library/sprites';
export * from './render/sprites/renderer';
