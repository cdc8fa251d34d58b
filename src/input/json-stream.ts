/** Reads a JSON object whose `crates` array may be longer than a string can be. */
import { Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import { LIMITS } from '../limits.js';
import { utf16Order } from '../log/encoding.js';
import { messageOf } from '../util/errors.js';
import { bytesInWords } from '../util/words.js';
import type { Chunks } from './source.js';

export interface JsonVisitor {
  /** The top-level fields to give to `field`. The rest are dropped as they go by. */
  fields: ReadonlySet<string>;
  field(key: string, value: unknown): void;
  crate(value: unknown): void;
}

class Refusal extends Error {}

export async function readJsonStream(chunks: Chunks, visitor: JsonVisitor): Promise<void> {
  const tokenizer = new Tokenizer();
  const parser = new TokenParser({
    paths: ['$.crates.*', ...[...visitor.fields].map((key) => `$.${key}`)],
    keepStack: false,
  });
  let depth = 0;
  let bytesInItem = 0;
  let visitorFault: unknown;
  parser.onValue = ({ key, value, stack }) => {
    try {
      if (stack.length === 1) visitor.field(String(key), value);
      else visitor.crate(value);
    } catch (error) {
      throw (visitorFault = error);
    }
  };
  tokenizer.onToken = (token) => {
    if (token.token === TokenType.LEFT_BRACE || token.token === TokenType.LEFT_BRACKET) depth++;
    else if (token.token === TokenType.RIGHT_BRACE || token.token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > LIMITS.jsonDepth)
      throw new Refusal(`its JSON is nested deeper than the limit of ${LIMITS.jsonDepth}.`);
    if (depth <= 2) bytesInItem = 0;
    parser.write(token);
  };

  for await (const chunk of asUtf8(chunks)) {
    bytesInItem += chunk.length;
    if (bytesInItem > LIMITS.jsonItemBytes) {
      throw new Error(`an item of its JSON is over the limit of ${bytesInWords(LIMITS.jsonItemBytes)}.`);
    }
    try {
      tokenizer.write(chunk);
    } catch (error) {
      if (error instanceof Refusal || error === visitorFault) throw error;
      throw new Error(`its JSON is corrupt (${messageOf(error)})`, { cause: error });
    }
  }
  if (!parser.isEnded) throw new Error('its JSON is cut short');
}

/** PowerShell's `>` writes UTF-16. */
async function* asUtf8(chunks: Chunks): Chunks {
  let decoder: TextDecoder | null | undefined;
  for await (const chunk of chunks) {
    if (decoder === undefined) {
      const order = utf16Order(chunk);
      decoder = order ? new TextDecoder(order) : null;
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}
