// A lesson as slides. Each press of a clicker takes the first of these that is left: the rest of the text, the page's
// run, each question and then its answer, the next step. Back undoes them in turn.
import { type RefObject, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { pageTour } from '../../features/playback/tour';
import { type Direction, useClicker } from '../../ui/shortcuts';
import { useLatest } from '../../ui/useLatest';

export type QuestionStage = 'asked' | 'answered';

interface Slides {
  /** Another object for each step that is opened. */
  readonly step: object;
  readonly isPresenting: boolean;
  /** The step is about one block, so the run is not followed out of it. */
  readonly isOneBlock: boolean;
  /** For each question, whether its answer has been seen. */
  readonly seen: readonly boolean[];
  /** The text, which may be longer than its box. */
  readonly prose: RefObject<HTMLElement | null>;
  /** Opens the step on that side, and tells whether there is one. */
  readonly turn: (direction: Direction) => boolean;
  /** Called when a press is about the lesson's own panel, which must then be in sight. */
  readonly unfold: () => void;
}

/** `end` goes to the end of a step, which is where Back enters it. */
type Press = Direction | 'end';

/** The share of the text's box that one press scrolls, so that a line is seen twice rather than cut. */
const PAGE_SHARE = 0.8;

/** A page that is still loading has no `main` on show, or one that says so. */
function isPageReady(): boolean {
  return [...document.querySelectorAll<HTMLElement>('main')].some(
    (main) => getComputedStyle(main).display !== 'none' && main.dataset.freshness !== 'updating',
  );
}

function scrollPage(box: HTMLElement | null, direction: Direction): boolean {
  if (box === null) return false;
  const hidden = direction === 'next' ? box.scrollHeight - box.clientHeight - box.scrollTop : box.scrollTop;
  // No more than the box's padding is not worth a press.
  if (hidden <= parseFloat(getComputedStyle(box).paddingBottom) + 1) return false;
  const before = box.scrollTop;
  box.scrollTop += (direction === 'next' ? 1 : -1) * PAGE_SHARE * box.clientHeight;
  return box.scrollTop !== before;
}

function moveInRun(press: Press, isOneBlock: boolean): boolean {
  const tour = pageTour();
  if (tour === undefined) return false;
  const [stops, now] = [tour.stops(isOneBlock), tour.now()];
  const stop = {
    next: stops.find((place) => place > now),
    previous: stops.findLast((place) => place < now),
    end: stops.at(-1),
  }[press];
  if (stop === undefined) return false;
  // A run that cannot be replayed stays where it is, and must not hold the lesson up.
  if (document.querySelector('main[data-freshness=stale]')) return false;
  tour.go(stop);
  return true;
}

/** Binds the clicker, and gives how far it has come with each question. */
export function useSlides(slides: Slides): (question: number) => QuestionStage | undefined {
  const { step, isPresenting, isOneBlock, seen, prose, turn, unfold } = slides;
  const [reached, setReached] = useState({ step, beat: 0 });
  // Two beats for each question.
  const beat = reached.step === step ? reached.beat : 0;
  const waiting = useRef<Press[]>([]);

  function setBeat(to: number): void {
    unfold();
    setReached({ step, beat: to });
  }

  const take = useLatest((press: Press) => {
    const text = isPresenting ? prose.current : null;
    if (press === 'end') {
      text?.scrollTo(0, text.scrollHeight);
      moveInRun(press, isOneBlock);
      // Going back gives no answer away.
      const unseen = seen.indexOf(false);
      setBeat(unseen < 0 ? 2 * seen.length : 2 * unseen + 1);
    } else if (press === 'next') {
      if (beat === 0 && (scrollPage(text, press) || moveInRun(press, isOneBlock))) return;
      if (beat < 2 * seen.length) setBeat(beat + 1);
      else if (turn(press)) unfold();
    } else if (beat > 0) setBeat(beat - 1);
    else if (!moveInRun(press, isOneBlock) && !scrollPage(text, press) && turn(press))
      waiting.current.unshift('end');
  });

  // Presses wait for the page's run, so that a quick hand skips nothing.
  function drain(): void {
    if (prose.current === null) waiting.current = [];
    const press = isPageReady() ? waiting.current.shift() : undefined;
    if (press !== undefined) flushSync(() => take(press));
    if (waiting.current.length > 0) requestAnimationFrame(drain);
  }

  useClicker(isPresenting, (direction, isHeld) => {
    if (isHeld && waiting.current.length > 0) return;
    if (waiting.current.push(direction) === 1) drain();
  });

  return (question) => {
    if (beat === 2 * question + 1) return 'asked';
    return beat > 2 * question + 1 ? 'answered' : undefined;
  };
}
