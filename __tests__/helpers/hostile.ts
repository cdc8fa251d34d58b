import {
  craterLog,
  dependencyError,
  ownError,
  reportTree,
  RUNS,
  scriptFailure,
  stderr,
  testRun,
} from './logs.js';

/** Text that does something wherever it is taken for more than text. */
export const HOSTILE = [
  '@craterbot run EVIL',
  '::add-mask::EVIL',
  '##[group]EVIL',
  '@EVIL #12',
  '</details></code><img src=x onerror=EVIL()>',
  '</script><script>EVIL()</script>',
  '` EVIL ``` | **EVIL** [EVIL](https://evil.example) <!--',
  '\x1b]0;EVIL\r::stop-commands::EVIL',
];

/** Logs with that text in every place that a report quotes. */
export function hostileLogs() {
  const line = HOSTILE.join(' ');
  const word = '<img>@EVIL|`EVIL`##[group]';
  const ends = [
    { at: 'check', output: ownError(`error: ${line}`, { source: line }) },
    { at: 'check', output: dependencyError(word.replaceAll('`', ''), '1.0.0', `error[E0308]: ${line}`) },
    { at: 'check', output: scriptFailure(HOSTILE.join('\n')) },
    { at: 'test', output: testRun({ [line]: HOSTILE.join('\n') }) },
    { at: 'check', output: stderr(`error: No space left on device ${line}`) },
    ...HOSTILE.map((text) => ({ at: 'test', output: testRun({ fails: text }) })),
  ];
  return {
    ...reportTree(Object.fromEntries(ends.map((end, index) => [`evil${index}-1.0.0`, [RUNS.pass, end]]))),
    [`${line}.log`]: 'error[E0308]: mismatched types\n --> src/lib.rs:1:1\n',
    'start.txt': craterLog({
      crate: `${word}-1.0.0`,
      side: 'start',
      experiment: word,
      toolchain: `a${line}`,
    }),
    'end.txt': craterLog({ ...RUNS.error, crate: `${word}-1.0.0`, experiment: word, toolchain: `b${line}` }),
  };
}
