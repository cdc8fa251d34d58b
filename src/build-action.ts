import * as core from '@actions/core';
import { buildAll } from './builder/build.js';
import { readBuildOptions } from './builder/options.js';
import { eventPayload } from './github/event.js';
import { fail, log } from './github/job-log.js';
import { messageOf } from './util/errors.js';
import { exitWhenIdle } from './util/process.js';

try {
  const { pull_request: pull, merge_group: group } = eventPayload();
  const options = readBuildOptions(
    (name) => core.getInput(name) || undefined,
    core.getMultilineInput('dependents'),
    '',
  );
  await buildAll(
    { ...options, proposal: { base: pull?.base?.sha ?? group?.base_sha, head: pull?.head?.sha } },
    log,
  );
} catch (error) {
  fail(messageOf(error));
}
exitWhenIdle();
