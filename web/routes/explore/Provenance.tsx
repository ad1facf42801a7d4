import type { ReactElement } from 'react';
import { FPGA_TARGET } from '../../results/devices';
import type { Entry } from '../../results/entries';
import { type Space, technologyOf } from '../../results/space';
import type { ExploreState } from '../../results/state';

type Note = readonly [name: string, text: string | undefined];

interface ProvenanceProps {
  readonly entry: Entry;
  readonly space: Space;
  readonly schedule: ExploreState['schedule'];
}

function notesOn({ entry: { record, core, source }, space, schedule }: ProvenanceProps): Note[] {
  const { provenance, citation, target } = record;
  if (core) {
    const isTimed = target !== FPGA_TARGET;
    const reading =
      core.slowest === 'adder' && isTimed ? ', which follows a register read in the same cycle' : '';
    return [
      ['composed', `From parts synthesised for ${technologyOf(space, target)}, without instruction memory.`],
      [
        'slowest part',
        `The ${core.slowest}${reading}.${isTimed ? '' : ' The register file and control are not timed, so a real clock may be lower.'}`,
      ],
      [
        'cycles',
        `From the block lengths of the ${schedule === 'best' ? 'best schedule found' : 'list schedule'}, for a full-length k with half its bits set.`,
      ],
      ['size', core.caveat],
    ];
  }
  if (citation) {
    const row = citation.label === undefined ? '' : `, row “${citation.label}”`;
    return [
      ['published', `${citation.title}, Table ${citation.table}${row}. On ${target}, as printed.`],
      ['quoted from', citation.quotedFrom],
      ['note', citation.note],
    ];
  }
  const tools = Object.entries(provenance?.tools ?? {}).map((tool) => tool.join(' '));
  return [
    ['your own', source === 'own' ? 'As your file gives it. Nothing has checked it.' : undefined],
    ['synthesised', provenance && `For ${provenance.technology}, with ${tools.join(', ')}.`],
    ...Object.entries(provenance?.method ?? {}),
    ['source hash', provenance?.sourceHash],
  ];
}

export function Provenance(props: ProvenanceProps): ReactElement {
  const command = props.entry.record.provenance?.command;
  return (
    <>
      <h3>Where this came from</h3>
      <dl className="provenance">
        {notesOn(props).map(
          ([name, text]) =>
            text !== undefined && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{text}</dd>
              </div>
            ),
        )}
      </dl>
      {command !== undefined && (
        <code className="command">
          {/* Left alone, a browser breaks the line between an option's two hyphens. */}
          {command
            .split(/( )/)
            .map((word, index) => (word.startsWith('--') ? <span key={index}>{word}</span> : word))}
        </code>
      )}
    </>
  );
}
