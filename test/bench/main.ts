// `npm run bench` runs every suite; `npm run bench -- bake sprites` runs those named.
import { cpus } from 'node:os';
import type { Row } from './harness';

const suites = import.meta.glob<{ run(): AsyncIterable<Row> }>('./*.bench.ts');
const wanted = process.argv.slice(2);

console.log(`${cpus().length} cores (${cpus()[0].model}), Node ${process.version}. Browser figures are software GL.`);
for (const [file, load] of Object.entries(suites)) {
  const name = file.slice('./'.length, -'.bench.ts'.length);
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n### ${name}\n\n| What | normal-lab | Compared with | Target |\n| --- | --- | --- | --- |`);
  for await (const row of (await load()).run()) {
    console.log(`| ${row.what} | ${row.ours} | ${row.rival ?? ''} | ${row.target ?? ''} |`);
  }
}
