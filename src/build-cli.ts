#!/usr/bin/env node
import { runBuildCli } from './build/cli.js';

// A download that was given up on may still hold a socket open.
process.exit(await runBuildCli(process.argv.slice(2)));
