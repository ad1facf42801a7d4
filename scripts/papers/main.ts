// Counts every figure on the hardware model, then writes the app's data and the docs page.
import { readFile, writeFile } from 'node:fs/promises';
import { REPORT_FILE } from '../../web/pages/papers/report';
import { ModelStore } from '../../web/sim/models';
import { buildReport } from './build';
import { DOCS_FILE, markdownOf } from './markdown';
import { hardwareMeter } from './measure';

const report = await buildReport(hardwareMeter(new ModelStore((file) => readFile(`public/models/${file}`))));
await writeFile(`public/${REPORT_FILE}`, `${JSON.stringify(report, undefined, 1)}\n`);
await writeFile(DOCS_FILE, await markdownOf(report));
console.log(`Wrote public/${REPORT_FILE} and ${DOCS_FILE}.`);
