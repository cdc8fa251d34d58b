/** A dependent as `cargo metadata` describes it. */
import { NOTHING_SELECTED } from '../../src/builder/plan/selection.js';
import { describeTarget, targetsOf } from '../../src/builder/plan/targets.js';

const target = (kind, name, more = {}) => ({ kind: [kind], name, test: false, doctest: false, ...more });

export const APP = {
  name: 'app',
  features: { cli: [] },
  targets: [
    target('lib', 'app', { test: true, doctest: true }),
    target('bin', 'tool', { 'required-features': ['cli'] }),
    target('test', 'it', { test: true }),
    target('bench', 'speed'),
    target('custom-build', 'build-script-build'),
  ],
};

export const SELECTION = { ...NOTHING_SELECTED, members: [APP], packageHere: 'app' };
export const FIRST_PASS = { features: [], runsTests: true, label: '' };

/** Those of its default features, but for the ones that are named. */
export function targetsBut(...names: string[]) {
  return targetsOf(APP as never, []).filter((one) => !names.includes(describeTarget(one)));
}
