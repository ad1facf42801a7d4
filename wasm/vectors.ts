// Verilator writes wide logic as one statement a word. Left to itself, the compiler groups them from any
// word on, and a vector load stalls unless it matches one earlier store. Here groups start at multiples of four.
const NAME = String.raw`[\w.]+(?:\[\d+U\])?`;
const WORD = new RegExp(String.raw`(${NAME})\[(\d+)U\](?!\[)`, 'g');
const STATEMENT = String.raw`${NAME}\[\d+U\]\s*=[^;=]*;`;
const RUN = new RegExp(String.raw`(?<=[;{}]\s*)(?:${STATEMENT}\s*){4,}`, 'g');
/** What means the same on a vector as on each of its words. */
const LANE_WISE = /^(?:#|(?:0x[\da-f]+|\d+)U|[()|&^~]|(?:<<|>>)(?=0x|\d))+$/;

const DECLARATION = /(VlUnpacked<)?VlWide<\d+>\/\*[^*]*\*\/(?:, \d+>)? (\w+)|VL_(?:IN|OUT)W\((\w+)/g;

/** The wide values, since an array of narrow ones is indexed alike. An array of wide ones is listed as `name[]`. */
function wideNames(source: string): Set<string> {
  const declared = [...source.matchAll(DECLARATION)];
  return new Set(declared.map(([, array, name, port]) => port ?? `${name}${array ? '[]' : ''}`));
}

interface Statement {
  readonly text: string;
  readonly target: string;
  readonly word: number;
  readonly value: string;
  /** The value with each word named by its distance from the target's, if all of it is lane-wise. */
  readonly shape: string | undefined;
}

function statementOf(text: string, wide: ReadonlySet<string>): Statement {
  const [, target = '', index = '', value = ''] = /^(.*?)\[(\d+)U\]\s*=([^]*)$/.exec(text) ?? [];
  const word = Number(index);
  const bare = value.replaceAll(/\s/g, '');
  const isWide = [...text.replaceAll(/\s/g, '').matchAll(WORD)].every(([, name = '']) =>
    wide.has(name.replace('vlSelfRef.', '').replace(/\[\d+U/, '[')),
  );
  const shape =
    isWide && LANE_WISE.test(bare.replaceAll(WORD, '#'))
      ? bare.replaceAll(
          WORD,
          (_, name: string, from: string) => `wordsAt<# + ${Number(from) - word}>(${name})`,
        )
      : undefined;
  return { text, target, word, value, shape };
}

/** One store for four statements, if at least three have one shape. The odd one, at a value's end, keeps its own. */
function vectorStore(group: readonly Statement[]): string | undefined {
  const [first, second] = group;
  if (!first || !second || group.length < 4 || first.word % 4 !== 0) return undefined;
  const { target, word } = first;
  const { shape } = second;
  const isInOrder = group.every((each, lane) => each.target === target && each.word === word + lane);
  // A later statement would no longer see what an earlier one wrote.
  const readsTarget = group.some(({ value }) => value.includes(target.replace(/\[.*/, '')));
  const odd = group.filter((each) => each.shape !== shape);
  if (!isInOrder || readsTarget || !shape?.includes('#') || odd.length > 1) return undefined;
  const lanes = odd.reduce(
    (vector, each) => `withLane<${each.word - word}>(${vector}, ${each.value})`,
    shape.replaceAll('#', String(word)),
  );
  return `storeWords<${word}>(${target}, ${lanes})`;
}

/** Turns wide logic in some generated C++ into calls of the vector functions of wide.h. */
export function withVectors(source: string, header: string): string {
  const wide = wideNames(header + source);
  return source.replaceAll(RUN, (run) => {
    const statements = run
      .split(';')
      .slice(0, -1)
      .map((text) => statementOf(text.trim(), wide));
    let code = '';
    for (let at = 0; at < statements.length;) {
      const store = vectorStore(statements.slice(at, at + 4));
      code += `${store ?? statements[at]?.text};\n`;
      at += store ? 4 : 1;
    }
    return code;
  });
}
