import { readdirSync, readFileSync } from 'node:fs';
import { Evaluator } from '../../web/course/figures/evaluator';
import { parseLesson } from '../../web/course/lesson/parse';
import { pageRecords } from './explore';
import { models } from './hardware';

export const records = pageRecords();

const evaluator = new Evaluator(models);
export const evaluate = (expression) => evaluator.evaluate(expression, async () => records);

export const course = readdirSync('web/lessons').map((file) => ({
  id: file.replace(/^\d+-|\.md$/g, ''),
  lesson: parseLesson(readFileSync(`web/lessons/${file}`, 'utf8')),
}));

/** A lesson file whose body starts on line 8, within its first step. */
export const lessonFile = (body) =>
  `---\nformat: 1\ntitle: My lesson\n---\n[toy]: #/multiplier?design=r2im&p=23&x=17&y=13\n\n## [First](toy&t=2)\n${body}\n`;
