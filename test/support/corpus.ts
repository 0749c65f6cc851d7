import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Third-party test files stay outside the repository, in a folder beside it. */
const REFERENCE_FOLDER = resolve(process.env.NORMAL_LAB_REFERENCE ?? '../shared');

export const hasCorpus = existsSync(resolve(REFERENCE_FOLDER, 'corpus/expected.json'));
if (!hasCorpus) console.warn('Skipping the tests over third-party files: set NORMAL_LAB_REFERENCE to their folder.');

export const referencePath = (path: string) => resolve(REFERENCE_FOLDER, path);
export const corpusPath = (path: string) => referencePath(`corpus/${path}`);

/** The expected answers by file, or nothing where the corpus is absent. */
export const corpusFiles = hasCorpus ? JSON.parse(readFileSync(corpusPath('expected.json'), 'utf8')).files : {};
