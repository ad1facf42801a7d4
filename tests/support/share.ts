// With FIELDSCOPE_SHARE=2/6, Vitest runs the second of six shares of its tests.
import { beforeEach } from 'vitest';
import { shortHash } from '../../wasm/sources';

const [share, shares] = process.env.FIELDSCOPE_SHARE.split('/').map(Number);

beforeEach(({ task, skip }) => {
  const place = parseInt(shortHash(task.fullName).slice(0, 8), 16) % shares;
  skip(place + 1 !== share, 'in another share');
});
