#!/usr/bin/env node
import { runBuildCli } from './build/cli.js';
import { exitWhenIdle } from './util/exit.js';

process.exitCode = await runBuildCli(process.argv.slice(2));
exitWhenIdle();
