import { expect, test } from '@jest/globals';
import {
  compileArguments,
  dependencyArguments,
  passesOf,
  testArguments,
} from '../../../src/builder/plan/commands.js';
import { FIRST_PASS, SELECTION, targetsBut } from '../../helpers/packages.js';

test('more features get a pass of their own, whose tests run only if it has some to expect', () => {
  const selection = { ...SELECTION, features: ['app/a'], moreFeatures: ['app/b'] };
  expect(passesOf(selection, 'test')).toMatchObject([
    { features: ['app/a'], runsTests: true },
    { features: ['app/a', 'app/b'], runsTests: false },
  ]);
  expect(passesOf({ ...selection, testsMoreFeatures: true }, 'test')[1].runsTests).toBe(true);
});

test.each([
  ['test', '1.95.0', 'build --profile=test --package=app --all-targets --keep-going'],
  ['check', '1.73.0', 'check --package=app --all-targets'],
])('to %s with Rust %s, it is compiled by cargo %s', (goal, rust, command) => {
  expect(compileArguments(SELECTION, FIRST_PASS, goal, rust).join(' ')).toBe(command);
});

test.each([
  ['app (bench "speed")', ['']],
  ['app (test "it")', ['--lib', '--doc']],
  ['app (lib test)', ['--test=it', '--doc']],
])('where %s did not compile, the tests are run with %j', (broken, flags) => {
  expect(testArguments(SELECTION, FIRST_PASS, targetsBut(broken)).map((args) => args.join(' '))).toEqual(
    flags.map((flag) => `test --no-fail-fast --package=app ${flag}`.trim()),
  );
});

test.each([
  ['cargo test -p core --release -- --nocapture', 'build --tests -p core --release'],
  ['cargo clippy --all-features', 'check --all-features'],
  ['make check', 'build --tests'],
])("the dependencies of a user's %s are compiled by %s", (command, args) => {
  expect(dependencyArguments(command, '1.70.0').join(' ')).toBe(args);
});
