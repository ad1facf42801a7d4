// A plain static host for the browser tests: the built app at the given address, and nothing outside its path.
import { createServer } from 'node:http';
import path from 'node:path';
import { serveFolder } from './files.js';
import { fail, ROOT } from './project.js';

const { hostname, port, pathname } = new URL(process.argv[2] ?? fail('Usage: node scripts/host.js URL'));
const serveApp = serveFolder(path.join(ROOT, 'dist/app'), { 'Cache-Control': 'no-store' });

createServer((request, response) => {
  if (request.url?.startsWith(pathname)) {
    request.url = request.url.slice(pathname.length - 1);
    serveApp(request, response);
  } else {
    response.writeHead(404).end();
  }
}).listen(Number(port), hostname);
