import { ensureBuild } from './project.js';

const { CI, SSH_CONNECTION, DISPLAY, WAYLAND_DISPLAY } = process.env;
const hasDesktop =
  ['darwin', 'win32'].includes(process.platform) || Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY);
const isWatched = process.stdout.isTTY && !CI && !SSH_CONNECTION;

ensureBuild();
// The server runs in this process, so that whatever stops the one stops the other.
process.argv.splice(2, 0, 'serve', ...(hasDesktop && isWatched ? ['--open'] : []));
await import(new URL('../dist/cli.js', import.meta.url).href);
