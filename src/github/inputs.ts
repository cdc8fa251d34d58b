import * as core from '@actions/core';
import { choice, readGateOptions, wholeNumber, type GateOptions } from '../config/options.js';
import { UsageError } from '../util/errors.js';

export type CommentMode = 'always' | 'on-failure' | 'never';

/** What it takes to tell the pull request of a failure, even one in the other inputs. */
export interface Destination {
  token: string;
  pullRequest?: number;
  status?: string;
}

export interface ActionInputs extends GateOptions {
  logs: string[];
  artifacts: string[];
  baseline: string[];
  baselineArtifacts: string[];
  runId?: number;
  comment: CommentMode;
  commentKey: string;
}

const LONGEST_KEY = 100;

function input(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

function lines(name: string): string[] {
  return core.getMultilineInput(name).filter(Boolean);
}

export function readDestination(): Destination {
  return {
    token: input('token') ?? '',
    pullRequest: wholeNumber('pull-request', input('pull-request')),
    status: input('status'),
  };
}

export function readInputs(): ActionInputs {
  const inputs: ActionInputs = {
    ...readGateOptions(input, ''),
    logs: lines('logs'),
    artifacts: lines('artifacts'),
    baseline: lines('baseline'),
    baselineArtifacts: lines('baseline-artifacts'),
    runId: wholeNumber('run-id', input('run-id')),
    comment: choice('comment', input('comment'), ['always', 'on-failure', 'never']),
    commentKey: input('comment-key') ?? 'default',
  };
  if (inputs.logs.length + inputs.artifacts.length === 0)
    throw new UsageError('There is nothing to read. Set "logs" or "artifacts".');
  if (inputs.commentKey.length > LONGEST_KEY)
    throw new UsageError(`comment-key is too long. Use at most ${LONGEST_KEY} characters.`);
  return inputs;
}
