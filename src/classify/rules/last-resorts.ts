/** The vaguest signs, for a log that no other rule explains. */
import { FORMAT_DIFF } from '../../log/cargo/line-patterns.js';
import { ANY_LINE, type Rule } from '../rule.js';

export const LAST_RESORTS: Rule[] = [
  {
    id: 'checkout-failed',
    class: 'infra',
    cause: 'corrupt-cache',
    steps: ['prepare'],
    speakers: ['supervisor'],
    pattern: /^(?:\d+: )?failed to checkout http/,
    advice: 'Crater could not copy the repository out of its own cache. Retry the crate.',
    adviceIsForCrater: true,
  },
  {
    id: 'clean-up-failed',
    class: 'infra',
    cause: 'docker',
    speakers: ['supervisor'],
    pattern: /^failed to remove '/,
    advice:
      'Crater could not delete what the sandbox left behind, and threw the result away. Retry the crate.',
    adviceIsForCrater: true,
  },
  {
    id: 'output-lost',
    class: 'incomplete',
    cause: 'cut-off',
    speakers: ['supervisor'],
    pattern: /^error running command: stream did not contain valid UTF-8/,
    advice: 'Crater stops reading at output that is not UTF-8, so the rest is lost. Run the crate by hand.',
    adviceIsForCrater: true,
  },
  {
    id: 'cancelled',
    class: 'incomplete',
    cause: 'cut-off',
    speakers: ['supervisor'],
    pattern:
      /^The (?:operation was canceled|runner has received a shutdown signal)|\bTerminated(?: {2}|$)|exit (?:status:|code) (?:130|143)\.?$/,
    advice: 'The job was cancelled, or its runner was shut down. Run it again.',
  },
  {
    id: 'unrecognised',
    class: 'genuine',
    cause: 'unrecognised',
    speakers: ['compiler', 'cargo', 'git'],
    pattern: /^(?:error|fatal)(?:\[\w+\])?: |^thread '[^']{1,80}'(?: \(\d+\))? panicked at /,
    advice: 'No rule knows this error. If it is spurious, add a rule to the config file.',
  },
  {
    id: 'not-formatted',
    class: 'genuine',
    cause: 'lint',
    speakers: ['wrapper', 'compiler', 'cargo'],
    pattern: FORMAT_DIFF,
    advice: 'The source is not as rustfmt would write it. Run `cargo fmt`.',
  },
  {
    id: 'failed-after-build',
    class: 'genuine',
    cause: 'unrecognised',
    speakers: ['wrapper'],
    pattern: ANY_LINE,
    advice: 'Cargo finished, and then the program that it built, or the tool that ran it, failed.',
  },
  {
    id: 'unrecognised-by-crater',
    class: 'genuine',
    cause: 'unrecognised',
    speakers: ['supervisor'],
    // Anything but the words that only frame an error.
    pattern:
      /^(?!(?:caused by: |\d+: )?(?:command (?:`.*` )?failed|uncategorized prepare error)|Caused by:|overridden task|this task or one of its parent failed!|no backtrace|exit status: |Process completed|(?:#\d+ )?ERROR: |failed to delete container)/,
    advice:
      "Crater's trailer holds an error that no rule knows. If it is spurious, add a rule to the config file.",
    adviceIsForCrater: true,
  },
];
