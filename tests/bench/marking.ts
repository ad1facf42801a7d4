// A class of 300, each with its own variants all answered, marked by the command line and by the page.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import path from 'node:path';
import { csvParse } from 'd3-dsv';
import { readRecords } from '../../cli/data';
import { localModels } from '../../scripts/localModels';
import { servicesOn } from '../../web/course/assignment/service';
import { PINNED, rightAnswers, sample, submissionText } from '../support/assignments';

const [STUDENTS, MOST_SECONDS] = [300, 60];
const COPY = `${PINNED}/marking-copy.json`;

async function timed(measure, mark) {
  const start = performance.now();
  const fullMarks = await mark();
  const seconds = (performance.now() - start) / 1000;
  return {
    measure: `Marking ${STUDENTS} submissions ${measure}`,
    result: `${seconds.toFixed(1)} s at a load of ${loadavg()[0].toFixed(1)}, ${fullMarks} with full marks`,
    target: `under ${MOST_SECONDS} s, all with full marks`,
    met: seconds < MOST_SECONDS && fullMarks === STUDENTS,
  };
}

export async function* markingBenchmarks(browser, base) {
  const folder = mkdtempSync(path.join(tmpdir(), 'fieldscope-class-'));
  const page = await browser.newPage({ serviceWorkers: 'block' });
  try {
    const services = servicesOn(localModels, () => readRecords('public'));
    const files = [];
    for (let number = 1; number <= STUDENTS; number++) {
      const [id, file] = [`s${number}`, path.join(folder, `${number}.json`)];
      writeFileSync(
        file,
        submissionText(sample, id, `Student ${number}`, await rightAnswers(sample, id, services)),
      );
      files.push(file);
    }
    yield await timed('on the command line', () => {
      const csv = execFileSync(process.execPath, ['dist/cli.js', 'mark', COPY, folder], { stdio: 'pipe' });
      return csvParse(String(csv)).filter((row) => row.total === row.out_of).length;
    });

    await page.goto(`${base}#/assignment?tab=mark`);
    const input = page.locator('input[type=file]');
    await input.waitFor({ state: 'attached' });
    yield await timed('on the page', async () => {
      await input.setInputFiles([COPY, ...files]);
      await page.getByText(`${STUDENTS} students marked`).waitFor({ timeout: 5000 * MOST_SECONDS });
      const totals = await page.locator('td[data-column^="Total"]').allTextContents();
      return totals.filter((total) => total === '12').length;
    });
  } finally {
    await page.close();
    rmSync(folder, { recursive: true });
  }
}
