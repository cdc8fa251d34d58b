/** Nextest's words, for the code that finds, repairs and shortens logs before any runner reads them. */

export const NEXTEST = {
  begins: /Starting \d+ tests? across /,
  beginsOrEnds: /^ *(?:Starting|Summary) /,
  testPassed: /^ *PASS \[/,
  testEnded: /^ *(?:TRY \d+ )?[A-Z][A-Z +-]{2,20} \[/,
  testKilled: /^(?:SIG|TRY \d+ )KILL \[/,
  runFailed: /error: test run failed/,
  /** The space before its progress and its headings, in a log that lost its newlines. */
  lineStart:
    / (?=Starting \d+ tests? across |(?<!TRY \d{1,3} |\+ )(?:TRY \d+ )?(?:[A-Z][A-Z+-]{2,12}|Summary) \[[ >\d.]{1,12}s\] |(?:Cancell?ing|Killing) due to |(?:std(?:out|err)|output) ─|─{12})/,
};
