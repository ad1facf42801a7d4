// Lets the user say what their file does not.
import type { ReactElement } from 'react';
import { ToggleButton } from 'react-aria-components';
import { quote } from '../../config/fields';
import type { OwnFile } from '../../features/cost/ownFile';
import { readFigure } from '../../results/own/cells';
import { MEANINGS, NOT_READ } from '../../results/own/headings';
import type { Answers, OwnColumn } from '../../results/own/read';
import type { Option } from '../../ui/choice';
import { Disclosure } from '../../ui/Disclosure';
import { Select } from '../../ui/Select';
import { TextField } from '../../ui/TextField';

/** A JSON file can have any number of names. */
const MOST_MENUS = 40;
const OPTIONS: readonly Option[] = [
  { id: NOT_READ, label: NOT_READ },
  ...Object.entries(MEANINGS).flatMap(([group, meanings]) =>
    meanings.map((id) => ({ id, label: id, group })),
  ),
];
const LABELS = { design: 'Design, where a row has none', bits: 'Bits, where a row has none' };

interface OwnAnswersProps {
  readonly own: OwnFile;
  readonly onAnswer: (changed: Answers) => void;
}

export function OwnAnswers({ own: { results, answers }, onAnswer }: OwnAnswersProps): ReactElement {
  const { columns, lacking, doubt } = results;
  const { meanings = [] } = answers;

  function menu({ heading, meaning }: OwnColumn): ReactElement {
    const isListed = OPTIONS.some(({ id }) => id === meaning);
    const others = meanings.filter(([other]) => other !== heading);
    return (
      <Select
        key={heading}
        label={`${quote(heading)} is`}
        value={meaning}
        options={isListed ? OPTIONS : [{ id: meaning, label: meaning }, ...OPTIONS]}
        onChange={(chosen) => onAnswer({ meanings: [...others, [heading, chosen]] })}
      />
    );
  }
  const menus = (isOpen: boolean): ReactElement[] =>
    columns
      .filter((column) => column.isOpen === isOpen)
      .slice(0, MOST_MENUS)
      .map(menu);

  return (
    <>
      {doubt && (
        <div className="filter-choices own-doubt" role="group" aria-label={`What ${doubt.text} means`}>
          <span>{quote(doubt.text)} has two readings. Read it, and figures like it, as</span>
          {(['.', ','] as const).map((mark) => (
            <ToggleButton
              key={mark}
              className="button"
              isSelected={mark === doubt.mark}
              onChange={() => onAnswer({ mark })}
            >
              {readFigure(doubt.text, mark)}
            </ToggleButton>
          ))}
        </div>
      )}
      <div className="own-answers">
        {(['design', 'bits'] as const)
          .filter((key) => lacking.includes(key))
          .map((key) => (
            <TextField
              key={key}
              label={LABELS[key]}
              value={answers[key] ?? ''}
              onCommit={(text) => onAnswer({ [key]: text })}
            />
          ))}
        {menus(true)}
      </div>
      {columns.some(({ isOpen }) => !isOpen) && (
        <Disclosure title="How the known columns were read" isWanted={false}>
          <div className="own-answers">{menus(false)}</div>
        </Disclosure>
      )}
    </>
  );
}
