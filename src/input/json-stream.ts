/** Reads a JSON object whose arrays may be longer than a string can be. It finds where each item ends, and `JSON.parse` does the rest. */
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '../limits.js';
import { messageOf } from '../util/errors.js';
import { bytesInWords, figure } from '../util/words.js';
import { pieces } from './chunks.js';
import type { Chunks } from './source.js';

export interface JsonVisitor {
  /** The top-level fields to give to `field`. The rest are dropped as they go by. */
  fields: ReadonlySet<string>;
  field(key: string, value: unknown): void;
  crate(value: unknown): void;
}

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,:[]{}');
/** Small enough for the text of each to be collected while it is young. */
const PIECE_BYTES = 64 * 1024;

export async function readJsonStream(chunks: Chunks, visitor: JsonVisitor): Promise<void> {
  const splitter = new Splitter(visitor);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    for (const piece of pieces(chunk, PIECE_BYTES)) splitter.write(decoder.decode(piece, { stream: true }));
  }
  if (!splitter.closed) throw new Error('its JSON is cut short');
}

class Splitter {
  closed = false;
  private depth = 0;
  private inString = false;
  /** Where the next piece resumes: past a character that is escaped. */
  private resumeAt = 0;
  private key = '';
  /** The part of the present key, value or crate that earlier pieces held. */
  private held = '';
  private values = 0;

  constructor(private readonly visitor: JsonVisitor) {}

  write(text: string): void {
    let from = 0;
    let at = this.resumeAt;
    const takeUpTo = (end: number): string => {
      const item = this.held + text.slice(from, end);
      this.held = '';
      this.values = 0;
      from = end + 1;
      return item;
    };
    for (; at < text.length; at++) {
      if (this.inString) {
        at = endOfString(text, at);
        if (at >= text.length) break;
        this.inString = false;
        continue;
      }
      const character = text.charCodeAt(at);
      if (this.closed && character > 0x20) throw new Error('its JSON is corrupt (more follows its end)');
      else if (character === QUOTE) this.inString = true;
      else if (character === OPEN_OBJECT || character === OPEN_ARRAY) {
        if (++this.depth > LIMITS.jsonDepth)
          throw new Error(`its JSON is nested deeper than the limit of ${LIMITS.jsonDepth}.`);
        if (this.depth <= this.itemDepth) takeUpTo(at);
      } else if (character === COLON && this.depth === 1) this.key = String(parse(takeUpTo(at)));
      else if (character === COMMA || character === CLOSE_OBJECT || character === CLOSE_ARRAY) {
        this.values++;
        if (this.depth <= this.itemDepth) this.emit(takeUpTo(at));
        if (character !== COMMA) this.closed = --this.depth === 0;
      }
    }
    this.resumeAt = at - text.length;
    if (this.key !== 'crates' && this.depth !== 1 && !this.visitor.fields.has(this.key)) return;
    this.held += text.slice(from);
    if (this.values > LIMITS.jsonItemValues)
      throw new Error(
        `an item of its JSON has more values than the limit of ${figure(LIMITS.jsonItemValues)}.`,
      );
    if (this.held.length > LIMITS.jsonItemBytes)
      throw new Error(`an item of its JSON is over the limit of ${bytesInWords(LIMITS.jsonItemBytes)}.`);
  }

  private get itemDepth(): number {
    return this.key === 'crates' ? 2 : 1;
  }

  private emit(item: string): void {
    if (this.depth === 2 && item.trim() !== '') this.visitor.crate(parse(item));
    else if (this.visitor.fields.has(this.key)) this.visitor.field(this.key, parse(item));
    if (this.depth === 1) this.key = '';
  }
}

/** The offset of the closing quote; or, where the string goes on in the next piece, an offset in that. */
function endOfString(text: string, from: number): number {
  let at = from;
  for (let character; at < text.length && (character = text.charCodeAt(at)) !== QUOTE; at++)
    if (character === BACKSLASH) at++;
  return at;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`its JSON is corrupt (${messageOf(error).slice(0, 100)})`, { cause: error });
  }
}
