/** Times the whole CLI process beside the floor, `zstd -dc FILE | grep -ac error`. docs/limits.md explains the options. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { FORMATS } from '../src/output/formats.js';
import { bytesInWords, figure } from '../src/util/words.js';
import { writeArchive, writeResults } from './experiment.js';
import { timePage } from './page.js';
import { loadSamples } from './samples.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    logs: { type: 'string', default: '100000' },
    repeat: { type: 'string', default: '3' },
    full: { type: 'boolean', default: false },
    page: { type: 'boolean', default: false },
    against: { type: 'string' },
    keep: { type: 'boolean', default: false },
  },
});

const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

interface Measure {
  seconds: number;
  peakBytes: number;
}

function measure(command: string, args: string[], env?: Record<string, string>): Measure {
  const began = performance.now();
  const { status, stderr } = spawnSync(command, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    env,
  });
  if (status !== 0) throw new Error(`${command} exited with ${String(status)}: ${stderr.slice(-2000)}`);
  return {
    seconds: (performance.now() - began) / 1000,
    peakBytes: 1024 * Number(/^peak (\d+)$/m.exec(stderr)?.[1]),
  };
}

function median(measures: Measure[]): number {
  return measures.map(({ seconds }) => seconds).sort((a, b) => a - b)[Math.floor(measures.length / 2)] ?? NaN;
}

function print(label: string, measures: Measure[], floorSeconds?: number): void {
  const peak = Math.max(...measures.map(({ peakBytes }) => peakBytes));
  const ratio = floorSeconds ? `  ${(median(measures) / floorSeconds).toFixed(2)} times the floor` : '';
  console.log(
    `${label.padEnd(30)}${median(measures).toFixed(2).padStart(8)} s${peak ? `  ${(peak / 1e6).toFixed(0).padStart(5)} MB` : ''}${ratio}`,
  );
}

const crates = Math.ceil(Number(values.logs) / 2);
const folder = mkdtempSync(join(tmpdir(), 'crater-triage-bench-'));
const archive = join(folder, 'all.tar.zst');
const reportFile = (format: string): string => join(folder, `report.${format}`);
const cli = (inputs: string[], format: string, dist = 'dist'): Measure =>
  measure(process.execPath, [
    '--import',
    REPORT_PEAK,
    join(dist, 'cli/index.js'),
    ...inputs,
    '--fail-on',
    'never',
    '--format',
    format,
    '--output',
    reportFile(format),
  ]);

function action(inputs: string[]): Measure {
  const runnerFile = join(folder, 'runner-file');
  writeFileSync(runnerFile, '');
  return measure(process.execPath, ['--import', REPORT_PEAK, 'dist/action/index.js'], {
    INPUT_LOGS: inputs.join('\n'),
    INPUT_COMMENT: 'never',
    'INPUT_FAIL-ON': 'never',
    RUNNER_TEMP: folder,
    GITHUB_OUTPUT: runnerFile,
    GITHUB_STEP_SUMMARY: runnerFile,
  });
}

function fixtures(): string[] {
  const unpacked = mkdtempSync(join(folder, 'changes-'));
  execFileSync('tar', ['--zstd', '-xf', 'fixtures/changes/composed/run.tar.zst', '-C', unpacked]);
  return ['fixtures', unpacked];
}

try {
  const samples = loadSamples(positionals.length > 0 ? positionals : fixtures());
  if (samples.length === 0)
    throw new Error("Found no crate with both its logs. Give folders that hold crater's report tree.");
  const bytes = await writeArchive(archive, samples, crates);
  console.log(
    `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`,
  );
  console.log(
    `${figure(2 * crates)} logs from ${samples.length} crates: ${bytesInWords(bytes)}, ${bytesInWords(statSync(archive).size)} packed`,
  );
  // In turns, so that both meet the same load.
  const turns = Array.from({ length: Number(values.repeat) }, () => ({
    floor: measure('sh', ['-c', 'zstd -dc "$0" | grep -ac error >&2', archive]),
    ours: cli([archive], 'json'),
    other: values.against === undefined ? [] : [cli([archive], 'json', values.against)],
  }));
  const floor = turns.map((turn) => turn.floor);
  print('floor', floor);
  print(
    'archive to json',
    turns.map((turn) => turn.ours),
    median(floor),
  );

  if (values.against !== undefined)
    print(
      'the other build',
      turns.flatMap((turn) => turn.other),
      median(floor),
    );

  if (values.page) {
    cli([archive], 'html');
    for (const [what, seconds] of await timePage(reportFile('html')))
      print(what, [{ seconds, peakBytes: 0 }]);
  }

  if (values.full) {
    await writeResults(folder, samples, crates);
    // As with a report's URL, results.json comes first. It is then held while the workers run, which takes more memory.
    const inputs = [join(folder, 'config.json'), join(folder, 'results.json'), archive];
    console.log(`With a results.json of ${bytesInWords(statSync(join(folder, 'results.json')).size)}:`);
    for (const format of FORMATS) print(`to ${format}`, [cli(inputs, format)]);
    print('the Action: every format', [action(inputs)]);
    print('the Action, from that JSON', [action([reportFile('json')])]);
  }
} finally {
  if (values.keep) console.log(`Kept in ${folder}`);
  else rmSync(folder, { recursive: true });
}
