/** Events of the test harness's `--format json`, turned into the text that it would have printed. */
import * as z from 'zod/mini';
import { parseJson } from '../../../util/text.js';
import { bounded, type Line } from '../../line.js';
import { LINES_READ_WHOLE } from '../../long-output.js';
import { TESTS_END } from '../runner.js';

const eventSchema = z.union([
  z.object({ type: z.literal('suite'), event: z.literal('started'), test_count: z.number() }),
  z.object({ type: z.literal('suite'), event: z.enum(['ok', 'failed']) }),
  z.object({ type: z.literal('test'), event: z.string(), name: z.string(), stdout: z.optional(z.string()) }),
]);

/** Of one test, from the end, where its panic is. */
const MOST_OUTPUT_LINES = 200;

export class HarnessEvents {
  /** The harness gives its failed tests' output after all their results. */
  private heldBack: Line[] = [];
  private outputLines = 0;

  /** Nothing if the line is no such event. */
  read({ number, text }: Line): Line[] | undefined {
    const { data } = text.startsWith('{ "type": ') ? eventSchema.safeParse(parseJson(text)) : {};
    if (!data) return undefined;
    const lineOf = (printed: string): Line => ({ number, text: bounded(printed) });
    if (data.type === 'suite') {
      const output = this.heldBack;
      this.heldBack = [];
      if (data.event === 'started') return [lineOf(`running ${data.test_count} tests`)];
      if (data.event === 'ok') return [lineOf(`${TESTS_END}ok.`)];
      return output.concat(lineOf(`${TESTS_END}FAILED.`));
    }
    const { name, event, stdout = '' } = data;
    if (event !== 'failed') return event === 'ok' ? [lineOf(`test ${name} ... ok`)] : [];
    const output = this.outputLines < LINES_READ_WHOLE ? stdout.split('\n').slice(-MOST_OUTPUT_LINES) : [];
    this.outputLines += output.length;
    for (const printed of [`---- ${name} stdout ----`, ...output])
      this.heldBack.push({ ...lineOf(printed), fromTest: true });
    return [lineOf(`test ${name} ... FAILED`)];
  }
}
