// Moodle XML, as its importer (question/format/xml/format.php) reads it. Each pool is a category of the question bank.
import { strFromU8, strToU8 } from 'fflate';
import { type Blank, type Markup, type Quiz, type QuizQuestion, toXml } from './question';
import { el, type Xml, xmlFile, xmlText } from './xml';

const tag = (name: string, ...children: Xml[]): Xml => el(name, {}, ...children);
const named = (name: string, text: string): Xml => tag(name, tag('text', text));

/** No accepted text holds a character that a cloze's syntax or a short answer's wildcard would take. */
function cloze(blank: Blank): string {
  return 'value' in blank
    ? `{1:NUMERICAL:=${blank.value}:${blank.tolerance}}`
    : `{1:SHORTANSWER:${blank.accepted.map((text) => `=${text}`).join('~')}}`;
}

/** The HTML as text, and then the files that it shows. */
function html(markup: readonly Markup[]): Xml[] {
  const files: Xml[] = [];
  const nodes = toXml(markup, (special) => {
    if ('tex' in special) return `\\(${special.tex}\\)`;
    if ('blank' in special) return cloze(special.blank);
    const name = `picture${files.length + 1}.svg`;
    files.push(
      el('file', { name, path: '/', encoding: 'base64' }, btoa(strFromU8(strToU8(special.picture), true))),
    );
    return el('img', { src: `@@PLUGINFILE@@/${name}`, alt: special.alt });
  });
  return [tag('text', nodes.map(xmlText).join('')), ...files];
}

function responseOf(question: QuizQuestion): [type: string, ...parts: Xml[]] {
  if ('choices' in question) {
    const answers = question.choices.map((choice, at) =>
      el<Xml>('answer', { fraction: at === question.right ? 100 : 0, format: 'html' }, ...html(choice)),
    );
    return [
      'multichoice',
      tag('single', 'true'),
      tag('shuffleanswers', 'true'),
      tag('answernumbering', 'abc'),
      ...answers,
    ];
  }
  const { blank } = question;
  if (blank === undefined) return ['cloze'];
  const right = (text: string, ...more: Xml[]): Xml =>
    el('answer', { fraction: 100 }, tag('text', text), ...more);
  return 'value' in blank
    ? ['numerical', right(String(blank.value), tag('tolerance', String(blank.tolerance)))]
    : ['shortanswer', tag('usecase', '0'), ...blank.accepted.map((text) => right(text))];
}

/** A slash parts a category's path, unless it is doubled. The spaces keep it from a name's own, and are trimmed. */
function categoryPath(names: readonly string[]): string {
  return [
    '$course$',
    'top',
    ...names.map((name) => name.replaceAll('/', '//').replace(/^\/.*|.*\/$/s, ' $& ')),
  ].join('/');
}

export function moodleXml({ title, pools }: Quiz): string {
  const questions = pools.flatMap(({ label, title: subject, points, variants }): Xml[] => [
    el('question', { type: 'category' }, named('category', categoryPath([title, `${label} ${subject}`]))),
    ...variants.map((variant, index): Xml => {
      const [type, ...response] = responseOf(variant);
      return el(
        'question',
        { type },
        named('name', `${label}, variant ${index + 1}`),
        el('questiontext', { format: 'html' }, ...html(variant.body)),
        tag('defaultgrade', String(points)),
        ...response,
      );
    }),
  ]);
  return xmlFile(tag('quiz', ...questions.flatMap((question) => ['\n', question]), '\n'));
}
