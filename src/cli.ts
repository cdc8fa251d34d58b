#!/usr/bin/env node
import { runCli } from './cli/run.js';

// A download that was given up on may still hold a socket open.
process.exit(await runCli(process.argv.slice(2)));
