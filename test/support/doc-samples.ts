import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];

/** A page's fenced samples in these languages, in order. */
export function samplesOf(page: string, ...languages: string[]) {
  const blocks = [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)];
  return blocks.flatMap(([, language, code]) => (languages.includes(language) ? [{ language, code }] : []));
}
