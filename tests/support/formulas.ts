import { expect } from 'vitest';
import { runFormulaPage } from '../../cli/pages/formula';
import { formatLink, parseLink } from '../../web/config/link';
import { models } from './hardware';

export function run(op3, inputs = [], fields = {}) {
  const given = Object.fromEntries([...inputs].map(([name, value]) => [`in.${name}`, String(value)]));
  return runFormulaPage(parseLink(formatLink('formula', { op3, ...given, ...fields })).fields, models);
}

function power(base, exponent, p) {
  if (exponent === 0n) return 1n;
  return (power((base * base) % p, exponent / 2n, p) * (exponent % 2n ? base : 1n)) % p;
}

/** An interpreter of three-operand text that shares nothing with the product. Inputs are drawn as they are read. */
function interpret(text, p, random) {
  const [inputs, values, unread] = [new Map(), new Map(), new Set()];
  const valueOf = (word) => {
    if (/^\d*$/.test(word)) return BigInt(word);
    unread.delete(word);
    if (!values.has(word) && !inputs.has(word)) inputs.set(word, 1n + random(p - 1n));
    return values.get(word) ?? inputs.get(word);
  };
  for (const line of text.trim().split('\n')) {
    const [, name, left, sign, right] = /^(\w+) = (\w*)([-+*/^]?)(\w*)$/.exec(line);
    const [u, v] = [valueOf(left), valueOf(right)];
    if (sign === '/' && v % p === 0n) return undefined;
    const signs = {
      '': () => u,
      '+': () => u + v,
      '-': () => u - v,
      '*': () => u * v,
      '^': () => u ** v,
      '/': () => u * power(v, p - 2n, p),
    };
    values.set(name, ((signs[sign]() % p) + p) % p);
    unread.add(name);
  }
  const outputs = [...values].filter(([name]) => unread.has(name) || /^[XYZT][345]$/.test(name));
  return { inputs, outputs: new Map(outputs) };
}

/** Runs a formula on the core and in the interpreter. It gives nothing if the formula divides by zero. */
export async function expectAgreement(text, p, random, fields) {
  const truth = interpret(text, p, random);
  if (!truth) return undefined;
  const report = await run(text, truth.inputs, { p: String(p), ...fields });
  expect(new Map(Object.entries(report.result)), `${text}\nmod ${p} on ${fields.design}`).toEqual(
    truth.outputs,
  );
  return report;
}
