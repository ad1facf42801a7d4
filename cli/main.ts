#!/usr/bin/env node
import path from 'node:path';
import { runCommand } from './commands';

// A reader such as `head` may close the pipe before everything is printed.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

process.exitCode = await runCommand(process.argv.slice(2), {
  // This file runs as dist/cli.js, beside the built app.
  appDir: path.join(import.meta.dirname, 'app'),
  input: () => process.stdin,
  print: console.log,
  warn: console.error,
});
