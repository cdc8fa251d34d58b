#!/usr/bin/env node
import { runBuildCli } from './builder/cli.js';
import { exitWhenIdle } from './util/process.js';

process.exitCode = await runBuildCli(process.argv.slice(2));
exitWhenIdle();
