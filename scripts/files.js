import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';

/**
 * Answers requests with a folder's files, and with nothing outside it.
 * @param {string} folder
 * @param {Record<string, string>} [headers] Sent with every file.
 * @returns {import('node:http').RequestListener}
 */
export function serveFolder(folder, headers = {}) {
  const serve = serveStatic(folder, {
    setHeaders(response) {
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    },
  });
  // In any other mode, an error page shows a stack trace with this machine's paths.
  return (request, response) => {
    serve(request, response, finalhandler(request, response, { env: 'production' }));
  };
}
