import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:worker_threads"
const external_node_worker_threads_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");
;// CONCATENATED MODULE: external "node:zlib"
const external_node_zlib_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");
;// CONCATENATED MODULE: ./src/crater/crate-id.ts
/** Crater's ids for crates: `reg/<name>/<version>`, `gh/<org>/<repo>`, `local/…`, `path/…` and `git/…`. */
const COMMIT_SUFFIX = /\/[0-9a-f]{40}$/;
/** `sha-1-0.10.1` splits at the last dash before the first dot, since names have no dots. */
function splitNameAndVersion(text) {
    const dash = text.lastIndexOf('-', text.indexOf('.'));
    return dash > 0 ? { name: text.slice(0, dash), version: text.slice(dash + 1) } : undefined;
}
function registryId(nameAndVersion) {
    const parts = splitNameAndVersion(nameAndVersion);
    return parts && `reg/${parts.name}/${parts.version}`;
}
function repositoryId(url) {
    const github = /^https:\/\/github\.com\/([^/]+\/[^/]+)/.exec(url)?.[1];
    return github ? `gh/${github}` : `git/${escapeForId(url)}`;
}
/** Percent-encodes every byte but ASCII letters and digits. */
function escapeForId(text) {
    return text.replace(/[^A-Za-z0-9]+/g, percentEncode);
}
function percentEncode(text) {
    return Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
}
/** Lenient: crater never escapes `%` itself, so a stray one is just text. */
function percentDecode(text) {
    if (!text.includes('%'))
        return text;
    return text.replace(/(?:%[0-9A-F]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}
/** From the crate as a log's header spells it. */
function idFromHeader(crate) {
    if (crate.endsWith(' (local)'))
        return `local/${crate.slice(0, -' (local)'.length)}`;
    const bare = crate.replace(COMMIT_SUFFIX, '');
    if (bare.includes('%3A%2F%2F'))
        return `git/${bare}`;
    if (bare.includes('/'))
        return `gh/${bare}`;
    return registryId(bare) ?? `path/${bare}`;
}
function isCraterId(id) {
    return /^(?:reg|gh|local|path|git)\//.test(id);
}
/** What a retry matches by, since it builds the newest version. */
function withoutVersion(id) {
    return id.startsWith('reg/') ? id.slice(0, id.lastIndexOf('/')) : id;
}
/** `name@version`, as the crate is called when it is someone's dependency. */
function asPackage(id) {
    const [kind, name, version] = id.split('/');
    return kind === 'reg' && name && version ? `${name}@${version}` : undefined;
}
/** `serde 1.0.0`, `org/repo`. */
function displayName(id) {
    if (id.startsWith('reg/'))
        return id.slice('reg/'.length).replace('/', ' ');
    return id.startsWith('gh/') ? id.slice('gh/'.length) : id;
}

;// CONCATENATED MODULE: ./src/crater/modes.ts
/** By the verb that opens a log's header. */
const MODES = new Map([
    ['testing', { name: 'build-and-test', steps: ['build', 'test-build', 'test'] }],
    ['building', { name: 'build-only', steps: ['build', 'test-build'] }],
    ['checking', { name: 'check-only', steps: ['check'] }],
    ['linting', { name: 'clippy', steps: ['clippy'] }],
    ['documenting', { name: 'rustdoc', steps: ['doc'] }],
    ['fixing', { name: 'fix', steps: ['fix'] }],
    ['checking unstable', { name: 'unstable-features', steps: [] }],
]);

;// CONCATENATED MODULE: ./src/log/command.ts
const COMMAND = /^\[INFO\] running `(?:Command \{ std: )?(?:"docker" "(\w+)|"(git)" ("rev-parse")?)?/;
const SUBCOMMAND_STEPS = new Map([
    ['metadata', 'metadata'],
    ['check', 'check'],
    ['clippy', 'clippy'],
    ['fix', 'fix'],
    ['build', 'build'],
    ['test', 'test'],
    ['doc', 'doc'],
    ['rustdoc', 'docs-rs'],
]);
const CARGO_ARGUMENTS = /^\+[^" ]+"? "?([\w-]+)/;
/** Nothing if the record is not a command line. */
function parseCommand(record) {
    const match = COMMAND.exec(record);
    if (!match)
        return undefined;
    const action = match[1];
    if (action === undefined)
        return match[2] ? { program: 'git', readsCommit: match[3] !== undefined } : { program: 'cargo' };
    if (action !== 'create' && action !== 'exec')
        return { program: 'docker', action };
    const cargoArguments = findCargoArguments(record);
    if (cargoArguments === undefined)
        return { program: 'docker', action };
    const step = SUBCOMMAND_STEPS.get(CARGO_ARGUMENTS.exec(cargoArguments)?.[1] ?? '') ?? 'build';
    return {
        program: 'docker',
        action,
        step: step === 'test' && cargoArguments.includes('--no-run') ? 'test-build' : step,
        quiet: /"(?:-q|--quiet)"/.test(cargoArguments),
    };
}
/** From `+<toolchain>` on. A plus is rare, so looking for it first saves a walk over the whole line. */
function findCargoArguments(record) {
    for (let plus = record.indexOf('+'); plus >= 0; plus = record.indexOf('+', plus + 1)) {
        if (record.endsWith('cargo" "', plus) || record.endsWith('=cargo ', plus))
            return record.slice(plus, plus + 2000);
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/log/line.ts
/**
 * Logs are held as latin1 strings, one character a byte: that is the fastest decoding, it cannot fail, and every
 * pattern is ASCII. Text becomes real Unicode only when it is kept.
 */
const LONGEST_MATCHED = 4000;
/** Decodes, and so copies: in V8 a substring would keep its whole log alive. */
function keep(text) {
    return Buffer.from(text, 'latin1').toString();
}
/** The opposite of `keep`, for looking up a user's text in a log. */
function asLogText(text) {
    return Buffer.from(text).toString('latin1');
}
/** Drops the middle of a very long line, which bounds the time that any pattern can take on it. */
function bounded(text) {
    if (text.length <= LONGEST_MATCHED)
        return text;
    return `${text.slice(0, LONGEST_MATCHED / 2)} ... ${text.slice(-LONGEST_MATCHED / 2)}`;
}
function lineEnd(text, from) {
    const end = text.indexOf('\n', from);
    return end < 0 ? text.length : end;
}
function isBlank(text) {
    return text === '' || (text.charCodeAt(text.length - 1) <= 0x20 && text.trim() === '');
}

;// CONCATENATED MODULE: ./src/log/ending.ts

const CONTAINER_ID = /^\[INFO\] \[stdout\] [0-9a-f]{64}\s*$/;
const TRAILER_START = /^(?:overridden task result to |this task or one of its parent failed|command failed: |sandbox container could not)/;
function findEnding(text, lastRecord, last) {
    const recordEnd = lastRecord.offset < 0 ? -1 : lineEnd(text, lastRecord.offset);
    const record = text.slice(Math.max(0, lastRecord.offset), Math.max(0, recordEnd));
    const rest = text.slice(recordEnd + 1);
    if (record.startsWith('[WARN] crate skipped') || /(?:^|\n)crate skipped\s{0,8}$/.test(rest))
        return { ending: 'skipped' };
    const trailer = findTrailer(text, { offset: recordEnd + 1, line: lastRecord.line + 1 }, record === '');
    if (trailer)
        return { ending: 'trailer', trailer };
    // The copy stops inside the next record's level.
    if (rest.startsWith('['))
        return { ending: 'cut-off' };
    return { ending: endingAfter(record, text, last) };
}
function endingAfter(record, text, last) {
    if (record.startsWith('[INFO] unstable-feature: '))
        return 'features-listed';
    if (last.action === 'rm') {
        const removalFailed = record.startsWith('[ERROR] ') && text.includes('\n[ERROR] failed to delete container', last.to);
        return CONTAINER_ID.test(record) || removalFailed ? 'removed' : 'cut-off';
    }
    if (last.action === 'create' && /^\[INFO\] \[stderr\] (?!WARN)\S.{8}/.test(record))
        return 'create-failed';
    return last.action === 'inspect' && record.endsWith('`') ? 'inspected' : 'cut-off';
}
/** Other text after the last record, such as a note of the person who saved the log, is no trailer. */
function findTrailer(text, from, noRecords) {
    let blankLines = 0;
    for (let { offset, line } = from; offset < text.length; line++) {
        const end = lineEnd(text, offset);
        const content = text.slice(offset, end).trim();
        if (content !== '' && (blankLines >= 2 || TRAILER_START.test(content)))
            return { offset, line };
        if (content !== '' && !noRecords)
            return undefined;
        blankLines = content === '' ? blankLines + 1 : 0;
        offset = end + 1;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/log/crater-log.ts
/** A crater log's frame: its attempts, the steps of the last one, and how it ends. Process output is not read here. */





const HEADER = new RegExp(`^\\[INFO\\] (${[...MODES.keys()].reverse().join('|')}) (\\S+(?: \\(local\\))?) against (.+)$`, 's');
const DOWNLOAD = /^\[INFO\] (?:fetching crate (\S+) (\S+)\.\.\.|crate (\S+) (\S+) is already in cache|(?:cloning|updating cached) repository (\S+))/;
const COMMIT = /\n\[INFO\] \[stdout\] ([0-9a-f]{40})\b/y;
const BUILD_PATH = /\/builds\/worker-\d+-tc([12])\//;
const BRACKET = '['.charCodeAt(0);
const LETTER_I = 'I'.charCodeAt(0);
const LETTER_E = 'e'.charCodeAt(0);
const OUTPUT_COLUMN = '[INFO] [stderr] '.length;
function parseCraterLog(text) {
    const frame = new Frame(text);
    const lastRecord = { offset: -1, line: 0 };
    for (let offset = 0, line = 1; offset < text.length; line++) {
        const end = lineEnd(text, offset);
        if (text.charCodeAt(offset) === BRACKET) {
            const isOutput = text.charCodeAt(offset + 7) === BRACKET && text.charCodeAt(offset + 1) === LETTER_I;
            if (isOutput && text.charCodeAt(offset + OUTPUT_COLUMN) === LETTER_E)
                frame.readOutput(offset);
            if (isOutput || frame.read(offset, end, line)) {
                lastRecord.offset = offset;
                lastRecord.line = line;
            }
        }
        offset = end + 1;
    }
    return frame.finish(lastRecord);
}
/** Follows crater's own records. */
class Frame {
    text;
    log = {
        attempts: 0,
        steps: [],
        last: { step: 'download', program: 'git', from: { offset: 0, line: 1 } },
        ending: 'cut-off',
    };
    headerRecord = '';
    truncated = false;
    constructor(text) {
        this.text = text;
    }
    /** False if the line is not a record after all. */
    read(offset, end, line) {
        const record = this.text.slice(offset, end);
        const command = parseCommand(record);
        if (command)
            this.readCommand(command, record, { offset: end + 1, line: line + 1 });
        else if (record.startsWith('[INFO] '))
            this.readInfo(record, { offset, line });
        else if (record.startsWith('[WARN] ') || record.startsWith('[ERROR] '))
            this.readAlert(record, { offset, line });
        else
            return false;
        if (this.log.header && !this.log.side) {
            const worker = BUILD_PATH.exec(record)?.[1];
            if (worker)
                this.log.side = worker === '1' ? 'start' : 'end';
        }
        return true;
    }
    readOutput(offset) {
        if (this.text.startsWith('[INFO] [stderr] error', offset))
            this.log.last.firstError ??= offset;
    }
    finish(lastRecord) {
        const { log } = this;
        const { ending, trailer } = findEnding(this.text, lastRecord, log.last);
        log.trailer ??= trailer;
        log.ending = this.truncated ? 'truncated' : log.trailer ? 'trailer' : ending;
        log.attempts ||= 1;
        return log;
    }
    readInfo(record, at) {
        const { log } = this;
        if (log.attempts === 0 && !log.downloaded)
            log.downloaded = downloadedCrate(record);
        if (/^\[INFO\] error running command/.test(record))
            log.last.interrupted = true;
        if (/^\[INFO\] extracting crate/.test(record))
            log.last = { step: 'prepare', program: 'cargo', from: at };
        const header = parseHeader(record);
        if (!header)
            return;
        // For a while, crater began each end log with the whole start log.
        log.attempts = record === this.headerRecord ? log.attempts + 1 : 1;
        this.headerRecord = record;
        log.header = header;
        log.side = log.trailer = undefined;
        log.steps = [];
        log.last = { step: 'prepare', program: 'cargo', from: at };
    }
    readAlert(record, at) {
        if (record.startsWith('[ERROR] error running command') && this.log.last.to === undefined)
            this.log.last.interrupted = true;
        else if (record.startsWith('[ERROR] this task or one of its parent failed'))
            this.log.trailer = at;
        else if (/^\[WARN\] too (?:many lines|much data) in the log/.test(record))
            this.truncated = true;
        else if (record.startsWith('[WARN] Retrying crate fetch'))
            this.log.last = { step: 'download', program: 'git', from: at };
    }
    readCommand(command, record, next) {
        const { log } = this;
        if (command.program !== 'docker') {
            const step = log.header || command.program === 'cargo' ? 'prepare' : 'download';
            log.last = { step, program: command.program, from: next };
            if (command.program === 'git' && command.readsCommit)
                log.commit = this.commitAt(next.offset - 1);
            return;
        }
        const { action, step, quiet } = command;
        if (step) {
            log.steps.push(step);
            log.last = { step, program: 'docker', from: next, quiet };
            if (step !== 'metadata')
                log.capLints ??= capLintsOf(record);
        }
        else if (action === 'create') {
            log.last = { step: nextStep(log) ?? log.last.step, program: 'docker', from: next, pending: true };
        }
        log.last.action = action;
        if (action === 'rm')
            log.last.to = next.offset - record.length - 1;
    }
    commitAt(offset) {
        COMMIT.lastIndex = offset;
        const commit = COMMIT.exec(this.text)?.[1];
        return commit && keep(commit);
    }
}
/** The step that the mode has yet to begin. */
function nextStep({ header, steps }) {
    if (steps.length === 0)
        return 'metadata';
    return header?.mode.steps.find((step) => !steps.includes(step));
}
function parseHeader(record) {
    const match = HEADER.exec(record);
    if (!match)
        return undefined;
    const [, verb = '', crate = '', rest = ''] = match;
    const mode = MODES.get(verb);
    const split = rest.lastIndexOf(' for ');
    if (!mode || split < 0)
        return undefined;
    return {
        mode,
        crate,
        toolchain: rest.slice(0, split),
        experiment: rest.slice(split + 5).trim(),
    };
}
function downloadedCrate(record) {
    const [, fetched, fetchedVersion, cached, cachedVersion, url] = DOWNLOAD.exec(record) ?? [];
    const name = fetched ?? cached;
    return name ? `reg/${name}/${fetchedVersion ?? cachedVersion ?? ''}` : url && repositoryId(url);
}
function capLintsOf(record) {
    const at = record.indexOf('=--cap-lints=');
    return at < 0
        ? undefined
        : ['allow', 'warn', 'deny', 'forbid'].find((level) => record.startsWith(level, at + 13));
}

;// CONCATENATED MODULE: ./src/log/step-output.ts
function emptyOutput(step, program, flat) {
    return { step, flat, program, messages: [], build: [], tests: [], crater: [] };
}

;// CONCATENATED MODULE: ./src/log/wording.ts
/** The lines of cargo, rustc and docker that give a log its structure. */
const VERBS = 'Adding|Blocking|Checking|Compiling|Doc-tests|Documenting|Downgrading|Downloaded|Downloading|Executable|' +
    'Finished|Fixed|Fixing|Fresh|Generated|Locking|Migrating|Removing|Running|Scraping|Unpacking|Updating';
/** Cargo right-aligns these verbs to this column, which tells them from a nested cargo's. */
const VERB_COLUMN = 12;
const STATUS = new RegExp(`^( *(?:${VERBS})) `);
const ANNOUNCEMENT = /^ *(?:Compiling|Checking|Documenting) (\S+) v(\d\S*)(?: \((.*)\))?/;
const FINISHED = /^ *Finished (?:`[^`]+` profile|[\w-]+) \[[^\]]*\] target\(s\) in /;
const BUILD_FAILED = /^error: (?:[Cc]ould not (?:compile|document) `|failed to run custom build command for `|build script logged errors|build failed$)/;
const SCRIPT_FAILED = 'error: failed to run custom build command';
/** Cargo's report of a build script that exited well and still failed. */
const SCRIPT_ERROR = /^error: (?:[\w-]+@\d\S*: |invalid output in build script)/;
const TESTS_FAILED = /^error: (?:(?:doc)?test failed(?:, to rerun pass | *$)|\d+ targets? failed)/;
const TESTS_BEGIN = /^running \d+ tests?\s*$/;
/** A line of quoted source, or the markers under it. */
const SNIPPET = /^ *(?:\d+ *[|+~-](?: |$)|\||\.\.\.(?: *$| +\|))/;
const BACKTRACE = /^ *(?:\d+: +\S|at \S+$|[Ss]tack backtrace:|note: [Rr]un with `RUST_BACKTRACE)/;
const DOCKER = /^(?:docker: |Error response from daemon|Cannot connect to the Docker daemon|error during connect|failed to connect to the docker API|(?:Got )?permission denied while trying to connect to the [Dd]ocker|Error(?::| response:) No such (?:container|image|object)|Error: failed to start containers|OCI runtime |standard_init_linux\.go|error waiting for container|ERRO\[\d+\] |time="[^"]+" level=(?:error|fatal) |request returned \S.* for API route|rpc error: )/;

;// CONCATENATED MODULE: ./src/log/crater-output.ts
/** The output of a crater log's last command. */




function readLastCommand(source, log) {
    const { text, flat } = source;
    const { last } = log;
    const inSandbox = last.program === 'docker' && !last.pending && last.action !== 'create';
    const output = emptyOutput(last.step, inSandbox ? 'compiler' : last.program, flat);
    const stdout = [];
    const stderr = [];
    const hasMessages = last.step !== 'test';
    let inWarning = false;
    forEachLine(source, last.from, last.to ?? log.trailer?.offset ?? text.length, (offset, end, number) => {
        const stream = streamAt(text, offset);
        const from = offset + OUTPUT_COLUMN;
        if (stream === 'stdout' && hasMessages) {
            // Warnings are most of a failed build's output, and prove nothing.
            const first = text[from];
            if (first === 'w' || first === 'e')
                inWarning = text.startsWith('warning', from) || (inWarning && !text.startsWith('error', from));
            if (inWarning)
                return;
        }
        if (stream)
            (stream === 'stdout' ? stdout : stderr).push({ number, text: bounded(text.slice(from, end)) });
        else if (text.startsWith('[ERROR] ', offset) || text.startsWith('[INFO] error running', offset)) {
            output.crater.push({ number, text: withoutLevel(text.slice(offset, end)) });
        }
    });
    if (last.step === 'test') {
        output.tests = stdout;
        sortTestStderr(stderr, last.quiet ?? false, output);
    }
    else {
        output.messages = stdout;
        output.build = stderr;
    }
    return output;
}
function readTrailer(source, trailer) {
    const { text } = source;
    const lines = [];
    if (!trailer)
        return lines;
    forEachLine(source, trailer, text.length, (offset, end, number) => {
        lines.push({ number, text: withoutLevel(text.slice(offset, end)) });
    });
    return lines;
}
/** Every line of the last command and what follows it, in full. Command lines hold text of the crate's choosing. */
function rawLines(source, from) {
    const { text } = source;
    const lines = [];
    forEachLine(source, from, text.length, (offset, end, number) => {
        const content = text.slice(offset, end).replace(/^\[(?:INFO|WARN|ERROR)\] (?:\[std(?:out|err)\] )?/, '');
        if (!text.startsWith('[INFO] running `', offset))
            lines.push({ number, text: content });
    });
    return lines;
}
/** Cargo and the tests share standard error. After the build, cargo's part is its closing line and that line's causes. */
function sortTestStderr(stderr, quiet, output) {
    let building = !quiet || stderr.some((line) => BUILD_FAILED.test(line.text));
    let previous = '';
    let closing = false;
    for (const line of stderr) {
        const { text } = line;
        closing =
            TESTS_FAILED.test(text) ||
                (closing && (isBlank(text) || text.startsWith('Caused by:') || previous.startsWith('Caused by:')));
        const fromDocker = line === stderr.at(-1) && DOCKER.test(text);
        (building || closing || fromDocker ? output.build : output.tests).push(line);
        if (FINISHED.test(text))
            building = false;
        previous = text;
    }
}
/** By two characters of `[INFO] [stdout]`, which is several times faster than comparing them all. */
function streamAt(text, offset) {
    if (text[offset + 1] !== 'I' || text[offset + 7] !== '[')
        return undefined;
    return text[offset + 11] === 'o' ? 'stdout' : 'stderr';
}
/** A log that lost its newlines has one line, wherever they were guessed to be. */
function forEachLine({ text, flat }, from, to, visit) {
    for (let { offset, line } = from; offset < to; line++) {
        const end = lineEnd(text, offset);
        visit(offset, end, flat ? 1 : line);
        offset = end + 1;
    }
}
function withoutLevel(record) {
    return bounded(record).replace(/^\[(?:INFO|ERROR)\] /, '');
}

;// CONCATENATED MODULE: ./src/log/encoding.ts
const SAMPLE = 512;
const MOST_STRAY_BYTES = 8;
/** The bytes as UTF-8 with no byte-order mark, or nothing if they are not text. */
function toUtf8(bytes) {
    if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf)
        return bytes.subarray(3);
    const order = utf16Order(bytes);
    if (order)
        return Buffer.from(new TextDecoder(order).decode(bytes));
    return isBinary(bytes) ? undefined : bytes;
}
/** A build script or a test may print a stray NUL, so it takes more than that. */
function isBinary(head) {
    const sample = head.subarray(0, SAMPLE);
    return sample.includes(0) && !utf16Order(head) && sample.filter(isControl).length > MOST_STRAY_BYTES;
}
/** Short of white space, and of the escape that begins a colour. */
function isControl(byte) {
    return byte < 0x09 || (byte > 0x0d && byte < 0x20 && byte !== 0x1b);
}
/** By the mark or, without one, by the zero byte beside each ASCII character. */
function utf16Order(bytes) {
    const [a, b, c, d] = bytes;
    if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0))
        return 'utf-16le';
    if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d))
        return 'utf-16be';
    return undefined;
}

;// CONCATENATED MODULE: ./src/log/flat.ts
/** Logs that lost their newlines. Indentation is usually gone with them. */

const RECORD_START = / ?(?=\[(?:INFO|WARN|ERROR)\] )/g;
const AFTER_CONTAINER_ID = /^(\[INFO\] \[stdout\] [0-9a-f]{64}) *(?=\S)/;
const flat_TRAILER_START = /(?<!^\[ERROR\] |^\[ERROR\] caused by: )(?=overridden task result to |this task or one of its parent failed: |sandbox container could not be created: |command failed: exit |failed to (?:checkout http|remove '\/)|unable to download \S+ version )/;
const CARGO_LINE_START = / (?=error(?:\[E\d+\])?: (?!internal)|error: internal|warning: |(?:Compiling|Checking|Documenting) \S+ v\d|Finished [`\w]|Running (?:unittests|tests\/|target\/)|Doc-tests \S|running \d+ tests?\b|test result: |test \S{1,200} (?:- [^.]{1,200})?\.\.\. |failures:|---- \S{1,200} (?:- [^\n]{1,200}? )?stdout ----|thread '|memory allocation of \d|stack backtrace:|Caused by:|(?<!error: )process didn't exit|--- std|--> \S|\d+ \| |= (?:note|help): |note: the lint|For more information|\{"reason":|exit status: \d+ *$)|(?<=[^\s:])(?=error\[E\d+\]: |error: (?:could not|failed to|test failed))/g;
/** What ends a line that heads the lines under it. */
const CARGO_HEADING = /(--- std(?:out|err)|Caused by:| stdout ----|panicked at \S{1,400}:\d+:\d+:) /g;
/** The linker and the C compiler write `ld: error: …` and `fatal error: …` in the middle of a line. */
const MID_LINE_ERROR = /(?<=:|\bfatal) (?:error|warning)(?!: could not compile)/y;
function isFlatCraterLog(text, firstRecord) {
    const end = lineEnd(text, firstRecord);
    const second = text.indexOf('[INFO] ', firstRecord + 1);
    if (second >= 0 && second < end)
        return !text.startsWith('[INFO] [std', firstRecord) || end >= text.length - 1;
    return (end >= text.length - 1 && /.(?:\[(?:WARN|ERROR)\] |this task or one of its parent failed: )/.test(text));
}
function restoreRecords(text) {
    const records = text.trimEnd().replace(RECORD_START, '\n').replace(/^\n/, '');
    const lastStart = records.lastIndexOf('\n') + 1;
    const last = records.slice(lastStart);
    const split = AFTER_CONTAINER_ID.test(last)
        ? last.replace(AFTER_CONTAINER_ID, '$1\n\n\n')
        : last.replace(flat_TRAILER_START, '\n\n\n');
    return records.slice(0, lastStart) + split;
}
function restoreCargoLines(text) {
    return text
        .trim()
        .replace(CARGO_LINE_START, (space, at, whole) => {
        MID_LINE_ERROR.lastIndex = at;
        return MID_LINE_ERROR.test(whole) ? space : '\n';
    })
        .replace(CARGO_HEADING, '$1\n');
}

;// CONCATENATED MODULE: ./src/log/normalise.ts
/** Undoes what saving and copying do to a log, without moving any line. */



/* eslint-disable no-control-regex */
const ANSI = /\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|\([A-Z0-9])/g;
/* eslint-enable no-control-regex */
// Text that is copied from a web page may have these for its spaces.
const NO_BREAK_SPACE = '\xc2\xa0';
// `gh run view --log` puts the job and the step before the time.
const RUNNER_PREFIX = /(?<=^|\n)(?:[^\t\n]{1,200}\t[^\t\n]{1,200}\t)?(?:\xef\xbb\xbf)?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z(?: (?:##\[(?:error|warning)\])?|(?=\n))/g;
const RECORD_OF_2018 = /(?<=^|\n)([ \t]{0,64})[A-Z][a-z]{2} \d\d \d\d:\d\d:\d\d\.\d{3} (INFO|WARN|ERRO) ((?:ka)?blam!(?: |(?=\n)))?/g;
const FIRST_RECORD = /\[INFO\] (?:fetching crate |crate \S+ \S+ is already in cache|cloning repository |updating cached repository |copying local crate |extracting crate |validating manifest |running `|\[std(?:out|err)\]|(?:testing|building|checking|linting|documenting|fixing) [^\n]{1,400} against )|\[WARN\] crate skipped|\[ERROR\] (?:this task or one|error running command)/;
const CRATER_LOG = new RegExp(`(?<=^|\\n)([ \\t>]{0,64})(?:${FIRST_RECORD.source}|crate skipped\\s{0,8}$|this task or one of its parent failed|overridden task result to )`);
const CARGO_STATUS = /(?<=^|\n)([ \t>]{0,64})((?:Compiling|Checking|Documenting|Downloaded|Fresh) \S{1,200} v\d|Finished \S{1,200} (?:profile )?\[|Updating (?:crates\.io index|git repository `)|Downloading crates \.\.\.|Locking \d+ packages? to )/;
// Cargo can fail before its first status line. Other programs write `error:` too, so it takes cargo's own words.
const CARGO_LINE = /(?<=^|\n)([ \t>]{0,64})(?:error\[E\d{4}\]: |error: (?:failed to (?:get|parse|load|select|download|run|read|write|create|verify) |[Cc]ould not (?:compile|document|execute|find) |no matching package|rustc \d|package |cyclic |checksum |toolchain |the (?:lock file|'cargo'|'rustc')|cannot \w+ the lock|no such command|process didn't exit successfully: `|current package believes|multiple workspace roots|manifest path `|rustup could not|no (?:default toolchain|override and)|'cargo-clippy' is not|command failed: '|[Mm]issing manifest in|No space left|[^\n]{1,400}(?:\n[ \t>]{1,70}--> | --> \S{1,400}:\d+:\d))|\{"reason":"(?:compiler|build)-|running \d+ tests?\s|exit status: \d+\s{0,8}$|[^\n]{0,200}cargo: (?:command )?not found)/;
/** Nothing if the bytes are neither a crater log nor cargo's output. */
function normalise(saved) {
    const bytes = toUtf8(saved);
    if (!bytes)
        return undefined;
    const text = bytes.toString('latin1');
    const untouched = FIRST_RECORD.exec(text.slice(0, 400))?.index === 0 && !text.includes('\x1b') && !text.includes('\r');
    if (untouched && !isFlatCraterLog(text, 0))
        return { framing: 'crater', text, bytes, flat: false };
    const restored = restore(undecorate(text));
    return restored && { ...restored, bytes: Buffer.from(restored.text, 'latin1') };
}
function undecorate(text) {
    return text
        .replace(text.includes('\n') ? /\r{1,2}(?:\n|$)/g : /\r/g, '\n')
        .replace(ANSI, '')
        .replaceAll(NO_BREAK_SPACE, ' ')
        .replace(RUNNER_PREFIX, '')
        .replace(RECORD_OF_2018, (_, indent, level, stream) => {
        const output = stream ? (stream.startsWith('ka') ? '[stderr] ' : '[stdout] ') : '';
        return `${indent}[${level === 'ERRO' ? 'ERROR' : level}] ${output}`;
    });
}
function restore(text) {
    const record = CRATER_LOG.exec(text);
    const status = CARGO_STATUS.exec(text);
    // A test may print what looks like a record, but only after cargo has spoken.
    if (record && !(status && status.index < record.index)) {
        const records = unindent(text, record[1] ?? '');
        const flat = isFlatCraterLog(records, CRATER_LOG.exec(records)?.index ?? 0);
        return { framing: 'crater', text: flat ? restoreRecords(records) : records, flat };
    }
    const first = status ?? CARGO_LINE.exec(text);
    if (!first)
        return undefined;
    if (!text.trim().includes('\n'))
        return { framing: 'plain', text: restoreCargoLines(text), flat: true };
    const [, indent = '', words] = first;
    const ownIndent = words ? VERB_COLUMN - words.indexOf(' ') : 0;
    return {
        framing: 'plain',
        text: unindent(text, indent.slice(0, Math.max(0, indent.length - ownIndent))),
        flat: false,
    };
}
function unindent(text, indent) {
    if (indent === '')
        return text;
    // The indent holds only blanks and `>`, so it is safe in a pattern.
    return text.replace(new RegExp(`(?<=^|\\n)(?:${indent}|${indent.trimEnd()}(?=\\n))`, 'g'), '');
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/util.js

// functions
function assertEqual(val) {
    return val;
}
function assertNotEqual(val) {
    return val;
}
function toZod() {
    return (schema) => schema;
}
function assertIs(_arg) { }
function assertNever(_x) {
    throw new Error("Unexpected value in exhaustive check");
}
function assert(_) { }
function getEnumValues(entries) {
    const numericValues = Object.values(entries).filter((v) => typeof v === "number");
    const values = Object.entries(entries)
        .filter(([k, _]) => numericValues.indexOf(+k) === -1)
        .map(([_, v]) => v);
    return values;
}
function joinValues(array, separator = "|") {
    return array.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
    if (typeof value === "bigint")
        return value.toString();
    return value;
}
// the accessor lives on a shared prototype: an own accessor makes every box a dictionary-mode object (~360 B and a slow load per read against ~100 B and an inlined getter here)
class Cached {
    constructor(getter) {
        this._getter = getter;
        this._value = undefined;
    }
    get value() {
        const getter = this._getter;
        if (getter !== undefined) {
            this._value = getter();
            this._getter = undefined;
        }
        return this._value;
    }
}
function cached(getter) {
    return new Cached(getter);
}
function nullish(input) {
    return input === null || input === undefined;
}
function cleanRegex(source) {
    const start = source.startsWith("^") ? 1 : 0;
    const end = source.endsWith("$") ? source.length - 1 : source.length;
    return source.slice(start, end);
}
function floatSafeRemainder(val, step) {
    const ratio = val / step;
    const roundedRatio = Math.round(ratio);
    // `val` and `step` each round to a double before the division rounds again, so a true decimal multiple's quotient can sit up to 1.5 of these scaled epsilons from the integer. A 1x tolerance therefore rejected 2.03 as a multiple of 0.07; 4x covers the worst case with margin.
    const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
    if (Math.abs(ratio - roundedRatio) < tolerance)
        return 0;
    return ratio - roundedRatio;
}
const EVALUATING = /* @__PURE__*/ (/* unused pure expression or super */ null && (Symbol("evaluating")));
function defineLazy(object, key, getter) {
    let value = undefined;
    Object.defineProperty(object, key, {
        get() {
            if (value === EVALUATING) {
                // Circular reference detected, return undefined to break the cycle
                return undefined;
            }
            if (value === undefined) {
                value = EVALUATING;
                value = getter();
            }
            return value;
        },
        set(v) {
            Object.defineProperty(object, key, {
                value: v,
                // configurable: true,
            });
            // object[key] = v;
        },
        configurable: true,
    });
}
function objectClone(obj) {
    return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function assignProp(target, prop, value) {
    Object.defineProperty(target, prop, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
    });
}
/**
 * Whichever object a def's `shape` currently answers from: the one the caller passed until the first read, the frozen copy after it.
 *
 * Its keys and descriptors read without invoking anything, which is what lets a discriminated union check its discriminator, and the cycle walk read a shape, without resolving a getter that references the schema being constructed. A def that answers `shape` from an accessor of its own has none.
 */
function rawShape(def) {
    const desc = Object.getOwnPropertyDescriptor(def, "shape");
    return desc?.get ? desc.get.raw : desc?.value;
}
// where a builder reads its source's keys and descriptors, resolving only a shape a def answers for itself. A shape resolves by object spread, so only its enumerable keys are ever part of it.
function sourceShape(schema) {
    return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
// a key whose value is not settled yet, self-caching so every read after the first gets the same one
function deferProp(target, key, getter) {
    Object.defineProperty(target, key, {
        get() {
            const value = getter();
            assignProp(this, key, value);
            return value;
        },
        enumerable: true,
        configurable: true,
    });
}
// Writes a settled key. A plain assignment is much cheaper than `defineProperty` and produces the same descriptor, but it runs whatever setter already answers to the key — an accessor this shape deferred, or an inherited one, which `__proto__` has on every object and prototype pollution can add for any name.
function putProp(target, key, value) {
    if (key in target)
        assignProp(target, key, value);
    else
        target[key] = value;
}
/**
 * Copies `keys` of `source`'s shape onto `target`, each value passed through `wrap`.
 *
 * A key the source has resolved is copied through now, so the derived shape states it outright and nothing has to resolve it to learn what it holds. A key the source still defers stays deferred, and reads back through the source's own `shape`, so it resolves once and both shapes get that one schema.
 */
function mirrorShape(target, source, keys, wrap) {
    const raw = sourceShape(source);
    for (const key of keys) {
        const desc = Object.getOwnPropertyDescriptor(raw, key);
        if (!desc.enumerable)
            continue;
        if (desc.get) {
            deferProp(target, key, () => {
                const value = source._zod.def.shape[key];
                return wrap ? wrap(value, key) : value;
            });
        }
        else
            putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
    }
}
// same, for a plain shape a caller passed rather than a schema's
function mirrorProps(target, source) {
    for (const key of Reflect.ownKeys(source)) {
        const desc = Object.getOwnPropertyDescriptor(source, key);
        if (!desc.enumerable)
            continue;
        if (desc.get)
            deferProp(target, key, () => source[key]);
        else
            putProp(target, key, desc.value);
    }
}
function mergeDefs(...defs) {
    const mergedDescriptors = {};
    for (const def of defs) {
        const descriptors = Object.getOwnPropertyDescriptors(def);
        Object.assign(mergedDescriptors, descriptors);
    }
    return Object.defineProperties({}, mergedDescriptors);
}
function cloneDef(schema) {
    return mergeDefs(schema._zod.def);
}
function getElementAtPath(obj, path) {
    if (!path)
        return obj;
    return path.reduce((acc, key) => acc?.[key], obj);
}
function promiseAllObject(promisesObj) {
    const keys = Object.keys(promisesObj);
    const promises = keys.map((key) => promisesObj[key]);
    return Promise.all(promises).then((results) => {
        const resolvedObj = {};
        for (let i = 0; i < keys.length; i++) {
            resolvedObj[keys[i]] = results[i];
        }
        return resolvedObj;
    });
}
function randomString(length = 10) {
    const chars = "abcdefghijklmnopqrstuvwxyz";
    let str = "";
    for (let i = 0; i < length; i++) {
        str += chars[Math.floor(Math.random() * chars.length)];
    }
    return str;
}
function esc(str) {
    return JSON.stringify(str);
}
function slugify(input) {
    return input
        .toLowerCase()
        .trim()
        .replace(/[^\w\s-]/g, "")
        .replace(/[\s_-]+/g, "-")
        .replace(/^-+|-+$/g, "");
}
const captureStackTrace = ("captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => { });
function util_isObject(data) {
    return typeof data === "object" && data !== null && !Array.isArray(data);
}
const allowsEval = /* @__PURE__*/ (/* unused pure expression or super */ null && (cached(() => {
    // Skip the probe under `jitless`: strict CSPs report the caught `new Function` as a `securitypolicyviolation` even though the throw is swallowed.
    if (globalConfig.jitless) {
        return false;
    }
    // @ts-ignore
    if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
        return false;
    }
    try {
        const F = Function;
        new F("");
        return true;
    }
    catch (_) {
        return false;
    }
})));
function isPlainObject(o) {
    if (util_isObject(o) === false)
        return false;
    // modified constructor
    const ctor = o.constructor;
    if (ctor === undefined)
        return true;
    if (typeof ctor !== "function")
        return true;
    // modified prototype
    const prot = ctor.prototype;
    if (util_isObject(prot) === false)
        return false;
    // ctor doesn't have static `isPrototypeOf`
    if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
        return false;
    }
    return true;
}
function shallowClone(o) {
    if (isPlainObject(o))
        return { ...o };
    if (Array.isArray(o))
        return [...o];
    if (o instanceof Map)
        return new Map(o);
    if (o instanceof Set)
        return new Set(o);
    return o;
}
function numKeys(data) {
    let keyCount = 0;
    for (const key in data) {
        if (Object.prototype.hasOwnProperty.call(data, key)) {
            keyCount++;
        }
    }
    return keyCount;
}
const getParsedType = (data) => {
    const t = typeof data;
    switch (t) {
        case "undefined":
            return "undefined";
        case "string":
            return "string";
        case "number":
            return Number.isNaN(data) ? "nan" : "number";
        case "boolean":
            return "boolean";
        case "function":
            return "function";
        case "bigint":
            return "bigint";
        case "symbol":
            return "symbol";
        case "object":
            if (Array.isArray(data)) {
                return "array";
            }
            if (data === null) {
                return "null";
            }
            if (data.then && typeof data.then === "function" && data.catch && typeof data.catch === "function") {
                return "promise";
            }
            if (typeof Map !== "undefined" && data instanceof Map) {
                return "map";
            }
            if (typeof Set !== "undefined" && data instanceof Set) {
                return "set";
            }
            if (typeof Date !== "undefined" && data instanceof Date) {
                return "date";
            }
            // @ts-ignore
            if (typeof File !== "undefined" && data instanceof File) {
                return "file";
            }
            return "object";
        default:
            throw new Error(`Unknown data type: ${t}`);
    }
};
const propertyKeyTypes = /* @__PURE__*/ new Set(["string", "number", "symbol"]);
const primitiveTypes = /* @__PURE__*/ new Set([
    "string",
    "number",
    "bigint",
    "boolean",
    "symbol",
    "undefined",
]);
function escapeRegex(str) {
    return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
// zod-specific utils
function clone(inst, def, params) {
    const cl = new inst._zod.constr(def ?? inst._zod.def);
    if (!def || params?.parent)
        cl._zod.parent = inst;
    return cl;
}
function normalizeParams(_params) {
    const params = _params;
    if (!params)
        return {};
    if (typeof params === "string")
        return { error: () => params };
    if (params?.message !== undefined) {
        if (params?.error !== undefined)
            throw new Error("Cannot specify both `message` and `error` params");
        params.error = params.message;
    }
    delete params.message;
    if (typeof params.error === "string")
        return { ...params, error: () => params.error };
    return params;
}
function createTransparentProxy(getter) {
    let target;
    return new Proxy({}, {
        get(_, prop, receiver) {
            target ?? (target = getter());
            return Reflect.get(target, prop, receiver);
        },
        set(_, prop, value, receiver) {
            target ?? (target = getter());
            return Reflect.set(target, prop, value, receiver);
        },
        has(_, prop) {
            target ?? (target = getter());
            return Reflect.has(target, prop);
        },
        deleteProperty(_, prop) {
            target ?? (target = getter());
            return Reflect.deleteProperty(target, prop);
        },
        ownKeys(_) {
            target ?? (target = getter());
            return Reflect.ownKeys(target);
        },
        getOwnPropertyDescriptor(_, prop) {
            target ?? (target = getter());
            return Reflect.getOwnPropertyDescriptor(target, prop);
        },
        defineProperty(_, prop, descriptor) {
            target ?? (target = getter());
            return Reflect.defineProperty(target, prop, descriptor);
        },
    });
}
function stringifyPrimitive(value) {
    if (typeof value === "bigint")
        return value.toString() + "n";
    if (typeof value === "string")
        return `"${value}"`;
    return `${value}`;
}
function optionalKeys(shape) {
    return Object.keys(shape).filter((k) => {
        return shape[k]._zod.optin !== undefined && shape[k]._zod.optout === "optional";
    });
}
// Wrapped in a `@__PURE__` IIFE: esbuild never tree-shakes a top-level initializer that contains a member access on `Number`, so the bare object literal survived into every bundle.
const NUMBER_FORMAT_RANGES = /*@__PURE__*/ (/* unused pure expression or super */ null && ((() => ({
    safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
    int32: [-2147483648, 2147483647],
    uint32: [0, 4294967295],
    float32: [-3.4028234663852886e38, 3.4028234663852886e38],
    float64: [-Number.MAX_VALUE, Number.MAX_VALUE],
}))()));
const BIGINT_FORMAT_RANGES = {
    int64: [/* @__PURE__*/ BigInt("-9223372036854775808"), /* @__PURE__*/ BigInt("9223372036854775807")],
    uint64: [/* @__PURE__*/ BigInt(0), /* @__PURE__*/ BigInt("18446744073709551615")],
};
function pick(schema, mask) {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(".pick() cannot be used on object schemas containing refinements");
    }
    const newShape = {};
    mirrorShape(newShape, schema, maskedKeys(schema, mask));
    return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
// the mask keys that select something, checked against the source's shape without resolving it
function maskedKeys(schema, mask) {
    const raw = sourceShape(schema);
    const keys = [];
    // `for...in` skips symbols, so a symbol in the mask would select nothing
    for (const key of Reflect.ownKeys(mask)) {
        if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) {
            throw new Error(`Unrecognized key: "${String(key)}"`);
        }
        if (mask[key])
            keys.push(key);
    }
    return keys;
}
function omit(schema, mask) {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(".omit() cannot be used on object schemas containing refinements");
    }
    const omitted = new Set(maskedKeys(schema, mask));
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key) => !omitted.has(key)));
    return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema, shape) {
    if (!isPlainObject(shape)) {
        throw new Error("Invalid input to extend: expected a plain object");
    }
    const checks = schema._zod.def.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        // Only throw if new shape overlaps with existing shape. Use getOwnPropertyDescriptor to check key existence without accessing values
        const existingShape = sourceShape(schema);
        for (const key of Reflect.ownKeys(shape)) {
            if (Object.getOwnPropertyDescriptor(existingShape, key) !== undefined) {
                throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
            }
        }
    }
    return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
// the source's keys, then the caller's overlaid on top
function extended(schema, shape) {
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
    mirrorProps(newShape, shape);
    return newShape;
}
function safeExtend(schema, shape) {
    if (!isPlainObject(shape)) {
        throw new Error("Invalid input to safeExtend: expected a plain object");
    }
    return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge(a, b) {
    if (!b?._zod?.def) {
        throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
    }
    if (a._zod.def.checks?.length) {
        throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
    }
    const newShape = {};
    mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
    mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
    const def = mergeDefs(a._zod.def, {
        shape: newShape,
        get catchall() {
            return b._zod.def.catchall;
        },
        checks: b._zod.def.checks ?? [],
    });
    return clone(a, def);
}
function partial(Class, schema, mask, name = "partial") {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
    }
    const selected = mask ? new Set(maskedKeys(schema, mask)) : undefined;
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class &&
        ((value, key) => (selected && !selected.has(key) ? value : new Class({ type: "optional", innerType: value }))));
    return clone(schema, mergeDefs(schema._zod.def, { shape: newShape, checks: [] }));
}
function required(Class, schema, mask) {
    const selected = mask ? new Set(maskedKeys(schema, mask)) : undefined;
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key) => 
    // overwrite with non-optional
    selected && !selected.has(key) ? value : new Class({ type: "nonoptional", innerType: value }));
    return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
// invalid_type | too_big | too_small | invalid_format | not_multiple_of | unrecognized_keys | invalid_union | invalid_key | invalid_element | invalid_value | custom
function aborted(x, startIndex = 0) {
    if (x.aborted === true)
        return true;
    for (let i = startIndex; i < x.issues.length; i++) {
        if (x.issues[i]?.continue !== true) {
            return true;
        }
    }
    return false;
}
// Checks for explicit abort (continue === false), as opposed to implicit abort (continue === undefined). Used to respect `abort: true` in .refine() even for checks that have a `when` function.
function explicitlyAborted(x, startIndex = 0) {
    if (x.aborted === true)
        return true;
    for (let i = startIndex; i < x.issues.length; i++) {
        if (x.issues[i]?.continue === false) {
            return true;
        }
    }
    return false;
}
function prefixIssues(path, issues) {
    return issues.map((iss) => {
        var _a;
        (_a = iss).path ?? (_a.path = []);
        iss.path.unshift(path);
        return iss;
    });
}
function unwrapMessage(message) {
    return typeof message === "string" ? message : message?.message;
}
/* A check holds no link back to the schema it is attached to — the same check instance is shared by every clone of that schema — so the owner is stamped onto the issues a check just raised, at the only point where both are in scope. Runs on the failure path only; `start` is the issue count from before the check ran. */
/** The leading size checks of `defChecks` that set an upper bound, each paired with it. */
function sizeCaps(defChecks) {
    const caps = [];
    for (const ch of defChecks ?? []) {
        const d = ch._zod.def;
        // a later check may rewrite the value
        if (!/_(length|size)$|_equals$/.test(d.check))
            break;
        const max = d.maximum ?? d.length ?? d.size;
        if (max >= 0)
            caps.push([max, ch]);
    }
    return caps;
}
function attachSchema(issues, start, inst) {
    var _a;
    for (let i = start; i < issues.length; i++) {
        (_a = issues[i]).schema ?? (_a.schema = inst);
    }
}
function finalizeIssue(iss, ctx, config) {
    var _a;
    // A schema that raised an issue itself owns it outright, and outranks any stamp an enclosing check left in `attachSchema`. String formats and z.custom() are schema and check at once, so when they act as a check they defer to that stamp instead.
    const traits = iss.inst?._zod?.traits;
    if (traits?.has("$ZodType")) {
        if (traits.has("$ZodCheck"))
            (_a = iss).schema ?? (_a.schema = iss.inst);
        else
            iss.schema = iss.inst;
    }
    // Decreasing specificity, first map to return a message wins. `inst` is whatever raised the issue, so a check's own map outranks the owning schema's.
    const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : undefined;
    const message = iss.message
        ? iss.message
        : (unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ??
            unwrapMessage(schemaError?.(iss)) ??
            unwrapMessage(ctx?.error?.(iss)) ??
            unwrapMessage(config.customError?.(iss)) ??
            unwrapMessage(config.localeError?.(iss)) ??
            "Invalid input");
    // an explicit own-key copy beats object rest with excluded keys, which v8 routes through a generic runtime call; Object.keys rather than for-in so an issue pushed with a prototype does not leak inherited keys, and an own __proto__ key is dropped rather than assigned through the setter
    const full = {};
    for (const k of Object.keys(iss)) {
        if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
            continue;
        full[k] = iss[k];
    }
    full.path ?? (full.path = []);
    full.message = message;
    if (ctx?.reportInput) {
        full.input = iss.input;
    }
    return full;
}
function getSizableOrigin(input) {
    if (input instanceof Set)
        return "set";
    if (input instanceof Map)
        return "map";
    // @ts-ignore
    if (input instanceof File)
        return "file";
    return "unknown";
}
const highSurrogate = /[\uD800-\uDBFF]/;
// Code points in `str`: a surrogate pair counts once, a lone surrogate as itself. Hand-rolled because the string iterator allocates and runs ~250x slower on this path; the regex probe exits ~50x quicker for a string with no astral characters.
function codePointLength(str) {
    const units = str.length;
    if (!highSurrogate.test(str))
        return units;
    let count = units;
    for (let i = 0; i < units - 1; i++) {
        if ((str.charCodeAt(i) & 0xfc00) === 0xd800 && (str.charCodeAt(i + 1) & 0xfc00) === 0xdc00) {
            count--;
            i++;
        }
    }
    return count;
}
function getLengthableOrigin(input) {
    if (Array.isArray(input))
        return "array";
    if (typeof input === "string")
        return "string";
    return "unknown";
}
function parsedType(data) {
    const t = typeof data;
    switch (t) {
        case "number": {
            return Number.isNaN(data) ? "nan" : "number";
        }
        case "object": {
            if (data === null) {
                return "null";
            }
            if (Array.isArray(data)) {
                return "array";
            }
            const obj = data;
            if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
                return obj.constructor.name;
            }
        }
    }
    return t;
}
function issue(...args) {
    const [iss, input, inst] = args;
    if (typeof iss === "string") {
        return {
            message: iss,
            code: "custom",
            input,
            inst,
        };
    }
    return { ...iss };
}
function cleanEnum(obj) {
    return Object.entries(obj)
        .filter(([k, _]) => {
        // return true if NaN, meaning it's not a number, thus a string key
        return Number.isNaN(Number.parseInt(k, 10));
    })
        .map((el) => el[1]);
}
// Codec utility functions
function base64ToUint8Array(base64) {
    const binaryString = atob(base64);
    const bytes = new Uint8Array(binaryString.length);
    for (let i = 0; i < binaryString.length; i++) {
        bytes[i] = binaryString.charCodeAt(i);
    }
    return bytes;
}
function uint8ArrayToBase64(bytes) {
    let binaryString = "";
    for (let i = 0; i < bytes.length; i++) {
        binaryString += String.fromCharCode(bytes[i]);
    }
    return btoa(binaryString);
}
function base64urlToUint8Array(base64url) {
    const base64 = base64url.replace(/-/g, "+").replace(/_/g, "/");
    const padding = "=".repeat((4 - (base64.length % 4)) % 4);
    return base64ToUint8Array(base64 + padding);
}
function uint8ArrayToBase64url(bytes) {
    return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex) {
    const cleanHex = hex.replace(/^0x/, "");
    if (cleanHex.length % 2 !== 0) {
        throw new Error("Invalid hex string length");
    }
    const bytes = new Uint8Array(cleanHex.length / 2);
    for (let i = 0; i < cleanHex.length; i += 2) {
        bytes[i / 2] = Number.parseInt(cleanHex.slice(i, i + 2), 16);
    }
    return bytes;
}
function uint8ArrayToHex(bytes) {
    return Array.from(bytes)
        .map((b) => b.toString(16).padStart(2, "0"))
        .join("");
}
// instanceof
class Class {
    constructor(..._args) { }
}
//////////    PROTOTYPE INSTALLERS     //////////
//
// Members live on the prototype and materialize per instance on first read, which keeps own-property count under the step where V8 stops using inline slots. Changing anything here means re-measuring runtime, memory and bundle size together — see "The three axes" in AGENTS.md.
/**
 * Installs a trait's members on its prototype. Each value builds that member for the instance on first read; the built value shadows the accessor as an own property, so a detached `const { parse } = schema` keeps working.
 *
 * Call this from a `proto` initializer, which runs once per prototype — never per instance.
 */
function members(proto, table) {
    for (const key in table) {
        const desc = Object.getOwnPropertyDescriptor(table, key);
        // a getter installs as written, so it stays live: `description` reads through to the registry on every access. not enumerable: an object literal's is, and a prototype member never was
        if (desc.get)
            Object.defineProperty(proto, key, { ...desc, enumerable: false });
        // a method materializes bound on first read, which is what keeps a detached member working: `const opt = schema.optional; opt()`
        else
            defineBound(proto, key, desc.value);
    }
}
/** Shadows a prototype member with an own value, so a getter that builds from the instance runs once. */
function own(inst, key, value, enumerable = true) {
    Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
    return value;
}
/** Like {@link own}, for a member that was never an own data property and has to stay out of `Object.keys`. */
function hide(inst, key, value) {
    return own(inst, key, value, false);
}
/** Adds members a table derives from the instance: each builds on first read and shadows as own data, and assignment shadows the same way, as when these were own properties. */
function derived(computes, table) {
    for (const key in computes) {
        const compute = computes[key];
        // an object literal's accessor is configurable and enumerable, and `members` copies the descriptor as written
        Object.defineProperty(table, key, {
            configurable: true,
            enumerable: true,
            get() {
                return own(this, key, compute(this));
            },
            set(value) {
                own(this, key, value);
            },
        });
    }
    return table;
}
function defineBound(proto, key, fn) {
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // vitest's spyOn calls a prototype getter bare to find the function it wraps, so a nullish receiver answers the raw method
            return this == null ? fn : own(this, key, fn.bind(this));
        },
        set(value) {
            own(this, key, value);
        },
    });
}
/** Returns the prototype to install on, or `undefined` if this group is already installed on it. */
function claim(inst, sentinel) {
    const proto = Object.getPrototypeOf(inst);
    // Runs on every construction, so `in` rather than the costlier `hasOwnProperty.call`. Sentinels are keys the group itself defines.
    return sentinel in proto ? undefined : proto;
}
// The internals whose init chain is installing. A second call for the same one is a derived constructor overriding its base, so it must not construct another schema in between or the override is dropped.
let installing;
// Set while a getter is running, so a value that resolved through a recursion break is not memoized. One shared descriptor shadows the key for the duration, which costs no per-key allocation.
let broke = false;
const breaker = {
    configurable: true,
    get() {
        broke = true;
        return undefined;
    },
};
/**
 * Installs a lazily-derived internal on the `_zod` prototype of `inst`'s
 * constructor, computed from the internals object itself and cached there on
 * first read. One accessor per constructor rather than one per instance.
 */
function defineLazyInternal(inst, key, compute) {
    const proto = Object.getPrototypeOf(inst._zod);
    if (key in proto && installing !== inst._zod) {
        // A repeat construction: everything is installed already. Cleared here so the reference is not held past the first construction of every type.
        installing = undefined;
        return;
    }
    installing = inst._zod;
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // Shadowed before computing so a re-entrant read from a recursive schema resolves to undefined instead of running the getter again.
            Object.defineProperty(this, key, breaker);
            const outer = broke;
            broke = false;
            try {
                const value = compute(this);
                // A result that resolved through a recursion break is recomputed once the graph is complete; everything else memoizes, undefined included.
                if (broke)
                    delete this[key];
                else
                    Object.defineProperty(this, key, { configurable: true, writable: true, value });
                broke = broke || outer;
                return value;
            }
            catch (err) {
                // A compute that threw memoizes nothing, so a later read runs it again and fails the same way. The shadow goes with it, since leaving it installed would answer undefined for every later read.
                delete this[key];
                broke = broke || outer;
                throw err;
            }
        },
        set(value) {
            Object.defineProperty(this, key, { configurable: true, writable: true, value });
        },
    });
}
/**
 * Installs `key` on `inst`'s prototype, computed by `make` on first read and cached there as an own
 * data property. One accessor per constructor rather than one per instance, because an own accessor
 * puts every instance after the first into v8 dictionary mode. The key doubles as the sentinel.
 */
function installLazyProp(inst, key, make, enumerable) {
    const proto = claim(inst, key);
    if (!proto)
        return;
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // Shadowed before computing, so a re-entrant read from a self-referential shape resolves to undefined instead of running the getter again. A data property rather than an accessor: an own accessor is the dictionary-mode transition this exists to avoid.
            const desc = { configurable: true, writable: true, enumerable, value: undefined };
            Object.defineProperty(this, key, desc);
            // a compute that throws leaves the shadow behind, so later reads answer undefined instead of re-throwing; `defineLazy` did the same, and `defineLazyInternal`'s delete-on-catch would cost bytes in every bundle for a case only a throwing user getter reaches
            desc.value = make(this);
            Object.defineProperty(this, key, desc);
            return desc.value;
        },
        set(value) {
            Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
        },
    });
}
/** Marks the thunk `_catch` synthesises for a constant catch value. `Function.length` cannot tell that thunk from a user callback — rest and defaulted parameters both report arity 0 — and a user callback reads `ctx.error`, whose issues only finalize correctly against the caller's per-parse error map. Provenance can say what arity cannot. A plain string key rather than `Symbol.for`, whose call at module scope no bundler can prove pure — the same shape that anchored `urlCanParse` into every build. */
const CONSTANT_CATCH = "~constantCatch";
/** Wraps a constant catch value in a thunk tagged with {@link CONSTANT_CATCH}. */
function constantCatch(value) {
    const fn = () => value;
    fn[CONSTANT_CATCH] = true;
    return fn;
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/core.js
var _a;

/** A special constant with type `never` */
const NEVER = /*@__PURE__*/ Object.freeze({
    status: "aborted",
});
/* Shared descriptor for installing `_zod`; defineProperty reads it
 * synchronously, so reusing one object avoids a per-instance allocation. */
const _zodDesc = { value: undefined, enumerable: false };
// null where suppressing the capture would be unrecoverable: `parse()` puts the frames back with `captureStackTrace`, so without it the throw would lose its stack. also latched to null once `stackTraceLimit` proves unassignable, which a realm can do at any point by hardening Error
let _E = "captureStackTrace" in Error ? Error : null;
// v8 captures a stack trace inside the Error constructor, which dominates a failed parse; costs only the frames, and parse() restores those. the constructor must RUN: Object.create is cheaper and passes instanceof, but Error.isError and util.types.isNativeError check an internal slot
function newError(Definition) {
    const E = _E;
    if (E) {
        const saved = E.stackTraceLimit;
        if (typeof saved === "number") {
            try {
                E.stackTraceLimit = 0;
            }
            catch {
                _E = null;
                return new Definition();
            }
            try {
                return new Definition();
            }
            finally {
                E.stackTraceLimit = saved;
            }
        }
    }
    return new Definition();
}
function $constructor(name, initializer, 
/** This trait's members, installed once on every prototype that composes it. They cannot be declared in the initializer above: that runs per instance, and the prototype is shared. */
proto, params) {
    // Prototype for this constructor's `_zod` internals. Lazily-derived fields (`values`, `pattern`, `optin`, …) install here once rather than as an accessor on every instance.
    const zodProto = {};
    // Assigning the fields in the constructor body is what gives instances in-object slots; building the object literally and reparenting it costs a second allocation and a generic property copy.
    function Internals(def) {
        this.def = def;
        this.constr = _;
        this.traits = new Set();
    }
    Internals.prototype = zodProto;
    const protoMembers = proto;
    // One trait's members land on every prototype whose chain composes it, so the answer is per prototype rather than per trait.
    const initialized = protoMembers && new WeakSet();
    function init(inst, def) {
        if (!inst._zod) {
            _zodDesc.value = new Internals(def);
            try {
                Object.defineProperty(inst, "_zod", _zodDesc);
            }
            finally {
                // Cleared even on throw, so the shared descriptor never leaks one instance's internals into the next.
                _zodDesc.value = undefined;
            }
        }
        else if (inst._zod.traits.has(name)) {
            return;
        }
        inst._zod.traits.add(name);
        initializer(inst, def);
        if (initialized) {
            // `super(def)` from a user subclass gives `this` a prototype the subclass owns, and installing there would overwrite whatever the subclass declared. `constr` built the instance, so its prototype is the one below the subclass's that should carry the members. A receiver whose chain never reaches that prototype installs on its own, which for a plain object handed straight to `init` means `Object.prototype` — unchanged from before.
            const own = Object.getPrototypeOf(inst);
            const ctorProto = inst._zod.constr.prototype;
            let up = own;
            while (up && up !== ctorProto)
                up = Object.getPrototypeOf(up);
            const target = up ?? own;
            if (!initialized.has(target)) {
                initialized.add(target);
                members(target, protoMembers);
            }
        }
        // support prototype modifications; for-in avoids the array allocation of Object.keys on the (usually empty) prototype
        const proto = _.prototype;
        for (const k in proto) {
            if (!Object.prototype.hasOwnProperty.call(proto, k))
                continue;
            if (!(k in inst)) {
                inst[k] = proto[k].bind(inst);
            }
        }
    }
    // doesn't work if Parent has a constructor with arguments
    const Parent = params?.Parent ?? Object;
    class Definition extends Parent {
    }
    Object.defineProperty(Definition, "name", { value: name });
    function _(def) {
        const inst = params?.Parent ? newError(Definition) : this;
        init(inst, def);
        const deferred = inst._zod.deferred;
        if (deferred) {
            for (const fn of deferred) {
                fn();
            }
            // Released: initializers run once, and the list would otherwise be retained for the schema's lifetime.
            inst._zod.deferred = undefined;
        }
        // Global post-processor hook. Internal: installed by `import "zod/compile"` to enable AOT compilation for every constructed schema. Runs last, once the instance is fully built, because it hands the instance to compile(). The post-processor is expected to be reentrancy-guarded by its own implementation.
        const pp = globalThis.__zod_globalConfig?.postProcessor;
        if (pp)
            pp(inst);
        return inst;
    }
    Object.defineProperty(_, "init", { value: init });
    Object.defineProperty(_, Symbol.hasInstance, {
        value: (inst) => {
            if (params?.Parent && inst instanceof params.Parent)
                return true;
            return inst?._zod?.traits?.has(name);
        },
    });
    Object.defineProperty(_, "name", { value: name });
    return _;
}
//////////////////////////////   UTILITIES   ///////////////////////////////////////
const $brand = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("zod_brand")));
class $ZodAsyncError extends Error {
    constructor() {
        super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
    }
}
class $ZodEncodeError extends Error {
    constructor(name) {
        super(`Encountered unidirectional transform during encode: ${name}`);
        this.name = "ZodEncodeError";
    }
}
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
const core_globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
    if (newConfig)
        Object.assign(core_globalConfig, newConfig);
    return core_globalConfig;
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/regexes.js

/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link cuid2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const cuid = /^[cC][0-9a-z]{6,}$/;
const cuid2 = /^[0-9a-z]+$/;
const ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
const xid = /^[0-9a-vA-V]{20}$/;
const ksuid = /^[A-Za-z0-9]{27}$/;
const nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
    return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
/** ISO 8601-1 duration regex. Does not support the 8601-2 extensions like negative durations or fractional/negative components. */
const duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
/** Implements ISO 8601-2 extensions like explicit +- prefixes, mixing weeks with other units, and fractional/negative components. */
const extendedDuration = /^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/;
/** A regex for any UUID-like identifier: 8-4-4-4-12 hex pattern */
const guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
/** Returns a regex for validating an RFC 9562/4122 UUID.
 *
 * @param version Optionally specify a version 1-8. If no version is specified, all versions are supported. */
const uuid = (version) => {
    if (!version)
        return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
    return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
const uuid4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(4)));
const uuid6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(6)));
const uuid7 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(7)));
/** Practical email validation */
const email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
/** Equivalent to the HTML5 input[type=email] validation implemented by browsers. Source: https://developer.mozilla.org/en-US/docs/Web/HTML/Element/input/email */
const html5Email = /^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
/** The classic emailregex.com regex for RFC 5322-compliant emails */
const rfc5322Email = /^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/;
/** A loose regex that allows Unicode characters, enforces length limits, and that's about it. */
const unicodeEmail = /^[^\s@"]{1,64}@[^\s@]{1,255}$/u;
const idnEmail = (/* unused pure expression or super */ null && (unicodeEmail));
const browserEmail = /^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
// from https://thekevinscott.com/emojis-in-javascript/#writing-a-regular-expression
// Single character class, not an alternation: the two properties overlap (U+1F9B0-U+1F9B3), so `(A|B)+` backtracks exponentially on a failed match. The leading lookahead then demands one anchor — a pictograph, a regional indicator, or the enclosing keycap — because `\p{Emoji_Component}` on its own covers ASCII digits, `#`, `*`, ZWJ, variation selectors and skin tone modifiers, none of which is an emoji without a base.
const _emoji = (/* unused pure expression or super */ null && (`^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`));
function emoji() {
    return new RegExp(_emoji, "u");
}
const ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
const ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
const mac = (delimiter) => {
    const escapedDelim = util.escapeRegex(delimiter ?? ":");
    return new RegExp(`^(?:[0-9A-F]{2}${escapedDelim}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${escapedDelim}){5}[0-9a-f]{2}$`);
};
const cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
const cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
// https://stackoverflow.com/questions/7860392/determine-if-string-is-in-base64-using-javascript
const base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
const base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
// based on https://stackoverflow.com/questions/106179/regular-expression-to-match-dns-hostname-or-ip-address
// export const hostname: RegExp = /^([a-zA-Z0-9-]+\.)*[a-zA-Z0-9-]+$/;
const hostname = /^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/;
const domain = /^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/;
const httpProtocol = /^https?$/;
// https://blog.stevenlevithan.com/archives/validate-phone-number#r4-3 (regex sans spaces) E.164: leading digit must be 1-9; total digits (excluding '+') between 7-15
const e164 = /^\+[1-9]\d{6,14}$/;
// Credit card shape: 12–19 digits, optionally separated by single spaces or single hyphens. ISO/IEC 7812 caps the PAN at 19 digits; 12 is the shortest issued length (Maestro).
const creditCard = /^\d(?:[ -]?\d){11,18}$/;
// ISO 4217 alpha codes from the SIX list, regenerated by scripts/update-iso-4217.ts
const currencyCode = /^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/;
// iban electronic format: 2-letter country, check digits 02-98 (the only values `98 - remainder` can produce), 11-30 bban characters
const iban = /^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/;
const dateSource = (/* unused pure expression or super */ null && (`(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`));
/** Anchors a pattern source. The interpolation lives here rather than at the call site because
 * esbuild will not drop a `@__PURE__` call whose own argument interpolates a variable, but it
 * will drop `anchor(dateSource)`. Keeping it inline pinned `date` into every bundle. */
function regexes_anchor(source) {
    return new RegExp(`^${source}$`);
}
const date = /*@__PURE__*/ (/* unused pure expression or super */ null && (regexes_anchor(dateSource)));
function timeSource(args) {
    const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
    const regex = typeof args.precision === "number"
        ? args.precision === -1
            ? `${hhmm}`
            : args.precision === 0
                ? `${hhmm}:[0-5]\\d`
                : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}`
        : args.seconds
            ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?`
            : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
    return regex;
}
function time(args) {
    return new RegExp(`^${timeSource(args)}$`);
}
// Adapted from https://stackoverflow.com/a/3143231
function datetime(args) {
    const opts = ["Z"];
    // if (args.offset) opts.push(`([+-]\\d{2}:\\d{2})`);
    if (args.offset)
        opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
    // RFC 3339 mandates seconds wherever the time carries a `Z` or an offset, so only the unqualified form `local` adds may omit them
    const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
    const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
    return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
// the unbounded form of `string()` as a literal, so every plain string shares one instance instead of building its own
const anyString = /^[\s\S]{0,}$/;
const string = (params) => {
    const regex = params ? `[\\s\\S]{${params?.minimum ?? 0},${params?.maximum ?? ""}}` : `[\\s\\S]*`;
    return new RegExp(`^${regex}$`);
};
const bigint = /^-?\d+n?$/;
const integer = /^-?\d+$/;
const number = /^-?\d+(?:\.\d+)?$/;
const regexes_boolean = /^(?:true|false)$/i;
const _null = /^null$/i;

const _undefined = /^undefined$/i;

// regex for string with no uppercase letters
const lowercase = /^[^A-Z]*$/;
// regex for string with no lowercase letters
const uppercase = /^[^a-z]*$/;
// regex for hexadecimal strings (any length)
const hex = /^[0-9a-fA-F]*$/;
// Hash regexes for different algorithms and encodings
// Helper function to create base64 regex with exact length and padding
function fixedBase64(bodyLength, padding) {
    return new RegExp(`^[A-Za-z0-9+/]{${bodyLength}}${padding}$`);
}
// Helper function to create base64url regex with exact length (no padding)
function fixedBase64url(length) {
    return new RegExp(`^[A-Za-z0-9_-]{${length}}$`);
}
// MD5 (16 bytes): base64 = 24 chars total (22 + "==")
const md5_hex = /^[0-9a-fA-F]{32}$/;
const md5_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(22, "==")));
const md5_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(22)));
// SHA1 (20 bytes): base64 = 28 chars total (27 + "=")
const sha1_hex = /^[0-9a-fA-F]{40}$/;
const sha1_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(27, "=")));
const sha1_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(27)));
// SHA256 (32 bytes): base64 = 44 chars total (43 + "=")
const sha256_hex = /^[0-9a-fA-F]{64}$/;
const sha256_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(43, "=")));
const sha256_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(43)));
// SHA384 (48 bytes): base64 = 64 chars total (no padding)
const sha384_hex = /^[0-9a-fA-F]{96}$/;
const sha384_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(64, "")));
const sha384_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(64)));
// SHA512 (64 bytes): base64 = 88 chars total (86 + "==")
const sha512_hex = /^[0-9a-fA-F]{128}$/;
const sha512_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(86, "==")));
const sha512_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(86)));

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/versions.js
const version = {
    major: 4,
    minor: 6,
    patch: 7,
};

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/schemas.js







const $ZodType = /*@__PURE__*/ $constructor("$ZodType", (inst, def) => {
    var _a;
    inst ?? (inst = {});
    inst._zod.def = def; // set _def property
    inst._zod.bag = inst._zod.bag || {}; // initialize _bag object
    inst._zod.version = version;
    const defChecks = inst._zod.def.checks;
    // if inst is itself a checks.$ZodCheck, run it as a check
    const checks = inst._zod.traits.has("$ZodCheck")
        ? [inst, ...(defChecks ?? [])]
        : defChecks?.length
            ? [...defChecks]
            : [];
    for (const ch of checks) {
        for (const fn of ch._zod.onattach) {
            fn(inst);
        }
    }
    if (checks.length === 0) {
        // deferred initializer inst._zod.parse is not yet defined
        (_a = inst._zod).deferred ?? (_a.deferred = []);
        inst._zod.deferred?.push(() => {
            inst._zod.run = inst._zod.parse;
        });
    }
    else {
        const runChecks = (payload, checks, ctx) => {
            if (payload.memo)
                return payload;
            let isAborted = aborted(payload);
            let asyncResult;
            for (const ch of checks) {
                if (ch._zod.def.when) {
                    if (explicitlyAborted(payload))
                        continue;
                    const shouldRun = ch._zod.def.when(payload);
                    if (!shouldRun)
                        continue;
                }
                else if (isAborted) {
                    continue;
                }
                const currLen = payload.issues.length;
                const _ = ch._zod.check(payload);
                if (_ instanceof Promise && ctx?.async === false) {
                    throw new $ZodAsyncError();
                }
                if (asyncResult || _ instanceof Promise) {
                    asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
                        await _;
                        const nextLen = payload.issues.length;
                        if (nextLen === currLen)
                            return;
                        attachSchema(payload.issues, currLen, inst);
                        if (!isAborted)
                            isAborted = aborted(payload, currLen);
                    });
                }
                else {
                    const nextLen = payload.issues.length;
                    if (nextLen === currLen)
                        continue;
                    attachSchema(payload.issues, currLen, inst);
                    if (!isAborted)
                        isAborted = aborted(payload, currLen);
                }
            }
            if (asyncResult) {
                return asyncResult.then(() => {
                    return payload;
                });
            }
            return payload;
        };
        const handleCanaryResult = (canary, payload, ctx) => {
            // abort if the canary is aborted
            if (aborted(canary)) {
                canary.aborted = true;
                return canary;
            }
            // run checks first, then
            const checkResult = runChecks(payload, checks, ctx);
            if (checkResult instanceof Promise) {
                if (ctx.async === false)
                    throw new $ZodAsyncError();
                return checkResult.then((checkResult) => inst._zod.parse(checkResult, ctx));
            }
            return inst._zod.parse(checkResult, ctx);
        };
        inst._zod.run = (payload, ctx) => {
            if (ctx.skipChecks) {
                return inst._zod.parse(payload, ctx);
            }
            if (ctx.direction === "backward") {
                // run canary initial pass (no checks)
                const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
                if (canary instanceof Promise) {
                    return canary.then((canary) => {
                        return handleCanaryResult(canary, payload, ctx);
                    });
                }
                return handleCanaryResult(canary, payload, ctx);
            }
            // forward
            const result = inst._zod.parse(payload, ctx);
            if (result instanceof Promise) {
                if (ctx.async === false)
                    throw new $ZodAsyncError();
                return result.then((result) => runChecks(result, checks, ctx));
            }
            return runChecks(result, checks, ctx);
        };
    }
}, {
    // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
    get "~standard"() {
        return hide(this, "~standard", standardProps(this));
    },
    set "~standard"(value) {
        own(this, "~standard", value);
    },
});
/** The Standard Schema surface for `inst`. Shared so wrappers can extend it without forcing it. */
// a Standard Schema result only reports issues, so a failure finalizes them straight off the raw payload: no ZodError, and no lazy result to read through
const toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync(inst, value) {
    const ctx = { async: true };
    return toStandardResult((await inst._zod.run({ value, issues: [] }, ctx)), ctx);
}
function standardProps(inst) {
    return {
        validate: (value) => {
            const ctx = { async: false };
            try {
                const r = inst._zod.run({ value, issues: [] }, ctx);
                if (!(r instanceof Promise))
                    return toStandardResult(r, ctx);
            }
            catch (_) { }
            // async function so a synchronously throwing check rejects instead of escaping validate
            return validateAsync(inst, value);
        },
        vendor: "zod",
        version: 1,
    };
}

const $ZodString = /*@__PURE__*/ $constructor("$ZodString", (inst, def) => {
    $ZodType.init(inst, def);
    // a format's own pattern, else unbounded; a template literal derives the check-aware form itself
    inst._zod.pattern = def.pattern ?? anyString;
    inst._zod.parse = (payload, _) => {
        if (def.coerce)
            try {
                payload.value = String(payload.value);
            }
            catch (_) { }
        if (typeof payload.value === "string")
            return payload;
        payload.issues.push({
            expected: "string",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
});
const $ZodStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodStringFormat", (inst, def) => {
    // check initialization must come first
    checks.$ZodCheckStringFormat.init(inst, def);
    $ZodString.init(inst, def);
})));
const $ZodGUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodGUID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.guid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodUUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodUUID", (inst, def) => {
    if (def.version) {
        const versionMap = {
            v1: 1,
            v2: 2,
            v3: 3,
            v4: 4,
            v5: 5,
            v6: 6,
            v7: 7,
            v8: 8,
        };
        const v = versionMap[def.version];
        if (v === undefined)
            throw new Error(`Invalid UUID version: "${def.version}"`);
        def.pattern ?? (def.pattern = regexes.uuid(v));
    }
    else
        def.pattern ?? (def.pattern = regexes.uuid());
    $ZodStringFormat.init(inst, def);
})));
const $ZodEmail = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodEmail", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.email);
    $ZodStringFormat.init(inst, def);
})));
/** The `://` guard rejected the input before the URL constructor saw it. */
const URL_BAD_FORMAT = 1;
/** The URL parser rejected the input. */
const URL_UNPARSEABLE = 2;
function canParseURL(input) {
    try {
        if (typeof URL !== "undefined" && typeof URL.canParse === "function")
            return URL.canParse(input);
        new URL(input);
        return true;
    }
    catch {
        return false;
    }
}
function validateURL(trimmed, def) {
    if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) {
        return canParseURL(trimmed) || URL_UNPARSEABLE;
    }
    return parseURLObject(trimmed, def);
}
/** Parses a URL while preserving the non-normalizing HTTP guard. */
function parseURLObject(trimmed, def) {
    // When normalize is off, require :// for http/https URLs. This prevents strings like "http:example.com" or "https:/path" from being silently accepted
    if (!def.normalize && def.protocol?.source === regexes.httpProtocol.source && !/^https?:\/\//i.test(trimmed)) {
        return URL_BAD_FORMAT;
    }
    try {
        if (typeof URL !== "undefined") {
            const URLStatic = URL;
            if (typeof URLStatic.parse === "function")
                return URLStatic.parse(trimmed) ?? URL_UNPARSEABLE;
        }
        // @ts-ignore
        return new URL(trimmed);
    }
    catch {
        return URL_UNPARSEABLE;
    }
}
const asciiTabOrNewline = /[\t\n\r]/g;
/** The URL parser deletes every ASCII tab, LF and CR from its input before it parses, so `new URL("https://exa\nmple.com")` reports on `example.com`. Applying the same deletion to the returned value closes the half of that divergence which can move the host; the parser's other rewrite, stripping C0 controls at the edges, cannot. */
function stripTabAndNewline(value) {
    return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname) {
    hostname.lastIndex = 0;
    return hostname.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
    protocol.lastIndex = 0;
    return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
const $ZodURL = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodURL", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        try {
            // Trim whitespace from input
            const trimmed = payload.value.trim();
            const url = validateURL(trimmed, def);
            if (url === URL_BAD_FORMAT) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid URL format",
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
                return;
            }
            if (url === URL_UNPARSEABLE) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
                return;
            }
            if (url === true) {
                payload.value = stripTabAndNewline(trimmed);
                return;
            }
            if (def.hostname && !urlHostnameOk(url, def.hostname)) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid hostname",
                    pattern: def.hostname.source,
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
            }
            if (def.protocol && !urlProtocolOk(url, def.protocol)) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid protocol",
                    pattern: def.protocol.source,
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
            }
            // Set the output value based on normalize flag
            payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed);
            return;
        }
        catch (_) {
            payload.issues.push({
                code: "invalid_format",
                format: "url",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodEmoji = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodEmoji", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.emoji());
    $ZodStringFormat.init(inst, def);
})));
const $ZodNanoID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNanoID", (inst, def) => {
    if (def.length !== undefined && (!Number.isInteger(def.length) || def.length < 1))
        throw new Error(`Invalid nanoid length: ${def.length}`);
    def.pattern ?? (def.pattern = def.length === undefined ? regexes.nanoid : regexes.nanoidOfLength(def.length));
    $ZodStringFormat.init(inst, def);
})));
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link $ZodCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const $ZodCUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCUID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.cuid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodCUID2 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCUID2", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.cuid2);
    $ZodStringFormat.init(inst, def);
})));
const $ZodULID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodULID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.ulid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodXID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodXID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.xid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodKSUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodKSUID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.ksuid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodISODateTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodISODateTime", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.datetime(def));
    $ZodStringFormat.init(inst, def);
})));
const $ZodISODate = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodISODate", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.date);
    $ZodStringFormat.init(inst, def);
})));
const $ZodISOTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodISOTime", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.time(def));
    $ZodStringFormat.init(inst, def);
})));
const $ZodISODuration = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodISODuration", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.duration);
    $ZodStringFormat.init(inst, def);
})));
const $ZodIPv4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIPv4", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.ipv4);
    $ZodStringFormat.init(inst, def);
})));
/** An IPv6 address is written with hex digits, colons and dots, and nothing else. The guard is what makes the check below an IPv6 check: `new URL("http://[...]")` parses an authority, not an address, so `@` and `\` re-delimit it and `"::@1\\"` validates against the host `0.0.0.1`. The URL parser also deletes ASCII tab, LF and CR rather than failing, which is how `"::1\n"` validated as `::1`. */
const ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
    if (!ipv6Alphabet.test(value))
        return false;
    return canParseURL(`http://[${value}]`);
}
const $ZodIPv6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIPv6", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.ipv6);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (!isValidIPv6(payload.value)) {
            payload.issues.push({
                code: "invalid_format",
                format: "ipv6",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodMAC = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodMAC", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.mac(def.delimiter));
    $ZodStringFormat.init(inst, def);
})));
const $ZodCIDRv4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCIDRv4", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.cidrv4);
    $ZodStringFormat.init(inst, def);
})));
function isValidCIDRv6(value) {
    const parts = value.split("/");
    if (parts.length !== 2)
        return false;
    const [address, prefix] = parts;
    if (!prefix)
        return false;
    const prefixNum = Number(prefix);
    if (`${prefixNum}` !== prefix)
        return false;
    if (prefixNum < 0 || prefixNum > 128)
        return false;
    return isValidIPv6(address);
}
const $ZodCIDRv6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCIDRv6", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.cidrv6); // not used for validation
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (!isValidCIDRv6(payload.value)) {
            payload.issues.push({
                code: "invalid_format",
                format: "cidrv6",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
//////////////////////////////   ZodBase64   //////////////////////////////
function isValidBase64(data) {
    if (data === "")
        return true;
    // atob ignores whitespace, so reject it up front.
    if (/\s/.test(data))
        return false;
    if (data.length % 4 !== 0)
        return false;
    try {
        // @ts-ignore
        atob(data);
        return true;
    }
    catch {
        return false;
    }
}
// lax on purpose: the quantified regexes.base64 overflows the regex stack on multi-MB input and its leading ^$| alternation leaks through template-literal composition; isValidBase64 enforces length and padding
const base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
const $ZodBase64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBase64", (inst, def) => {
    def.pattern ?? (def.pattern = base64Charset);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidBase64(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "base64",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodBase64URL   //////////////////////////////
// lax on purpose: the quantified regexes.base64url overflows the regex stack on multi-MB input; isValidBase64 enforces length on the padded string
const base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
    if (!base64urlCharset.test(data))
        return false;
    const base64 = data.replace(/[-_]/g, (c) => (c === "-" ? "+" : "/"));
    const padded = base64.padEnd(Math.ceil(base64.length / 4) * 4, "=");
    return isValidBase64(padded);
}
const $ZodBase64URL = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBase64URL", (inst, def) => {
    def.pattern ?? (def.pattern = base64urlCharset);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidBase64URL(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "base64url",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodE164 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodE164", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.e164);
    $ZodStringFormat.init(inst, def);
})));
//////////////////////////////   ZodCreditCard   //////////////////////////////
const CC_SANITIZE = /[- ]/g;
/** Luhn checksum on a digit-only string. Adapted from valibot (MIT). */
function isLuhnAlgo(digits) {
    let length = digits.length;
    let bit = 1;
    let sum = 0;
    while (length) {
        const value = digits.charCodeAt(--length) - 48;
        bit ^= 1;
        sum += bit ? [0, 2, 4, 6, 8, 1, 3, 5, 7, 9][value] : value;
    }
    return sum % 10 === 0;
}
function isValidCreditCard(input) {
    if (!regexes.creditCard.test(input))
        return false;
    return isLuhnAlgo(input.replace(CC_SANITIZE, ""));
}
const $ZodCreditCard = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCreditCard", (inst, def) => {
    // Shape only — the Luhn check below is not expressible as a pattern, so consumers of `pattern` (JSON Schema, template literals) get the length and separator rules alone.
    def.pattern ?? (def.pattern = regexes.creditCard);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidCreditCard(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "credit_card",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodIBAN   //////////////////////////////
// iso 7064 mod 97-10 checksum without BigInt
function isIso7064Mod97(iban) {
    let remainder = 0;
    const len = iban.length;
    for (let i = 4; i < len; i++) {
        const code = iban.charCodeAt(i);
        remainder = (code >= 65 ? remainder * 100 + (code - 55) : remainder * 10 + (code - 48)) % 97;
    }
    for (let i = 0; i < 4; i++) {
        const code = iban.charCodeAt(i);
        remainder = (code >= 65 ? remainder * 100 + (code - 55) : remainder * 10 + (code - 48)) % 97;
    }
    return remainder === 1;
}
function isValidIBAN(input) {
    if (!regexes.iban.test(input))
        return false;
    return isIso7064Mod97(input);
}
const $ZodIBAN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIBAN", (inst, def) => {
    // shape only — checksum is not expressible as a pattern
    def.pattern ?? (def.pattern = regexes.iban);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidIBAN(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "iban",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodJWT   //////////////////////////////
function isValidJWT(token, algorithm = null) {
    try {
        const tokensParts = token.split(".");
        if (tokensParts.length !== 3)
            return false;
        const [header] = tokensParts;
        if (!header)
            return false;
        // @ts-ignore
        const parsedHeader = JSON.parse(atob(header));
        if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT")
            return false;
        if (!parsedHeader.alg)
            return false;
        if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm))
            return false;
        return true;
    }
    catch {
        return false;
    }
}
const $ZodJWT = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodJWT", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidJWT(payload.value, def.alg))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "jwt",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCustomStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCustomStringFormat", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (def.fn(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: def.format,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodNumber = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNumber", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.number;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = Number(payload.value);
            }
            catch (_) { }
        const input = payload.value;
        if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
            return payload;
        }
        const received = typeof input === "number"
            ? Number.isNaN(input)
                ? "NaN"
                : !Number.isFinite(input)
                    ? String(input)
                    : undefined
            : undefined;
        payload.issues.push({
            expected: "number",
            code: "invalid_type",
            input,
            inst,
            ...(received ? { received } : {}),
        });
        return payload;
    };
})));
const $ZodNumberFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNumberFormat", (inst, def) => {
    checks.$ZodCheckNumberFormat.init(inst, def);
    $ZodNumber.init(inst, def); // no format checks
})));
const $ZodBoolean = /*@__PURE__*/ $constructor("$ZodBoolean", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes_boolean;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = Boolean(payload.value);
            }
            catch (_) { }
        const input = payload.value;
        if (typeof input === "boolean")
            return payload;
        payload.issues.push({
            expected: "boolean",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
});
const $ZodBigInt = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBigInt", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.bigint;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = BigInt(payload.value);
            }
            catch (_) { }
        if (typeof payload.value === "bigint")
            return payload;
        payload.issues.push({
            expected: "bigint",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
})));
const $ZodBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBigIntFormat", (inst, def) => {
    checks.$ZodCheckBigIntFormat.init(inst, def);
    $ZodBigInt.init(inst, def); // no format checks
})));
const $ZodSymbol = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSymbol", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "symbol")
            return payload;
        payload.issues.push({
            expected: "symbol",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodUndefined = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodUndefined", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.undefined;
    inst._zod.values = new Set([undefined]);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "undefined")
            return payload;
        payload.issues.push({
            expected: "undefined",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodNull = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNull", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.null;
    inst._zod.values = new Set([null]);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (input === null)
            return payload;
        payload.issues.push({
            expected: "null",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodAny = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodAny", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload) => payload;
})));
const $ZodUnknown = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodUnknown", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload) => payload;
})));
const $ZodNever = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNever", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        payload.issues.push({
            expected: "never",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
})));
const $ZodVoid = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodVoid", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "undefined")
            return payload;
        payload.issues.push({
            expected: "void",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodDate = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodDate", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce) {
            try {
                payload.value = new Date(payload.value);
            }
            catch (_err) { }
        }
        const input = payload.value;
        const isDate = input instanceof Date;
        const isValidDate = isDate && !Number.isNaN(input.getTime());
        if (isValidDate)
            return payload;
        payload.issues.push({
            expected: "date",
            code: "invalid_type",
            input,
            ...(isDate ? { received: "Invalid Date" } : {}),
            inst,
        });
        return payload;
    };
})));
// an oversized container fails its leading size checks before any element is parsed
function capSize(inst, size) {
    const caps = util.sizeCaps(inst._zod.def.checks);
    if (!caps.length)
        return;
    const cap = Math.min(...caps.map((c) => c[0]));
    const parse = inst._zod.parse;
    inst._zod.parse = (payload, ctx) => {
        const n = size(payload.value);
        if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
            for (const [max, ch] of util.sizeCaps(inst._zod.def.checks)) {
                if (n > max && ch._zod.def.when(payload)) {
                    const start = payload.issues.length;
                    ch._zod.check(payload);
                    // the value is still the raw input, so no later check may read it
                    payload.issues[start].continue = false;
                    util.attachSchema(payload.issues, start, inst);
                    return payload;
                }
            }
        }
        return parse(payload, ctx);
    };
}
const arraySize = (input) => (Array.isArray(input) ? input.length : -1);
const mapSize = (input) => (input instanceof Map ? input.size : -1);
const setSize = (input) => (input instanceof Set ? input.size : -1);
function handleArrayResult(result, final, index) {
    if (result.issues.length) {
        final.issues.push(...util.prefixIssues(index, result.issues));
    }
    final.value[index] = result.value;
}
const $ZodArray = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodArray", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!Array.isArray(input)) {
            payload.issues.push({
                expected: "array",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
        const proms = [];
        const abortEarly = ctx?.abortEarly;
        for (let i = 0; i < input.length; i++) {
            const item = input[i];
            const result = def.element._zod.run({
                value: item,
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                proms.push(result.then((result) => handleArrayResult(result, payload, i)));
            }
            else {
                handleArrayResult(result, payload, i);
                // the element's payload is authoritative here, since handleArrayResult forwards every issue; an object's is not, because it drops a failed absent optional
                if (abortEarly && result.issues.length !== 0 && util.aborted(result))
                    break;
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => payload);
        }
        return payload; //handleArrayResultsAsync(parseResults, final);
    };
    capSize(inst, arraySize);
})));
function handlePropertyResult(result, final, key, input, optin, optout) {
    const isPresent = key in input;
    const isOptionalOut = optout === "optional";
    // The middle rung means "absence permitted, nothing supplied in its place", so an absent key contributes nothing — whatever the schema made of `undefined` is invented, not substituted. Only `optional` reaches this with a value: `defaulted` substitutes, and a schema that isn't optional-out has to keep the key.
    if (!isPresent && isOptionalOut && optin === "optional") {
        return;
    }
    if (result.issues.length) {
        // For optional-in/out schemas, ignore errors on absent keys.
        if (optin !== undefined && isOptionalOut && !isPresent) {
            return;
        }
        final.issues.push(...prefixIssues(key, result.issues));
    }
    if (!isPresent && optin === undefined) {
        if (!result.issues.length) {
            final.issues.push({
                code: "invalid_type",
                expected: "nonoptional",
                input: undefined,
                path: [key],
            });
        }
        return;
    }
    if (result.value === undefined) {
        if (isPresent || (optin === "defaulted" && !isOptionalOut)) {
            final.value[key] = undefined;
        }
    }
    else {
        final.value[key] = result.value;
    }
}
// one shared instance; a fresh [] per schema cost 56 bytes retained
const NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
    const keys = Object.keys(def.shape);
    const ownSymbols = Object.getOwnPropertySymbols(def.shape);
    const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
    // aliases `keys` when there are no symbols, so a string-only shape keeps one array
    const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
    for (const k of allKeys) {
        if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
            throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
        }
    }
    const okeys = optionalKeys(def.shape);
    return {
        ...def,
        allKeys,
        symbolKeys,
        // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
        keySet: new Set(keys),
        numKeys: keys.length,
        optionalKeys: new Set(okeys),
    };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
    const unrecognized = [];
    const keySet = def.keySet;
    const _catchall = def.catchall._zod;
    const t = _catchall.def.type;
    const optin = _catchall.optin;
    const optout = _catchall.optout;
    // starts at 0, not the current length: the shape phase already ran and may have aborted
    let seen = 0;
    for (const key in input) {
        if (abortEarly && payload.issues.length !== seen) {
            if (aborted(payload, seen))
                break;
            seen = payload.issues.length;
        }
        // Must precede the __proto__ branch: a declared key is not unrecognized, even though the shape loop deliberately strips __proto__ from the parsed output.
        if (keySet.has(key))
            continue;
        // Don't copy an undeclared __proto__ into the result; assignment to a plain {} would replace the result prototype. But in strict mode it is still an unknown key, so report it before skipping.
        if (key === "__proto__") {
            if (t === "never")
                unrecognized.push(key);
            continue;
        }
        if (t === "never") {
            unrecognized.push(key);
            continue;
        }
        const r = _catchall.run({ value: input[key], issues: [] }, ctx);
        if (r instanceof Promise) {
            proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
        }
        else {
            handlePropertyResult(r, payload, key, input, optin, optout);
        }
    }
    if (unrecognized.length) {
        payload.issues.push({
            code: "unrecognized_keys",
            keys: unrecognized,
            input,
            inst,
            // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
            continue: true,
        });
    }
    if (!proms.length)
        return payload;
    return Promise.all(proms).then(() => {
        return payload;
    });
}
const $ZodObject = /*@__PURE__*/ $constructor("$ZodObject", (inst, def) => {
    // requires cast because technically $ZodObject doesn't extend
    $ZodType.init(inst, def);
    const desc = Object.getOwnPropertyDescriptor(def, "shape");
    // a cloned def carries its source's accessor, which knows the shape it answers from; adopting that keeps the clone's keys readable without running it
    const sh = desc?.get ? desc.get.raw : (def.shape ?? {});
    if (sh) {
        // Freezes the shape on first read, so its getters resolve once and every later read sees the same schemas.
        const get = () => {
            const newSh = { ...sh };
            Object.defineProperty(def, "shape", { value: newSh });
            get.raw = newSh;
            return newSh;
        };
        get.raw = sh;
        Object.defineProperty(def, "shape", { get });
    }
    const _normalized = cached(() => normalizeDef(def));
    defineLazyInternal(inst, "propValues", (zod) => {
        const shape = zod.def.shape;
        const propValues = {};
        for (const key in shape) {
            const field = shape[key]._zod;
            if (field.values) {
                if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
                    assignProp(propValues, key, new Set());
                }
                for (const v of field.values)
                    propValues[key].add(v);
                // An omittable slot reads back as undefined at a discriminator lookup, so it has to claim undefined: two options that can both omit the key are not discriminable on it.
                if (field.optin !== undefined)
                    propValues[key].add(undefined);
            }
        }
        return propValues;
    });
    const isObject = util_isObject;
    const catchall = def.catchall;
    let value;
    const memo = core_globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        value ?? (value = _normalized.value);
        const input = payload.value;
        if (!isObject(input)) {
            payload.issues.push({
                expected: "object",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
        const proms = [];
        const shape = value.shape;
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const key of value.allKeys) {
            if (abortEarly && payload.issues.length !== seen) {
                if (aborted(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            if (key === "__proto__")
                continue;
            const el = shape[key];
            const optin = el._zod.optin;
            const optout = el._zod.optout;
            const r = el._zod.run({ value: input[key], issues: [] }, ctx);
            if (r instanceof Promise) {
                proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
            }
            else {
                handlePropertyResult(r, payload, key, input, optin, optout);
            }
        }
        if (!catchall) {
            return proms.length ? Promise.all(proms).then(() => payload) : payload;
        }
        return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
    };
});
const $ZodObjectJIT = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodObjectJIT", (inst, def) => {
    // requires cast because technically $ZodObject doesn't extend
    $ZodObject.init(inst, def);
    const superParse = inst._zod.parse;
    const _normalized = util.cached(() => normalizeDef(def));
    const memo = core.globalConfig.memoizer;
    const generateFastpass = (shape) => {
        const normalized = _normalized.value;
        const syms = normalized.symbolKeys;
        // a symbol has no source literal, so it is read as `syms[i]` off the closed-over scope
        const doc = new Doc(["payload", "ctx"], { shape, inst, memo, syms });
        const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
        // prefixes in place, like util.prefixIssues. newResult must land before the early return: a catchall runs after this and would otherwise write onto the caller's input
        const prefixStr = (id, k) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
        doc.write(`const input = payload.value;`);
        const ids = Object.create(null);
        let counter = 0;
        for (const key of normalized.allKeys) {
            ids[key] = `key_${counter++}`;
        }
        // A: preserve key order {
        doc.write(memo ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
        for (const key of normalized.allKeys) {
            if (key === "__proto__")
                continue;
            const id = ids[key];
            const k = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : util.esc(key);
            const isPresent = `${k} in input`;
            const schema = shape[key];
            const optin = schema?._zod?.optin;
            const isOptionalIn = optin !== undefined;
            const isOptionalOut = schema?._zod?.optout === "optional";
            doc.write(`const ${id} = ${parseStr(k)};`);
            if (isOptionalIn && isOptionalOut) {
                // For optional-in/out schemas, ignore errors on absent keys — and, like the interpreted path, drop the value produced alongside them. The middle rung goes further: it permits absence without supplying anything in its place, so an absent key contributes nothing at all.
                const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
                doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id}.value;
          }
        }

      `);
            }
            else if (!isOptionalIn) {
                doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k}] = ${id}.value;
        }

      `);
            }
            else {
                doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
      `);
                if (optin === "defaulted") {
                    doc.write(`newResult[${k}] = ${id}.value;`);
                }
                else {
                    doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id}.value;
        }
      `);
                }
            }
        }
        doc.write(`payload.value = newResult;`);
        doc.write(`return payload;`);
        // closing `shape` in is what pays: turbofan specializes the parser against that one shape object, so every `shape[k]._zod.run` folds to a known callee. as a parameter it stays a generic load and measures 13% slower even with the forwarding frame gone
        return doc.compile();
    };
    let fastpass;
    const isObject = util.isObject;
    const jit = !core.globalConfig.jitless;
    const allowsEval = util.allowsEval;
    const fastEnabled = jit && allowsEval.value; // && !def.catchall;
    const catchall = def.catchall;
    let value;
    inst._zod.parse = (payload, ctx) => {
        value ?? (value = _normalized.value);
        const input = payload.value;
        if (!isObject(input)) {
            payload.issues.push({
                expected: "object",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
            // always synchronous
            if (!fastpass)
                fastpass = generateFastpass(def.shape);
            payload = fastpass(payload, ctx);
            if (!catchall)
                return payload;
            return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
        }
        return superParse(payload, ctx);
    };
})));
function handleUnionResults(results, final, inst, ctx) {
    for (const result of results) {
        if (result.issues.length === 0) {
            final.value = result.value;
            return final;
        }
    }
    const nonaborted = results.filter((r) => !aborted(r));
    if (nonaborted.length === 1) {
        final.value = nonaborted[0].value;
        return nonaborted[0];
    }
    final.issues.push({
        code: "invalid_union",
        input: final.value,
        inst,
        errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config()))),
    });
    return final;
}
const $ZodUnion = /*@__PURE__*/ $constructor("$ZodUnion", (inst, def) => {
    $ZodType.init(inst, def);
    defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted")
        ? "defaulted"
        : zod.def.options.some((o) => o._zod.optin !== undefined)
            ? "optional"
            : undefined);
    defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : undefined);
    defineLazyInternal(inst, "values", (zod) => {
        if (zod.def.options.every((o) => o._zod.values)) {
            return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
        }
        return undefined;
    });
    defineLazyInternal(inst, "pattern", (zod) => {
        if (zod.def.options.every((o) => o._zod.pattern)) {
            const patterns = zod.def.options.map((o) => o._zod.pattern);
            return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
        }
        return undefined;
    });
    const first = def.options.length === 1 ? def.options[0]._zod.run : null;
    inst._zod.parse = (payload, ctx) => {
        if (first) {
            return first(payload, ctx);
        }
        let async = false;
        const results = [];
        for (const option of def.options) {
            const result = option._zod.run({
                value: payload.value,
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                results.push(result);
                async = true;
            }
            else {
                if (result.issues.length === 0)
                    return result;
                results.push(result);
            }
        }
        if (!async)
            return handleUnionResults(results, payload, inst, ctx);
        return Promise.all(results).then((results) => {
            return handleUnionResults(results, payload, inst, ctx);
        });
    };
});
function handleExclusiveUnionResults(results, final, inst, ctx) {
    const matches = [];
    for (let i = 0; i < results.length; i++) {
        if (results[i].issues.length === 0)
            matches.push(i);
    }
    if (matches.length === 1) {
        final.value = results[matches[0]].value;
        return final;
    }
    if (matches.length === 0) {
        // No matches - same as regular union
        final.issues.push({
            code: "invalid_union",
            input: final.value,
            inst,
            errors: results.map((result) => result.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config()))),
        });
    }
    else {
        // Multiple matches - exclusive union failure
        final.issues.push({
            code: "invalid_union",
            input: final.value,
            inst,
            errors: [],
            inclusive: false,
            matches,
        });
    }
    return final;
}
const $ZodXor = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodXor", (inst, def) => {
    $ZodUnion.init(inst, def);
    def.inclusive = false;
    const first = def.options.length === 1 ? def.options[0]._zod.run : null;
    inst._zod.parse = (payload, ctx) => {
        if (first) {
            return first(payload, ctx);
        }
        let async = false;
        const results = [];
        for (const option of def.options) {
            const result = option._zod.run({
                value: payload.value,
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                results.push(result);
                async = true;
            }
            else {
                results.push(result);
            }
        }
        if (!async)
            return handleExclusiveUnionResults(results, payload, inst, ctx);
        return Promise.all(results).then((results) => {
            return handleExclusiveUnionResults(results, payload, inst, ctx);
        });
    };
})));
/** Returns the option whose discriminator claims `value`, or throws if ambiguous. */
function getDiscriminatedOption(union, value) {
    const internals = union._zod;
    let map = internals.bag.optionsMap;
    if (!map) {
        map = discriminatorMap(internals.def);
        internals.bag.optionsMap = map;
    }
    const option = map.get(value);
    if (option === null)
        throw new Error(`Ambiguous discriminator value "${String(value)}"`);
    return option;
}
function discriminatorMap(def) {
    const map = new Map();
    for (const option of def.options) {
        const values = option._zod.propValues?.[def.discriminator];
        if (!values || values.size === 0)
            throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);
        for (const value of values) {
            if (map.has(value)) {
                if (value !== undefined)
                    throw new Error(`Duplicate discriminator value "${String(value)}"`);
                // keep the collision marked so a later member cannot reclaim it
                map.set(value, null);
            }
            else {
                map.set(value, option);
            }
        }
    }
    return map;
}
const $ZodDiscriminatedUnion = 
/*@__PURE__*/
(/* unused pure expression or super */ null && (core.$constructor("$ZodDiscriminatedUnion", (inst, def) => {
    def.inclusive = false;
    $ZodUnion.init(inst, def);
    const _super = inst._zod.parse;
    util.defineLazyInternal(inst, "propValues", (zod) => {
        const propValues = {};
        let undefinedCount = 0;
        for (const option of zod.def.options) {
            const pv = option._zod.propValues;
            if (!pv || Object.keys(pv).length === 0)
                throw new Error(`Invalid discriminated union option at index "${zod.def.options.indexOf(option)}"`);
            if (pv[zod.def.discriminator]?.has(undefined))
                undefinedCount++;
            for (const [k, v] of Object.entries(pv)) {
                if (!Object.prototype.hasOwnProperty.call(propValues, k)) {
                    util.assignProp(propValues, k, new Set());
                }
                for (const val of v) {
                    propValues[k].add(val);
                }
            }
        }
        if (!zod.def.unionFallback && undefinedCount > 1)
            propValues[zod.def.discriminator]?.delete(undefined);
        return propValues;
    });
    // Checked now rather than in the lookup map below, so an option that lacks the discriminator fails at the `discriminatedUnion` call instead of on the first object parsed. Options whose shape cannot be enumerated without resolving it — pipes and lazies — are left to the map.
    def.options.forEach((option, i) => {
        const propShape = util.rawShape(option._zod.def);
        if (propShape && !Object.prototype.hasOwnProperty.call(propShape, def.discriminator)) {
            throw new Error(`Invalid discriminated union option at index "${i}"`);
        }
    });
    const disc = util.cached(() => discriminatorMap(def));
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!util.isObject(input)) {
            payload.issues.push({
                code: "invalid_type",
                expected: "object",
                input,
                inst,
            });
            return payload;
        }
        const value = input?.[def.discriminator];
        const opt = disc.value.get(value);
        // forward metadata cannot choose an encoder for an absent tag
        if (opt && (value !== undefined || ctx.direction !== "backward")) {
            return opt._zod.run(payload, ctx);
        }
        // Fall back to union matching when the fast discriminator path fails:
        // - explicitly enabled via unionFallback, or
        // - during backward direction (encode), since codec-based discriminators have different values in forward vs backward directions
        if (def.unionFallback || ctx.direction === "backward") {
            return _super(payload, ctx);
        }
        // no matching discriminator
        payload.issues.push({
            code: "invalid_union",
            errors: [],
            note: "No matching discriminator",
            discriminator: def.discriminator,
            options: Array.from(disc.value.keys()).filter((value) => disc.value.get(value) !== null),
            input,
            path: [def.discriminator],
            inst,
        });
        return payload;
    };
})));
const $ZodIntersection = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIntersection", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        const left = def.left._zod.run({ value: input, issues: [] }, ctx);
        const right = def.right._zod.run({ value: input, issues: [] }, ctx);
        const async = left instanceof Promise || right instanceof Promise;
        if (async) {
            return Promise.all([left, right]).then(([left, right]) => {
                return handleIntersectionResults(payload, left, right);
            });
        }
        return handleIntersectionResults(payload, left, right);
    };
})));
function mergeValues(a, b) {
    // const aType = parse.t(a);
    // const bType = parse.t(b);
    if (a === b) {
        return { valid: true, data: a };
    }
    if (a instanceof Date && b instanceof Date && +a === +b) {
        return { valid: true, data: a };
    }
    if (util.isPlainObject(a) && util.isPlainObject(b)) {
        const bKeys = Object.keys(b);
        const sharedKeys = Object.keys(a).filter((key) => bKeys.indexOf(key) !== -1);
        const newObj = { ...a, ...b };
        if (Object.prototype.hasOwnProperty.call(newObj, "__proto__"))
            delete newObj.__proto__;
        for (const key of sharedKeys) {
            if (key === "__proto__")
                continue;
            const sharedValue = mergeValues(a[key], b[key]);
            if (!sharedValue.valid) {
                return {
                    valid: false,
                    mergeErrorPath: [key, ...sharedValue.mergeErrorPath],
                };
            }
            newObj[key] = sharedValue.data;
        }
        return { valid: true, data: newObj };
    }
    if (Array.isArray(a) && Array.isArray(b)) {
        if (a.length !== b.length) {
            return { valid: false, mergeErrorPath: [] };
        }
        const newArray = [];
        for (let index = 0; index < a.length; index++) {
            const itemA = a[index];
            const itemB = b[index];
            const sharedValue = mergeValues(itemA, itemB);
            if (!sharedValue.valid) {
                return {
                    valid: false,
                    mergeErrorPath: [index, ...sharedValue.mergeErrorPath],
                };
            }
            newArray.push(sharedValue.data);
        }
        return { valid: true, data: newArray };
    }
    return { valid: false, mergeErrorPath: [] };
}
function handleIntersectionResults(result, left, right) {
    // Track which side(s) reject each key. A key rejection is reported only when BOTH sides reject it, so a key owned by one branch survives the other's key schema. strictObject reports these as unrecognized_keys; a record with an open key schema reports one invalid_key per key.
    const unrecKeys = new Map();
    let unrecIssue;
    const keyIssues = new Map();
    const collect = (iss, side) => {
        let keys;
        if (iss.code === "unrecognized_keys" && !iss.path?.length) {
            unrecIssue ?? (unrecIssue = iss);
            keys = iss.keys;
        }
        else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
            const k = String(iss.path[0]);
            if (!keyIssues.has(k))
                keyIssues.set(k, iss);
            keys = [k];
        }
        else {
            return false;
        }
        for (const k of keys) {
            if (!unrecKeys.has(k))
                unrecKeys.set(k, {});
            unrecKeys.get(k)[side] = true;
        }
        return true;
    };
    for (const iss of left.issues) {
        if (!collect(iss, "l"))
            result.issues.push(iss);
    }
    for (const iss of right.issues) {
        if (!collect(iss, "r"))
            result.issues.push(iss);
    }
    // Report only keys rejected by BOTH sides
    const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
    if (bothKeys.length) {
        const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
        if (aggregated.length)
            result.issues.push({ ...unrecIssue, keys: aggregated });
        for (const k of bothKeys) {
            if (!aggregated.includes(k) && keyIssues.has(k))
                result.issues.push(keyIssues.get(k));
        }
    }
    const merged = mergeValues(left.value, right.value);
    if (!merged.valid) {
        if (util.aborted(result))
            return result;
        throw new Error(`Unmergable intersection. Error path: ` + `${JSON.stringify(merged.mergeErrorPath)}`);
    }
    result.value = merged.data;
    return result;
}
const $ZodTuple = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodTuple", (inst, def) => {
    $ZodType.init(inst, def);
    const items = def.items;
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!Array.isArray(input)) {
            payload.issues.push({
                input,
                inst,
                expected: "tuple",
                code: "invalid_type",
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, [], ctx) : [];
        const proms = [];
        const optinStart = getTupleOptStart(items, "optin");
        const optoutStart = getTupleOptStart(items, "optout");
        if (!def.rest) {
            if (input.length < optinStart) {
                payload.issues.push({
                    code: "too_small",
                    minimum: optinStart,
                    inclusive: true,
                    input,
                    inst,
                    origin: "array",
                });
                return payload;
            }
            if (input.length > items.length) {
                payload.issues.push({
                    code: "too_big",
                    maximum: items.length,
                    inclusive: true,
                    input,
                    inst,
                    origin: "array",
                });
            }
        }
        // Run every item in parallel, collecting results into an indexed array. The post-processing in `handleTupleResults` walks them in order so it can decide whether an absent optional-output error can truncate the tail or must be reported to preserve required output.
        const itemResults = new Array(items.length);
        // only tracked when there is a rest loop to skip
        const abortEarly = def.rest ? ctx?.abortEarly : undefined;
        let itemAborted = false;
        for (let i = 0; i < items.length; i++) {
            const r = items[i]._zod.run({ value: input[i], issues: [] }, ctx);
            if (r instanceof Promise) {
                proms.push(r.then((rr) => {
                    itemResults[i] = rr;
                }));
            }
            else {
                itemResults[i] = r;
                if (abortEarly && !itemAborted && r.issues.length)
                    itemAborted = util.aborted(r);
            }
        }
        // sound because rest is non-empty exactly when every fixed index is present, the one case handleTupleResults cannot discard an item's issues
        if (def.rest && !itemAborted) {
            let i = items.length - 1;
            const rest = input.slice(items.length);
            let seen = payload.issues.length;
            for (const el of rest) {
                if (abortEarly && payload.issues.length !== seen) {
                    if (util.aborted(payload, seen))
                        break;
                    seen = payload.issues.length;
                }
                i++;
                const result = def.rest._zod.run({ value: el, issues: [] }, ctx);
                if (result instanceof Promise) {
                    proms.push(result.then((r) => handleTupleResult(r, payload, i)));
                }
                else {
                    handleTupleResult(result, payload, i);
                }
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart));
        }
        return handleTupleResults(itemResults, payload, items, input, optoutStart);
    };
})));
function getTupleOptStart(items, key) {
    for (let i = items.length - 1; i >= 0; i--) {
        // optin is a three-rung ladder so any rung above `undefined` permits an absent slot; optout stays two-valued.
        const omittable = key === "optin" ? items[i]._zod.optin !== undefined : items[i]._zod.optout === "optional";
        if (!omittable)
            return i + 1;
    }
    return 0;
}
function handleTupleResult(result, final, index) {
    if (result.issues.length) {
        final.issues.push(...util.prefixIssues(index, result.issues));
    }
    final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart) {
    // Walk results in order. Mirror $ZodObject's swallow-on-absent-optional rule, but only after `optoutStart`: the first index where the output tuple tail can be absent.
    for (let i = 0; i < items.length; i++) {
        const r = itemResults[i];
        const isPresent = i < input.length;
        // The array analog of `handlePropertyResult`'s absent-key early return: the middle rung permits absence without supplying anything in its place, so the tail truncates here instead of materializing whatever the item made of `undefined`.
        if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
            final.value.length = i;
            break;
        }
        if (r.issues.length) {
            if (!isPresent && i >= optoutStart) {
                final.value.length = i;
                break;
            }
            final.issues.push(...util.prefixIssues(i, r.issues));
        }
        final.value[i] = r.value;
    }
    // Drop trailing slots that produced `undefined` for absent input
    // (the array analog of an absent optional key on an object). The
    // `i >= input.length` floor is critical: an explicit `undefined`
    // *inside* the input must be preserved even when the schema is
    // optional-out (e.g. `z.string().or(z.undefined())` accepting an
    // explicit undefined value).
    for (let i = final.value.length - 1; i >= input.length; i--) {
        if (items[i]._zod.optout === "optional" && final.value[i] === undefined) {
            final.value.length = i;
        }
        else {
            break;
        }
    }
    return final;
}
const $ZodRecord = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodRecord", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!util.isPlainObject(input)) {
            payload.issues.push({
                expected: "record",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        // no guard in either loop below: a record's invalid_key aborts but an enclosing intersection can reconcile it, so a stopped loop hides keys the sibling does not own and the intersection then rejects nothing
        const proms = [];
        const values = def.keyType._zod.values;
        if (values && !def.partial) {
            payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
            const recordKeys = new Set();
            for (const key of values) {
                if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
                    recordKeys.add(typeof key === "number" ? key.toString() : key);
                    // A declared __proto__ is stripped but is not an unrecognized key.
                    if (key === "__proto__")
                        continue;
                    const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
                    if (keyResult instanceof Promise) {
                        throw new Error("Async schemas not supported in object keys currently");
                    }
                    if (keyResult.issues.length) {
                        payload.issues.push({
                            code: "invalid_key",
                            origin: "record",
                            issues: keyResult.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
                            input: key,
                            path: [key],
                            inst,
                        });
                        continue;
                    }
                    const outKey = keyResult.value;
                    if (outKey === "__proto__")
                        continue;
                    const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
                    if (result instanceof Promise) {
                        proms.push(result.then((result) => {
                            if (result.issues.length) {
                                payload.issues.push(...util.prefixIssues(key, result.issues));
                            }
                            payload.value[outKey] = result.value;
                        }));
                    }
                    else {
                        if (result.issues.length) {
                            payload.issues.push(...util.prefixIssues(key, result.issues));
                        }
                        payload.value[outKey] = result.value;
                    }
                }
            }
            let unrecognized;
            for (const key in input) {
                if (!recordKeys.has(key)) {
                    if (def.mode === "loose") {
                        // skip __proto__ so it can't replace the result prototype via the assignment setter on the plain {} we build into
                        if (key === "__proto__")
                            continue;
                        payload.value[key] = input[key];
                    }
                    else {
                        unrecognized = unrecognized ?? [];
                        unrecognized.push(key);
                    }
                }
            }
            if (unrecognized && unrecognized.length > 0) {
                payload.issues.push({
                    code: "unrecognized_keys",
                    input,
                    inst,
                    keys: unrecognized,
                    continue: true,
                });
            }
        }
        else {
            payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
            // An enumerable key schema declares which keys the record owns, so a key outside the set is unrecognized. A non-enumerable one (regex, refine) is a constraint every key must satisfy, so a failing key is invalid. Only the former is reconcilable against the other side of an intersection.
            let unrecognized;
            // Reflect.ownKeys for Symbol-key support; filter non-enumerable to match z.object()
            for (const key of Reflect.ownKeys(input)) {
                if (key === "__proto__")
                    continue;
                if (!Object.prototype.propertyIsEnumerable.call(input, key))
                    continue;
                let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
                if (keyResult instanceof Promise) {
                    throw new Error("Async schemas not supported in object keys currently");
                }
                // Numeric string fallback: if key is a numeric string and failed, retry with Number(key). This handles z.number(), z.literal([1, 2, 3]), and unions containing numeric literals
                const checkNumericKey = typeof key === "string" && regexes.number.test(key) && keyResult.issues.length;
                if (checkNumericKey) {
                    const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
                    if (retryResult instanceof Promise) {
                        throw new Error("Async schemas not supported in object keys currently");
                    }
                    if (retryResult.issues.length === 0) {
                        keyResult = retryResult;
                    }
                }
                if (keyResult.issues.length) {
                    if (def.mode === "loose") {
                        // Pass through unchanged
                        payload.value[key] = input[key];
                    }
                    else if (values) {
                        unrecognized = unrecognized ?? [];
                        unrecognized.push(key);
                    }
                    else {
                        // Default "strict" behavior: error on invalid key
                        payload.issues.push({
                            code: "invalid_key",
                            origin: "record",
                            issues: keyResult.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
                            input: key,
                            path: [key],
                            inst,
                        });
                    }
                    continue;
                }
                // the guard above tests the raw input key, but the key schema can normalize an ordinary key into __proto__; re-check the key we actually write under
                const outKey = keyResult.value;
                if (outKey === "__proto__")
                    continue;
                const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
                if (result instanceof Promise) {
                    proms.push(result.then((result) => {
                        if (result.issues.length) {
                            payload.issues.push(...util.prefixIssues(key, result.issues));
                        }
                        payload.value[outKey] = result.value;
                    }));
                }
                else {
                    if (result.issues.length) {
                        payload.issues.push(...util.prefixIssues(key, result.issues));
                    }
                    payload.value[outKey] = result.value;
                }
            }
            if (unrecognized && unrecognized.length > 0) {
                payload.issues.push({
                    code: "unrecognized_keys",
                    input,
                    inst,
                    keys: unrecognized,
                    continue: true,
                });
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => payload);
        }
        return payload;
    };
})));
const $ZodMap = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodMap", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!(input instanceof Map)) {
            payload.issues.push({
                expected: "map",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        const proms = [];
        payload.value = memo ? memo.alloc(inst, payload, new Map(), ctx) : new Map();
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const [key, value] of input) {
            if (abortEarly && payload.issues.length !== seen) {
                if (util.aborted(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
            const valueResult = def.valueType._zod.run({ value: value, issues: [] }, ctx);
            if (keyResult instanceof Promise || valueResult instanceof Promise) {
                proms.push(Promise.all([keyResult, valueResult]).then(([keyResult, valueResult]) => {
                    handleMapResult(keyResult, valueResult, payload, key, input, inst, ctx);
                }));
            }
            else {
                handleMapResult(keyResult, valueResult, payload, key, input, inst, ctx);
            }
        }
        if (proms.length)
            return Promise.all(proms).then(() => payload);
        return payload;
    };
    capSize(inst, mapSize);
})));
function handleMapResult(keyResult, valueResult, final, key, input, inst, ctx) {
    if (keyResult.issues.length) {
        if (util.propertyKeyTypes.has(typeof key)) {
            final.issues.push(...util.prefixIssues(key, keyResult.issues));
        }
        else {
            final.issues.push({
                code: "invalid_key",
                origin: "map",
                input,
                inst,
                issues: keyResult.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
            });
        }
    }
    if (valueResult.issues.length) {
        if (util.propertyKeyTypes.has(typeof key)) {
            final.issues.push(...util.prefixIssues(key, valueResult.issues));
        }
        else {
            final.issues.push({
                origin: "map",
                code: "invalid_element",
                input,
                inst,
                key: key,
                issues: valueResult.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
            });
        }
    }
    final.value.set(keyResult.value, valueResult.value);
}
const $ZodSet = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSet", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!(input instanceof Set)) {
            payload.issues.push({
                input,
                inst,
                expected: "set",
                code: "invalid_type",
            });
            return payload;
        }
        const proms = [];
        payload.value = memo ? memo.alloc(inst, payload, new Set(), ctx) : new Set();
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const item of input) {
            if (abortEarly && payload.issues.length !== seen) {
                if (util.aborted(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            const result = def.valueType._zod.run({ value: item, issues: [] }, ctx);
            if (result instanceof Promise) {
                proms.push(result.then((result) => handleSetResult(result, payload)));
            }
            else
                handleSetResult(result, payload);
        }
        if (proms.length)
            return Promise.all(proms).then(() => payload);
        return payload;
    };
    capSize(inst, setSize);
})));
function handleSetResult(result, final) {
    if (result.issues.length) {
        final.issues.push(...result.issues);
    }
    final.value.add(result.value);
}
const $ZodEnum = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodEnum", (inst, def) => {
    $ZodType.init(inst, def);
    const values = util.getEnumValues(def.entries);
    const valuesSet = new Set(values);
    inst._zod.values = valuesSet;
    util.defineLazyInternal(inst, "pattern", (zod) => {
        const patternValues = util.getEnumValues(zod.def.entries).filter((k) => util.propertyKeyTypes.has(typeof k));
        // unmatchable fallback, RE2-safe: an empty alternation would compile to /^()$/, which matches ""
        return new RegExp(patternValues.length ? `^(${patternValues.map((o) => util.escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
    });
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (valuesSet.has(input)) {
            return payload;
        }
        payload.issues.push({
            code: "invalid_value",
            values,
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodLiteral = /*@__PURE__*/ $constructor("$ZodLiteral", (inst, def) => {
    $ZodType.init(inst, def);
    const values = new Set(def.values);
    inst._zod.values = values;
    defineLazyInternal(inst, "pattern", (zod) => {
        const vals = zod.def.values;
        // unmatchable fallback, RE2-safe: an empty alternation would compile to /^()$/, which matches ""
        return new RegExp(vals.length
            ? `^(${vals
                .map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o))
                .join("|")})$`
            : "^[^\\s\\S]$");
    });
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (values.has(input)) {
            return payload;
        }
        payload.issues.push({
            code: "invalid_value",
            values: def.values,
            input,
            inst,
        });
        return payload;
    };
});
const $ZodFile = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodFile", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        // @ts-ignore
        if (input instanceof File)
            return payload;
        payload.issues.push({
            expected: "file",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodTransform = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodTransform", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.optin = "optional";
    core.globalConfig.memoizer?.guard(inst);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            throw new core.$ZodEncodeError(inst.constructor.name);
        }
        const _out = def.transform(payload.value, payload);
        if (ctx.async) {
            const output = _out instanceof Promise ? _out : Promise.resolve(_out);
            return output.then((output) => {
                payload.value = output;
                return payload;
            });
        }
        if (_out instanceof Promise) {
            throw new core.$ZodAsyncError();
        }
        payload.value = _out;
        return payload;
    };
})));
function handleOptionalResult(payload, result) {
    // A substituting schema that still failed has no usable answer; yield undefined. Its issues are simply dropped: it ran on a payload of its own, so there is no shared array to truncate and nothing of the caller's to lose with it.
    payload.value = result.issues.length ? undefined : result.value;
    return payload;
}
const $ZodOptional = /*@__PURE__*/ $constructor("$ZodOptional", (inst, def) => {
    $ZodType.init(inst, def);
    // .optional() propagates absence rather than substituting for it, so a defaulted inner keeps its rung.
    defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
    inst._zod.optout = "optional";
    defineLazyInternal(inst, "values", (zod) => {
        const values = zod.def.innerType._zod.values;
        return values ? new Set([...values, undefined]) : undefined;
    });
    defineLazyInternal(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        if (payload.value === undefined) {
            // Only the top rung substitutes a value for absence; everything else leaves it intact, which is what .optional() means.
            if (def.innerType._zod.optin !== "defaulted")
                return payload;
            // Its own payload, for the same reason $ZodCatch gets one: a pipe forwards an unrecognized key through the caller's issues array, and this must not read that as the substituting schema failing and drop it.
            const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
            if (result instanceof Promise)
                return result.then((result) => handleOptionalResult(payload, result));
            return handleOptionalResult(payload, result);
        }
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodExactOptional = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodExactOptional", (inst, def) => {
    // Call parent init - inherits optin/optout = "optional"
    $ZodOptional.init(inst, def);
    // Override values/pattern to NOT add undefined
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    util.defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
    // Override parse to just delegate (no undefined handling)
    inst._zod.parse = (payload, ctx) => {
        return def.innerType._zod.run(payload, ctx);
    };
})));
const $ZodNullable = /*@__PURE__*/ $constructor("$ZodNullable", (inst, def) => {
    $ZodType.init(inst, def);
    defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
    defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
    defineLazyInternal(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : undefined;
    });
    defineLazyInternal(inst, "values", (zod) => {
        return zod.def.innerType._zod.values ? new Set([...zod.def.innerType._zod.values, null]) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        // Forward direction (decode): allow null to pass through
        if (payload.value === null)
            return payload;
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodDefault = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodDefault", (inst, def) => {
    $ZodType.init(inst, def);
    // inst._zod.qin = "true";
    inst._zod.optin = "defaulted";
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply defaults for undefined input
        if (payload.value === undefined) {
            payload.value = def.defaultValue;
            /**
             * $ZodDefault returns the default value immediately in forward direction.
             * It doesn't pass the default value into the validator ("prefault"). There's no reason to pass the default value through validation. The validity of the default is enforced by TypeScript statically. Otherwise, it's the responsibility of the user to ensure the default is valid. In the case of pipes with divergent in/out types, you can specify the default on the `in` schema of your ZodPipe to set a "prefault" for the pipe.   */
            return payload;
        }
        // Forward direction: continue with default handling
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleDefaultResult(result, def));
        }
        return handleDefaultResult(result, def);
    };
})));
function handleDefaultResult(payload, def) {
    if (payload.value === undefined) {
        payload.value = def.defaultValue;
    }
    return payload;
}
const $ZodPrefault = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPrefault", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.optin = "defaulted";
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply prefault for undefined input
        if (payload.value === undefined) {
            payload.value = def.defaultValue;
        }
        return def.innerType._zod.run(payload, ctx);
    };
})));
const $ZodNonOptional = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNonOptional", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "values", (zod) => {
        const v = zod.def.innerType._zod.values;
        return v ? new Set([...v].filter((x) => x !== undefined)) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleNonOptionalResult(result, inst));
        }
        return handleNonOptionalResult(result, inst);
    };
})));
function handleNonOptionalResult(payload, inst) {
    if (!payload.issues.length && payload.value === undefined) {
        payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: payload.value,
            inst,
        });
    }
    return payload;
}
const $ZodSuccess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSuccess", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            throw new core.$ZodEncodeError("ZodSuccess");
        }
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => {
                payload.value = result.issues.length === 0;
                return payload;
            });
        }
        payload.value = result.issues.length === 0;
        return payload;
    };
})));
function handleCatchResult(payload, result, def, ctx) {
    if (!result.issues.length) {
        payload.value = result.value;
        // The value carries up, so the flag describing it has to carry with it: a back-edge into a node still being parsed must not be frozen by an enclosing readonly, and its checks belong to the node itself. Guarded so the ordinary case adds no own property.
        if (result.memo)
            payload.memo = true;
        return payload;
    }
    // Spread the inner's own payload, not ours: `value` has to stay the input the catch was handed, and the inner ran on a payload of its own so its issues are already private to this call.
    payload.value = def.catchValue({
        ...result,
        value: payload.value,
        error: {
            issues: result.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
        },
        input: payload.value,
    });
    return payload;
}
const $ZodCatch = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCatch", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply catch logic
        const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleCatchResult(payload, result, def, ctx));
        }
        return handleCatchResult(payload, result, def, ctx);
    };
})));
const $ZodNaN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNaN", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "number" || !Number.isNaN(payload.value)) {
            payload.issues.push({
                input: payload.value,
                inst,
                expected: "nan",
                code: "invalid_type",
            });
            return payload;
        }
        return payload;
    };
})));
const $ZodPipe = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPipe", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
    util.defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            const right = def.out._zod.run(payload, ctx);
            if (right instanceof Promise) {
                return right.then((right) => handlePipeResult(right, def.in, ctx));
            }
            return handlePipeResult(right, def.in, ctx);
        }
        const left = def.in._zod.run(payload, ctx);
        if (left instanceof Promise) {
            return left.then((left) => handlePipeResult(left, def.out, ctx));
        }
        return handlePipeResult(left, def.out, ctx);
    };
})));
function handlePipeResult(left, next, ctx) {
    // Any issue stops the pipe, so a failing refinement never feeds its transform. An unrecognized key is the exception: it describes the input's extra properties, not the value being piped, and an enclosing intersection may yet reconcile it.
    if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
        // prevent further checks
        left.aborted = true;
        return left;
    }
    return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
const $ZodCodec = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCodec", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
    util.defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
    inst._zod.parse = (payload, ctx) => {
        const direction = ctx.direction || "forward";
        if (direction === "forward") {
            const left = def.in._zod.run(payload, ctx);
            if (left instanceof Promise) {
                return left.then((left) => handleCodecAResult(left, def, ctx));
            }
            return handleCodecAResult(left, def, ctx);
        }
        else {
            const right = def.out._zod.run(payload, ctx);
            if (right instanceof Promise) {
                return right.then((right) => handleCodecAResult(right, def, ctx));
            }
            return handleCodecAResult(right, def, ctx);
        }
    };
})));
function handleCodecAResult(result, def, ctx) {
    if (result.issues.length) {
        // prevent further checks
        result.aborted = true;
        return result;
    }
    const direction = ctx.direction || "forward";
    if (direction === "forward") {
        const transformed = def.transform(result.value, result);
        if (transformed instanceof Promise) {
            return transformed.then((value) => handleCodecTxResult(result, value, def.out, ctx));
        }
        return handleCodecTxResult(result, transformed, def.out, ctx);
    }
    else {
        const transformed = def.reverseTransform(result.value, result);
        if (transformed instanceof Promise) {
            return transformed.then((value) => handleCodecTxResult(result, value, def.in, ctx));
        }
        return handleCodecTxResult(result, transformed, def.in, ctx);
    }
}
function handleCodecTxResult(left, value, nextSchema, ctx) {
    // Check if transform added any issues
    if (left.issues.length) {
        left.aborted = true;
        return left;
    }
    return nextSchema._zod.run({ value, issues: left.issues }, ctx);
}
const $ZodPreprocess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPreprocess", (inst, def) => {
    $ZodPipe.init(inst, def);
})));
const $ZodReadonly = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodReadonly", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then(handleReadonlyResult);
        }
        return handleReadonlyResult(result);
    };
})));
function handleReadonlyResult(payload) {
    // A repeat visit hands back a node that is still being built; freezing it here would make the rest of its keys fail to assign.
    if (!payload.memo)
        payload.value = Object.freeze(payload.value);
    return payload;
}
// a leaf's pattern source with its own checks folded in: the last pattern-carrying check wins, else length bounds narrow the catch-all, else an integer format narrows the number form. the fold lives here instead of on `_zod.pattern` so a bundle without template literals never pays for it
function leafPattern(schema) {
    const def = schema._zod.def;
    let pattern = def.pattern;
    let isInt = !!def.format?.includes("int");
    let minimum;
    let maximum;
    for (const ch of def.checks ?? []) {
        const d = ch._zod.def;
        if (d.pattern)
            pattern = d.pattern;
        isInt || (isInt = !!d.format?.includes("int"));
        const lo = d.minimum ?? d.length;
        const hi = d.maximum ?? d.length;
        if (lo !== undefined && (minimum === undefined || lo > minimum))
            minimum = lo;
        if (hi !== undefined && (maximum === undefined || hi < maximum))
            maximum = hi;
    }
    if (pattern)
        return pattern.source;
    // an empty range matches nothing at runtime, and `{8,5}` is not a legal quantifier
    if (minimum !== undefined && maximum !== undefined && minimum > maximum)
        return "(?!)";
    if (minimum !== undefined || maximum !== undefined)
        return regexes.string({ minimum, maximum }).source;
    const own = schema._zod.pattern;
    return (isInt && own === regexes.number ? regexes.integer : own)?.source;
}
// a part's pattern source. a wrapper's pattern embeds its inner pattern's source verbatim, so the folded form is substituted in place without knowing the wrapper's own composition; a union's options are joined the way the union builds its own pattern
function partPattern(schema) {
    const def = schema._zod.def;
    const own = schema._zod.pattern?.source;
    // lazy resolves its inner on the internals, not the def
    const inner = def.innerType ?? schema._zod.innerType;
    if (inner) {
        const before = inner._zod.pattern?.source;
        const after = partPattern(inner);
        if (own && before && after && after !== before) {
            return own.replace(util.cleanRegex(before), () => util.cleanRegex(after));
        }
        return own;
    }
    if (def.options) {
        const sources = def.options.map(partPattern);
        if (sources.every(Boolean))
            return `^(${sources.map((s) => util.cleanRegex(s)).join("|")})$`;
    }
    return leafPattern(schema);
}
const $ZodTemplateLiteral = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodTemplateLiteral", (inst, def) => {
    $ZodType.init(inst, def);
    const regexParts = [];
    for (const part of def.parts) {
        if (typeof part === "object" && part !== null) {
            // is Zod schema
            const source = partPattern(part);
            if (!source) {
                throw new Error(`Invalid template literal part, no pattern found: ${[...part._zod.traits].shift()}`);
            }
            regexParts.push(util.cleanRegex(source));
        }
        else if (part === null || util.primitiveTypes.has(typeof part)) {
            regexParts.push(util.escapeRegex(`${part}`));
        }
        else {
            throw new Error(`Invalid template literal part: ${part}`);
        }
    }
    inst._zod.pattern = new RegExp(`^${regexParts.join("")}$`);
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "string") {
            payload.issues.push({
                input: payload.value,
                inst,
                expected: "string",
                code: "invalid_type",
            });
            return payload;
        }
        inst._zod.pattern.lastIndex = 0;
        if (!inst._zod.pattern.test(payload.value)) {
            payload.issues.push({
                input: payload.value,
                inst,
                code: "invalid_format",
                format: def.format ?? "template_literal",
                pattern: inst._zod.pattern.source,
            });
            return payload;
        }
        return payload;
    };
})));
const $ZodFunction = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodFunction", (inst, def) => {
    $ZodType.init(inst, def);
    // Defined, not assigned: the classic prototype exposes `_def` as a getter with no setter.
    Object.defineProperty(inst, "_def", { value: def });
    inst._zod.def = def;
    inst.implement = (func) => {
        if (typeof func !== "function") {
            throw new Error("implement() must be called with a function");
        }
        // Defined inline so the closure stays anonymous: binding it to a `const` first names it, which costs 256 bytes per implemented function.
        return Object.defineProperty(function (...args) {
            const parsedArgs = inst._def.input ? parse(inst._def.input, args) : args;
            const result = Reflect.apply(func, this, parsedArgs);
            if (inst._def.output) {
                return parse(inst._def.output, result);
            }
            return result;
        }, "_zod", { value: inst._zod, enumerable: false });
    };
    inst.implementAsync = (func) => {
        if (typeof func !== "function") {
            throw new Error("implementAsync() must be called with a function");
        }
        return Object.defineProperty(async function (...args) {
            const parsedArgs = inst._def.input ? await parseAsync(inst._def.input, args) : args;
            const result = await Reflect.apply(func, this, parsedArgs);
            if (inst._def.output) {
                return await parseAsync(inst._def.output, result);
            }
            return result;
        }, "_zod", { value: inst._zod, enumerable: false });
    };
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "function") {
            payload.issues.push({
                code: "invalid_type",
                expected: "function",
                input: payload.value,
                inst,
            });
            return payload;
        }
        // Check if output is a promise type to determine if we should use async implementation
        const hasPromiseOutput = inst._def.output && inst._def.output._zod.def.type === "promise";
        if (hasPromiseOutput) {
            payload.value = inst.implementAsync(payload.value);
        }
        else {
            payload.value = inst.implement(payload.value);
        }
        return payload;
    };
    inst.input = (...args) => {
        const F = inst.constructor;
        if (Array.isArray(args[0])) {
            return new F({
                type: "function",
                input: new $ZodTuple({
                    type: "tuple",
                    items: args[0],
                    rest: args[1],
                }),
                output: inst._def.output,
            });
        }
        return new F({
            type: "function",
            input: args[0],
            output: inst._def.output,
        });
    };
    inst.output = (output) => {
        const F = inst.constructor;
        return new F({
            type: "function",
            input: inst._def.input,
            output,
        });
    };
    return inst;
})));
const $ZodPromise = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPromise", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        return Promise.resolve(payload.value).then((inner) => def.innerType._zod.run({ value: inner, issues: [] }, ctx));
    };
})));
const $ZodLazy = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodLazy", (inst, def) => {
    $ZodType.init(inst, def);
    // Cache the resolved inner type on the shared `def` so all clones of this lazy (e.g. via `.describe()`/`.meta()`) share the same inner instance, preserving identity for cycle detection on recursive schemas.
    util.defineLazy(inst._zod, "innerType", () => {
        const d = def;
        if (!d._cachedInner)
            d._cachedInner = def.getter();
        return d._cachedInner;
    });
    util.defineLazyInternal(inst, "pattern", (zod) => zod.innerType?._zod?.pattern);
    util.defineLazyInternal(inst, "propValues", (zod) => zod.innerType?._zod?.propValues);
    util.defineLazyInternal(inst, "optin", (zod) => zod.innerType?._zod?.optin ?? undefined);
    util.defineLazyInternal(inst, "optout", (zod) => zod.innerType?._zod?.optout ?? undefined);
    inst._zod.parse = (payload, ctx) => {
        const inner = inst._zod.innerType;
        return inner._zod.run(payload, ctx);
    };
})));
const $ZodCustom = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCustom", (inst, def) => {
    checks.$ZodCheck.init(inst, def);
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _) => {
        return payload;
    };
    inst._zod.check = (payload) => {
        const input = payload.value;
        const r = def.fn(input);
        if (r instanceof Promise) {
            return r.then((r) => handleRefineResult(r, payload, input, inst));
        }
        handleRefineResult(r, payload, input, inst);
        return;
    };
})));
function handleRefineResult(result, payload, input, inst) {
    if (!result) {
        const _iss = {
            code: "custom",
            input,
            inst, // incorporates params.error into issue reporting
            path: [...(inst._zod.def.path ?? [])], // incorporates params.error into issue reporting
            continue: !inst._zod.def.abort,
            // params: inst._zod.def.params,
        };
        if (inst._zod.def.params)
            _iss.params = inst._zod.def.params;
        payload.issues.push(util.issue(_iss));
    }
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/checks.js
// import { $ZodType } from "./schemas.js";



const $ZodCheck = /*@__PURE__*/ $constructor("$ZodCheck", (inst, def) => {
    var _a;
    inst._zod ?? (inst._zod = {});
    inst._zod.def = def;
    (_a = inst._zod).onattach ?? (_a.onattach = []);
});
/** Default `when` for size-based checks: run only on non-nullish values with a `size`. */
const _whenHasSize = (payload) => {
    const val = payload.value;
    return !util.nullish(val) && val.size !== undefined;
};
/** Default `when` for length-based checks: run only on non-nullish values with a `length`. */
const _whenHasLength = (payload) => {
    const val = payload.value;
    return !util.nullish(val) && val.length !== undefined;
};
const numericOriginMap = {
    number: "number",
    bigint: "bigint",
    object: "date",
};
const $ZodCheckLessThan = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckLessThan", (inst, def) => {
    $ZodCheck.init(inst, def);
    const origin = numericOriginMap[typeof def.value];
    inst._zod.check = (payload) => {
        if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
            return;
        }
        payload.issues.push({
            origin: numericOriginMap[typeof payload.value] ?? origin,
            code: "too_big",
            maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
            input: payload.value,
            inclusive: def.inclusive,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckGreaterThan = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckGreaterThan", (inst, def) => {
    $ZodCheck.init(inst, def);
    const origin = numericOriginMap[typeof def.value];
    inst._zod.check = (payload) => {
        if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
            return;
        }
        payload.issues.push({
            origin: numericOriginMap[typeof payload.value] ?? origin,
            code: "too_small",
            minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
            input: payload.value,
            inclusive: def.inclusive,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMultipleOf = 
/*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMultipleOf", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        if (typeof payload.value !== typeof def.value)
            throw new Error("Cannot mix number and bigint in multiple_of check.");
        const isMultiple = typeof payload.value === "bigint"
            ? // `value % 0n` throws, and nothing is a multiple of zero — the number branch already fails this way via NaN
                def.value !== BigInt(0) && payload.value % def.value === BigInt(0)
            : util.floatSafeRemainder(payload.value, def.value) === 0;
        if (isMultiple)
            return;
        payload.issues.push({
            origin: typeof payload.value,
            code: "not_multiple_of",
            divisor: def.value,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckNumberFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckNumberFormat", (inst, def) => {
    $ZodCheck.init(inst, def); // no format checks
    def.format = def.format || "float64";
    const isInt = def.format?.includes("int");
    const origin = isInt ? "int" : "number";
    const [minimum, maximum] = util.NUMBER_FORMAT_RANGES[def.format];
    inst._zod.check = (payload) => {
        const input = payload.value;
        if (isInt) {
            if (!Number.isInteger(input)) {
                // invalid_format issue
                // payload.issues.push({
                //   expected: def.format,
                //   format: def.format,
                //   code: "invalid_format",
                //   input,
                //   inst,
                // });
                // invalid_type issue
                payload.issues.push({
                    expected: origin,
                    format: def.format,
                    code: "invalid_type",
                    continue: false,
                    input,
                    inst,
                });
                return;
                // not_multiple_of issue
                // payload.issues.push({
                //   code: "not_multiple_of",
                //   origin: "number",
                //   input,
                //   inst,
                //   divisor: 1,
                // });
            }
            if (!Number.isSafeInteger(input)) {
                if (input > 0) {
                    // too_big
                    payload.issues.push({
                        input,
                        code: "too_big",
                        maximum: Number.MAX_SAFE_INTEGER,
                        note: "Integers must be within the safe integer range.",
                        inst,
                        origin,
                        inclusive: true,
                        continue: !def.abort,
                    });
                }
                else {
                    // too_small
                    payload.issues.push({
                        input,
                        code: "too_small",
                        minimum: Number.MIN_SAFE_INTEGER,
                        note: "Integers must be within the safe integer range.",
                        inst,
                        origin,
                        inclusive: true,
                        continue: !def.abort,
                    });
                }
                return;
            }
        }
        if (input < minimum) {
            payload.issues.push({
                origin: "number",
                input,
                code: "too_small",
                minimum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
        if (input > maximum) {
            payload.issues.push({
                origin: "number",
                input,
                code: "too_big",
                maximum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodCheckBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckBigIntFormat", (inst, def) => {
    $ZodCheck.init(inst, def); // no format checks
    const [minimum, maximum] = util.BIGINT_FORMAT_RANGES[def.format];
    inst._zod.check = (payload) => {
        const input = payload.value;
        if (input < minimum) {
            payload.issues.push({
                origin: "bigint",
                input,
                code: "too_small",
                minimum: minimum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
        if (input > maximum) {
            payload.issues.push({
                origin: "bigint",
                input,
                code: "too_big",
                maximum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodCheckMaxSize = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMaxSize", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size <= def.maximum)
            return;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            code: "too_big",
            maximum: def.maximum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMinSize = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMinSize", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size >= def.minimum)
            return;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            code: "too_small",
            minimum: def.minimum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckSizeEquals = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckSizeEquals", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size === def.size)
            return;
        const tooBig = size > def.size;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            ...(tooBig ? { code: "too_big", maximum: def.size } : { code: "too_small", minimum: def.size }),
            inclusive: true,
            exact: true,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMaxLength = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMaxLength", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // Strings are measured in Unicode code points, not UTF-16 units. A code point is at most two units, so a string that already fits in units fits in code points; only an overflow has to be counted.
        const length = typeof input === "string" && units > def.maximum ? util.codePointLength(input) : units;
        if (length <= def.maximum)
            return;
        const origin = util.getLengthableOrigin(input);
        payload.issues.push({
            origin,
            code: "too_big",
            maximum: def.maximum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMinLength = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMinLength", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // A code point is one or two UTF-16 units, so fewer units than the floor can never reach it and twice the floor always clears it. Only in between is the exact count in doubt.
        const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2
            ? util.codePointLength(input)
            : units;
        if (length >= def.minimum)
            return;
        const origin = util.getLengthableOrigin(input);
        payload.issues.push({
            origin,
            code: "too_small",
            minimum: def.minimum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckLengthEquals = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckLengthEquals", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // A code point is one or two UTF-16 units, so outside `[length, length * 2]` units the target is missed either way — and missed in the same direction in both measures.
        const length = typeof input === "string" && units >= def.length && units <= def.length * 2
            ? util.codePointLength(input)
            : units;
        if (length === def.length)
            return;
        const origin = util.getLengthableOrigin(input);
        const tooBig = length > def.length;
        payload.issues.push({
            origin,
            ...(tooBig ? { code: "too_big", maximum: def.length } : { code: "too_small", minimum: def.length }),
            inclusive: true,
            exact: true,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckStringFormat", (inst, def) => {
    var _a, _b;
    $ZodCheck.init(inst, def);
    if (def.pattern)
        (_a = inst._zod).check ?? (_a.check = (payload) => {
            def.pattern.lastIndex = 0;
            if (def.pattern.test(payload.value))
                return;
            payload.issues.push({
                origin: "string",
                code: "invalid_format",
                format: def.format,
                input: payload.value,
                ...(def.pattern ? { pattern: def.pattern.toString() } : {}),
                inst,
                continue: !def.abort,
            });
        });
    else
        (_b = inst._zod).check ?? (_b.check = () => { });
})));
const $ZodCheckRegex = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckRegex", (inst, def) => {
    $ZodCheckStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        def.pattern.lastIndex = 0;
        if (def.pattern.test(payload.value))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "regex",
            input: payload.value,
            pattern: def.pattern.toString(),
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckLowerCase = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckLowerCase", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.lowercase);
    $ZodCheckStringFormat.init(inst, def);
})));
const $ZodCheckUpperCase = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckUpperCase", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.uppercase);
    $ZodCheckStringFormat.init(inst, def);
})));
const $ZodCheckIncludes = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckIncludes", (inst, def) => {
    $ZodCheck.init(inst, def);
    const escapedRegex = util.escapeRegex(def.includes);
    // `String.prototype.includes(sub, position)` matches `sub` at `position`
    // OR LATER, so the pattern must allow at least `position` leading chars
    // (`{N,}`), not exactly `position` chars (`{N}`).
    const pattern = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
    def.pattern = pattern;
    inst._zod.check = (payload) => {
        if (payload.value.includes(def.includes, def.position))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "includes",
            includes: def.includes,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckStartsWith = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckStartsWith", (inst, def) => {
    $ZodCheck.init(inst, def);
    const pattern = new RegExp(`^${util.escapeRegex(def.prefix)}.*`);
    def.pattern ?? (def.pattern = pattern);
    inst._zod.check = (payload) => {
        if (payload.value.startsWith(def.prefix))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "starts_with",
            prefix: def.prefix,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckEndsWith = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckEndsWith", (inst, def) => {
    $ZodCheck.init(inst, def);
    const pattern = new RegExp(`.*${util.escapeRegex(def.suffix)}$`);
    def.pattern ?? (def.pattern = pattern);
    inst._zod.check = (payload) => {
        if (payload.value.endsWith(def.suffix))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "ends_with",
            suffix: def.suffix,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
///////////////////////////////////
/////    $ZodCheckProperty    /////
///////////////////////////////////
function handleCheckPropertyResult(result, payload, property) {
    if (result.issues.length) {
        payload.issues.push(...util.prefixIssues(property, result.issues));
    }
}
const $ZodCheckProperty = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckProperty", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        const result = def.schema._zod.run({
            value: payload.value[def.property],
            issues: [],
        }, {});
        if (result instanceof Promise) {
            return result.then((result) => handleCheckPropertyResult(result, payload, def.property));
        }
        handleCheckPropertyResult(result, payload, def.property);
        return;
    };
})));
const $ZodCheckProperties = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckProperties", (inst, def) => {
    $ZodCheck.init(inst, def);
    util.hide(inst, Symbol.iterator, function* () {
        yield inst;
    });
    // key and schema snapshotted together: reading one live and the other cached lets a later mutation of the caller's shape object pair a stale key with a missing schema
    let entries;
    inst._zod.check = (payload) => {
        // the base schema already typed the value, so only a nullish one is rejected here: the properties read on a primitive too, matching z.property() on a string's length
        if (payload.value == null) {
            payload.issues.push({ expected: "object", code: "invalid_type", input: payload.value, inst });
            return undefined;
        }
        entries ?? (entries = Reflect.ownKeys(def.shape).map((key) => [key, def.shape[key]]));
        const input = payload.value;
        let proms;
        for (const [key, schema] of entries) {
            const result = schema._zod.run({ value: input[key], issues: [] }, {});
            if (result instanceof Promise) {
                proms ?? (proms = []);
                proms.push(result.then((result) => handleCheckPropertyResult(result, payload, key)));
            }
            else {
                handleCheckPropertyResult(result, payload, key);
            }
        }
        if (proms)
            return Promise.all(proms).then(() => undefined);
        return undefined;
    };
})));
const $ZodCheckMimeType = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMimeType", (inst, def) => {
    $ZodCheck.init(inst, def);
    const mimeSet = new Set(def.mime);
    inst._zod.check = (payload) => {
        if (mimeSet.has(payload.value.type))
            return;
        payload.issues.push({
            code: "invalid_value",
            values: def.mime,
            input: payload.value.type,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckOverwrite = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckOverwrite", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        payload.value = def.tx(payload.value);
    };
})));

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/registries.js
var registries_a;
const $output = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("ZodOutput")));
const $input = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("ZodInput")));
class $ZodRegistry {
    constructor() {
        this._map = new WeakMap();
        this._idmap = new Map();
    }
    add(schema, ..._meta) {
        const meta = _meta[0];
        this._map.set(schema, meta);
        if (meta && typeof meta === "object" && "id" in meta) {
            this._idmap.set(meta.id, schema);
        }
        return this;
    }
    clear() {
        this._map = new WeakMap();
        this._idmap = new Map();
        return this;
    }
    remove(schema) {
        const meta = this._map.get(schema);
        if (meta && typeof meta === "object" && "id" in meta) {
            this._idmap.delete(meta.id);
        }
        this._map.delete(schema);
        return this;
    }
    get(schema) {
        // return this._map.get(schema) as any;
        // inherit metadata
        const p = schema._zod.parent;
        if (p) {
            const pm = { ...(this.get(p) ?? {}) };
            delete pm.id; // do not inherit id
            const f = { ...pm, ...this._map.get(schema) };
            return Object.keys(f).length ? f : undefined;
        }
        return this._map.get(schema);
    }
    has(schema) {
        return this._map.has(schema);
    }
}
// registries
function registry() {
    return new $ZodRegistry();
}
(registries_a = globalThis).__zod_globalRegistry ?? (registries_a.__zod_globalRegistry = registry());
const globalRegistry = globalThis.__zod_globalRegistry;

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/api.js




function snapshotChecks(def) {
    if (def.checks)
        def.checks = [...def.checks];
    return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class, params) {
    return new Class(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedString(Class, params) {
    return new Class(snapshotChecks({ type: "string", coerce: true, ...util.normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _email(Class, params) {
    return new Class({
        type: "string",
        format: "email",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _guid(Class, params) {
    return new Class({
        type: "string",
        format: "guid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v4",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v6",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v7",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _url(Class, params) {
    return new Class({
        type: "string",
        format: "url",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function api_emoji(Class, params) {
    return new Class({
        type: "string",
        format: "emoji",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class, params) {
    return new Class({
        type: "string",
        format: "nanoid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link _cuid2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
// @__NO_SIDE_EFFECTS__
function _cuid(Class, params) {
    return new Class({
        type: "string",
        format: "cuid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class, params) {
    return new Class({
        type: "string",
        format: "cuid2",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class, params) {
    return new Class({
        type: "string",
        format: "ulid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _xid(Class, params) {
    return new Class({
        type: "string",
        format: "xid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class, params) {
    return new Class({
        type: "string",
        format: "ksuid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class, params) {
    return new Class({
        type: "string",
        format: "ipv4",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class, params) {
    return new Class({
        type: "string",
        format: "ipv6",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _mac(Class, params) {
    return new Class({
        type: "string",
        format: "mac",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class, params) {
    return new Class({
        type: "string",
        format: "cidrv4",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class, params) {
    return new Class({
        type: "string",
        format: "cidrv6",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _base64(Class, params) {
    return new Class({
        type: "string",
        format: "base64",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class, params) {
    return new Class({
        type: "string",
        format: "base64url",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _e164(Class, params) {
    return new Class({
        type: "string",
        format: "e164",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _creditCard(Class, params) {
    return new Class({
        type: "string",
        format: "credit_card",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _iban(Class, params) {
    return new Class({
        type: "string",
        format: "iban",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class, params) {
    return new Class({
        type: "string",
        format: "jwt",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
const TimePrecision = {
    Any: null,
    Minute: -1,
    Second: 0,
    Millisecond: 3,
    Microsecond: 6,
};
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class, params) {
    return new Class({
        type: "string",
        format: "datetime",
        check: "string_format",
        offset: false,
        local: false,
        precision: null,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class, params) {
    return new Class({
        type: "string",
        format: "date",
        check: "string_format",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class, params) {
    return new Class({
        type: "string",
        format: "time",
        check: "string_format",
        precision: null,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class, params) {
    return new Class({
        type: "string",
        format: "duration",
        check: "string_format",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _number(Class, params) {
    return new Class(snapshotChecks({ type: "number", checks: [], ...util.normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedNumber(Class, params) {
    return new Class(snapshotChecks({ type: "number", coerce: true, checks: [], ...util.normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "safeint",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _float32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "float32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _float64(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "float64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _int32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "int32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uint32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "uint32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class, params) {
    return new Class({
        type: "boolean",
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedBoolean(Class, params) {
    return new Class({
        type: "boolean",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _bigint(Class, params) {
    return new Class({
        type: "bigint",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedBigint(Class, params) {
    return new Class({
        type: "bigint",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _int64(Class, params) {
    return new Class({
        type: "bigint",
        check: "bigint_format",
        abort: false,
        format: "int64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uint64(Class, params) {
    return new Class({
        type: "bigint",
        check: "bigint_format",
        abort: false,
        format: "uint64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _symbol(Class, params) {
    return new Class({
        type: "symbol",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function api_undefined(Class, params) {
    return new Class({
        type: "undefined",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function api_null(Class, params) {
    return new Class({
        type: "null",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _any(Class) {
    return new Class({
        type: "any",
    });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class) {
    return new Class({
        type: "unknown",
    });
}
// @__NO_SIDE_EFFECTS__
function _never(Class, params) {
    return new Class({
        type: "never",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _void(Class, params) {
    return new Class({
        type: "void",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _date(Class, params) {
    return new Class({
        type: "date",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedDate(Class, params) {
    return new Class({
        type: "date",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _nan(Class, params) {
    return new Class({
        type: "nan",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
    return new checks.$ZodCheckLessThan({
        check: "less_than",
        ...util.normalizeParams(params),
        value,
        inclusive: false,
    });
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
    return new checks.$ZodCheckLessThan({
        check: "less_than",
        ...util.normalizeParams(params),
        value,
        inclusive: true,
    });
}

// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
    return new checks.$ZodCheckGreaterThan({
        check: "greater_than",
        ...util.normalizeParams(params),
        value,
        inclusive: false,
    });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
    return new checks.$ZodCheckGreaterThan({
        check: "greater_than",
        ...util.normalizeParams(params),
        value,
        inclusive: true,
    });
}

// @__NO_SIDE_EFFECTS__
function _positive(params) {
    return _gt(0, params);
}
// negative
// @__NO_SIDE_EFFECTS__
function _negative(params) {
    return _lt(0, params);
}
// nonpositive
// @__NO_SIDE_EFFECTS__
function _nonpositive(params) {
    return _lte(0, params);
}
// nonnegative
// @__NO_SIDE_EFFECTS__
function _nonnegative(params) {
    return _gte(0, params);
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
    return new checks.$ZodCheckMultipleOf({
        check: "multiple_of",
        ...util.normalizeParams(params),
        value,
    });
}
// @__NO_SIDE_EFFECTS__
function _maxSize(maximum, params) {
    return new checks.$ZodCheckMaxSize({
        check: "max_size",
        ...util.normalizeParams(params),
        maximum,
    });
}
// @__NO_SIDE_EFFECTS__
function _minSize(minimum, params) {
    return new checks.$ZodCheckMinSize({
        check: "min_size",
        ...util.normalizeParams(params),
        minimum,
    });
}
// @__NO_SIDE_EFFECTS__
function _size(size, params) {
    return new checks.$ZodCheckSizeEquals({
        check: "size_equals",
        ...util.normalizeParams(params),
        size,
    });
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
    const ch = new checks.$ZodCheckMaxLength({
        check: "max_length",
        ...util.normalizeParams(params),
        maximum,
    });
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
    return new checks.$ZodCheckMinLength({
        check: "min_length",
        ...util.normalizeParams(params),
        minimum,
    });
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
    return new checks.$ZodCheckLengthEquals({
        check: "length_equals",
        ...util.normalizeParams(params),
        length,
    });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
    return new checks.$ZodCheckRegex({
        check: "string_format",
        format: "regex",
        ...util.normalizeParams(params),
        pattern,
    });
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
    return new checks.$ZodCheckLowerCase({
        check: "string_format",
        format: "lowercase",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
    return new checks.$ZodCheckUpperCase({
        check: "string_format",
        format: "uppercase",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
    return new checks.$ZodCheckIncludes({
        check: "string_format",
        format: "includes",
        ...util.normalizeParams(params),
        includes,
    });
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
    return new checks.$ZodCheckStartsWith({
        check: "string_format",
        format: "starts_with",
        ...util.normalizeParams(params),
        prefix,
    });
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
    return new checks.$ZodCheckEndsWith({
        check: "string_format",
        format: "ends_with",
        ...util.normalizeParams(params),
        suffix,
    });
}
// @__NO_SIDE_EFFECTS__
function _property(property, schema, params) {
    return new checks.$ZodCheckProperty({
        check: "property",
        property,
        schema,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _properties(shape, params) {
    return new checks.$ZodCheckProperties({
        check: "properties",
        shape,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _mime(types, params) {
    return new checks.$ZodCheckMimeType({
        check: "mime_type",
        mime: types,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
    return new checks.$ZodCheckOverwrite({
        check: "overwrite",
        tx,
    });
}
// normalize
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
    return _overwrite((input) => input.normalize(form));
}
// trim
// @__NO_SIDE_EFFECTS__
function _trim() {
    return _overwrite((input) => input.trim());
}
// toLowerCase
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
    return _overwrite((input) => input.toLowerCase());
}
// toUpperCase
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
    return _overwrite((input) => input.toUpperCase());
}
// slugify
// @__NO_SIDE_EFFECTS__
function _slugify() {
    return _overwrite((input) => util.slugify(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class, element, params) {
    return new Class({
        type: "array",
        element,
        // get element() {
        //   return element;
        // },
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _union(Class, options, params) {
    return new Class({
        type: "union",
        options,
        ...util.normalizeParams(params),
    });
}
function _xor(Class, options, params) {
    return new Class({
        type: "union",
        options,
        inclusive: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _discriminatedUnion(Class, discriminator, options, params) {
    return new Class({
        type: "union",
        options: options,
        discriminator,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _intersection(Class, left, right) {
    return new Class({
        type: "intersection",
        left,
        right,
    });
}
// export function _tuple(
//   Class: util.SchemaClass<schemas.$ZodTuple>,
//   items: [],
//   params?: string | $ZodTupleParams
// ): schemas.$ZodTuple<[], null>;
// @__NO_SIDE_EFFECTS__
function _tuple(Class, items, _paramsOrRest, _params) {
    const hasRest = _paramsOrRest instanceof schemas.$ZodType;
    const params = hasRest ? _params : _paramsOrRest;
    const rest = hasRest ? _paramsOrRest : null;
    return new Class({
        type: "tuple",
        items,
        rest,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _record(Class, keyType, valueType, params) {
    return new Class({
        type: "record",
        keyType,
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _map(Class, keyType, valueType, params) {
    return new Class({
        type: "map",
        keyType,
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _set(Class, valueType, params) {
    return new Class({
        type: "set",
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _enum(Class, values, params) {
    const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
    // if (Array.isArray(values)) {
    //   for (const value of values) {
    //     entries[value] = value;
    //   }
    // } else {
    //   Object.assign(entries, values);
    // }
    // const entries: util.EnumLike = {};
    // for (const val of values) {
    //   entries[val] = val;
    // }
    return new Class({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
/** @deprecated This API has been merged into `z.enum()`. Use `z.enum()` instead.
 *
 * ```ts
 * enum Colors { red, green, blue }
 * z.enum(Colors);
 * ```
 */
function _nativeEnum(Class, entries, params) {
    return new Class({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _literal(Class, value, params) {
    return new Class({
        type: "literal",
        values: Array.isArray(value) ? value : [value],
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _file(Class, params) {
    return new Class({
        type: "file",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _transform(Class, fn) {
    return new Class({
        type: "transform",
        transform: fn,
    });
}
// @__NO_SIDE_EFFECTS__
function _optional(Class, innerType) {
    return new Class({
        type: "optional",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _nullable(Class, innerType) {
    return new Class({
        type: "nullable",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _default(Class, innerType, defaultValue) {
    return new Class({
        type: "default",
        innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : util.shallowClone(defaultValue);
        },
    });
}
// @__NO_SIDE_EFFECTS__
function _nonoptional(Class, innerType, params) {
    return new Class({
        type: "nonoptional",
        innerType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _success(Class, innerType) {
    return new Class({
        type: "success",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _catch(Class, innerType, catchValue) {
    return new Class({
        type: "catch",
        innerType,
        catchValue: (typeof catchValue === "function" ? catchValue : util.constantCatch(catchValue)),
    });
}
// @__NO_SIDE_EFFECTS__
function _pipe(Class, in_, out) {
    return new Class({
        type: "pipe",
        in: in_,
        out,
    });
}
// @__NO_SIDE_EFFECTS__
function _readonly(Class, innerType) {
    return new Class({
        type: "readonly",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _templateLiteral(Class, parts, params) {
    return new Class({
        type: "template_literal",
        parts,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _lazy(Class, getter) {
    return new Class({
        type: "lazy",
        getter,
    });
}
// @__NO_SIDE_EFFECTS__
function _promise(Class, innerType) {
    return new Class({
        type: "promise",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _custom(Class, fn, _params) {
    const norm = util.normalizeParams(_params);
    norm.abort ?? (norm.abort = true); // default to abort:false
    const schema = new Class({
        type: "custom",
        check: "custom",
        fn: fn,
        ...norm,
    });
    return schema;
}
// same as _custom but defaults to abort:false
// @__NO_SIDE_EFFECTS__
function _refine(Class, fn, _params) {
    const schema = new Class({
        type: "custom",
        check: "custom",
        fn: fn,
        ...util.normalizeParams(_params),
    });
    return schema;
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn, params) {
    const ch = _check((payload) => {
        payload.addIssue = (issue) => {
            if (typeof issue === "string") {
                payload.issues.push(util.issue(issue, payload.value, ch._zod.def));
            }
            else {
                // for Zod 3 backwards compatibility
                const _issue = issue;
                if (_issue.fatal)
                    _issue.continue = false;
                _issue.code ?? (_issue.code = "custom");
                if (!("input" in _issue))
                    _issue.input = payload.value;
                _issue.inst ?? (_issue.inst = ch);
                _issue.continue ?? (_issue.continue = !ch._zod.def.abort); // abort is always undefined, so this is always true...
                payload.issues.push(util.issue(_issue));
            }
        };
        return fn(payload.value, payload);
    }, params);
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn, params) {
    const ch = new checks.$ZodCheck({
        check: "custom",
        ...util.normalizeParams(params),
    });
    ch._zod.check = fn;
    return ch;
}
// @__NO_SIDE_EFFECTS__
function describe(description) {
    const ch = new $ZodCheck({ check: "describe" });
    ch._zod.onattach = [
        (inst) => {
            const existing = globalRegistry.get(inst) ?? {};
            globalRegistry.add(inst, { ...existing, description });
        },
    ];
    ch._zod.check = () => { }; // no-op check
    return ch;
}
// @__NO_SIDE_EFFECTS__
function meta(metadata) {
    const ch = new $ZodCheck({ check: "meta" });
    ch._zod.onattach = [
        (inst) => {
            const existing = globalRegistry.get(inst) ?? {};
            globalRegistry.add(inst, { ...existing, ...metadata });
        },
    ];
    ch._zod.check = () => { }; // no-op check
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _stringbool(Classes, _params) {
    const params = util.normalizeParams(_params);
    let truthyArray = params.truthy ?? ["true", "1", "yes", "on", "y", "enabled"];
    let falsyArray = params.falsy ?? ["false", "0", "no", "off", "n", "disabled"];
    if (params.case !== "sensitive") {
        truthyArray = truthyArray.map((v) => (typeof v === "string" ? v.toLowerCase() : v));
        falsyArray = falsyArray.map((v) => (typeof v === "string" ? v.toLowerCase() : v));
    }
    const truthySet = new Set(truthyArray);
    const falsySet = new Set(falsyArray);
    const _Codec = Classes.Codec ?? schemas.$ZodCodec;
    const _Boolean = Classes.Boolean ?? schemas.$ZodBoolean;
    const _String = Classes.String ?? schemas.$ZodString;
    const stringSchema = new _String({ type: "string", error: params.error });
    const booleanSchema = new _Boolean({ type: "boolean", error: params.error });
    const codec = new _Codec({
        type: "pipe",
        in: stringSchema,
        out: booleanSchema,
        transform: ((input, payload) => {
            let data = input;
            if (params.case !== "sensitive")
                data = data.toLowerCase();
            if (truthySet.has(data)) {
                return true;
            }
            else if (falsySet.has(data)) {
                return false;
            }
            else {
                payload.issues.push({
                    code: "invalid_value",
                    expected: "stringbool",
                    values: [...truthySet, ...falsySet],
                    input: payload.value,
                    inst: codec,
                    continue: false,
                });
                return {};
            }
        }),
        reverseTransform: ((input, _payload) => {
            if (input === true) {
                return truthyArray[0] || "true";
            }
            else {
                return falsyArray[0] || "false";
            }
        }),
        error: params.error,
    });
    codec._zod.bag.truthy = truthyArray;
    codec._zod.bag.falsy = falsyArray;
    codec._zod.bag.case = params.case ?? "insensitive";
    return codec;
}
// @__NO_SIDE_EFFECTS__
function _stringFormat(Class, format, fnOrRegex, _params = {}) {
    const params = util.normalizeParams(_params);
    const def = {
        check: "string_format",
        type: "string",
        format,
        fn: typeof fnOrRegex === "function" ? fnOrRegex : (val) => fnOrRegex.test(val),
        ...params,
    };
    if (fnOrRegex instanceof RegExp) {
        def.pattern = fnOrRegex;
    }
    const inst = new Class(def);
    return inst;
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/errors.js


/* Computing the message eagerly is expensive (pretty-printed JSON of all
 * issues), so defer it until first read. The accessor functions and
 * descriptors are shared across instances to keep error construction
 * cheap; the computed message is cached on the internals object. The
 * setter preserves plain assignment semantics for consumers that
 * overwrite `message`. */
function _getMessage() {
    const internals = this._zod;
    internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
    return internals.message;
}
function _setMessage(value) {
    this._zod.message = value;
}
const _messageDesc = {
    get: _getMessage,
    set: _setMessage,
    enumerable: true,
    configurable: true,
};
const _issuesDesc = { value: undefined, enumerable: false };
/* Prototypes that already carry the lazy `toString`. Seeded with the
 * intrinsics so that `init` on a foreign object — it accepts any object —
 * can never install an accessor onto a prototype we do not own. */
const _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
const initializer = (inst, def) => {
    inst.name = "$ZodError";
    // `_zod` is already non-enumerable: $constructor's init defined it with this same descriptor
    _issuesDesc.value = def;
    Object.defineProperty(inst, "issues", _issuesDesc);
    // Clear the shared slot; a retained `value` pins the last error's issues.
    _issuesDesc.value = undefined;
    Object.defineProperty(inst, "message", _messageDesc);
    /* `toString` lives as a non-enumerable lazy getter on the shared
     * prototype; on first access it caches a per-instance closure so
     * detached usage still works. */
    const proto = Object.getPrototypeOf(inst);
    if (!_installedToString.has(proto)) {
        _installedToString.add(proto);
        Object.defineProperty(proto, "toString", {
            configurable: true,
            enumerable: false,
            get() {
                const value = () => this.message;
                Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
                return value;
            },
            set(value) {
                Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
            },
        });
    }
};
const $ZodError = $constructor("$ZodError", initializer);
const $ZodRealError = $constructor("$ZodError", initializer, undefined, {
    Parent: Error,
});
/** Get-or-create `obj[key]` as an own data property. A path segment naming an inherited member
 * ("toString", "constructor") would otherwise read through to the prototype, and assigning
 * "__proto__" would hit the setter instead of creating a key. */
function node(obj, key, make) {
    if (!Object.prototype.hasOwnProperty.call(obj, key)) {
        if (key === "__proto__") {
            Object.defineProperty(obj, key, { value: make(), writable: true, enumerable: true, configurable: true });
        }
        else {
            obj[key] = make();
        }
    }
    return obj[key];
}
function flattenError(error, mapper = (issue) => issue.message) {
    const fieldErrors = {};
    const formErrors = [];
    for (const sub of error.issues) {
        if (sub.path.length > 0) {
            node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
        }
        else {
            formErrors.push(mapper(sub));
        }
    }
    return { formErrors, fieldErrors };
}
function formatError(error, mapper = (issue) => issue.message) {
    const fieldErrors = { _errors: [] };
    const processError = (error, path = []) => {
        for (const issue of error.issues) {
            if (issue.code === "invalid_union" && issue.errors.length) {
                issue.errors.map((issues) => processError({ issues }, [...path, ...issue.path]));
            }
            else if (issue.code === "invalid_key") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else if (issue.code === "invalid_element") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else {
                const fullpath = [...path, ...issue.path];
                if (fullpath.length === 0) {
                    fieldErrors._errors.push(mapper(issue));
                }
                else {
                    let curr = fieldErrors;
                    let i = 0;
                    while (i < fullpath.length) {
                        const el = fullpath[i];
                        const terminal = i === fullpath.length - 1;
                        // `_errors` is reserved by this legacy format, so merge a matching path segment into the current node instead of treating its array as a child.
                        if (el === "_errors") {
                            if (terminal)
                                curr._errors.push(mapper(issue));
                            i++;
                            continue;
                        }
                        // A path element may collide with an inherited property name such as
                        // "__proto__" or "constructor". Truthiness checks read the prototype
                        // (so no node is created, then ._errors.push throws), and bracket
                        // assignment of "__proto__" hits the setter instead of creating an
                        // own key. Guard the read with hasOwnProperty and create the node
                        // with defineProperty so any path element becomes a real own key.
                        if (!Object.prototype.hasOwnProperty.call(curr, el)) {
                            Object.defineProperty(curr, el, {
                                value: { _errors: [] },
                                enumerable: true,
                                writable: true,
                                configurable: true,
                            });
                        }
                        const node = curr[el];
                        if (terminal) {
                            node._errors.push(mapper(issue));
                        }
                        curr = node;
                        i++;
                    }
                }
            }
        }
    };
    processError(error);
    return fieldErrors;
}
function treeifyError(error, mapper = (issue) => issue.message) {
    const result = { errors: [] };
    const processError = (error, path = []) => {
        var _a;
        for (const issue of error.issues) {
            if (issue.code === "invalid_union" && issue.errors.length) {
                // regular union error
                issue.errors.map((issues) => processError({ issues }, [...path, ...issue.path]));
            }
            else if (issue.code === "invalid_key") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else if (issue.code === "invalid_element") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else {
                const fullpath = [...path, ...issue.path];
                if (fullpath.length === 0) {
                    result.errors.push(mapper(issue));
                    continue;
                }
                let curr = result;
                let i = 0;
                while (i < fullpath.length) {
                    const el = fullpath[i];
                    const terminal = i === fullpath.length - 1;
                    if (typeof el === "string") {
                        curr.properties ?? (curr.properties = {});
                        // el may collide with an inherited property name ("__proto__",
                        // "constructor", ...); ??= reads the prototype so the node is never
                        // created and curr.errors.push throws. Guard with hasOwnProperty and
                        // create the node with defineProperty so "__proto__" becomes a real
                        // own key rather than invoking the prototype setter.
                        if (!Object.prototype.hasOwnProperty.call(curr.properties, el)) {
                            Object.defineProperty(curr.properties, el, {
                                value: { errors: [] },
                                enumerable: true,
                                writable: true,
                                configurable: true,
                            });
                        }
                        curr = curr.properties[el];
                    }
                    else {
                        curr.items ?? (curr.items = []);
                        (_a = curr.items)[el] ?? (_a[el] = { errors: [] });
                        curr = curr.items[el];
                    }
                    if (terminal) {
                        curr.errors.push(mapper(issue));
                    }
                    i++;
                }
            }
        }
    };
    processError(error);
    return result;
}
/** Format a ZodError as a human-readable string in the following form.
 *
 * From
 *
 * ```ts
 * ZodError {
 *   issues: [
 *     {
 *       expected: 'string',
 *       code: 'invalid_type',
 *       path: [ 'username' ],
 *       message: 'Invalid input: expected string'
 *     },
 *     {
 *       expected: 'number',
 *       code: 'invalid_type',
 *       path: [ 'favoriteNumbers', 1 ],
 *       message: 'Invalid input: expected number'
 *     }
 *   ];
 * }
 * ```
 *
 * to
 *
 * ```
 * username
 *   ✖ Expected number, received string at "username
 * favoriteNumbers[0]
 *   ✖ Invalid input: expected number
 * ```
 */
function toDotPath(_path) {
    const segs = [];
    const path = _path.map((seg) => (typeof seg === "object" ? seg.key : seg));
    for (const seg of path) {
        if (typeof seg === "number")
            segs.push(`[${seg}]`);
        else if (typeof seg === "symbol")
            segs.push(`[${JSON.stringify(String(seg))}]`);
        else if (/[^\w$]/.test(seg))
            segs.push(`[${JSON.stringify(seg)}]`);
        else {
            if (segs.length)
                segs.push(".");
            segs.push(seg);
        }
    }
    return segs.join("");
}
function prettifyError(error) {
    const lines = [];
    // sort by path length
    const issues = [...error.issues].sort((a, b) => (a.path ?? []).length - (b.path ?? []).length);
    // Process each issue
    for (const issue of issues) {
        lines.push(`✖ ${issue.message}`);
        if (issue.path?.length)
            lines.push(`  → at ${toDotPath(issue.path)}`);
    }
    // Convert Map to formatted string
    return lines.join("\n");
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/parse.js



// Always both keys, so the `_params` read site in `_parse` sees one object shape rather than two.
function finalizeParams(callee, params) {
    return { callee: params?.callee ?? callee, Err: params?.Err };
}
const _parse = (_Err) => {
    const fn = (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
        const result = schema._zod.run({ value, issues: [] }, ctx);
        if (result instanceof Promise) {
            throw new $ZodAsyncError();
        }
        if (result.issues.length) {
            const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
            captureStackTrace(e, _params?.callee ?? fn);
            throw e;
        }
        return result.value;
    };
    return fn;
};
const parse_parse = /* @__PURE__*/ _parse($ZodRealError);
const _parseAsync = (_Err) => {
    const fn = async (schema, value, _ctx, params) => {
        const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
        let result = schema._zod.run({ value, issues: [] }, ctx);
        if (result instanceof Promise)
            result = await result;
        if (result.issues.length) {
            const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
            captureStackTrace(e, params?.callee ?? fn);
            throw e;
        }
        return result.value;
    };
    return fn;
};
const parse_parseAsync = /* @__PURE__*/ _parseAsync($ZodRealError);
const _safeParse = (_Err) => (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
        throw new $ZodAsyncError();
    }
    return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
const safeParse = /* @__PURE__*/ _safeParse($ZodRealError);
// the error is built on the first read of `error`: finalizing the issues and constructing the instance is most of a failing parse, and a caller that only branches on `success` never pays it. a getter in the literal keeps this small; the alternative, one shared accessor descriptor plus a hidden state slot, reads ~15% faster but costs ~75 B gzipped in every bundle
function failure(Err, issues, ctx) {
    let error;
    return {
        success: false,
        get error() {
            if (!error) {
                error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
                // finalizeIssue drops `input`, so the built error holds nothing; keeping the raw issues past this point pins the parsed value for the life of the result
                issues = undefined;
                ctx = undefined;
            }
            return error;
        },
        set error(e) {
            error = e;
            // a replacement makes the getter's branch unreachable, so the captures have to go here too
            issues = undefined;
            ctx = undefined;
        },
    };
}
const _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
        result = await result;
    return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
const safeParseAsync = /* @__PURE__*/ _safeParseAsync($ZodRealError);
// registry mirrors of the compiler's sentinels, so this module never imports the compiler
const COMPILE_INVALID = /* @__PURE__ */ (/* unused pure expression or super */ null && (Symbol.for("zod.compile.invalid")));
const COMPILE_FALLBACK = /* @__PURE__ */ (/* unused pure expression or super */ null && (Symbol.for("zod.compile.fallback")));
// Deliberately tiny, because v8 will not inline a body carrying the fallback's object literals and throw. Everything that is not the compiled happy path lives in validateFallback, and that split is worth ~35% on a compiled schema.
const validate = ((schema, value, _ctx) => {
    const validator = schema._zod.bag.validator;
    if (validator !== undefined) {
        if (validator(value) !== COMPILE_INVALID)
            return true;
        // a definite sentinel means the runtime would reject, so skip the re-parse; a ctx can still change the answer
        if (validator.definite === true && _ctx === undefined)
            return false;
    }
    return validateFallback(schema, value, _ctx);
});
function validateFallback(schema, value, _ctx) {
    const ctx = _ctx
        ? { ..._ctx, async: false, abortEarly: true }
        : { async: false, abortEarly: true };
    const fallbackRun = schema._zod.bag.fallbackRun;
    let result;
    if (fallbackRun) {
        // skip nested fast paths on the fallback, so user callbacks keep the at-most-twice bound
        ctx[COMPILE_FALLBACK] = true;
        result = fallbackRun({ value, issues: [] }, ctx);
    }
    else {
        result = schema._zod.run({ value, issues: [] }, ctx);
    }
    if (result instanceof Promise) {
        throw new core.$ZodAsyncError();
    }
    return result.issues.length === 0;
}
// no fast path: the compiler keeps async parses on the runtime, because a promise-returning callback that is not declared async compiles to a throw
const parse_validateAsync = async (schema, value, _ctx) => {
    const ctx = _ctx
        ? { ..._ctx, async: true, abortEarly: true }
        : { async: true, abortEarly: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
        result = await result;
    return result.issues.length === 0;
};
const _encode = (_Err) => {
    const parse = _parse(_Err);
    const fn = (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
        return parse(schema, value, ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const encode = /* @__PURE__*/ _encode($ZodRealError);
const _decode = (_Err) => {
    const parse = _parse(_Err);
    const fn = (schema, value, _ctx, _params) => {
        return parse(schema, value, _ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const decode = /* @__PURE__*/ _decode($ZodRealError);
const _encodeAsync = (_Err) => {
    const parseAsync = _parseAsync(_Err);
    const fn = async (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
        return (await parseAsync(schema, value, ctx, finalizeParams(fn, _params)));
    };
    return fn;
};
const encodeAsync = /* @__PURE__*/ _encodeAsync($ZodRealError);
const _decodeAsync = (_Err) => {
    const parseAsync = _parseAsync(_Err);
    const fn = async (schema, value, _ctx, _params) => {
        return await parseAsync(schema, value, _ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const decodeAsync = /* @__PURE__*/ _decodeAsync($ZodRealError);
const _safeEncode = (_Err) => (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return _safeParse(_Err)(schema, value, ctx);
};
const safeEncode = /* @__PURE__*/ _safeEncode($ZodRealError);
const _safeDecode = (_Err) => (schema, value, _ctx) => {
    return _safeParse(_Err)(schema, value, _ctx);
};
const safeDecode = /* @__PURE__*/ _safeDecode($ZodRealError);
const _safeEncodeAsync = (_Err) => async (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return _safeParseAsync(_Err)(schema, value, ctx);
};
const safeEncodeAsync = /* @__PURE__*/ _safeEncodeAsync($ZodRealError);
const _safeDecodeAsync = (_Err) => async (schema, value, _ctx) => {
    return _safeParseAsync(_Err)(schema, value, _ctx);
};
const safeDecodeAsync = /* @__PURE__*/ _safeDecodeAsync($ZodRealError);

;// CONCATENATED MODULE: ./node_modules/zod/v4/mini/schemas.js




const ZodMiniType = /*@__PURE__*/ $constructor("ZodMiniType", (inst, def) => {
    if (!inst._zod)
        throw new Error("Uninitialized schema in ZodMiniType.");
    $ZodType.init(inst, def);
    inst.def = def;
    inst.type = def.type;
}, {
    // `with` is an alias for `check`: the same function object, not a wrapper.
    get with() {
        return this.check;
    },
    set with(value) {
        own(this, "with", value);
    },
    parse(data, params) {
        return parse_parse(this, data, params, { callee: this.parse });
    },
    parseAsync(data, params) {
        return parse_parseAsync(this, data, params, { callee: this.parseAsync });
    },
    safeParse(data, params) {
        return safeParse(this, data, params);
    },
    safeParseAsync(data, params) {
        return safeParseAsync(this, data, params);
    },
    check(...checks) {
        const def = this.def;
        return this.clone({
            ...def,
            checks: [
                ...(def.checks ?? []),
                ...checks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch),
            ],
        }, { parent: true });
    },
    clone(_def, params) {
        return clone(this, _def, params);
    },
    brand() {
        return this;
    },
    register(reg, meta) {
        reg.add(this, meta);
        return this;
    },
    apply(fn, ...args) {
        return args.length === 0 ? fn(this) : fn(this, ...args);
    },
});
const ZodMiniString = /*@__PURE__*/ $constructor("ZodMiniString", (inst, def) => {
    $ZodString.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function schemas_string(params) {
    return _string(ZodMiniString, params);
}
const ZodMiniStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniStringFormat", (inst, def) => {
    core.$ZodStringFormat.init(inst, def);
    ZodMiniString.init(inst, def);
})));
const ZodMiniEmail = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniEmail", (inst, def) => {
    core.$ZodEmail.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_email(params) {
    return core._email(ZodMiniEmail, params);
}
const ZodMiniGUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniGUID", (inst, def) => {
    core.$ZodGUID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_guid(params) {
    return core._guid(ZodMiniGUID, params);
}
const ZodMiniUUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniUUID", (inst, def) => {
    core.$ZodUUID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_uuid(params) {
    return core._uuid(ZodMiniUUID, params);
}
// @__NO_SIDE_EFFECTS__
function uuidv4(params) {
    return core._uuidv4(ZodMiniUUID, params);
}
// ZodMiniUUIDv6
// @__NO_SIDE_EFFECTS__
function uuidv6(params) {
    return core._uuidv6(ZodMiniUUID, params);
}
// ZodMiniUUIDv7
// @__NO_SIDE_EFFECTS__
function uuidv7(params) {
    return core._uuidv7(ZodMiniUUID, params);
}
const ZodMiniURL = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniURL", (inst, def) => {
    core.$ZodURL.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function url(params) {
    return core._url(ZodMiniURL, params);
}
// @__NO_SIDE_EFFECTS__
function httpUrl(params) {
    return core._url(ZodMiniURL, {
        protocol: regexes.httpProtocol,
        hostname: regexes.domain,
        ...util.normalizeParams(params),
    });
}
const ZodMiniEmoji = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniEmoji", (inst, def) => {
    core.$ZodEmoji.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_emoji(params) {
    return core._emoji(ZodMiniEmoji, params);
}
const ZodMiniNanoID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNanoID", (inst, def) => {
    core.$ZodNanoID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_nanoid(params) {
    return core._nanoid(ZodMiniNanoID, params);
}
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link ZodMiniCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const ZodMiniCUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCUID", (inst, def) => {
    core.$ZodCUID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
/**
 * Validates a CUID v1 string.
 *
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link cuid2 | `z.cuid2()`} instead.
 * See https://github.com/paralleldrive/cuid.
 */
// @__NO_SIDE_EFFECTS__
function schemas_cuid(params) {
    return core._cuid(ZodMiniCUID, params);
}
const ZodMiniCUID2 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCUID2", (inst, def) => {
    core.$ZodCUID2.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_cuid2(params) {
    return core._cuid2(ZodMiniCUID2, params);
}
const ZodMiniULID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniULID", (inst, def) => {
    core.$ZodULID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_ulid(params) {
    return core._ulid(ZodMiniULID, params);
}
const ZodMiniXID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniXID", (inst, def) => {
    core.$ZodXID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_xid(params) {
    return core._xid(ZodMiniXID, params);
}
const ZodMiniKSUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniKSUID", (inst, def) => {
    core.$ZodKSUID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_ksuid(params) {
    return core._ksuid(ZodMiniKSUID, params);
}
const ZodMiniIPv4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniIPv4", (inst, def) => {
    core.$ZodIPv4.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_ipv4(params) {
    return core._ipv4(ZodMiniIPv4, params);
}
const ZodMiniIPv6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniIPv6", (inst, def) => {
    core.$ZodIPv6.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_ipv6(params) {
    return core._ipv6(ZodMiniIPv6, params);
}
const ZodMiniCIDRv4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCIDRv4", (inst, def) => {
    core.$ZodCIDRv4.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_cidrv4(params) {
    return core._cidrv4(ZodMiniCIDRv4, params);
}
const ZodMiniCIDRv6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCIDRv6", (inst, def) => {
    core.$ZodCIDRv6.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_cidrv6(params) {
    return core._cidrv6(ZodMiniCIDRv6, params);
}
const ZodMiniMAC = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniMAC", (inst, def) => {
    core.$ZodMAC.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_mac(params) {
    return core._mac(ZodMiniMAC, params);
}
const ZodMiniBase64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniBase64", (inst, def) => {
    core.$ZodBase64.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_base64(params) {
    return core._base64(ZodMiniBase64, params);
}
const ZodMiniBase64URL = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniBase64URL", (inst, def) => {
    core.$ZodBase64URL.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_base64url(params) {
    return core._base64url(ZodMiniBase64URL, params);
}
const ZodMiniE164 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniE164", (inst, def) => {
    core.$ZodE164.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_e164(params) {
    return core._e164(ZodMiniE164, params);
}
const ZodMiniCreditCard = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCreditCard", (inst, def) => {
    core.$ZodCreditCard.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_creditCard(params) {
    return core._creditCard(ZodMiniCreditCard, params);
}
const ZodMiniIBAN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniIBAN", (inst, def) => {
    core.$ZodIBAN.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_iban(params) {
    return core._iban(ZodMiniIBAN, params);
}
const ZodMiniJWT = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniJWT", (inst, def) => {
    core.$ZodJWT.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function jwt(params) {
    return core._jwt(ZodMiniJWT, params);
}
const ZodMiniCustomStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCustomStringFormat", (inst, def) => {
    core.$ZodCustomStringFormat.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function stringFormat(format, fnOrRegex, _params = {}) {
    return core._stringFormat(ZodMiniCustomStringFormat, format, fnOrRegex, _params);
}
// @__NO_SIDE_EFFECTS__
function schemas_hostname(_params) {
    return core._stringFormat(ZodMiniCustomStringFormat, "hostname", regexes.hostname, _params);
}
// @__NO_SIDE_EFFECTS__
function schemas_hex(_params) {
    return core._stringFormat(ZodMiniCustomStringFormat, "hex", regexes.hex, _params);
}
// @__NO_SIDE_EFFECTS__
function schemas_currencyCode(_params) {
    return core._stringFormat(ZodMiniCustomStringFormat, "currency_code", regexes.currencyCode, _params);
}
// @__NO_SIDE_EFFECTS__
function hash(alg, params) {
    const enc = params?.enc ?? "hex";
    const format = `${alg}_${enc}`;
    const regex = core.regexes[format];
    // check for unrecognized format
    if (!regex)
        throw new Error(`Unrecognized hash format: ${format}`);
    return core._stringFormat(ZodMiniCustomStringFormat, format, regex, params);
}
const ZodMiniNumber = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNumber", (inst, def) => {
    core.$ZodNumber.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_number(params) {
    return core._number(ZodMiniNumber, params);
}
const ZodMiniNumberFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNumberFormat", (inst, def) => {
    core.$ZodNumberFormat.init(inst, def);
    ZodMiniNumber.init(inst, def);
})));
function schemas_int(params) {
    return core._int(ZodMiniNumberFormat, params);
}
function float32(params) {
    return core._float32(ZodMiniNumberFormat, params);
}
function float64(params) {
    return core._float64(ZodMiniNumberFormat, params);
}
function int32(params) {
    return core._int32(ZodMiniNumberFormat, params);
}
function uint32(params) {
    return core._uint32(ZodMiniNumberFormat, params);
}
const ZodMiniBoolean = /*@__PURE__*/ $constructor("ZodMiniBoolean", (inst, def) => {
    $ZodBoolean.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function schemas_boolean(params) {
    return _boolean(ZodMiniBoolean, params);
}
const ZodMiniBigInt = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniBigInt", (inst, def) => {
    core.$ZodBigInt.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_bigint(params) {
    return core._bigint(ZodMiniBigInt, params);
}
const ZodMiniBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniBigIntFormat", (inst, def) => {
    core.$ZodBigIntFormat.init(inst, def);
    ZodMiniBigInt.init(inst, def);
})));
function int64(params) {
    return core._int64(ZodMiniBigIntFormat, params);
}
function uint64(params) {
    return core._uint64(ZodMiniBigIntFormat, params);
}
const ZodMiniSymbol = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniSymbol", (inst, def) => {
    core.$ZodSymbol.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function symbol(params) {
    return core._symbol(ZodMiniSymbol, params);
}
const ZodMiniUndefined = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniUndefined", (inst, def) => {
    core.$ZodUndefined.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_undefined(params) {
    return core._undefined(ZodMiniUndefined, params);
}

const ZodMiniNull = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNull", (inst, def) => {
    core.$ZodNull.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_null(params) {
    return core._null(ZodMiniNull, params);
}

const ZodMiniAny = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniAny", (inst, def) => {
    core.$ZodAny.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function any() {
    return core._any(ZodMiniAny);
}
const ZodMiniUnknown = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniUnknown", (inst, def) => {
    core.$ZodUnknown.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function unknown() {
    return core._unknown(ZodMiniUnknown);
}
const ZodMiniNever = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNever", (inst, def) => {
    core.$ZodNever.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function never(params) {
    return core._never(ZodMiniNever, params);
}
const ZodMiniVoid = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniVoid", (inst, def) => {
    core.$ZodVoid.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_void(params) {
    return core._void(ZodMiniVoid, params);
}

const ZodMiniDate = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniDate", (inst, def) => {
    core.$ZodDate.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_date(params) {
    return core._date(ZodMiniDate, params);
}
const ZodMiniArray = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniArray", (inst, def) => {
    core.$ZodArray.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function array(element, params) {
    return new ZodMiniArray({
        type: "array",
        element: element,
        ...util.normalizeParams(params),
    });
}
// .keyof
// @__NO_SIDE_EFFECTS__
function keyof(schema) {
    const shape = schema._zod.def.shape;
    return schemas_enum(Object.keys(shape));
}
const ZodMiniObject = /*@__PURE__*/ $constructor("ZodMiniObject", (inst, def) => {
    $ZodObject.init(inst, def);
    ZodMiniType.init(inst, def);
    installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
    const def = {
        type: "object",
        shape: shape ?? {},
        ...normalizeParams(params),
    };
    return new ZodMiniObject(def);
}
// strictObject
// @__NO_SIDE_EFFECTS__
function strictObject(shape, params) {
    return new ZodMiniObject({
        type: "object",
        shape,
        catchall: never(),
        ...util.normalizeParams(params),
    });
}
// looseObject
// @__NO_SIDE_EFFECTS__
function looseObject(shape, params) {
    return new ZodMiniObject({
        type: "object",
        shape,
        catchall: unknown(),
        ...util.normalizeParams(params),
    });
}
// object methods
// @__NO_SIDE_EFFECTS__
function schemas_extend(schema, shape) {
    return util.extend(schema, shape);
}
// @__NO_SIDE_EFFECTS__
function schemas_safeExtend(schema, shape) {
    return util.safeExtend(schema, shape);
}
/**
 * @deprecated Use [`z.extend(A, B.shape)`](https://zod.dev/api?id=extend) instead.
 */
// @__NO_SIDE_EFFECTS__
function schemas_merge(a, b) {
    return util.merge(a, b);
}
// @__NO_SIDE_EFFECTS__
function schemas_pick(schema, mask) {
    return util.pick(schema, mask);
}
// .omit
// @__NO_SIDE_EFFECTS__
function schemas_omit(schema, mask) {
    return util.omit(schema, mask);
}
// @__NO_SIDE_EFFECTS__
function schemas_partial(schema, mask) {
    const def = schema._zod.def;
    if (def.type !== "tuple")
        return util.partial(ZodMiniOptional, schema, mask);
    // a refinement was authored against the full arity; partialing would run it on a shorter array
    if (def.checks?.length)
        throw new Error(".partial() cannot be used on tuple schemas containing refinements");
    return util.clone(schema, {
        ...def,
        items: def.items.map((item) => new ZodMiniOptional({ type: "optional", innerType: item })),
    });
}
// @__NO_SIDE_EFFECTS__
function exactPartial(schema, mask) {
    return util.partial(ZodMiniExactOptional, schema, mask, "exactPartial");
}
// @__NO_SIDE_EFFECTS__
function schemas_required(schema, mask) {
    return util.required(ZodMiniNonOptional, schema, mask);
}
// @__NO_SIDE_EFFECTS__
function catchall(inst, catchall) {
    // `mergeDefs` rather than a spread: spreading reads `shape`, and resolving it can mint a whole fresh subtree
    return inst.clone(util.mergeDefs(inst._zod.def, { catchall: catchall }));
}
const ZodMiniUnion = /*@__PURE__*/ $constructor("ZodMiniUnion", (inst, def) => {
    $ZodUnion.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
    return new ZodMiniUnion({
        type: "union",
        options: options,
        ...normalizeParams(params),
    });
}
const ZodMiniXor = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniXor", (inst, def) => {
    ZodMiniUnion.init(inst, def);
    core.$ZodXor.init(inst, def);
})));
/** Creates an exclusive union (XOR) where exactly one option must match.
 * Unlike regular unions that succeed when any option matches, xor fails if
 * zero or more than one option matches the input. */
function xor(options, params) {
    return new ZodMiniXor({
        type: "union",
        options: options,
        inclusive: false,
        ...util.normalizeParams(params),
    });
}
const ZodMiniDiscriminatedUnion = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniDiscriminatedUnion", (inst, def) => {
    core.$ZodDiscriminatedUnion.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function discriminatedUnion(discriminator, options, params) {
    return new ZodMiniDiscriminatedUnion({
        type: "union",
        options: options,
        discriminator,
        ...util.normalizeParams(params),
    });
}
const ZodMiniIntersection = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniIntersection", (inst, def) => {
    core.$ZodIntersection.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function intersection(left, right) {
    return new ZodMiniIntersection({
        type: "intersection",
        left: left,
        right: right,
    });
}
const ZodMiniTuple = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniTuple", (inst, def) => {
    core.$ZodTuple.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function tuple(items, _paramsOrRest, _params) {
    const hasRest = _paramsOrRest instanceof core.$ZodType;
    const params = hasRest ? _params : _paramsOrRest;
    const rest = hasRest ? _paramsOrRest : null;
    return new ZodMiniTuple({
        type: "tuple",
        items: items,
        rest,
        ...util.normalizeParams(params),
    });
}
const ZodMiniRecord = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniRecord", (inst, def) => {
    core.$ZodRecord.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function record(keyType, valueType, params) {
    // v3-compat: z.record(valueType, params?) — defaults keyType to z.string()
    if (!valueType || !valueType._zod) {
        return new ZodMiniRecord({
            type: "record",
            keyType: schemas_string(),
            valueType: keyType,
            ...util.normalizeParams(valueType),
        });
    }
    return new ZodMiniRecord({
        type: "record",
        keyType,
        valueType: valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function partialRecord(keyType, valueType, params) {
    return new ZodMiniRecord({
        type: "record",
        keyType,
        valueType: valueType,
        ...util.normalizeParams(params),
        partial: true,
    });
}
function looseRecord(keyType, valueType, params) {
    return new ZodMiniRecord({
        type: "record",
        keyType,
        valueType: valueType,
        mode: "loose",
        ...util.normalizeParams(params),
    });
}
const ZodMiniMap = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniMap", (inst, def) => {
    core.$ZodMap.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function map(keyType, valueType, params) {
    return new ZodMiniMap({
        type: "map",
        keyType: keyType,
        valueType: valueType,
        ...util.normalizeParams(params),
    });
}
const ZodMiniSet = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniSet", (inst, def) => {
    core.$ZodSet.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function set(valueType, params) {
    return new ZodMiniSet({
        type: "set",
        valueType: valueType,
        ...util.normalizeParams(params),
    });
}
const ZodMiniEnum = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniEnum", (inst, def) => {
    core.$ZodEnum.init(inst, def);
    ZodMiniType.init(inst, def);
    // reuse the parsed value set so a numeric TS enum's reverse-mapping keys stay out
    inst.options = [...inst._zod.values];
})));
// @__NO_SIDE_EFFECTS__
function schemas_enum(values, params) {
    const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
    return new ZodMiniEnum({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}

// @__NO_SIDE_EFFECTS__
/** @deprecated This API has been merged into `z.enum()`. Use `z.enum()` instead.
 *
 * ```ts
 * enum Colors { red, green, blue }
 * z.enum(Colors);
 * ```
 */
function nativeEnum(entries, params) {
    return new ZodMiniEnum({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
const ZodMiniLiteral = /*@__PURE__*/ $constructor("ZodMiniLiteral", (inst, def) => {
    $ZodLiteral.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function literal(value, params) {
    return new ZodMiniLiteral({
        type: "literal",
        values: Array.isArray(value) ? value : [value],
        ...normalizeParams(params),
    });
}
const ZodMiniFile = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniFile", (inst, def) => {
    core.$ZodFile.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function file(params) {
    return core._file(ZodMiniFile, params);
}
const ZodMiniTransform = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniTransform", (inst, def) => {
    core.$ZodTransform.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function transform(fn) {
    return new ZodMiniTransform({
        type: "transform",
        transform: fn,
    });
}
const ZodMiniOptional = /*@__PURE__*/ $constructor("ZodMiniOptional", (inst, def) => {
    $ZodOptional.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
    return new ZodMiniOptional({
        type: "optional",
        innerType: innerType,
    });
}
const ZodMiniExactOptional = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniExactOptional", (inst, def) => {
    core.$ZodExactOptional.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function exactOptional(innerType) {
    return new ZodMiniExactOptional({
        type: "optional",
        innerType: innerType,
    });
}
const ZodMiniNullable = /*@__PURE__*/ $constructor("ZodMiniNullable", (inst, def) => {
    $ZodNullable.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nullable(innerType) {
    return new ZodMiniNullable({
        type: "nullable",
        innerType: innerType,
    });
}
// nullish
// @__NO_SIDE_EFFECTS__
function schemas_nullish(innerType) {
    return optional(nullable(innerType));
}
const ZodMiniDefault = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniDefault", (inst, def) => {
    core.$ZodDefault.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_default(innerType, defaultValue) {
    return new ZodMiniDefault({
        type: "default",
        innerType: innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : util.shallowClone(defaultValue);
        },
    });
}
const ZodMiniPrefault = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniPrefault", (inst, def) => {
    core.$ZodPrefault.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function prefault(innerType, defaultValue) {
    return new ZodMiniPrefault({
        type: "prefault",
        innerType: innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : util.shallowClone(defaultValue);
        },
    });
}
const ZodMiniNonOptional = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNonOptional", (inst, def) => {
    core.$ZodNonOptional.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function nonoptional(innerType, params) {
    return new ZodMiniNonOptional({
        type: "nonoptional",
        innerType: innerType,
        ...util.normalizeParams(params),
    });
}
const ZodMiniSuccess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniSuccess", (inst, def) => {
    core.$ZodSuccess.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function success(innerType) {
    return new ZodMiniSuccess({
        type: "success",
        innerType: innerType,
    });
}
const ZodMiniCatch = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCatch", (inst, def) => {
    core.$ZodCatch.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_catch(innerType, catchValue) {
    return new ZodMiniCatch({
        type: "catch",
        innerType: innerType,
        catchValue: (typeof catchValue === "function" ? catchValue : core.util.constantCatch(catchValue)),
    });
}

const ZodMiniNaN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNaN", (inst, def) => {
    core.$ZodNaN.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function nan(params) {
    return core._nan(ZodMiniNaN, params);
}
const ZodMiniPipe = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniPipe", (inst, def) => {
    core.$ZodPipe.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function pipe(in_, out) {
    return new ZodMiniPipe({
        type: "pipe",
        in: in_,
        out: out,
    });
}
const ZodMiniCodec = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCodec", (inst, def) => {
    ZodMiniPipe.init(inst, def);
    core.$ZodCodec.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function codec(in_, out, params) {
    return new ZodMiniCodec({
        type: "pipe",
        in: in_,
        out: out,
        transform: params.decode,
        reverseTransform: params.encode,
    });
}
// @__NO_SIDE_EFFECTS__
function invertCodec(codec) {
    const def = codec._zod.def;
    return new ZodMiniCodec({
        type: "pipe",
        in: def.out,
        out: def.in,
        transform: def.reverseTransform,
        reverseTransform: def.transform,
    });
}
const ZodMiniReadonly = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniReadonly", (inst, def) => {
    core.$ZodReadonly.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function readonly(innerType) {
    return new ZodMiniReadonly({
        type: "readonly",
        innerType: innerType,
    });
}
const ZodMiniTemplateLiteral = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniTemplateLiteral", (inst, def) => {
    core.$ZodTemplateLiteral.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function templateLiteral(parts, params) {
    return new ZodMiniTemplateLiteral({
        type: "template_literal",
        parts,
        ...util.normalizeParams(params),
    });
}
const ZodMiniLazy = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniLazy", (inst, def) => {
    core.$ZodLazy.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// export function lazy<T extends object>(getter: () => T): T {
//   return util.createTransparentProxy<T>(getter);
// }
// @__NO_SIDE_EFFECTS__
function schemas_lazy(getter) {
    return new ZodMiniLazy({
        type: "lazy",
        getter: getter,
    });
}

const ZodMiniPromise = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniPromise", (inst, def) => {
    core.$ZodPromise.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function promise(innerType) {
    return new ZodMiniPromise({
        type: "promise",
        innerType: innerType,
    });
}
const ZodMiniCustom = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCustom", (inst, def) => {
    core.$ZodCustom.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// custom checks
// @__NO_SIDE_EFFECTS__
function check(fn, params) {
    const ch = new core.$ZodCheck({
        check: "custom",
        ...util.normalizeParams(params),
    });
    ch._zod.check = fn;
    return ch;
}
// ZodCustom custom schema
// @__NO_SIDE_EFFECTS__
function custom(fn, _params) {
    return core._custom(ZodMiniCustom, fn ?? (() => true), _params);
}
// refine
// @__NO_SIDE_EFFECTS__
function refine(fn, _params = {}) {
    return core._refine(ZodMiniCustom, fn, _params);
}
// superRefine
// @__NO_SIDE_EFFECTS__
function superRefine(fn, params) {
    return core._superRefine(fn, params);
}
// Re-export describe and meta from core
const schemas_describe = describe;
const schemas_meta = meta;
// instanceof
class schemas_Class {
    constructor(..._args) { }
}
// @__NO_SIDE_EFFECTS__
function _instanceof(cls, params = {}) {
    const inst = custom((data) => data instanceof cls, params);
    inst._zod.bag.Class = cls;
    // Override check to emit invalid_type instead of custom
    inst._zod.check = (payload) => {
        if (!(payload.value instanceof cls)) {
            payload.issues.push({
                code: "invalid_type",
                expected: cls.name,
                input: payload.value,
                inst,
                path: [...(inst._zod.def.path ?? [])],
            });
        }
    };
    return inst;
}

// stringbool
const stringbool = (...args) => core._stringbool({
    Codec: ZodMiniCodec,
    Boolean: ZodMiniBoolean,
    String: ZodMiniString,
}, ...args);
// @__NO_SIDE_EFFECTS__
function json() {
    const jsonSchema = schemas_lazy(() => {
        return union([schemas_string(), schemas_number(), schemas_boolean(), schemas_null(), array(jsonSchema), record(schemas_string(), jsonSchema)]);
    });
    return jsonSchema;
}
const ZodMiniFunction = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniFunction", (inst, def) => {
    core.$ZodFunction.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function _function(params) {
    return new ZodMiniFunction({
        type: "function",
        input: Array.isArray(params?.input) ? tuple(params?.input) : (params?.input ?? array(unknown())),
        output: params?.output ?? unknown(),
    });
}


;// CONCATENATED MODULE: ./src/log/cargo-json.ts
/** Lines of `cargo --message-format=json`, turned into the text that cargo would have printed. */


const message = union([
    object({ reason: literal('build-finished'), success: schemas_boolean() }),
    object({
        reason: literal('compiler-message'),
        package_id: optional(schemas_string()),
        message: object({
            level: schemas_string(),
            message: schemas_string(),
            rendered: schemas_nullish(schemas_string()),
            code: schemas_nullish(object({ code: schemas_string() })),
        }),
    }),
]);
function isCargoMessage(text) {
    return text.startsWith('{"reason":');
}
function readCargoMessage({ number, text }) {
    const { data } = message.safeParse(parseJson(keep(text)));
    if (data?.reason === 'build-finished')
        return { lines: [], buildSucceeded: data.success };
    if (!data?.message.level.startsWith('error'))
        return { lines: [] };
    const { level, rendered, code } = data.message;
    // eslint-disable-next-line no-control-regex
    const plain = (rendered ?? `${level}: ${data.message.message}`).replace(/\x1b\[[\d;]*m/g, '');
    const facts = { code: code?.code, package: parsePackageId(bounded(data.package_id ?? '')) };
    const lines = [...asLogText(plain).split('\n'), ''];
    return {
        lines: lines.map((line, index) => ({
            number,
            text: bounded(line),
            facts: index === 0 ? facts : undefined,
        })),
    };
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** `name 1.0.0 (kind+url)` until 2024, then `kind+url#name@1.0.0`, with no name if the URL ends in it. */
function parsePackageId(id) {
    const old = /^(\S+) (\S+) \((\w+)\+(.*)\)$/.exec(id);
    if (old)
        return { name: old[1] ?? '', version: old[2] ?? '', source: sourceOf(old[3], old[4]) };
    const [, kind, url = '', name, version] = /^(\w+)\+([^#]*)#(?:([^@]+)@)?(.+)$/.exec(id) ?? [];
    if (!version)
        return undefined;
    return { name: name ?? url.split('?')[0]?.split('/').at(-1) ?? '', version, source: sourceOf(kind, url) };
}
function sourceOf(kind = '', url = '') {
    return kind === 'path' ? url.replace(/^file:\/\//, '') : kind === 'git' ? url : undefined;
}

;// CONCATENATED MODULE: ./src/log/plain-log.ts




const EXIT_STATUS = /^(?:exit status: |Process completed with exit code )(\d{1,3})\.?\s*$/;
const TEST_PROGRAM = /^ *(?:Running (?!`)|Doc-tests \S)/;
const ERROR = /^(?:\S+:\d+:\d+: )?error(?:\[E\d+\])?: /;
function parsePlainLog({ text, flat }) {
    const reader = new PlainReader(flat);
    const lines = text.trimEnd().split('\n');
    lines.forEach((content, index) => reader.read({ number: flat ? 1 : index + 1, text: content }));
    const status = EXIT_STATUS.exec(lines.at(-1) ?? '')?.[1];
    return reader.finish(status === undefined ? undefined : Number(status));
}
class PlainReader {
    output;
    phase = 'build';
    buildStep;
    failedStep;
    finished = false;
    openTestRuns = 0;
    constructor(flat) {
        this.output = emptyOutput('prepare', 'cargo', flat);
    }
    read({ number, text: whole }) {
        const line = { number, text: bounded(whole) };
        if (EXIT_STATUS.test(line.text))
            this.output.crater = [line];
        else if (isCargoMessage(whole) && this.openTestRuns === 0)
            this.readMessage({ number, text: whole });
        else {
            this.followPhase(line.text);
            if (this.phase === 'test')
                this.output.tests.push(line);
            else
                this.readBuildLine(line);
        }
    }
    finish(exitStatus) {
        const { output, finished, failedStep } = this;
        output.step = failedStep ?? (this.phase === 'test' ? 'test' : (this.buildStep ?? 'prepare'));
        if (output.step !== 'prepare')
            output.program = 'compiler';
        if (exitStatus === undefined)
            output.crater = [];
        return {
            output,
            finished,
            testsFinished: this.openTestRuns === 0,
            hasError: failedStep !== undefined,
            exitStatus,
        };
    }
    followPhase(text) {
        if (/^running \d+ tests?\b/.test(text))
            this.openTestRuns++;
        if (text.startsWith('test result: '))
            this.openTestRuns = Math.max(0, this.openTestRuns - 1);
        if (TESTS_FAILED.test(text)) {
            this.phase = 'closing';
            this.openTestRuns = 0;
        }
        else if (this.openTestRuns > 0 || TEST_PROGRAM.test(text))
            this.phase = 'test';
        else if (ANNOUNCEMENT.test(text) || FINISHED.test(text) || BUILD_FAILED.test(text))
            this.phase = 'build';
        else if (this.phase === 'test' && /^error: failed to (?:get|download|select|parse|load) /.test(text))
            this.phase = 'build';
    }
    readBuildLine(line) {
        const { text } = line;
        this.output.build.push(line);
        if (isBlank(text))
            return;
        if (FINISHED.test(text))
            this.finished = true;
        else if (ANNOUNCEMENT.test(text)) {
            this.finished = false;
            // `check` and `doc` compile build scripts too, so `Compiling` alone does not make it a `build`.
            if (/^ *Checking /.test(text))
                this.buildStep = 'check';
            else if (/^ *Documenting /.test(text))
                this.buildStep = 'doc';
            else
                this.buildStep ??= 'build';
        }
        else if (ERROR.test(text)) {
            const compiling = BUILD_FAILED.test(text) || text.startsWith('error[');
            const step = this.phase === 'closing' ? 'test' : (this.buildStep ?? (compiling ? 'build' : 'prepare'));
            if (this.failedStep === undefined || this.failedStep === 'prepare')
                this.failedStep = step;
        }
    }
    readMessage(line) {
        const { lines, buildSucceeded } = readCargoMessage(line);
        for (const rendered of lines)
            this.output.messages.push(rendered);
        this.buildStep ??= 'build';
        if (buildSucceeded)
            this.finished = true;
        if (lines.length > 0 || buildSucceeded === false)
            this.failedStep ??= this.buildStep;
    }
}

;// CONCATENATED MODULE: ./src/util/shorten.ts
/** Cuts never split a surrogate pair. */
function head(text, length) {
    if (text.length <= length)
        return text;
    return text.slice(0, isLowSurrogate(text, length) ? length - 1 : length);
}
function shorten(text, length) {
    return text.length <= length ? text : `${head(text, length - 1)}…`;
}
/** For error messages, whose reason tends to come last. */
function shortenMiddle(text, length) {
    if (text.length <= length)
        return text;
    const from = text.length - Math.ceil(length / 2);
    return `${head(text, Math.floor(length / 2) - 1)}…${text.slice(isLowSurrogate(text, from) ? from + 1 : from)}`;
}
function isLowSurrogate(text, index) {
    return (text.charCodeAt(index) & 0xfc00) === 0xdc00;
}

;// CONCATENATED MODULE: ./src/model/signature.ts

const LONGEST = 160;
/** A message with what varies from crate to crate masked, so that like errors group. */
function mask(message) {
    const masked = message
        .slice(0, 3 * LONGEST)
        .replace(/^(?:(?:\S+:\d+:\d+: )?error(?:\[\w+\])?|= note): /, '')
        .replace(/`[^`]*`|"[^"]*"|(?<!\w)'[^']*'(?!\w)|(?<![^\s(=])[^\s(=/]*\/\S*/g, '_')
        .replace(/\b(?:0x[0-9a-f]+|\d[\d.]*)\b/g, 'N');
    return head(masked, LONGEST).trim();
}
function isLintName(code) {
    return !/^E\d+$/.test(code);
}
/** A lint goes by its name alone, and any other error by its code and masked message. */
function errorSignature(code, message) {
    if (code === undefined)
        return mask(message);
    return isLintName(code) ? code : `${code}: ${mask(message)}`;
}

;// CONCATENATED MODULE: ./src/classify/evidence.ts
/** The small pieces of a log that a report keeps. */


const LONGEST_EVIDENCE = 240;
const EXCERPT_LINES = 12;
const EXCERPT_WIDTH = 160;
const BUILD_SCRIPT_CHATTER = /^ *(?:cargo::?(?!warning|error)|\w[\w-]* = (?:None|Some\()|--- stdout)/;
/** Always a true part of the line: its start, or else the part from where `pattern` matches. */
function evidenceOf({ number, text }, pattern) {
    const line = text.trim();
    const match = line.length > LONGEST_EVIDENCE ? pattern?.exec(line) : undefined;
    const from = match && match.index + match[0].length > LONGEST_EVIDENCE ? match.index : 0;
    return { line: number, text: head(keep(line.slice(from, from + 2 * LONGEST_EVIDENCE)), LONGEST_EVIDENCE) };
}
/** The start of `context`, or its first line and those around `focus` when that comes later. */
function excerptOf(context, focus) {
    const lines = context.filter(({ text }) => !isBlank(text) && !BUILD_SCRIPT_CHATTER.test(text));
    if (lines.length < 2)
        return undefined;
    const at = focus
        ? lines.findIndex(({ number, text }) => number === focus.number && text.includes(focus.text))
        : 0;
    const texts = lines.map(({ text }) => text);
    const shown = at < EXCERPT_LINES
        ? texts.slice(0, EXCERPT_LINES)
        : [texts[0] ?? '', '...', ...texts.slice(at - 6, at + 4)];
    const fitted = shown.map((text) => text.length > EXCERPT_WIDTH ? shortenMiddle(keep(text), EXCERPT_WIDTH) : undefined);
    if (fitted.every((text) => text === undefined))
        return keep(shown.join('\n'));
    return shown.map((text, index) => fitted[index] ?? keep(text)).join('\n');
}

;// CONCATENATED MODULE: ./src/classify/custom-rules.ts



/** The config file's rules come before the built-in ones, and see every line of the failed step. */
function applyCustomRules(rules, finding, readLines) {
    if (rules.length === 0 || finding.class === 'success')
        return finding;
    const lines = readLines();
    for (const rule of rules) {
        const wanted = rule.contains.map(asLogText);
        const line = lines.find(({ text }) => wanted.every((part) => text.includes(part)));
        if (!line)
            continue;
        const evidence = evidenceOf(line);
        const { step, tests, fetching, building, culprits, codes } = finding;
        const decided = { class: rule.class, cause: rule.cause, rule: rule.id, step, evidence, tests };
        if (rule.class === 'infra' || rule.class === 'incomplete')
            return { ...decided, fetching, building };
        return {
            ...decided,
            signature: mask(evidence.text),
            codes,
            culprits: rule.class === 'dependency' ? culprits : undefined,
        };
    }
    return finding;
}

;// CONCATENATED MODULE: ./src/log/proof-of-pass.ts
/** Crater keeps no exit codes, so a pass has to be proved from the output. This runs on every log, so it builds no lines. */



const STDERR = '[INFO] [stderr]';
const STDOUT = '[INFO] [stdout]';
function lastCommandPassed(text, last) {
    if (last.program !== 'docker' || last.pending || last.interrupted)
        return false;
    const output = outputOf(text, last);
    const printed = (error, from = 0) => last.firstError !== undefined &&
        findLine(output, STDERR, '] error', error, Math.max(from, last.firstError - last.from.offset)) >= 0;
    if (last.step !== 'test' && printed(BUILD_FAILED))
        return false;
    // V8 looks for a word this short by its first letter, which is the fastest way for a rare one.
    const finished = findLine(output, STDERR, 'Finish', FINISHED);
    if (finished >= 0 && last.step !== 'test')
        return last.firstError === undefined || !printed(/^error: /, lastFinished(output, finished));
    if (finished >= 0) {
        // After `Finished` the tests speak too, and only cargo's closing line counts.
        return !printed(TESTS_FAILED) && !(DOCKER.test(lastStderrLine(output)) && hasUnfinishedTests(text, last));
    }
    // Only these two are due to pass with no `Finished`.
    if (!last.quiet && last.step !== 'metadata')
        return false;
    const failed = last.step === 'test' ? printed(TESTS_FAILED) || printed(BUILD_FAILED) : printed(/^error/);
    return !failed && !DOCKER.test(lastStderrLine(output));
}
/** A test program began and gave no result: it called `exit(0)`, or cargo was killed. */
function hasUnfinishedTests(text, last) {
    const output = outputOf(text, last);
    return (findLine(output, STDOUT, 'running ', TESTS_BEGIN, output.lastIndexOf(`\n${STDOUT} test result: `)) >= 0);
}
/** A macro may print a `Finished` of its own before cargo's. */
function lastFinished(output, first) {
    for (let at = first;;) {
        const next = findLine(output, STDERR, 'Finish', FINISHED, lineEnd(output, at));
        if (next < 0)
            return at;
        at = next;
    }
}
function outputOf(text, { from, to }) {
    return text.slice(from.offset - 1, to);
}
/** The offset of a stream's first line that matches `pattern`. `word` is a part of it that is quick to look for. */
function findLine(output, stream, word, pattern, from = 0) {
    for (let at = output.indexOf(word, from); at >= 0;) {
        const start = output.lastIndexOf('\n', at) + 1;
        const end = lineEnd(output, at);
        if (output.startsWith(stream, start) && pattern.test(bounded(output.slice(start + OUTPUT_COLUMN, end))))
            return start;
        at = output.indexOf(word, end);
    }
    return -1;
}
function lastStderrLine(output) {
    const start = output.lastIndexOf(`\n${STDERR}`) + 1;
    return start === 0 ? '' : bounded(output.slice(start + OUTPUT_COLUMN, lineEnd(output, start)));
}

;// CONCATENATED MODULE: ./src/log/blocks.ts
/** Groups one stream of build output into errors, warnings and the rest. */


const blocks_ERROR = /^(?:\S+:\d+:\d+: )?error(?:\[\w+\])?: /;
const WARNING = /^(?:\S+:\d+:\d+: )?warning(?:\[\w+\])?: /;
/** What a diagnostic or cargo's chain of causes may print in the first column. */
const CONTINUATION = /^(?:\d+ *[|+~-]|\.\.\.|note: |help: |Caused by:|\||= |--> |::: )/;
function groupBlocks(lines, flat) {
    const blocks = [];
    let open;
    let afterBlank = false;
    for (const line of lines) {
        const kind = open && isScriptOutput(open, line.text, flat) ? undefined : kindOf(line.text, flat);
        if (!kind && open && continues(open, line.text, flat, afterBlank)) {
            if (open.kind !== 'warning')
                open.lines.push(line);
        }
        else if (!isBlank(line.text)) {
            open = { kind: kind ?? 'loose', head: line, lines: [line] };
            blocks.push(open);
        }
        afterBlank = isBlank(line.text);
    }
    return blocks;
}
function kindOf(text, flat) {
    if (!text.startsWith(' ')) {
        if (blocks_ERROR.test(text))
            return 'error';
        if (WARNING.test(text))
            return 'warning';
    }
    else if (!flat && text[VERB_COLUMN] !== ' ')
        return undefined;
    const verb = STATUS.exec(text)?.[1];
    return verb && (flat || verb.length === VERB_COLUMN || !verb.startsWith(' ')) ? 'status' : undefined;
}
/** A build script may print anything. Without indentation, only cargo's own closing lines show where it stops. */
function isScriptOutput(open, text, flat) {
    return (flat &&
        open.head.text.startsWith(SCRIPT_FAILED) &&
        !BUILD_FAILED.test(text) &&
        !text.startsWith('warning: build failed'));
}
function continues(open, text, flat, afterBlank) {
    if (open.kind === 'status')
        return false;
    if (open.kind === 'loose' || text === '' || text.startsWith(' ') || CONTINUATION.test(text))
        return true;
    if (DOCKER.test(text))
        return false;
    const head = open.head.text;
    // A fetch that is tried again may quote the server's answer.
    if (open.kind === 'warning')
        return head.includes('spurious network error') || (flat && !afterBlank);
    if (flat)
        return !afterBlank || head.startsWith(SCRIPT_FAILED) || !text.startsWith("thread '");
    // Cargo explains a failure to resolve in paragraphs. What follows a build's failure is someone else's.
    return (!BUILD_FAILED.test(head) &&
        !/^(?:thread '|memory allocation|fatal runtime|\S*LLVM ERROR|rustc: |For more information|Some errors have)/.test(text));
}

;// CONCATENATED MODULE: ./src/log/diagnostics.ts
/** The compiler's errors, and which of them are lints. */

const HEADLINE = /^(?:(\S+):\d+:\d+: )?error(?:\[(\w+)\])?: (.*)/s;
const LOCATION = /^ *--> (.+):\d+:\d+/;
const SUMMARY = /^(?:aborting due to |Compilation failed, aborting|\d+ (?:nightly option|warning))/;
const LINT_NOTE = /^ *= (?:note: (?:`#\[(?:deny|forbid)\(([\w:]+)\)\]`|(?:requested on the command line with )?`-[DF] ?([\w:-]+)`)|help: for further information visit \S*rust-clippy\S*#(\w+))/;
const LINT_LEVEL = /^note: (?:the )?lint level (?:is )?defined here/;
/** Errors with no code that are never lints. */
const HARD_ERROR = /^(?:expected |unexpected (?:token|closing|end)|cannot (?:find|determine)|no rules expected|lifetime may not|proc.macro|custom attribute|environment variable|couldn't read|linking with|internal compiler)/;
const COMMON_WORDS = new Set('this that with from have been cannot must type types value function struct trait macro method found here only'.split(' '));
function locationOf(block) {
    for (const { text } of block.lines.slice(1, 8)) {
        if (/^(?:note|help): /.test(text))
            break;
        const file = LOCATION.exec(text)?.[1];
        if (file)
            return file;
    }
    return HEADLINE.exec(block.head.text)?.[1];
}
function readDiagnostics(blocks) {
    const lints = new LintMemory();
    const diagnostics = [];
    for (const block of blocks) {
        const { head, lines } = block;
        const [, , printedCode, message = ''] = HEADLINE.exec(head.text) ?? [];
        if (SUMMARY.test(message))
            continue;
        const diagnostic = {
            head,
            lines,
            message,
            code: printedCode ?? head.facts?.code,
            isLint: false,
            file: locationOf(block),
            package: head.facts?.package,
        };
        lints.identify(diagnostic);
        diagnostics.push(diagnostic);
    }
    return diagnostics;
}
/** `compile_error!` prints whatever the crate wrote, in the compiler's voice. */
function isCrateWritten({ lines }) {
    return lines.some(({ text }) => text.includes('compile_error!'));
}
/** Rustc names a lint only the first time that it fires. Later ones are known by their wording. */
class LintMemory {
    codes = new Set();
    byShape = new Map();
    byWord = new Map();
    identify(diagnostic) {
        const shape = diagnostic.message.replace(/`[^`]*`/g, '_');
        const named = lintName(diagnostic.lines) ??
            (diagnostic.code && isLintName(diagnostic.code) ? diagnostic.code : undefined);
        if (named) {
            const code = (diagnostic.code ??= named);
            this.codes.add(code);
            this.byShape.set(shape, code);
            for (const word of wordsOf(shape))
                this.byWord.set(word, code);
        }
        else if (!diagnostic.code && !diagnostic.head.facts && this.codes.size > 0) {
            diagnostic.code = this.byShape.get(shape) ?? this.byWording(diagnostic, shape);
        }
        diagnostic.isLint = this.codes.has(diagnostic.code ?? '');
    }
    byWording(diagnostic, shape) {
        if (!diagnostic.file || HARD_ERROR.test(shape) || isCrateWritten(diagnostic))
            return undefined;
        const word = wordsOf(shape).find((candidate) => this.byWord.has(candidate));
        return word && this.byWord.get(word);
    }
}
function wordsOf(shape) {
    return (shape.match(/[a-z]{4,}/g) ?? []).filter((word) => !COMMON_WORDS.has(word));
}
function lintName(lines) {
    let levelAt = -1;
    for (let index = 1; index < lines.length; index++) {
        const text = lines[index]?.text ?? '';
        const note = LINT_NOTE.exec(text);
        if (note)
            return note[1] ?? note[2]?.replaceAll('-', '_') ?? `clippy::${note[3] ?? ''}`;
        if (LINT_LEVEL.test(text))
            levelAt = index;
    }
    return levelAt < 0 ? undefined : (underlinedName(lines.slice(levelAt + 1, levelAt + 8)) ?? 'lint');
}
/** `#![deny(a, b)]` has carets under the lint that fired. */
function underlinedName(lines) {
    const index = lines.findIndex(({ text }) => /^ *\| +\^/.test(text));
    const carets = /\^+/.exec(lines[index]?.text ?? '');
    if (!carets)
        return undefined;
    const names = [...(lines[index - 1]?.text ?? '').matchAll(/[a-z_][\w:]*/g)].filter(([name]) => name.length === carets[0].length);
    return (names.find((name) => name.index === carets.index) ?? names.at(-1))?.[0];
}

;// CONCATENATED MODULE: ./src/log/packages.ts
/** Which packages failed to build, and whether they are the crate's own. */


const COULD_NOT_BUILD = /^error: [Cc]ould not (?:compile|document) `([^`]+)`/;
const BUILD_SCRIPT = /^error: (?:failed to run custom build command for|invalid output in build script of) `(\S+) v([^\s`]+)(?: \(([^`]*)\))?`/;
const LOGGED_BY_SCRIPT = /^error: ([\w-]+)@(\d[^\s:]*): /;
const REGISTRY_FOLDER = /[\\/]registry[\\/]src[\\/][^\\/]+[\\/]([^\\/]+)[\\/]/;
const GIT_FOLDER = /[\\/]git[\\/]checkouts[\\/]([^\\/]+)-[0-9a-f]{16}[\\/]/;
const ABSOLUTE = /^(?:\/|[A-Z]:[\\/])/;
class Packages {
    diagnostics;
    sandboxed;
    announced = new Map();
    compileFailures = new Map();
    /** Registry packages that an error points into. */
    pointedAt = new Set();
    hasOwnError;
    lastAnnounced;
    failedByBlock = new Map();
    firstOwnFailure;
    firstFailedDependency;
    /** `sandboxed`: every local path is inside the crate, as in crater. Elsewhere one may be a patched dependency. */
    constructor(blocks, diagnostics, sandboxed) {
        this.diagnostics = diagnostics;
        this.sandboxed = sandboxed;
        for (const { kind, head } of blocks) {
            const [, name, version = '', source] = (kind === 'status' && ANNOUNCEMENT.exec(head.text)) || [];
            if (name)
                this.announce((this.lastAnnounced = { name, version, source }));
        }
        for (const { file, package: stated } of diagnostics) {
            if (stated)
                this.announce(stated);
            const id = registryPackage(file);
            if (id)
                this.pointedAt.add(id);
        }
        this.hasOwnError = diagnostics.some(({ file }) => file !== undefined && !ABSOLUTE.test(file));
        for (const block of blocks)
            if (block.kind === 'error')
                this.readFailure(block);
        const failures = [...this.compileFailures.values()];
        this.firstOwnFailure = failures.find(({ own }) => own);
        this.firstFailedDependency = failures.find(({ own }) => !own);
    }
    /** The package that cargo names in this error of its own. */
    failedIn(block) {
        return this.failedByBlock.get(block);
    }
    get failed() {
        return [...this.failedByBlock.values()];
    }
    get lastBegun() {
        return this.lastAnnounced && this.describe(this.lastAnnounced);
    }
    /** The dependency that an error belongs to. An error can point into a dependency's macro and still be the crate's. */
    culpritOf({ file, package: stated }) {
        const owner = stated ? this.describe(stated) : this.ownerByFile(file);
        return owner && !owner.own ? owner.id : undefined;
    }
    ownerByFile(file) {
        if (file !== undefined && !ABSOLUTE.test(file))
            return undefined;
        const id = registryPackage(file);
        // With no word from cargo, as in a truncated log, the path is all there is.
        if (this.compileFailures.size === 0) {
            const name = id ?? GIT_FOLDER.exec(file ?? '')?.[1];
            return name ? (id ? { id, own: false } : this.resolve(name, undefined)) : undefined;
        }
        const named = this.compileFailures.get(id ?? '');
        if (named)
            return named;
        const repository = GIT_FOLDER.exec(file ?? '')?.[1];
        for (const failure of this.compileFailures.values()) {
            const { source } = failure;
            if (source && (repository ? source.includes(`/${repository}`) : file?.startsWith(`${source}/`)))
                return failure;
        }
        return this.firstOwnFailure ?? this.firstFailedDependency;
    }
    announce(announced) {
        const versions = this.announced.get(announced.name) ?? [];
        const known = versions.some(({ version, source }) => version === announced.version && source === announced.source);
        // No real build has more versions of one name.
        if (!known && versions.length < 32)
            this.announced.set(announced.name, [...versions, announced]);
    }
    readFailure(block) {
        const { text } = block.head;
        const compiled = COULD_NOT_BUILD.exec(text)?.[1];
        const [, name, version = '', source] = BUILD_SCRIPT.exec(text) ?? [];
        const [, logger, loggerVersion] = LOGGED_BY_SCRIPT.exec(text) ?? [];
        if (compiled) {
            const command = block.lines.find((line) => line.text.includes("process didn't exit"))?.text;
            const failure = this.resolve(compiled, registryPackage(command));
            if (this.compileFailures.size < 256)
                this.compileFailures.set(failure.id, failure);
            this.failedByBlock.set(block, failure);
        }
        else if (name)
            this.failedByBlock.set(block, this.describe({ name, version, source }));
        else if (logger)
            this.failedByBlock.set(block, this.resolve(logger, `${logger}@${loggerVersion ?? ''}`));
    }
    /** Cargo names a package without its version, and a build may hold several of that name. */
    resolve(name, hint) {
        const candidates = (this.announced.get(name) ?? []).map((announced) => this.describe(announced));
        const proved = candidates.filter(({ id, own }) => id === hint || (!own && this.pointedAt.has(id)));
        const chosen = proved.find(({ id }) => !this.compileFailures.has(id)) ??
            proved[0] ??
            candidates.find(({ own }) => own) ??
            candidates.at(-1);
        if (chosen)
            return chosen;
        const id = hint ?? [...this.pointedAt].find((pointed) => pointed.startsWith(`${name}@`));
        if (id)
            return { id, own: false };
        const inCheckout = this.diagnostics.slice(0, 50).some(({ file = '' }) => GIT_FOLDER.test(file));
        return { id: name, own: this.hasOwnError || !inCheckout };
    }
    describe({ name, version, source }) {
        const local = source !== undefined && ABSOLUTE.test(source);
        return {
            id: `${name}@${version}`,
            own: local && (this.sandboxed || !this.isOutsideWorkspace(source)),
            source,
        };
    }
    /** Errors in a workspace's members have relative paths, so an absolute one shows a path dependency. */
    isOutsideWorkspace(folder) {
        return this.diagnostics.slice(0, 50).some(({ file = '' }) => file.startsWith(`${folder}/src/`));
    }
}
function registryPackage(path) {
    const parts = splitNameAndVersion(REGISTRY_FOLDER.exec(path ?? '')?.[1] ?? '');
    return parts && `${parts.name}@${parts.version}`;
}

;// CONCATENATED MODULE: ./src/log/panics.ts
/** How a test or a build script says why it failed. */


const PANIC = /^ *thread '(.*?)'(?: \(\d+\))? panicked at (')?/;
const RETURNED_ERROR = /^ *Error: /;
const MESSAGE_END = /^ *(?:[Ss]tack backtrace:|note: |thread '|---- |failures:|test )/;
const LONGEST_MESSAGE = 12;
function findComplaints(lines) {
    const complaints = [];
    for (const [index, { text }] of lines.entries()) {
        const panic = PANIC.exec(text);
        if (!panic && !RETURNED_ERROR.test(text))
            continue;
        // Until Rust 1.73 the message was quoted on the same line.
        const from = panic && !panic[2] ? index + 1 : index;
        const window = lines.slice(from, from + LONGEST_MESSAGE);
        const end = window.findIndex((line, at) => from + at > index && MESSAGE_END.test(line.text));
        const [first, ...rest] = window.slice(0, end < 0 ? undefined : end).filter((line) => !isBlank(line.text));
        if (!first)
            continue;
        const isAssertion = /^ *assertion |panicked at 'assertion /.test(first.text);
        complaints.push({ thread: panic?.[1], lines: [first, ...rest], isAssertion });
    }
    return complaints;
}
function withoutBacktrace(lines) {
    let inBacktrace = false;
    return lines.filter(({ text }) => {
        // A numbered line is a frame only under a backtrace's heading: elsewhere it is a cause.
        inBacktrace = BACKTRACE.test(text) && (inBacktrace || !/^ *\d+: +(?! |0x)/.test(text));
        return !inBacktrace;
    });
}

;// CONCATENATED MODULE: ./src/util/collections.ts
/** By code unit, so that no result depends on the machine's locale. */
function compareText(a = '', b = '') {
    return a < b ? -1 : a > b ? 1 : 0;
}
// Made on first use: it takes 15 ms, and most runs and every worker never need it.
let numeric;
/** `pr-1-2` before `pr-1-10`. */
function compareNumerically(a = '', b = '') {
    numeric ??= new Intl.Collator('en', { numeric: true });
    return numeric.compare(a, b) || compareText(a, b);
}
function sortedUnique(items) {
    return [...new Set(items)].filter((item) => item !== undefined).sort();
}
function getOrAdd(map, key, make) {
    let value = map.get(key);
    if (value === undefined)
        map.set(key, (value = make()));
    return value;
}
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** Reports leave out what is empty. */
function orNothing(items) {
    return items.length > 0 ? items : undefined;
}

;// CONCATENATED MODULE: ./src/log/scribe.ts
/** Decides who printed each line of a block, and drops the lines that prove nothing. */






const EXITED = /^ *(?:process didn't exit successfully|failed to parse process output): `/;
const NEVER_RAN = /^ *could not execute process `/;
const C_COMPILER_EXITED = /^ *error occurred: Command (?:.*(?=\(status code )|.*)/;
const FETCH_FAILED = /^error: (?:failed to (?:get|download|load source|fetch|update|query)|download of|[Uu]nable to update)/;
const LINKING = /^(?:linking with `|linker `|could not exec the linker)/;
const LINKER_COMMAND = /^ *= note: +(?:[A-Z_]+="|"|env |some arguments are omitted)/;
const SCRIPT_NOISE = /^ *(?:cargo::?(?!warning|error)|running: |(?:cargo::?warning=)? *\d* *\||left: |right: |assertion |--- std)|\bwarning: |panicked at 'assertion /;
const DOCTEST = /\(line \d+\)$/;
const UNNAMED = '?';
class Scribe {
    packages;
    statements = [];
    /** What build scripts said through cargo's warnings, by package. It counts if that script then fails. */
    scriptWarnings = new Map();
    constructor(packages) {
        this.packages = packages;
    }
    say(speaker, lines, context, culprit, diagnostic) {
        for (const { number, text } of lines) {
            const said = withoutCommand(text).trim();
            if (said === '' || SNIPPET.test(text))
                continue;
            this.statements.push({ speaker, number, text: said, context, culprit, diagnostic });
        }
    }
    diagnostic(diagnostic, culprit) {
        const { head, lines, message, file, isLint } = diagnostic;
        const say = (speaker, said) => this.say(speaker, said, lines, culprit, diagnostic);
        if (isLint)
            say('lint', [head]);
        else if (LINKING.test(message))
            say('linker', lines.filter(({ text }) => !LINKER_COMMAND.test(text)));
        else if (file === undefined)
            say('compiler', withoutBacktrace(lines));
        else if (message.startsWith('internal compiler error') && !isCrateWritten(diagnostic))
            say('compiler', [head]);
        else {
            say('diagnostic', [head]);
            // A macro that panics may have met a fault of the machine, and a missing `std` is one.
            say('compiler', lines.filter(({ text }) => /^ *= (?:help: message: |note: the `\S+` target may not)/.test(text)));
        }
    }
    build(blocks, program) {
        let retries = [];
        for (const block of blocks) {
            const { kind, head, lines } = block;
            if (kind === 'loose')
                this.loose(lines, program);
            else if (kind === 'status' && head.text.includes('Updating '))
                retries = [];
            else if (kind === 'warning' && head.text.includes('spurious network error'))
                retries.push(head);
            else if (kind === 'warning')
                this.noteScriptWarning(head);
            else if (kind === 'error') {
                if (program === 'git')
                    this.say('git', lines, lines);
                else
                    this.cargoError(block);
                if (FETCH_FAILED.test(head.text))
                    this.say('cargo-retry', retries, retries);
                retries = [];
            }
        }
    }
    tests({ failed, uncaptured }, flat) {
        const names = new Set(failed.map(({ name }) => name));
        const complain = (lines, counts) => {
            for (const complaint of findComplaints(lines)) {
                if (!complaint.isAssertion && counts(complaint.thread))
                    this.say('test', complaint.lines, complaint.lines);
            }
        };
        for (const { name, captured } of failed) {
            complain(captured, () => true);
            if (DOCTEST.test(name))
                this.doctestBuild(captured, flat);
        }
        complain(uncaptured, (thread = 'main') => (names.size > 0 ? names.has(thread) : thread === 'main'));
        // The runtime prints this as it aborts, so it can only be the last word of the last program.
        const lastWords = withoutBacktrace(uncaptured)
            .filter(({ text }) => !isBlank(text))
            .slice(-2);
        this.say('test', lastWords.filter(({ text }) => text.startsWith('memory allocation of ')), lastWords);
    }
    /** A doctest is compiled as it runs. Its errors are the test's, but the compiler and the linker can still fail. */
    doctestBuild(captured, flat) {
        const errors = groupBlocks(captured, flat).filter(({ kind }) => kind === 'error');
        for (const diagnostic of readDiagnostics(errors)) {
            if (diagnostic.file === undefined || diagnostic.message.startsWith('internal compiler'))
                this.diagnostic(diagnostic, undefined);
        }
    }
    cargoError(block) {
        const { head, lines } = block;
        const failed = this.packages.failedIn(block);
        const culprit = failed?.own === false ? failed.id : undefined;
        const said = withoutBacktrace(lines).filter(({ text }) => !text.startsWith('note: To improve backtraces'));
        const body = said.slice(1);
        this.say('cargo', [head], said, culprit);
        if (NEVER_RAN.test(firstCause(body)))
            this.say('cargo', body, said, culprit);
        else if (head.text.startsWith(SCRIPT_FAILED)) {
            const output = [
                ...this.takeScriptWarnings(failed?.id ?? ''),
                ...this.takeScriptWarnings(UNNAMED),
                ...body,
            ];
            this.say('build-script', output.filter(({ text }) => EXITED.test(text) || !SCRIPT_NOISE.test(text)), said, culprit);
        }
        else if (SCRIPT_ERROR.test(head.text))
            this.say('build-script', [head], said, culprit);
        else if (TESTS_FAILED.test(head.text))
            this.say('test', body, said);
        else
            this.say(BUILD_FAILED.test(head.text) ? 'compiler' : 'cargo', body, said, culprit);
    }
    noteScriptWarning({ number, text }) {
        const [, id, said = ''] = /^warning: (?:([\w-]+@\d\S*): )?(.*)/s.exec(text) ?? [];
        // Older cargo names no package, and lists the warnings under this heading just before the failure.
        if (said.startsWith('The following warnings were emitted'))
            this.scriptWarnings.set(UNNAMED, []);
        const warnings = id ? getOrAdd(this.scriptWarnings, id, () => []) : this.scriptWarnings.get(UNNAMED);
        warnings?.push({ number, text: said });
    }
    takeScriptWarnings(id) {
        const warnings = this.scriptWarnings.get(id) ?? [];
        this.scriptWarnings.delete(id);
        return warnings;
    }
    loose(lines, program) {
        const said = withoutBacktrace(lines).filter(({ text }) => !/^(?:WARNING: |For more information|Some errors have)/.test(text));
        for (const line of said)
            this.say(DOCKER.test(line.text) ? 'docker' : program, [line], said);
    }
}
/** Of a command that failed, only the way it ended counts. */
function withoutCommand(text) {
    return EXITED.test(text) ? text.slice(text.lastIndexOf('` (') + 2) : text.replace(C_COMPILER_EXITED, '');
}
function firstCause(body) {
    return body.find(({ text }) => !isBlank(text) && !text.startsWith('Caused by:'))?.text ?? '';
}

;// CONCATENATED MODULE: ./src/log/test-output.ts
/** What Rust's test harness printed. */

const RESULT = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (ok|FAILED)\b/;
const CAPTURED = /^---- (.+) stdout ----/;
const OVERFLOW = /^thread '(.+)'(?: \(\d+\))? has overflowed its stack/;
function readTestOutput(lines) {
    const passed = new Set();
    const reported = new Map();
    const listed = new Map();
    const captured = new Map();
    const uncaptured = [];
    let section;
    let list;
    for (const line of lines) {
        const { text } = line;
        const heading = text.startsWith('---- ') ? CAPTURED.exec(text)?.[1] : undefined;
        if (heading) {
            captured.set(heading, (section = [line]));
            list = undefined;
        }
        else if (/^(?:failures|successes):/.test(text)) {
            section = undefined;
            list = [];
        }
        else if (text.startsWith('test result: ')) {
            if (text.startsWith('test result: FAILED'))
                for (const item of list ?? [])
                    listed.set(item.text.trim(), item);
            section = list = undefined;
        }
        else if (section)
            section.push(line);
        else if (list) {
            if (!isBlank(text))
                list.push(line);
        }
        else {
            const [, name = '', result] = RESULT.exec(text) ?? [];
            const overflowed = OVERFLOW.exec(text)?.[1];
            if (result === 'ok')
                passed.add(name);
            else if (result)
                reported.set(name, line);
            else if (overflowed && overflowed !== 'main')
                reported.set(overflowed, line);
            else
                uncaptured.push(line);
        }
    }
    // A test can print a result line of its own, so the harness's closing list is trusted first.
    const failures = listed.size > 0 ? listed : reported;
    return {
        passed: [...passed].filter((name) => !failures.has(name)),
        failed: [...failures].map(([name, line]) => ({
            name,
            line: reported.get(name) ?? line,
            captured: captured.get(name) ?? [],
        })),
        uncaptured,
    };
}

;// CONCATENATED MODULE: ./src/log/transcript.ts







const QUOTED_WARNING = /^ *(?:\d+: )?warning: /;
function transcribe(output, sandboxed) {
    const build = groupBlocks(output.build, output.flat);
    const messages = groupBlocks(output.messages, output.flat);
    const fromCompiler = new Set([
        ...messages.filter(({ kind }) => kind === 'error'),
        ...compilerErrors(build, output),
    ]);
    const diagnostics = readDiagnostics([...fromCompiler]);
    const packages = new Packages(build, diagnostics, sandboxed);
    const tests = output.step === 'test' ? readTestOutput(output.tests) : undefined;
    const scribe = new Scribe(packages);
    for (const diagnostic of diagnostics)
        scribe.diagnostic(diagnostic, packages.culpritOf(diagnostic));
    scribe.build(build.filter((block) => !fromCompiler.has(block)), output.program);
    // `docker exec` reports its own failure on standard output.
    for (const { kind, lines } of messages)
        if (kind === 'loose')
            scribe.say('docker', lines.filter(({ text }) => DOCKER.test(text)), lines);
    if (tests)
        scribe.tests(tests, output.flat);
    const crater = withoutBacktrace(output.crater).filter(({ text }) => !QUOTED_WARNING.test(text) && !STATUS.test(text));
    scribe.say('crater', crater, crater);
    return { step: output.step, statements: scribe.statements, diagnostics, packages, tests };
}
/** Where both share a stream, an error is the compiler's if it points at source or cargo later says that the compiler failed. */
function compilerErrors(blocks, { program }) {
    if (program !== 'compiler')
        return [];
    const lastFailure = blocks.findLastIndex(({ head }) => /^error: [Cc]ould not (?:compile|document) `/.test(head.text));
    return blocks.filter((block, index) => {
        const { text } = block.head;
        if (block.kind !== 'error' ||
            BUILD_FAILED.test(text) ||
            TESTS_FAILED.test(text) ||
            SCRIPT_ERROR.test(text))
            return false;
        const file = locationOf(block);
        if (file !== undefined && !file.endsWith('Cargo.toml'))
            return true;
        return (text.startsWith('error[') ||
            (index < lastFailure && !block.lines.some((line) => line.text.startsWith('Caused by:'))));
    });
}

;// CONCATENATED MODULE: ./src/classify/failed-tests.ts
/** The details of a test step that did not pass. */




function testResults({ failed, passed }) {
    return { failed: failed.map(({ name }) => keep(name)).sort(), passed: passed.map(keep).sort() };
}
/** Cargo's closing line is the same for every failure, so the evidence is the first failed test's own reason. */
function describeFailedTests({ tests, statements }) {
    const [first] = (tests?.failed ?? []).toSorted((a, b) => compareText(a.name, b.name));
    if (!first) {
        const exit = statements.find(({ speaker, text }) => speaker === 'test' && /^\((?:signal|exit)/.test(text));
        return exit ? { evidence: evidenceOf(exit) } : {};
    }
    const captured = withoutBacktrace(first.captured);
    const reason = findComplaints(captured).at(-1)?.lines[0] ??
        captured.find(({ text }) => text.startsWith('error')) ??
        first.line;
    return { evidence: evidenceOf(reason), excerpt: excerptOf(captured, reason) };
}

;// CONCATENATED MODULE: ./src/model/taxonomy.ts
/** The public vocabulary: workflows and stored reports depend on every name here. */
const CAUSES = {
    success: ['none'],
    infra: ['disk-full', 'out-of-memory', 'timeout', 'network', 'docker', 'corrupt-cache', 'broken-toolchain'],
    dependency: [
        'dependency-compile',
        'dependency-build-script',
        'system-library',
        'missing',
        'yanked',
        'unresolvable',
        'toolchain-too-old',
    ],
    genuine: [
        'compile-error',
        'lint',
        'build-script',
        'link-error',
        'test-failure',
        'manifest',
        'ice',
        'compiler-crash',
        'unrecognised',
    ],
    incomplete: ['truncated', 'cut-off', 'no-diagnostic', 'skipped'],
};
const CLASSES = Object.keys(CAUSES);
const ALL_CAUSES = Object.values(CAUSES).flat();
const OUTCOMES = (/* unused pure expression or super */ null && ([
    'regressed',
    'failed',
    'inconclusive',
    'flaky',
    'accepted',
    'still-failing',
    'fixed',
    'passed',
    'skipped',
]));
const SIDES = (/* unused pure expression or super */ null && (['start', 'end']));
/** How far a run has come when it is at each step. Steps of different modes share a number. */
const STEP_ORDER = {
    download: 0,
    prepare: 1,
    metadata: 2,
    check: 3,
    clippy: 3,
    fix: 3,
    build: 3,
    doc: 3,
    'test-build': 4,
    'docs-rs': 4,
    test: 5,
};
const STEPS = Object.keys(STEP_ORDER);
function isReal(run) {
    return run?.class === 'genuine' || run?.class === 'dependency';
}
/** Whether the run says something about the code. */
function isJudged(run) {
    return run?.class === 'success' || isReal(run);
}
function isCompilerBug(run) {
    return run?.cause === 'ice' || run?.cause === 'compiler-crash';
}
function failsGate(outcome) {
    return outcome === 'regressed' || outcome === 'failed';
}

;// CONCATENATED MODULE: ./src/classify/build-errors.ts





const MOST_UNCODED = 20;
const LINKER_REASON = /undefined (?:symbol|reference)|multiple definition|duplicate symbol|(?:ld|lld|cc|collect2)(?:\.\w+)?: /;
function describeBuildErrors({ rule, statement }, transcript) {
    const errors = [...build_errors_compilerErrors(transcript), ...scriptErrors(transcript)].sort(byPriority);
    const matched = { culprit: statement.culprit, line: statement, context: statement.context };
    // The line that names a missing library says more than the script's last words.
    const first = rule.cause === 'system-library' ? matched : (errors[0] ?? matched);
    const others = errors.filter((error) => error.context !== first.context && (error.culprit === undefined || error.culprit !== first.culprit));
    const evidence = evidenceOf(first.line, rule.pattern);
    const code = first.code && keep(first.code);
    return {
        culprits: orNothing(sortedUnique([first, ...errors].map(({ culprit }) => culprit)).map(keep)),
        codes: orNothing(sortedUnique(transcript.diagnostics.map((diagnostic) => diagnostic.code)).map(keep)),
        signature: errorSignature(code, evidence.text),
        evidence,
        excerpt: excerptOf(first.context, first.line),
        otherErrors: orNothing(others.map((error) => ({
            culprit: error.culprit && keep(error.culprit),
            code: error.code && keep(error.code),
            ...evidenceOf(error.line),
        }))),
    };
}
/** Dependencies first, then errors with a code, those without, and lints; each in sorted order. */
function byPriority(a, b) {
    const kind = ({ code, isLint }) => (isLint ? 2 : code ? 0 : 1);
    return (Number(a.culprit === undefined) - Number(b.culprit === undefined) ||
        compareText(a.culprit, b.culprit) ||
        kind(a) - kind(b) ||
        compareText(a.code, b.code));
}
function build_errors_compilerErrors({ diagnostics, packages }) {
    const errors = new Map();
    let uncoded = 0;
    for (const diagnostic of diagnostics) {
        const { code, isLint, lines, message } = diagnostic;
        if (code === undefined && uncoded >= MOST_UNCODED)
            continue;
        const culprit = packages.culpritOf(diagnostic);
        const key = `${culprit ?? ''} ${code ?? mask(message)}`;
        if (errors.has(key))
            continue;
        if (code === undefined)
            uncoded++;
        errors.set(key, { culprit, code, isLint, line: tellingLine(diagnostic), context: lines });
    }
    return [...errors.values()];
}
function tellingLine({ head, lines, message }) {
    if (!message.startsWith('linking with'))
        return head;
    return lines.slice(1).find(({ text }) => !text.includes('" "') && LINKER_REASON.test(text)) ?? head;
}
function scriptErrors({ statements }) {
    const scripts = groupBy(statements.filter(({ speaker }) => speaker === 'build-script'), ({ context }) => context);
    return [...scripts].map(([context, said]) => ({
        culprit: said[0].culprit,
        line: lastWords(context, said),
        context,
    }));
}
/** Why a build script gave up: its panic, else its last error, else the last thing that it printed. */
function lastWords(context, said) {
    const complaint = findComplaints(context).at(-1)?.lines[0];
    return complaint ?? said.findLast(({ text }) => /\berror\b/i.test(text)) ?? said.at(-1) ?? said[0];
}

;// CONCATENATED MODULE: ./src/classify/compiler-bug.ts
/** The details of an ICE or a crash: where in the compiler, and while building what. */




const PLACE = /(?:compiler\/rustc_|src\/librust|src\/tools\/|library\/|llvm\/lib\/)[\w./-]{1,200}\.(?:rs|cpp|h):\d+/;
/** The headline and a delayed bug name the code at fault. A panic may only name the code that reports it. */
const PLACE_HOLDERS = [/^error: internal compiler error/, /^note: delayed at /, /^thread '|Assertion [`']/];
function describeCompilerBug({ statement }, transcript) {
    return {
        culprits: orNothing(sortedUnique(culpritsOf(statement, transcript)).map(keep)),
        signature: placeInCompiler(statement, transcript) ?? messageOf(statement),
    };
}
function culpritsOf(statement, { statements, packages }) {
    // Cargo shows the command only for a compiler that did not exit in the ordinary way.
    const died = statements.filter(({ speaker, text }) => speaker === 'compiler' && /^\((?:signal: (?!9\b)|exit (?:status|code): (?:101|0x))/.test(text));
    if (died.length > 0)
        return died.map(({ culprit }) => culprit);
    return statement.diagnostic
        ? [statement.culprit]
        : packages.failed.map(({ id, own }) => (own ? undefined : id));
}
function placeInCompiler(statement, { statements }) {
    const lines = [...statement.context, ...statements.filter(({ speaker }) => speaker === 'compiler')];
    for (const holder of PLACE_HOLDERS) {
        for (const { text } of lines) {
            const place = holder.test(text) ? PLACE.exec(text)?.[0] : undefined;
            if (place)
                return keep(place);
        }
    }
    return undefined;
}
function messageOf(statement) {
    const { text } = evidenceOf(statement);
    return /\bSIG[A-Z]+/.exec(text)?.[0] ?? mask(text.replace(/ \(\d+\)/, ''));
}

;// CONCATENATED MODULE: ./src/classify/fetch-errors.ts
/** Which dependency a failure to fetch or resolve is about. */


/** Each has the groups `name` and, where cargo prints one, `version`. The most exact come first. */
const NAMINGS = [
    /^(?<name>[\w-]+)@(?<version>\S+) requires rustc /,
    /(?:failed to (?:download|unpack package|verify the checksum of)|checksum for|^error: package) `(?<name>[\w-]+) v(?<version>[^\s`]+)/,
    /failed to select a version for the requirement `(?<name>[\w-]+) = "(?:[\^=~]?(?<version>\d[\w.+-]*)")?/,
    /failed to download from `\S{0,200}\/crates\/(?<name>[\w-]+)\/(?<version>\d[^/]*)\/download/,
    /\/registry\/src\/[^/]{1,200}\/(?<name>[\w-]{1,64})-(?<version>\d+\.\d+\.[^/]{1,64})\/Cargo\.toml/,
    /(?:failed to (?:get|load source for dependency|select a version for)|no matching package named|^searched package name:) `(?<name>[\w-]+)`/,
];
function dependenciesNamed({ statements }) {
    const said = statements.filter(({ speaker }) => speaker === 'cargo' || speaker === 'crater');
    const yanked = said.map(({ text }) => /^version (\S+) is yanked/.exec(text)?.[1]).findLast(Boolean);
    for (const naming of NAMINGS) {
        const ids = said.map(({ text }) => {
            const { name, version } = naming.exec(text)?.groups ?? {};
            return name && keep([name, yanked ?? version].filter(Boolean).join('@'));
        });
        const named = sortedUnique(ids);
        if (named.length > 0)
            return named;
    }
    return [];
}

;// CONCATENATED MODULE: ./src/classify/finding.ts
/** From the rule that matched to all that the report keeps of the failure. */









const BUILD_CAUSES = new Set([
    'dependency-compile',
    'dependency-build-script',
    'system-library',
    'compile-error',
    'lint',
    'build-script',
    'link-error',
]);
function findingOf(match, transcript) {
    const { rule, statement } = match;
    const { step, tests } = transcript;
    const finding = {
        class: rule.class,
        cause: rule.cause,
        rule: rule.id,
        step,
        tests: tests && testResults(tests),
    };
    if (BUILD_CAUSES.has(rule.cause))
        return Object.assign(finding, describeBuildErrors(match, transcript));
    finding.evidence = evidenceOf(statement, rule.pattern);
    finding.excerpt = excerptOf(statement.context, statement);
    Object.assign(finding, detailsOf(match, transcript));
    if (isReal(rule))
        finding.signature ??= mask(finding.evidence.text);
    return finding;
}
function detailsOf(match, transcript) {
    const { rule } = match;
    if (isCompilerBug(rule))
        return describeCompilerBug(match, transcript);
    if (rule.cause === 'test-failure')
        return describeFailedTests(transcript);
    if (rule.class === 'dependency')
        return { culprits: orNothing(dependenciesNamed(transcript)) };
    if (rule.class === 'infra')
        return { fetching: dependenciesNamed(transcript)[0], building: packageBeingBuilt(match, transcript) };
    return {};
}
/** Cargo names the package whose compiler was killed. After a timeout, the last one begun is the best guess. */
function packageBeingBuilt({ rule }, { step, packages }) {
    if (step === 'test' || (rule.cause !== 'timeout' && rule.cause !== 'out-of-memory'))
        return undefined;
    const id = (packages.failed[0] ?? packages.lastBegun)?.id;
    return id && keep(id);
}

;// CONCATENATED MODULE: ./src/classify/rule.ts

/** The first rule that any statement satisfies. */
function firstMatch(rules, { step, statements }) {
    const bySpeaker = groupBy(statements, ({ speaker }) => speaker);
    for (const rule of rules) {
        if (rule.steps && !rule.steps.includes(step))
            continue;
        for (const speaker of rule.speakers) {
            const statement = bySpeaker
                .get(speaker)
                ?.find((said) => isAbout(said, rule.about) && rule.pattern.test(said.text));
            if (statement)
                return { rule, statement };
        }
    }
    return undefined;
}
function isAbout({ culprit, diagnostic }, about) {
    if (about === undefined)
        return true;
    if (culprit === undefined)
        return false;
    return about === 'a dependency' || /[\\/]registry[\\/]src[\\/]/.test(diagnostic?.file ?? '');
}
/** One pattern from its wordings. */
function anyOf(...wordings) {
    return new RegExp(wordings.map(({ source }) => source).join('|'));
}

;// CONCATENATED MODULE: ./src/classify/rules.ts

const ON_HOST = ['download', 'prepare'];
const BUILDING = ['check', 'clippy', 'fix', 'build', 'test-build', 'test', 'doc', 'docs-rs'];
const IN_SANDBOX = ['metadata', ...BUILDING];
const ANY_LINE = /^/;
const NETWORK = anyOf(/(?:Could not|Couldn't) (?:resolve (?:host|proxy)|connect to server)|failed to (?:resolve address|lookup address)/, /Temporary failure in name resolution|Name or service not known|[Nn]etwork is unreachable|No route to host/, /[Cc]onnection (?:refused|reset|timed out|closed|aborted|was reset)|[Ff]ailed to connect to |[Oo]peration timed out/, /^\[(?:5|6|7|8|16|18|28|35|52|55|56|58|60|92)\] |network failure seems to have happened|class=(?:Net|Ssl) /, /, got (?:5\d\d|429|408)\b|(?:returned error|http status code|[Ss]tatus code):? (?:5\d\d|429|408)\b|HTTP status server error/, /RPC failed|early EOF|remote end hung up|unexpected disconnect|Empty reply from server|Recv failure|transfer closed with/, /gnutls_handshake\(\) failed|GnuTLS recv error|SSL_(?:read|connect|ERROR_SYSCALL)|SSL (?:error|certificate problem)|TLS (?:handshake|connection|Error)|certificate verification failed/, /remote: (?:Internal Server Error|Bad Gateway|Service Unavailable)|error sending request for url|CONNECT tunnel failed/);
const MACHINE_FAULTS = [
    {
        id: 'disk-full',
        class: 'infra',
        cause: 'disk-full',
        speakers: ['cargo', 'git', 'docker', 'cargo-retry', 'crater'],
        pattern: anyOf(/[Nn]o space left on device|[Dd]isk quota exceeded|[Tt]oo many links|database or disk is full/, /not enough space on the disk|kind: StorageFull|^overridden task result to \S+:no-space/),
        advice: 'The disk was full. Retry the crate.',
    },
    {
        id: 'disk-full-while-building',
        class: 'infra',
        cause: 'disk-full',
        steps: BUILDING,
        speakers: ['compiler', 'linker', 'build-script'],
        pattern: anyOf(/(?:: '?|\] |^|errno=28 \()(?:No space left on device|Disk quota exceeded)|\bENOSPC: /, /\(os error (?:28|122)\)|code: (?:28|122), kind|not enough space on the disk/),
        advice: 'The compiler, the linker or a build script could not write its output. Retry the crate.',
    },
    {
        id: 'disk-full-in-test',
        class: 'infra',
        cause: 'disk-full',
        steps: ['test'],
        speakers: ['test'],
        pattern: /\(os error (?:28|122)\)|code: (?:28|122), kind|\[Errno 28\]/,
        advice: 'A test failed on the error of a full disk. Retry the crate.',
    },
    {
        id: 'linker-bus-error',
        class: 'infra',
        cause: 'disk-full',
        steps: BUILDING,
        speakers: ['linker', 'build-script'],
        pattern: /terminated with signal 7 \[Bus error\]|unable to execute command: Bus error|^error: linking with `\S+` failed: signal: 7\b/,
        advice: 'The linker maps its output into memory, and dies of a bus error when the disk is full. Retry the crate.',
    },
    {
        id: 'allocation-failed',
        class: 'infra',
        cause: 'out-of-memory',
        speakers: ['compiler', 'linker', 'build-script', 'cargo', 'git', 'docker', 'crater'],
        pattern: anyOf(/^memory allocation of \d+ bytes failed|LLVM ERROR: out of memory|std::bad_alloc|: out of memory allocating \d/, /: [Cc]annot allocate memory|Cannot allocate memory \(os error|code: 12, kind|(?:: |^virtual )memory exhausted|^fatal: Out of memory/, /Resource temporarily unavailable \(os error 11\)|(?:fork|posix_spawnp?|spawn (?:work )?thread)\b.{0,80}Resource temporarily unavailable/, /container ran out of memory|\bSandboxOOM\b|^overridden task result to \S+:oom/),
        advice: 'Memory could not be had. Retry the crate; if only the end toolchain does this, it may need more memory.',
    },
    {
        id: 'const-eval-out-of-memory',
        class: 'infra',
        cause: 'out-of-memory',
        steps: BUILDING,
        speakers: ['diagnostic'],
        pattern: /^error\[E0080\]: tried to allocate more memory than available to compiler/,
        advice: 'The compiler ran out of memory while evaluating a constant. Retry the crate.',
    },
    {
        id: 'toolchain-cannot-start',
        class: 'infra',
        cause: 'broken-toolchain',
        speakers: ['cargo', 'compiler', 'linker', 'build-script', 'docker', 'crater'],
        pattern: anyOf(/\b(?:rustc|cargo|rustdoc|clippy-driver): (?:error while loading shared libraries|symbol lookup error|\S+: version `GLIBC|(?:command )?not found|cannot execute binary)/, /^error: toolchain '\S+' is not install|^error: (?:the )?'(?:cargo|rustc|rustdoc|cargo-clippy)'.{0,80} is not (?:installed|applicable)/, /^error: (?:rustup could not choose a version|no (?:default toolchain|override and no default)|command failed: '(?:cargo|rustc)'|[Mm]issing manifest in toolchain|no such command: `clippy`)/, /could not execute process `(?:\S{0,400}\/)?(?:rustc|rustdoc|clippy-driver) |^error: process didn't exit successfully: `\S*rustc -vV`/, /^error: (?:failed to run `rustc` to learn about|linker `cc` not found|(?:failed to load|couldn't load) codegen backend)/, /the `(?:x86_64|aarch64)-unknown-linux-gnu` target may not be installed|exec:? \\?"?\S{0,200}\/cargo\\?"?: /),
        advice: 'Cargo or rustc could not start. Check that the toolchain is installed whole, and takes the flags given.',
    },
    {
        id: 'damaged-download',
        class: 'infra',
        cause: 'corrupt-cache',
        speakers: ['cargo', 'git', 'crater'],
        pattern: anyOf(/failed to verify the checksum of|failed to unpack (?:package|entry)|failed to iterate over archive|invalid gzip header|corrupt (?:deflate|gzip) stream/, /config\.json not found in registry|failed to read `\S{0,400}\/registry\/(?:src|cache|index)\/|the listed checksum of `/, /object file \S+ is empty|loose object \S+ .{0,300}is corrupt|index file (?:corrupt|smaller than expected)|^fatal: bad object|class=(?:Zlib|Index) /, /exists and is not an empty directory|could not find repository (?:at|from) '\S{0,400}\/git\/(?:db|checkouts)\/|^fatal: not a git repository|\.lock': File exists/, /^unable to download \S+ version \S+$/),
        advice: "A download or cargo's cache is damaged. Clear the cache and retry the crate.",
    },
    {
        id: 'damaged-build-output',
        class: 'infra',
        cause: 'corrupt-cache',
        steps: BUILDING,
        speakers: ['compiler', 'diagnostic', 'linker', 'cargo'],
        pattern: anyOf(/^error\[E0(?:786|514|460)\]: |^error: extern location for \S+ does not exist|failed to mmap (?:rmeta|file)/, /^error: (?:failed to (?:write|open|build archive|create|remove|copy)|could not (?:write|copy|create|parse\/generate dep)|couldn't create a temp dir|error writing dependencies).{0,600}No such file or directory/, /(?:cannot (?:find|open)|error:) \S{1,400}\.(?:rlib|rcgu\.o): No such file|\.rlib\b.{0,200}(?:file truncated|[Mm]alformed archive|truncated or malformed|file format not recognized)|\.so: (?:file too short|invalid ELF header)/, /^could not execute process `\S{1,400}\/(?:build[-_]script[-_][\w-]+|deps\/[\w-]+-[0-9a-f]{16})[` ]/),
        advice: 'A file that the build had made is damaged or gone. Clear the target folder and retry the crate.',
    },
    {
        id: 'vanished-source',
        class: 'infra',
        cause: 'corrupt-cache',
        steps: BUILDING,
        speakers: ['compiler'],
        pattern: /^error: couldn't read `?\S{0,400}\/(?:registry\/src|git\/checkouts)\//,
        advice: "A dependency's unpacked source cannot be read. Clear cargo's cache and retry the crate.",
    },
    {
        id: 'damaged-source',
        class: 'infra',
        cause: 'corrupt-cache',
        steps: BUILDING,
        speakers: ['diagnostic'],
        about: 'a registry dependency',
        pattern: /^error\[E0583\]: file not found for module|^error: (?:unknown start of token: \\u\{0\}|couldn't read `?\S{1,400}\.rs`?: stream did not)/,
        advice: "A published dependency has lost a module or holds junk. Clear cargo's cache and retry the crate.",
    },
];
const COMPILER_BUGS = [
    {
        id: 'ice',
        class: 'genuine',
        cause: 'ice',
        steps: BUILDING,
        speakers: ['compiler', 'cargo'],
        pattern: anyOf(/^error: (?:internal compiler error|the compiler unexpectedly panicked)|^query stack during panic:/, /^thread '[^']{1,80}'(?: \(\d+\))? panicked at .{0,400}(?:compiler\/rustc_|librustc|librustdoc\/|src\/tools\/clippy\/)/),
        advice: 'The compiler panicked. Report it, with the crate that shows it.',
    },
    {
        id: 'compiler-crash',
        class: 'genuine',
        cause: 'compiler-crash',
        steps: BUILDING,
        speakers: ['compiler'],
        pattern: anyOf(/^\(signal: (?!9\b)\d+|^\(exit code: 0xc0000|^error: rustc interrupted by SIG/, /^(?:rustc|rustdoc): \S+: .{0,1000}Assertion [`']|^(?:rustc-)?LLVM ERROR: |^thread '(?:rustc|opt \S+)'(?: \(\d+\))? has overflowed its stack/),
        advice: 'The compiler died by a signal or an LLVM error. Report it, with the crate that shows it.',
    },
];
const BUILD_ERRORS = [
    {
        id: 'dependency-error',
        class: 'dependency',
        cause: 'dependency-compile',
        steps: BUILDING,
        speakers: ['diagnostic', 'lint'],
        about: 'a dependency',
        pattern: ANY_LINE,
        advice: 'A dependency does not compile. One fix there mends all its dependents.',
    },
    {
        id: 'build-script-killed',
        class: 'infra',
        cause: 'out-of-memory',
        steps: BUILDING,
        speakers: ['build-script'],
        pattern: anyOf(/\(signal: 9\b|signal: 9 \(SIGKILL\)|unix_wait_status\(9\)|terminated with signal 9\b/, /Killed signal terminated program|internal compiler error: Killed|unable to execute command: Killed|\*\*\* \[.{1,300}\] (?:Killed|Error 137)/),
        advice: 'A build script or its C compiler was killed, which is how the sandbox limits memory. Retry the crate.',
    },
    {
        id: 'system-library-not-found',
        class: 'dependency',
        cause: 'system-library',
        steps: BUILDING,
        speakers: ['build-script'],
        pattern: anyOf(/[Cc]ould not find system library|The system library `\S+` required by|was not found in the pkg-config search path/, /No package '\S+' found|Package '\S+', required by '\S+', not found|Requested '\S+ [<>=]+ \S+' but version of|pkg-config command could not be found/, /Could not find directory of OpenSSL|Unable to find libclang|couldn't find any valid shared libraries|Could NOT find \w|Could not find a package configuration file/, /fatal error: (?:\S+\.h(?:pp)?: No such file or directory|'\S+\.h(?:pp)?' file not found)|\bld: cannot find -l/),
        advice: 'A build script needs a library that the machine lacks. Install it, or skip the crate.',
    },
    {
        id: 'system-library-not-linked',
        class: 'dependency',
        cause: 'system-library',
        steps: BUILDING,
        speakers: ['linker', 'compiler'],
        pattern: /(?:cannot find|unable to find library|library not found for) -l\S|library not found: |ld: library '\S+' not found|LNK1181|^error: could not find native static library/,
        advice: 'The linker needs a library that the machine lacks. Install it, or skip the crate.',
    },
    {
        id: 'dependency-build-script',
        class: 'dependency',
        cause: 'dependency-build-script',
        steps: BUILDING,
        speakers: ['build-script'],
        about: 'a dependency',
        pattern: ANY_LINE,
        advice: "A dependency's build script failed. Its output says why.",
    },
    {
        id: 'compile-error',
        class: 'genuine',
        cause: 'compile-error',
        steps: BUILDING,
        speakers: ['diagnostic'],
        pattern: ANY_LINE,
        advice: "The crate's own code does not compile.",
    },
    {
        id: 'lint',
        class: 'genuine',
        cause: 'lint',
        steps: BUILDING,
        speakers: ['lint'],
        pattern: ANY_LINE,
        advice: 'Every error is a lint that is denied. Dependents are not affected, since cargo caps their lints.',
    },
];
const STOPPED = [
    {
        id: 'killed',
        class: 'infra',
        cause: 'out-of-memory',
        speakers: ['compiler', 'linker', 'test', 'cargo', 'git', 'crater'],
        pattern: anyOf(/^\(signal: 9\b|failed: signal: 9\b|terminated with signal 9\b|died of signal 9\b|exit status: 137$/, /Killed signal terminated program|unable to execute command: Killed|^memory allocation of \d+ bytes failed/),
        advice: 'A process was killed or refused memory, which is how the sandbox limits it. Retry the crate.',
    },
    {
        id: 'timeout',
        class: 'infra',
        cause: 'timeout',
        speakers: ['crater'],
        pattern: anyOf(/no output for \d+ seconds|command timed out after \d+ seconds|failed to kill the process with PID|process killed after (?:max time|not generating)/, /^(?:NoOutputFor|Timeout)\(\d+\)|^overridden task result to \S+:timeout|^exit status: 124$/),
        advice: 'The command ran too long, or was silent too long. Retry the crate; many at one package suggest a hang.',
    },
    {
        id: 'docker',
        class: 'infra',
        cause: 'docker',
        speakers: ['docker'],
        pattern: ANY_LINE,
        advice: 'Docker failed. Retry the crate.',
    },
    {
        id: 'sandbox',
        class: 'infra',
        cause: 'docker',
        speakers: ['crater'],
        pattern: anyOf(/Error response from daemon|Cannot connect to the Docker daemon|error during connect|OCI runtime |error waiting for container|No such container/, /sandbox container could not be created|failed to pull the sandbox image|sandbox image missing|workspace is not mounted from outside/, /invalid output of `docker inspect`|leaked sandbox container|^Sandbox(?:Container|Image)\w+|^overridden task result to \S+:docker/),
        advice: 'Crater could not set up or inspect the sandbox. Retry the crate.',
    },
];
const FETCHING = [
    {
        id: 'toolchain-too-old',
        class: 'dependency',
        cause: 'toolchain-too-old',
        speakers: ['cargo', 'crater'],
        pattern: anyOf(/rustc \S+ is not supported by the following package|cannot be built because it requires rustc|version \S+ requires rustc \d/, /this version of Cargo is older than the|feature `edition\d+` is required|supported edition values are .{1,80} is unknown/, /lock file version `?\d+`? (?:was found|requires)|`resolver` setting `\d` is not valid|feature `resolver` is required/),
        advice: 'A package, an edition or the lockfile needs a newer Rust than this toolchain.',
    },
    {
        id: 'cache-lost-after-fetch',
        class: 'infra',
        cause: 'corrupt-cache',
        steps: IN_SANDBOX,
        speakers: ['cargo', 'crater'],
        pattern: anyOf(/attempting to make an HTTP request, but --(?:frozen|offline)|you(?: are in the|'re using) offline mode|attempting to update a git repository, but/, /^error: failed to download `|^unable to get packages from source|failed to parse manifest at `\S{0,400}\/registry\/src\//),
        advice: 'What cargo had fetched was gone or damaged when the build began. Retry the crate.',
    },
    {
        id: 'yanked',
        class: 'dependency',
        cause: 'yanked',
        speakers: ['cargo', 'crater'],
        pattern: /^version \S+ is yanked|^(?:all|the) (?:possible )?versions? .{0,100}(?:are|is|were|was) yanked/,
        advice: 'Every version that would do has been yanked.',
    },
    {
        id: 'missing-package',
        class: 'dependency',
        cause: 'missing',
        speakers: ['cargo', 'crater'],
        pattern: anyOf(/no matching package (?:named|found|for override)|does not (?:appear to )?contain (?:any )?packages matching|[Cc]ould not find Cargo\.toml in `/, /, got (?:403|404|410)\b|[Ss]tatus code (?:403|404|410)\b|HTTP status client error \(40[34]|registry index was not found in any configuration|no index found for registry/),
        advice: 'There is no such package.',
    },
    {
        id: 'missing-repository',
        class: 'dependency',
        cause: 'missing',
        speakers: ['cargo', 'git', 'crater'],
        pattern: anyOf(/^fatal: credential helper .{1,400} told us to quit|can't fetch private git repositories|broken:missing-git-repository|^PrivateGitRepository/, /failed to authenticate when downloading|could not read Username|Authentication failed for|Permission denied \(publickey|Host key verification failed|unknown SSH host key|class=(?:Http|Ssh) \(\d+\); code=Auth/, /[Rr]epository (?:'\S+' )?not found|does not appear to be a git repository|(?:http status code|returned error): (?:40[134]|410|451)\b|failed to resolve path '/, /failed to find (?:branch|tag) `|revspec '\S+' not found|couldn't find remote ref|object not found - no match for id|not our ref|class=Reference \(4\); code=NotFound|unable to capture sha for/),
        advice: 'The repository, branch or commit is gone or private.',
    },
    {
        id: 'network',
        class: 'infra',
        cause: 'network',
        steps: ON_HOST,
        speakers: ['cargo', 'git', 'crater'],
        pattern: anyOf(NETWORK, /failed: (?:Io|Tls) Error: |^overridden task result to \S+:network-access/),
        advice: 'A download failed. Retry the crate.',
    },
    {
        id: 'own-manifest-incomplete',
        class: 'genuine',
        cause: 'manifest',
        speakers: ['cargo', 'crater'],
        pattern: /^error: (?:failed to load manifest for workspace member|could not find `Cargo\.toml`|current package believes it's in a workspace|multiple workspace roots|manifest path `)/,
        advice: "The crate's workspace is not whole.",
    },
    {
        id: 'missing-path',
        class: 'dependency',
        cause: 'missing',
        speakers: ['cargo', 'crater'],
        pattern: /^failed to read `\S{1,400}Cargo\.toml`|^failed to read root of directory source/,
        advice: 'A path dependency points at a folder that is not there.',
    },
    {
        id: 'own-manifest',
        class: 'genuine',
        cause: 'manifest',
        speakers: ['cargo', 'crater'],
        pattern: anyOf(/^error: failed to parse manifest at `(?!\S{0,400}\/(?:registry\/src|git\/checkouts)\/)|^--> (?!\/|\.\.)\S{0,400}Cargo\.toml:\d/, /^(?:caused by: |\d+: )?(?:invalid Cargo\.toml syntax|missing Cargo\.toml)|^(?:InvalidCargoTomlSyntax|MissingCargoToml)|broken:cargo-toml/),
        advice: "Cargo rejects the crate's own Cargo.toml. Crater hides the reason: run `cargo metadata` to see it.",
    },
    {
        id: 'conflict',
        class: 'dependency',
        cause: 'unresolvable',
        speakers: ['cargo', 'crater'],
        pattern: anyOf(/failed to select a version for|cyclic (?:package|feature) dependency|package collision in the lockfile|more than one crate with links=|multiple packages link to native library/, /failed to parse lock file|changed between lock files|failed to parse manifest at|^--> \S{1,400}Cargo\.toml:\d|failed to resolve patches/, /lock file .{1,400}(?:needs to be updated|because --(?:locked|frozen) was passed)/),
        advice: 'Cargo found no set of dependencies that works. With no lockfile, each toolchain resolves anew.',
    },
    {
        id: 'network-while-retrying',
        class: 'infra',
        cause: 'network',
        steps: ON_HOST,
        speakers: ['cargo-retry'],
        pattern: ANY_LINE,
        advice: 'A fetch met network errors, and then failed. Retry the crate.',
    },
    {
        id: 'called-missing',
        class: 'dependency',
        cause: 'missing',
        speakers: ['crater', 'cargo'],
        pattern: /the crate depends on missing dependencies|^MissingDependencies|broken:missing-deps|failed to load source for dependency/,
        advice: "A dependency's source could not be loaded, for a reason that no other rule knows.",
    },
    {
        id: 'called-broken',
        class: 'dependency',
        cause: 'unresolvable',
        speakers: ['crater'],
        pattern: /depends on yanked dependencies|broken dependencies|has a broken lockfile|^(?:Yanked|Broken)Dependencies|broken:(?:yanked|broken-deps|invalid-cargo-lock)/,
        advice: 'Crater could not resolve the dependencies. It says "yanked" of any requirement that cannot be met.',
    },
];
const OTHER_FAILURES = [
    {
        id: 'dependency-failed',
        class: 'dependency',
        cause: 'dependency-compile',
        steps: BUILDING,
        speakers: ['linker', 'compiler', 'cargo'],
        about: 'a dependency',
        pattern: /^error/,
        advice: 'A dependency could not be built or linked, with no error in its source.',
    },
    {
        id: 'build-script',
        class: 'genuine',
        cause: 'build-script',
        steps: BUILDING,
        speakers: ['build-script'],
        pattern: ANY_LINE,
        advice: "The crate's own build script failed. The sandbox has no network and a read-only source, on purpose.",
    },
    {
        id: 'test-failure',
        class: 'genuine',
        cause: 'test-failure',
        steps: ['test'],
        speakers: ['cargo'],
        pattern: /^error: (?:(?:doc)?test failed|\d+ targets? failed)/,
        advice: 'A test failed or crashed. A second round shows whether it is flaky.',
    },
    {
        id: 'link-error',
        class: 'genuine',
        cause: 'link-error',
        steps: BUILDING,
        speakers: ['linker'],
        pattern: ANY_LINE,
        advice: 'The crate compiles, and does not link.',
    },
    {
        id: 'compile-error-without-source',
        class: 'genuine',
        cause: 'compile-error',
        steps: BUILDING,
        speakers: ['compiler', 'cargo'],
        pattern: /^error\[E\d+\]: |^error: could not compile `.{1,200} due to (?:\d+ )?previous error/,
        advice: 'The compiler rejects the crate as a whole.',
    },
    {
        id: 'checkout-failed',
        class: 'infra',
        cause: 'corrupt-cache',
        steps: ['prepare'],
        speakers: ['crater'],
        pattern: /^(?:\d+: )?failed to checkout http/,
        advice: 'Crater could not copy the repository out of its own cache. Retry the crate.',
    },
    {
        id: 'clean-up-failed',
        class: 'infra',
        cause: 'docker',
        speakers: ['crater'],
        pattern: /^failed to remove '/,
        advice: 'Crater could not delete what the sandbox left behind, and threw the result away. Retry the crate.',
    },
    {
        id: 'output-lost',
        class: 'incomplete',
        cause: 'cut-off',
        speakers: ['crater'],
        pattern: /^error running command: stream did not contain valid UTF-8/,
        advice: 'Crater stops reading at output that is not UTF-8, so the rest is lost. Run the crate by hand.',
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
        id: 'unrecognised-by-crater',
        class: 'genuine',
        cause: 'unrecognised',
        speakers: ['crater'],
        // Anything but the words that only frame an error.
        pattern: /^(?!(?:caused by: |\d+: )?(?:command (?:`.*` )?failed|uncategorized prepare error)|Caused by:|overridden task|this task or one of its parent failed!|no backtrace|exit status: |Process completed|failed to delete container)/,
        advice: "Crater's trailer holds an error that no rule knows. If it is spurious, add a rule to the config file.",
    },
];
const RULES = [
    ...MACHINE_FAULTS,
    ...COMPILER_BUGS,
    ...BUILD_ERRORS,
    ...STOPPED,
    ...FETCHING,
    ...OTHER_FAILURES,
];

;// CONCATENATED MODULE: ./src/classify/structural.ts
const STRUCTURAL_RULES = {
    passed: { class: 'success', cause: 'none', advice: 'Every step is proved to have passed.' },
    'passed-without-test-result': {
        class: 'success',
        cause: 'none',
        advice: "Cargo reported no failure, but the last test program gave no result. Crater's result overrules this.",
    },
    truncated: {
        class: 'incomplete',
        cause: 'truncated',
        advice: 'Crater cut the log at its size limit. Give its results.json too.',
    },
    'cut-off': {
        class: 'incomplete',
        cause: 'cut-off',
        advice: 'The copy of the log stops early. Fetch it again.',
    },
    'no-diagnostic': {
        class: 'incomplete',
        cause: 'no-diagnostic',
        advice: 'A step stopped with no error at all, as when cargo itself is killed. Retry the crate.',
    },
    skipped: { class: 'incomplete', cause: 'skipped', advice: 'Crater skipped the crate.' },
};
function structural(rule) {
    return { class: STRUCTURAL_RULES[rule].class, cause: STRUCTURAL_RULES[rule].cause, rule };
}

;// CONCATENATED MODULE: ./src/classify/judge-crater-log.ts










/** With no header the mode is unknown, so a step that could follow counts as due. */
const MAY_BE_DUE = {
    metadata: 'metadata',
    build: 'test-build',
    'test-build': 'test',
};
function judgeCraterLog(text, log) {
    if (log.ending === 'skipped')
        return structural('skipped');
    const { last, ending, trailer } = log;
    const over = ending === 'removed' || ending === 'inspected' || ending === 'features-listed' || trailer !== undefined;
    // The sandboxed `metadata` hides its output, so only the lack of a trailer shows that it passed.
    const passed = over &&
        !(trailer && last.step === 'metadata') &&
        (ending === 'features-listed' || lastCommandPassed(text.text, last));
    if (passed && !trailer)
        return judgePassedStep(text, log);
    // After a pass or a truncation, the trailer is not about the last command that the log shows.
    const output = trailer && (passed || ending === 'truncated')
        ? emptyOutput(last.step, 'cargo', text.flat)
        : readLastCommand(text, log);
    output.crater = output.crater.concat(readTrailer(text, trailer));
    const transcript = transcribe(output, true);
    const match = firstMatch(RULES, transcript);
    const whole = trailer !== undefined || ending === 'removed' || ending === 'create-failed';
    if (match && (whole || (last.program === 'docker' && last.step !== 'metadata' && standsAlone(match)))) {
        const finding = findingOf(match, transcript);
        if (whole || finding.cause !== 'test-failure' || finding.tests?.failed.length)
            return finding;
    }
    const rule = ending === 'truncated' ? 'truncated' : whole ? 'no-diagnostic' : 'cut-off';
    return { ...structural(rule), step: last.step, tests: transcript.tests && testResults(transcript.tests) };
}
function judgePassedStep({ text }, log) {
    const { header, last, ending } = log;
    if (ending === 'features-listed')
        return structural('passed');
    const due = header ? nextStep(log) : MAY_BE_DUE[last.step];
    if (due || (ending === 'inspected' && header))
        return { ...structural('cut-off'), step: due ?? last.step };
    const unfinished = last.step === 'test' && hasUnfinishedTests(text, last);
    return structural(unfinished ? 'passed-without-test-result' : 'passed');
}
/** Whether the match holds whatever the lost end of the log said. A step that fails in the sandbox is never retried. */
function standsAlone({ rule, statement }) {
    if (rule.class === 'infra' || rule.cause === 'ice' || rule.cause === 'test-failure')
        return true;
    return statement.speaker === 'diagnostic' || statement.speaker === 'lint';
}

;// CONCATENATED MODULE: ./src/classify/judge-plain-log.ts






function judgePlainLog({ output, finished, testsFinished, hasError, exitStatus }) {
    const looksPassed = finished && testsFinished && !hasError;
    if (exitStatus === undefined ? looksPassed : exitStatus === 0)
        return structural('passed');
    const transcript = transcribe(output, false);
    const match = firstMatch(RULES, transcript);
    if (match)
        return findingOf(match, transcript);
    const tests = transcript.tests && testResults(transcript.tests);
    return { ...structural(exitStatus === undefined ? 'cut-off' : 'no-diagnostic'), step: output.step, tests };
}

;// CONCATENATED MODULE: ./src/classify/classify.ts
/** One log's bytes in, one small record out. */









const STATED_RESULT = /overridden task result to ([\w:-]{1,80})/;
const CHECKED_TAIL = 256;
/** Nothing if the bytes are not a log. */
function classify(bytes, customRules = []) {
    const log = normalise(bytes);
    if (!log)
        return undefined;
    const frame = log.framing === 'crater' ? parseCraterLog(log.text) : undefined;
    const builtIn = frame ? judgeCraterLog(log, frame) : judgePlainLog(parsePlainLog(log));
    const run = applyCustomRules(customRules, builtIn, () => rawLines(log, frame?.last.from ?? { offset: 0, line: 1 }));
    run.attempts = frame?.attempts ?? 1;
    run.checksum = checksumOf(log, run, frame?.ending === 'removed');
    if (!frame)
        return { run };
    const { header, commit, trailer, capLints, side } = frame;
    if (commit)
        run.commit = commit;
    const stated = trailer && STATED_RESULT.exec(log.text.slice(trailer.offset))?.[1];
    if (stated)
        run.crater = keep(stated);
    if (!header)
        return { run, downloaded: frame.downloaded, capLints };
    return {
        run,
        crate: header.crate,
        experiment: header.experiment,
        toolchain: header.toolchain,
        mode: header.mode.name,
        capLints,
        side,
    };
}
/**
 * Of the cleaned text and its verdict. A log that ends in a container's random id is known by that end and its
 * length, which saves a pass over every byte. 31 bits fit in a V8 small integer.
 */
function checksumOf({ bytes }, { rule, evidence }, endsInId) {
    let end = bytes.length;
    while (bytes[end - 1] === 0x0a)
        end--;
    const ofText = (0,external_node_zlib_namespaceObject.crc32)(bytes.subarray(endsInId ? Math.max(0, end - CHECKED_TAIL) : 0, end), end);
    return (evidence ? (0,external_node_zlib_namespaceObject.crc32)(rule + evidence.text, ofText) : ofText) >>> 1;
}

;// CONCATENATED MODULE: ./src/worker.ts
/** A worker thread of sources/classifier-pool.ts. */


const { port, memory, customRules } = external_node_worker_threads_namespaceObject.workerData;
const bytes = Buffer.from(memory);
port.on('message', (ends) => {
    const results = ends.slice(1).map((end, index) => classify(bytes.subarray(ends[index], end), customRules));
    port.postMessage(JSON.stringify(results));
});

