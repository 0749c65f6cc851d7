export * from './library/images';
export * from './library/baking';
export * from './library/sculpt';
export * from './library/diagnosis';
export * from './library/compression';
export * from './library/export';
export * from './library/grazing';
