import { createHash } from 'node:crypto';

/** React Aria adds these two style elements, the second only on iOS. Their hashes allow them and no others. */
export const LIBRARY_STYLES = [
  '@layer {\n  [data-react-aria-pressable] {\n    touch-action: pan-x pan-y pinch-zoom;\n  }\n}',
  '@layer {\n  * {\n    overscroll-behavior: contain;\n  }\n}',
];

/**
 * @param {string} text
 * @returns {string}
 */
function hashSource(text) {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** The build writes it into index.html for any host. `serve` also sends it as a header, which binds the workers. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  `style-src 'self' ${LIBRARY_STYLES.map(hashSource).join(' ')}`,
  // A PNG is exported by drawing an SVG blob.
  "img-src 'self' blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
