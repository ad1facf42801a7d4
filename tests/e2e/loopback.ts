import { once } from 'node:events';
import { createServer } from 'node:http';

/** A server on a port of its own, and so of another origin than the app's. */
export async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
