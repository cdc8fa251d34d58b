/** A mistake in how the tool was called or configured. Its message is one line, with the remedy. */
export class UsageError extends Error {}

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
  ELOOP: 'its symbolic links form a loop',
};

export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code : undefined;
}

/** One line. Node's own file errors are reworded, since they repeat an absolute path. */
export function messageOf(error: unknown): string {
  const code = errorCode(error);
  const message = (error as { message?: unknown } | null)?.message;
  const text = typeof message === 'string' && message !== '' ? message : (code ?? String(error));
  return FILE_ERRORS[code ?? ''] ?? text.replace(/\s+/g, ' ');
}
