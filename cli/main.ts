#!/usr/bin/env node
import path from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { runCommand } from './commands';
import { EXIT, writeFailure } from './context';
import { serveYosys, threadedYosys } from './yosys';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe before everything is printed.
  if (error.code === 'EPIPE') process.exit();
  console.error(`fieldscope: ${writeFailure('The output', error)}`);
  process.exit(EXIT.failed);
});

// This file runs as dist/cli.js, beside the built app.
const appDir = path.join(import.meta.dirname, 'app');

if (isMainThread) {
  process.exitCode = await runCommand(process.argv.slice(2), {
    appDir,
    yosys: () => Promise.resolve().then(() => threadedYosys(import.meta.filename, appDir)),
    input: () => process.stdin,
    output: () => process.stdout,
    print: console.log,
    warn: console.error,
  });
} else await serveYosys();
