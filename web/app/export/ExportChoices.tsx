import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import { parseLink } from '../../config/link';
import { pictureFile, picturesOnShow } from '../../features/export/pictures';
import { useSaving } from '../../features/export/useSaving';
import { currentLink } from '../../features/page/router';
import { orProblem } from '../../math/refusal';
import { DataChoices } from './DataChoices';
import { Row } from './Row';
import './export.css';

export default function ExportChoices(): ReactElement {
  const [link] = useState(() => orProblem(() => parseLink(currentLink())));
  const [pictures] = useState(picturesOnShow);
  const { status, save, cancel } = useSaving();
  return (
    <>
      <section aria-labelledby="export-pictures">
        <h3 id="export-pictures">Pictures</h3>
        <p className="note">
          {pictures.length > 0 ? 'Those on show, as they look now and in this theme.' : 'None is on show.'}
        </p>
        {pictures.map((picture) => (
          <Row
            key={picture.title}
            title={picture.title}
            actions={{
              SVG: () => save(() => pictureFile(picture, 'svg')),
              PNG: () => save(() => pictureFile(picture, 'png')),
            }}
          />
        ))}
      </section>
      {'page' in link && <DataChoices link={link} save={save} />}
      <div className="export-status">
        <p role="status" className={status?.isFailure ? 'field-error' : 'note'}>
          {status?.text}
        </p>
        {status?.isBusy && (
          <Button className="button" onPress={cancel}>
            Cancel
          </Button>
        )}
      </div>
    </>
  );
}
