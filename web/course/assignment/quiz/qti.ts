// An IMS QTI 2.1 content package: an item for each variant, and a test that draws one from each pool.
import { strToU8, zipSync } from 'fflate';
import katex from 'katex';
import { KATEX_OPTIONS } from '../../lesson/prose';
import { type Blank, type Markup, type Quiz, type QuizQuestion, toXml } from './question';
import { el, type Xml, xmlFile } from './xml';

const IMS = 'http://www.imsglobal.org/xsd';

function namespace(name: string, schema: string): Record<string, string> {
  return {
    xmlns: `${IMS}/${name}`,
    'xmlns:xsi': 'http://www.w3.org/2001/XMLSchema-instance',
    'xsi:schemaLocation': `${IMS}/${name} ${IMS}/${schema}`,
  };
}

const QTI = namespace('imsqti_v2p1', 'qti/qtiv2p1/imsqti_v2p1.xsd');

const tag = (name: string, ...children: Xml[]): Xml => el(name, {}, ...children);
const constant = (baseType: string, value: string | number): Xml =>
  el('baseValue', { baseType }, String(value));
const variable = (identifier: string): Xml => el('variable', { identifier });
const setScore = (value: Xml): Xml => el('setOutcomeValue', { identifier: 'SCORE' }, value);

function outcome(identifier: string, value: number): Xml {
  const start = tag('defaultValue', tag('value', String(value)));
  return el('outcomeDeclaration', { identifier, cardinality: 'single', baseType: 'float' }, start);
}

interface Response {
  readonly identifier: string;
  readonly baseType: string;
  readonly correct: string;
  /** Holds if the response is right. */
  readonly test: Xml;
}

function responseTo(blank: Blank, identifier: string): Response {
  if ('accepted' in blank) {
    const tests = blank.accepted.map((text) =>
      el<Xml>('stringMatch', { caseSensitive: 'false' }, variable(identifier), constant('string', text)),
    );
    return { identifier, baseType: 'string', correct: blank.accepted[0] ?? '', test: tag('or', ...tests) };
  }
  const { value, tolerance } = blank;
  const baseType = tolerance === 0 && Number.isInteger(value) ? 'integer' : 'float';
  const mode: Record<string, string> =
    tolerance === 0
      ? { toleranceMode: 'exact' }
      : { toleranceMode: 'absolute', tolerance: `${tolerance} ${tolerance}` };
  const test = el<Xml>('equal', mode, variable(identifier), constant(baseType, value));
  return { identifier, baseType, correct: String(value), test };
}

function mathMl(tex: string): Xml {
  const span = katex.renderToString(tex, { ...KATEX_OPTIONS, output: 'mathml', throwOnError: false });
  const [markup] = /<math.*<\/math>/s.exec(span) ?? [];
  if (markup === undefined) return tex;
  // KaTeX spells an operator such as mod in elements, where MathML 2 allows only text.
  const spelt = (inner: string): string => inner.replace(/<[^>]*>/g, '');
  return { markup: markup.replace(/(?<=<mo\b[^>]*>)<.*?(?=<\/mo>)/g, spelt) };
}

/** The item's file comes first, and then its pictures. */
function itemFiles(
  question: QuizQuestion,
  identifier: string,
  title: string,
  points: number,
): [string, string][] {
  const responses: Response[] = [];
  const pictures: [string, string][] = [];
  const write = (markup: readonly Markup[]): Xml[] =>
    toXml(markup, (special) => {
      if ('tex' in special) return mathMl(special.tex);
      if ('picture' in special) {
        const src = `${identifier}-${pictures.length + 1}.svg`;
        pictures.push([src, special.picture]);
        return el('img', { src, alt: special.alt });
      }
      const responseIdentifier = responses.length === 0 ? 'RESPONSE' : `RESPONSE_${responses.length + 1}`;
      responses.push(responseTo(special.blank, responseIdentifier));
      return el('textEntryInteraction', { responseIdentifier, expectedLength: 12 });
    });

  const body = write(question.body);
  if ('choices' in question) {
    const [response, correct] = ['RESPONSE', `choice${question.right}`];
    const test = tag('match', variable(response), constant('identifier', correct));
    responses.push({ identifier: response, baseType: 'identifier', correct, test });
    const choices = question.choices.map((choice, at) =>
      el<Xml>('simpleChoice', { identifier: `choice${at}` }, ...write(choice)),
    );
    body.push(
      el('choiceInteraction', { responseIdentifier: response, shuffle: 'true', maxChoices: 1 }, ...choices),
    );
  } else if (question.blank) body.push(tag('p', ...write([{ blank: question.blank }])));

  // The right responses are counted first, so that all of them give exactly the points.
  const count = responses.map(({ test }) =>
    tag(
      'responseCondition',
      tag('responseIf', test, setScore(tag('sum', variable('SCORE'), constant('float', 1)))),
    ),
  );
  const share = tag('divide', variable('SCORE'), constant('float', responses.length));
  const item = el<Xml>(
    'assessmentItem',
    { ...QTI, identifier, title, adaptive: 'false', timeDependent: 'false' },
    ...responses.map(({ identifier: name, baseType, correct }) =>
      el<Xml>(
        'responseDeclaration',
        { identifier: name, cardinality: 'single', baseType },
        tag('correctResponse', tag('value', correct)),
      ),
    ),
    outcome('SCORE', 0),
    outcome('MAXSCORE', points),
    tag('itemBody', ...body),
    tag(
      'responseProcessing',
      setScore(constant('float', 0)),
      ...count,
      setScore(tag('product', share, constant('float', points))),
    ),
  );
  return [[`${identifier}.xml`, xmlFile(item)], ...pictures];
}

export function qtiPackage({ id, title, pools }: Quiz): Uint8Array {
  const sections = pools.map(({ label, title: subject, points, variants }) => ({
    label,
    subject,
    items: variants.map((variant, index) => {
      const identifier = `${label}-${index + 1}-${id}`;
      const files = itemFiles(variant, identifier, `${label}, variant ${index + 1}`, points);
      return { identifier, href: `${identifier}.xml`, files };
    }),
  }));
  const items = sections.flatMap((section) => section.items);
  const test = el<Xml>(
    'assessmentTest',
    { ...QTI, identifier: `test-${id}`, title },
    outcome('SCORE', 0),
    el(
      'testPart',
      { identifier: 'part', navigationMode: 'nonlinear', submissionMode: 'simultaneous' },
      ...sections.map((section) =>
        el<Xml>(
          'assessmentSection',
          { identifier: section.label, title: `${section.label} ${section.subject}`, visible: 'true' },
          el('selection', { select: 1 }),
          ...section.items.map(({ identifier, href }) => el<Xml>('assessmentItemRef', { identifier, href })),
        ),
      ),
    ),
    tag('outcomeProcessing', setScore(tag('sum', el('testVariables', { variableIdentifier: 'SCORE' })))),
  );
  const manifest = el<Xml>(
    'manifest',
    { ...namespace('imscp_v1p1', 'qti/qtiv2p1/qtiv2p1_imscpv1p2_v1p0.xsd'), identifier: `manifest-${id}` },
    tag('metadata', tag('schema', 'QTIv2.1 Package'), tag('schemaversion', '1.0.0')),
    tag('organizations'),
    tag(
      'resources',
      el(
        'resource',
        { identifier: `test-${id}`, type: 'imsqti_test_xmlv2p1', href: 'test.xml' },
        el('file', { href: 'test.xml' }),
        ...items.map(({ identifier }) => el<Xml>('dependency', { identifierref: identifier })),
      ),
      ...items.map(({ identifier, href, files }) =>
        el<Xml>(
          'resource',
          { identifier, type: 'imsqti_item_xmlv2p1', href },
          ...files.map(([name]) => el<Xml>('file', { href: name })),
        ),
      ),
    ),
  );
  const files: [string, string][] = [
    ['imsmanifest.xml', xmlFile(manifest)],
    ['test.xml', xmlFile(test)],
    ...items.flatMap((item) => item.files),
  ];
  return zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
}
