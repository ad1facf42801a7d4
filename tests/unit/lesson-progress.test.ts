import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { isSolved, questionsOf } from '../../web/course/marking';

const [PROGRESS, FILES] = ['fieldscope.progress.v1', 'fieldscope.lessons.v1'];
const question = (answer) => `\`\`\`question\nask: How many?\nanswer: ${answer}\n\`\`\`\n`;
const file = (title) =>
  `---\nformat: 1\ntitle: ${title}\n---\n## [A](#/core)\n${question(1)}## B\n${question(2)}`;

/** The library, as a browser with this in its storage starts it. */
async function browserWith(items = {}) {
  const texts = new Map(Object.entries(items).map(([key, value]) => [key, JSON.stringify(value)]));
  vi.stubGlobal('localStorage', {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
  });
  vi.stubGlobal('addEventListener', () => undefined);
  vi.resetModules();
  return {
    ...(await import('../../web/features/lesson/library')),
    stored: (key) => JSON.parse(texts.get(key)),
  };
}
afterEach(() => vi.unstubAllGlobals());

test('two questions with one wording have a mark each', async () => {
  const { addOwnLesson, noteSolved, stored } = await browserWith();
  const questions = questionsOf(addOwnLesson(file('Lab')).lesson);
  noteSolved('own-lab', questions[1].key);
  expect(questions.map((each) => isSolved(each, stored(PROGRESS)[0].solved))).toEqual([false, true]);
});

test('the first release’s marks all stay', async () => {
  const { lessonIn, scoreOf } = await browserWith();
  const sample = (name) => readFileSync(`tests/support/released/${name}`, 'utf8');
  const [, progress] = JSON.parse(sample('storage.json'))[PROGRESS];
  expect(scoreOf(lessonIn({ text: sample('lesson-format-1.md') }), progress)).toEqual({ right: 2, of: 2 });
  expect(scoreOf(lessonIn({ text: file('Lab') }), { solved: ['How many?'] })).toEqual({ right: 2, of: 2 });
});

test('“Lab 1-2” leaves the first release’s “Lab 1.2” its file and its progress', async () => {
  const progress = { step: 2, reachedEnd: true, solved: ['How many?'] };
  const { addOwnLesson, stored } = await browserWith({
    [FILES]: [{ id: 'own-lab-1-2', text: file('Lab 1.2') }],
    [PROGRESS]: [{ id: 'own-lab-1-2', ...progress }],
  });
  expect(addOwnLesson(file('Lab 1-2'))).toMatchObject({ isReplacement: false, rival: undefined });
  expect(stored(FILES)).toEqual([
    { id: 'own-lab-1.2', text: file('Lab 1.2') },
    { id: 'own-lab-1-2', text: file('Lab 1-2') },
  ]);
  expect(stored(PROGRESS)).toEqual([{ id: 'own-lab-1.2', ...progress }]);
});

test('a released link opens its lesson, and only the same title replaces one', async () => {
  const { addOwnLesson, findFile, stored } = await browserWith();
  addOwnLesson(file('Lab 1.2'));
  expect(findFile('own-lab-1-2', stored(FILES)).id).toBe('own-lab-1.2');
  expect(['C', 'C++', 'c++'].map((title) => addOwnLesson(file(title)))).toMatchObject([
    { isReplacement: false },
    { isReplacement: false, rival: 'C' },
    { isReplacement: true },
  ]);
  expect(stored(FILES).map(({ id }) => id)).toEqual(['own-lab-1.2', 'own-c', 'own-c~2']);
});

test('an answer that was shown first earns no mark, until the lesson is started again', async () => {
  const { addOwnLesson, forgetProgress, noteShown, noteSolved, stored } = await browserWith();
  const [first, second] = questionsOf(addOwnLesson(file('Lab')).lesson);
  noteShown('own-lab', first);
  expect([first, second].map(({ key }) => noteSolved('own-lab', key))).toEqual([false, true]);
  noteShown('own-lab', second);
  expect(stored(PROGRESS)).toMatchObject([{ solved: [second.key], shown: [first.key] }]);
  forgetProgress('own-lab');
  expect(noteSolved('own-lab', first.key)).toBe(true);
});
