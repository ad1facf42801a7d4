#!/usr/bin/env node
import path from 'node:path';
import { runCommand } from './commands';
import { EXIT, writeFailure } from './context';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe before everything is printed.
  if (error.code === 'EPIPE') process.exit();
  console.error(`fieldscope: ${writeFailure('The output', error)}`);
  process.exit(EXIT.failed);
});

process.exitCode = await runCommand(process.argv.slice(2), {
  // This file runs as dist/cli.js, beside the built app.
  appDir: path.join(import.meta.dirname, 'app'),
  input: () => process.stdin,
  output: () => process.stdout,
  print: console.log,
  warn: console.error,
});
