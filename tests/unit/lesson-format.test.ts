import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matches } from '../../web/course/figures/answer';
import { figureOf } from '../../web/course/figures/figure';
import { parseLesson } from '../../web/course/lesson/parse';
import { lessonFile } from '../support/course';

const question = (lines) => lessonFile(`\`\`\`question\n${lines}\n\`\`\``);
const nestedList = (depth) =>
  Array.from({ length: depth }, (_, level) => `${'  '.repeat(level)}- a`).join('\n');

test('a step changes the keys of a named link, and one without a link keeps the last', () => {
  const text = `\ufeff${lessonFile('## [Second](here&x=2^3+1)\n## Third')}`.replaceAll('\n', '\r\n');
  const { steps } = parseLesson(text);
  expect(steps.map(({ title }) => title)).toEqual(['First', 'Second', 'Third']);
  expect(steps[2].link).toEqual({
    page: 'multiplier',
    fields: { design: 'r2im', p: '23', x: '2^3+1', y: '13', t: '2' },
  });
});

// Text that YAML would read as a comment, a mapping, a list, a quotation, an alias, a tag or another type.
const word = fc.oneof(
  fc.constantFrom(
    ...`# a: : - ? | > [a] {a} "a" 'a' ' " &a *a !a % @ \` \\n ~ null no 0x0f 1e3 --- ... é`.split(' '),
  ),
  fc.stringMatching(/^[!-~]{1,6}$/),
);
const gap = fc.constantFrom(' ', '  ', '\t', '\u00a0');
const wrap = fc.constantFrom('\n ', ' \n    ', '\n\t', '\n\n  ');
/** A value as it is written, and as it reads: a gap stays as it is, and a wrapped line joins with one space. */
const value = fc
  .tuple(
    word,
    fc.array(
      fc.tuple(
        fc.oneof(gap, wrap),
        word.filter((each) => each !== '---'),
      ),
      { maxLength: 6 },
    ),
  )
  .map(([first, rest]) => ({
    written: first + rest.flat().join(''),
    read: first + rest.map(([space, next]) => (space.includes('\n') ? ' ' : space) + next).join(''),
  }));
const heading = fc.record({
  title: value,
  summary: value,
  keys: fc.shuffledSubarray(['format', 'title', 'summary', 'minutes'], { minLength: 4 }),
  colon: fc.constantFrom(':', ': ', ':\t  '),
  fence: fc.constantFrom('---', '--- ', '  ---'),
  newline: fc.constantFrom('\n', '\r\n', '\r'),
});

test('a heading of format 1 is literal text, and a fault after it has its own line', () => {
  const property = fc.property(heading, ({ title, summary, keys, colon, fence, newline }) => {
    const values = { format: '1', title: title.written, summary: summary.written, minutes: '0x0f' };
    const head = [fence, ...keys.map((key) => key + colon + values[key])].join('\n');
    const file = (extra) => `${head}\n${extra}${fence}\n## [A](#/core)\n`.replaceAll('\n', newline);
    expect(parseLesson(file(''))).toMatchObject({ title: title.read, summary: summary.read, minutes: 15 });
    const line = head.split('\n').length + 1;
    expect(() => parseLesson(file('title: B\n'))).toThrow(`Line ${line}: “title:” is given twice`);
    expect(() => parseLesson(file('# note\n'))).toThrow(`Line ${line}: “# note” must start with`);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

const ASKED = ['ask: A', 'answer: 1', 'why: secret'];

test.each([
  ['```Question', ...ASKED, '```'],
  ['```', ...ASKED, '```'],
  ['~~~quiz', ...ASKED.map((row) => row[0].toUpperCase() + row.slice(1)), '~~~'],
  ['- item', ...['```question', ...ASKED, '```'].map((row) => `  ${row}`)],
  ['```question', ...ASKED, '```'].map((row) => `> ${row}`),
])('a question that starts %s never prints its answer', (...rows) => {
  const [{ prose, questions }] = parseLesson(lessonFile(rows.join('\n'))).steps;
  expect(questions).toMatchObject([{ ask: ['A'], why: ['secret'] }]);
  expect(JSON.stringify(prose)).not.toMatch(/secret|blockquote/);
});

test('a check inside a list is checked', () => {
  expect(parseLesson(lessonFile('- a\n  ```CHECK\n  1 < 2\n  ```')).uses.claims).toMatchObject([
    { line: 10 },
  ]);
});

test('a list keeps its first number, and may be twelve deep', () => {
  expect(parseLesson(lessonFile('3. a\n4. b')).steps[0].prose).toMatchObject([{ tag: 'ol', start: 3 }]);
  expect(JSON.stringify(parseLesson(lessonFile(nestedList(12))).steps[0].prose).match(/"ul"/g)).toHaveLength(
    12,
  );
});

test('no-break spaces do for ordinary ones in steps, figures and choices', () => {
  const body = '## B\n`= toy result + 1`\n```question\nask: A\nchoice: B | yes\nchoice: C | 1 > 2\n```';
  expect(parseLesson(lessonFile(body.replaceAll(' ', '\u00a0')))).toEqual(parseLesson(lessonFile(body)));
});

test('HTML stays text', () => {
  const html = '<script>alert(1)</script>';
  expect(parseLesson(lessonFile(`${html}\n\nA <b>word`)).steps[0].prose).toEqual([
    html,
    { kind: 'element', tag: 'p', children: ['A ', '<b>', 'word'] },
  ]);
});

test.each([
  ['Hello', 'Line 1: A lesson starts with'],
  ['---\ntitle: A\n---', 'Line 1: The heading needs the line “format: 1”'],
  ['---\nnew: A\nformat: 2\n---', 'Line 3: Unknown format “2”'],
  ['---\nformat: 1\n---', 'Line 1: The heading needs a “title:”'],
  ['---\nformat: 1\ntitel: A\n---', 'Line 3: “titel: A” must start with'],
  ['---\nformat: 1\ntitle: A\nminutes: 0\n---', 'Line 4: minutes'],
  ['---\nformat: 1\ntitle: A\n---', 'Line 4: There is no step'],
  ['---\nformat: 1\ntitle: A\n---\n\nWords', 'Line 6: Text belongs in a step'],
  ['---\nformat: 1\ntitle: A\n---\n## No link', 'Line 5: Write a step as'],
  [lessonFile('[a](javascript:alert(1))'), 'Line 8: “javascript:alert(1)” is not allowed'],
  [lessonFile('<data:text/html,a>'), 'Line 8: “data:text/html,a” is not allowed'],
  [lessonFile('[a](//example.org)'), 'Line 8: “//example.org” is not a link to a page'],
  [lessonFile('[a]: javascript:alert(1)'), 'Line 8: “javascript:alert(1)” is not a link'],
  [lessonFile('![a](https://example.org/a.png)'), 'Line 8: A lesson cannot hold images'],
  [lessonFile('[a](#/lesson)'), 'Line 8: A lesson cannot open the list'],
  [lessonFile('[a](#/cpu)'), 'Line 8: Unknown page'],
  [lessonFile('[a](term:nothing)'), 'Line 8: The glossary has no term'],
  [lessonFile('One\ntwo $\\frac{1$'), 'Line 9: The mathematics'],
  [lessonFile('$\\def\\a{\\a}\\a$'), 'Line 8: The mathematics'],
  [lessonFile('`= toy colour`'), 'Line 8: Unknown quantity “colour”'],
  [lessonFile('`= toy signal z_q`'), 'Line 8: A signal takes'],
  [lessonFile('`= toy cycles double`'), 'Line 8: “double” cannot follow cycles'],
  [lessonFile('`= #/core runs`'), 'Line 8: runs takes a block’s name'],
  [lessonFile('`= #/explore area`'), 'Line 8: Figures come from'],
  [lessonFile('```check\n\ntoy result\n```'), 'Line 10: “toy result” must be two figures'],
  [question('answer: 1'), 'Line 8: A question needs an “ask:”'],
  [question('ask: A\nchoice: B | yes'), 'Line 8: A question needs either'],
  [question('ask: A\nask: B'), 'Line 10: “ask:” is given twice'],
  [question('ask: A\nchoice: B\nchoice: C'), 'Line 10: Write a choice as'],
  [question('ask: A\nanswer: 1\nslip: 2'), 'Line 11: Write a slip as'],
  [question('ask: A\nanswer: 1\nhint: ![a](b)'), 'Line 11: A lesson cannot hold images'],
  [lessonFile(`\`= ${'1 + '.repeat(8)}1\``), 'Line 8: A figure may have 8 terms'],
  [lessonFile(`${'>'.repeat(20)} a`), 'Line 8: Lists, quotations and emphasis may be 12'],
  [lessonFile(`${'- '.repeat(1900)}a\n\n`.repeat(16)), 'Line 8: Lists, quotations and emphasis may be 12'],
  [lessonFile(nestedList(13)), 'Line 20: Lists, quotations and emphasis may be 12'],
  [lessonFile(nestedList(200).replaceAll('\n', '\n\n')), 'may be 12 levels'],
  [question(`ask: ${'1. '.repeat(1000)}a\nanswer: 1`), 'Line 9: Lists, quotations and emphasis may be 12'],
  [
    lessonFile('\n    ```question\n    ask: A\n    answer: 1\n    ```'),
    'Line 9: This block would be shown as text',
  ],
  [lessonFile('['.repeat(5000)), 'Line 8: A paragraph may have 4000'],
  [lessonFile('## A\n'.repeat(40)), 'Line 47: A lesson may have 40 steps'],
  [lessonFile('`= 1`\n'.repeat(301)), 'Line 308: A lesson may have 300 figures'],
  [lessonFile('é\n\n'.repeat(17_000)), 'A lesson may be up to 64 KB'],
])('refusal %# names the fault', (text, message) => expect(() => parseLesson(text)).toThrow(message));

test('an answer may be typed in any usual way, and a measured one may be 5 % out', () => {
  const accepted = (figure, texts) => texts.filter((text) => matches(text, figure));
  const whole = ['12345', '12,345', ' 12 345 ', '0x3039'];
  expect(accepted(figureOf(12345n, []), [...whole, '12346'])).toEqual(whole);
  expect(accepted(figureOf(1.38, []), ['1.38', '1,4', '1.4 times', '1.5', '1.3'])).toEqual([
    '1.38',
    '1,4',
    '1.4 times',
  ]);
  expect(accepted({ amount: 5n, base: 'bin' }, ['0101', '0b101', '5', '110'])).toEqual([
    '0101',
    '0b101',
    '5',
  ]);
  expect(accepted({ text: '(6, 3)' }, ['6,3', '( 6, 3 )', '(3, 6)'])).toEqual(['6,3', '( 6, 3 )']);
  expect(() => matches(' ', figureOf(1n, []))).toThrow('Type your answer');
  expect(() => matches('fast', figureOf(1.5, []))).toThrow('must be a number');
});
