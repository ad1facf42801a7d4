import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { quote } from '../../config/fields';
import { checkSize } from '../../course/lesson/parse';
import { findFaults } from '../../course/marking';
import { messageOf } from '../../math/refusal';
import { evaluate } from './figures';
import { LessonCard } from './LessonCard';
import { addOwnLesson, BUILT_IN, useOwnFiles } from './library';

const EXAMPLE = `data:text/markdown;charset=utf-8,${encodeURIComponent(BUILT_IN[0]?.text ?? '')}`;

interface Report {
  readonly status?: string;
  readonly faults?: readonly string[];
}

export function OwnLessons(): ReactElement {
  const files = useOwnFiles();
  const [report, setReport] = useState<Report>({});
  const checking = useRef<AbortController>(undefined);
  useEffect(() => () => checking.current?.abort(), []);

  async function load(file: File): Promise<void> {
    checking.current?.abort();
    const { signal } = (checking.current = new AbortController());
    try {
      checkSize(file.size);
      const { lesson, isKept } = addOwnLesson(await file.text());
      const warning = isKept ? '' : ' This browser would not store it, so it lasts only until you reload.';
      const loaded = `Loaded ${quote(lesson.title)}.${warning}`;
      setReport({ status: `${loaded} Working out its figures…` });
      const faults = await findFaults(lesson, evaluate, signal);
      const verdict =
        faults.length === 0 ? 'Every figure and answer works out.' : 'Mend these, and load it again.';
      if (!signal.aborted) setReport({ status: `${loaded} ${verdict}`, faults });
    } catch (error) {
      setReport({ status: `${quote(file.name)} was not loaded.`, faults: [messageOf(error)] });
    }
  }

  return (
    <section aria-labelledby="own-lessons">
      <h2 id="own-lessons">Your own lessons</h2>
      <p className="muted">
        A lesson is a Markdown file. It stays in this browser, so give your students the file to load. To
        write one, start from{' '}
        <a href={EXAMPLE} download="lesson.md">
          the first lesson’s file
        </a>
        .
      </p>
      <div className="actions">
        <FileTrigger
          acceptedFileTypes={['.md', '.markdown', '.txt']}
          onSelect={(chosen) => {
            if (chosen?.[0]) void load(chosen[0]);
          }}
        >
          <Button className="button">Load a lesson file</Button>
        </FileTrigger>
      </div>
      <div role="status" className="lesson-report">
        {report.status}
        {report.faults?.map((fault) => (
          <p key={fault}>{fault}</p>
        ))}
      </div>
      {files.length > 0 && (
        <ul className="lesson-cards">
          {files.map((file) => (
            <LessonCard key={file.id} file={file} />
          ))}
        </ul>
      )}
    </section>
  );
}
