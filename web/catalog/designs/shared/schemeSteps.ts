import { mod } from '../../../math/field';
import type { Moment, Question, Slip, Step } from '../../explanation';
import { additionText, question, reductionSlips, scalingQuestion } from './phrases';
import {
  digitsOf,
  digitText,
  digitValue,
  firstLoopCycle,
  type Move,
  multiplesOf,
  namesOf,
  radixOf,
  type Scheme,
  subtracting,
  windowText,
} from './scheme';

type Words = Omit<Step, 'lines'>;

export function moveLine(scheme: Scheme, move: Move): string {
  if (move.kind === 'scale') return `R${move.to} ← ${move.factor}·${namesOf(scheme).label(move.from)} mod p`;
  if (move.kind === 'add') return 'z ← z + R2 mod p';
  return move.kind === 'keep' ? `R${move.to} ← z` : 'z ← 0';
}

function moveSentence(moment: Moment, move: Move): string {
  const { next, show } = moment;
  if (move.kind === 'clear') return 'z is cleared for the loop.';
  if (move.kind === 'add')
    return `${additionText(moment, 'u_add')}, so z becomes ${move.makes}x ≡ ${show(next('z_q'))}.`;
  const value = show(next(`r${move.to}_q`));
  return move.kind === 'keep'
    ? `R${move.to} takes ${move.to}x ≡ ${value} from z.`
    : `R${move.to} takes ${move.to}x ≡ ${value} from a doubler.`;
}

function moveQuestions(scheme: Scheme, moment: Moment, move: Move): Question[] {
  const { now, next, p } = moment;
  const { label, signal } = namesOf(scheme);
  if (move.kind === 'scale') {
    const source = { name: label(move.from), value: now(signal(move.from)), factor: move.factor };
    return [scalingQuestion(moment, label(move.to), next(signal(move.to)), source)];
  }
  if (move.kind === 'add') {
    return [question('z', next('z_q'), 'Add R2 to z, then reduce.', reductionSlips(now('u_add.raw'), p))];
  }
  if (move.kind === 'clear') return [];
  const late = { value: next('z_q'), hint: 'Registers change together, so z is read before its own change.' };
  return [question(label(move.to), next(signal(move.to)), 'It is a plain copy of z.', [late])];
}

export function preparationWords(scheme: Scheme, moment: Moment, moves: readonly Move[]): Words {
  return {
    sentence: moves.map((move) => moveSentence(moment, move)).join(' '),
    prompt: `The multiples of x are being prepared: ${moves.map((move) => moveLine(scheme, move)).join(', ')}.`,
    questions: moves.flatMap((move) => moveQuestions(scheme, moment, move)),
  };
}

export function boothRule({ bitsEach }: Scheme): string {
  return bitsEach === 2 ? '−2a + b + c' : '−4a + 2b + c + e';
}

function accumulatorQuestion(scheme: Scheme, moment: Moment): Question {
  const { now, next, p } = moment;
  const { signal, v, window } = namesOf(scheme);
  const radix = radixOf(scheme);
  const augend = now('u_add.a_i');
  const term = subtracting(scheme, moment) ? -now(v) : now(v);
  const unit = scheme.bitsEach === 1 ? 'bit' : 'digit';
  const recode = `Recode the window as ${boothRule(scheme)}.`;
  const slips: Slip[] = reductionSlips(augend + term, p);
  const slip = (value: bigint, hint: string): void => void slips.push({ value: mod(value, p), hint });

  if (!scheme.parallel) {
    const z = now('z_q');
    slip(z + term, `z is multiplied by ${radix} before anything is added.`);
    slip((z + term) * BigInt(radix), `The order matters: multiply z by ${radix} first, and add afterwards.`);
    slips.push({ value: z * BigInt(radix) + term, hint: 'Both steps reduce modulo p.' });
  }
  slip(augend, `This ${unit} is not zero, so a multiple of x comes in.`);
  if (scheme.booth) {
    slip(augend - term, "Check the sign: the digit is negative when the window's top bit is set.");
    slip(augend + (now(window) >> 1n) * now(signal(1)), `That reads the bits as a plain digit. ${recode}`);
  }
  if (scheme.parallel) {
    slip(
      augend + term * BigInt(radix),
      'The adder reads the multiple as it stands now, before it is scaled.',
    );
    slip(augend * BigInt(radix) + term, 'In this design the multiples are scaled, and z is not.');
  }
  for (const k of multiplesOf(scheme)) {
    const multiple = term < 0n ? -now(signal(k)) : now(signal(k));
    slip(augend + multiple, `That adds the wrong multiple. Read this cycle's ${unit} of y again.`);
  }

  const steps = [
    scheme.booth ? recode : `Read the ${scheme.parallel ? 'lowest' : 'highest'} unused ${unit} of y.`,
    scheme.parallel ? '' : `Multiply z by ${radix} modulo p.`,
    `${scheme.booth ? 'Add or subtract' : 'Add'} the multiple that the ${unit} picks, and reduce.`,
  ];
  return question('z', next('z_q'), steps.filter(Boolean).join(' '), slips);
}

export function loopWords(scheme: Scheme, moment: Moment): Words {
  const { now, next, show, cycle } = moment;
  const { label, signal, v, select, scaled } = namesOf(scheme);
  const radix = radixOf(scheme);
  const done = cycle - firstLoopCycle(scheme);
  const digit = scheme.parallel ? done : digitsOf(scheme, moment).count - 1 - done;
  const place = `${scheme.booth ? 'Window' : scheme.bitsEach === 1 ? 'Bit' : 'Digit'} ${digit} of y`;
  const bits = `${windowText(scheme)(moment)}${scheme.bitsEach === 1 ? '' : '₂'}`;
  const reading = `${place} is ${bits}${scheme.booth ? `, or ${digitText(scheme, moment)}` : ''}`;
  const picked = Number(now(select));
  const scaling = scheme.parallel ? '' : `${radix}z mod p = ${show(now(scaled))}. `;
  const choice =
    picked === 0
      ? `${reading}, so nothing is added: z ${scheme.parallel ? 'stays' : 'becomes'} ${show(next('z_q'))}.`
      : `${reading}, which picks ${label(picked)} = ${show(now(v))}. ` +
        `${additionText(moment, 'u_add', subtracting(scheme, moment))}, so z becomes ${show(next('z_q'))}.`;
  const first = { name: 'R1', value: now(signal(1)), factor: radix };
  return {
    sentence: `${scaling}${choice}${scheme.parallel ? ` Meanwhile each R is multiplied by ${radix}.` : ''}`,
    prompt: `${place} is ${bits}. What will ${scheme.parallel ? 'z and R1' : 'z'} hold after the edge?`,
    questions: [
      accumulatorQuestion(scheme, moment),
      ...(scheme.parallel ? [scalingQuestion(moment, 'R1', next('r1_q'), first)] : []),
    ],
    digit,
    digitValue: digitValue(scheme, moment),
  };
}
