import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import path from 'node:path';
import { serveFolder } from '../scripts/files.js';
import { CONTENT_SECURITY_POLICY } from '../scripts/policy.js';
import { quote } from '../web/config/fields';
import { messageOf } from '../web/math/refusal';
import { EXIT, UsageError, type Context } from './context';

export const DEFAULT_PORT = 8251;
export const DEFAULT_HOST = '127.0.0.1';
const ANY_PORT = 0;
const MAX_PORT = 65535;

/** The families that each address for “every interface” accepts. */
const WILDCARDS: Partial<Record<string, readonly string[]>> = { '0.0.0.0': ['IPv4'], '::': ['IPv4', 'IPv6'] };
const LINK_LOCAL = /^(169\.254\.|fe80:)/i;
/** The interfaces of containers, virtual machines and tunnels, which a class can seldom reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale)/i;

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

interface ServeOptions {
  readonly port?: string;
  readonly host?: string;
  readonly open?: boolean;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new UsageError(`--port must be a number from 0 to ${MAX_PORT}, not ${quote(text)}.`);
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

function explain(error: unknown, port: number, host: string): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is taken. Choose another with --port, or leave that out to get a free one.`;
    case 'EACCES':
      return `Port ${port} needs more privileges than you have. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on ${quote(host)} (${messageOf(error)}). --host takes an address of this machine.`;
  }
}

/** Without a port, takes the default, or any free one if that is busy. */
async function listen(server: Server, port: number | undefined, host: string): Promise<void> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, host), 'listening');
  } catch (error) {
    if (port === undefined && codeOf(error) === 'EADDRINUSE') return listen(server, ANY_PORT, host);
    throw new Error(explain(error, port ?? DEFAULT_PORT, host), { cause: error });
  }
}

/** The addresses at which a server can be opened, the likeliest first. No other computer can open 0.0.0.0. */
export function urlsOf(
  host: string,
  { address, port }: AddressInfo,
  interfaces: () => ReturnType<typeof networkInterfaces> = networkInterfaces,
): string[] {
  const url = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  const families = WILDCARDS[address];
  if (!families) return [url(host)];
  const outer = Object.entries(interfaces())
    .sort(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, entries = []]) => entries)
    .filter((entry) => !entry.internal && !LINK_LOCAL.test(entry.address));
  const names = families.flatMap((family) => outer.filter((entry) => entry.family === family));
  return [...names.map((entry) => entry.address), DEFAULT_HOST].map(url);
}

function openBrowser(url: string, context: Context): void {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => context.warn('No browser could be started. Open the address yourself.'))
    .unref();
}

export async function serve(
  { port, host = DEFAULT_HOST, open }: ServeOptions,
  context: Context,
): Promise<number> {
  const portNumber = port === undefined ? undefined : parsePort(port);
  // Node takes an empty host for every interface, which nobody should get by accident.
  if (host.trim() === '') throw new UsageError(`--host needs an address, such as ${DEFAULT_HOST}.`);
  if (!existsSync(path.join(context.appDir, 'index.html'))) {
    throw new Error(`There is no app in ${context.appDir}. Build it with npm run build.`);
  }

  const headers = { 'Cache-Control': 'no-cache', 'Content-Security-Policy': CONTENT_SECURITY_POLICY };
  const server = createServer(serveFolder(context.appDir, headers));
  await listen(server, portNumber, host);
  context.signal?.addEventListener('abort', () => server.close());

  const [url = '', ...others] = urlsOf(host, server.address() as AddressInfo);
  context.print(`Fieldscope is at ${url}`);
  for (const other of others) context.print(`          and at ${other}`);
  if (open) openBrowser(url, context);
  return EXIT.ok;
}
