#!/usr/bin/env node
import { runCli } from './cli/run.js';
import { exitWhenIdle } from './util/process.js';

process.exitCode = await runCli(process.argv.slice(2));
exitWhenIdle();
