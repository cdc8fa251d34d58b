const SAMPLE = 512;
const MOST_STRAY_BYTES = 8;

/** The bytes as UTF-8 with no byte-order mark, or nothing if they are not text. */
export function toUtf8(bytes: Buffer): Buffer | undefined {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return bytes.subarray(3);
  const order = utf16Order(bytes);
  if (order) return Buffer.from(new TextDecoder(order).decode(bytes));
  return isBinary(bytes) ? undefined : bytes;
}

/** A build script or a test may print a stray NUL, so it takes more than that. */
export function isBinary(head: Buffer): boolean {
  const sample = head.subarray(0, SAMPLE);
  return sample.includes(0) && !utf16Order(head) && sample.filter(isControl).length > MOST_STRAY_BYTES;
}

/** Short of white space, and of the escape that begins a colour. */
function isControl(byte: number): boolean {
  return byte < 0x09 || (byte > 0x0d && byte < 0x20 && byte !== 0x1b);
}

/** By the mark or, without one, by the zero byte beside each ASCII character. */
export function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return undefined;
}
