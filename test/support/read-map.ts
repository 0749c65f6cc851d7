import { readFileSync } from 'node:fs';
import { readImage } from '../../src/core/image/read';

export const readBytes = (path: string) => new Uint8Array(readFileSync(path));
export const readMap = (path: string) => readImage(readBytes(path), path);
export const caseMapPath = (name: string) => `test/fixtures/maps/${name}`;
