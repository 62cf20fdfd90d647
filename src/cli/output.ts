/** Resolves once the text has left, so that a slow reader holds the writer back and memory stays flat. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(text, (error) => {
      // A failed write is the stream's `error` event to deal with.
      if (!error) resolve();
    });
  });
}

export function printJson(value: unknown): Promise<void> {
  return print(`${JSON.stringify(value)}\n`);
}

/** A reader such as `head` closes the pipe when it has seen enough, which is no fault. */
export function stopQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(0);
    console.error(`breakline: could not write the output: ${error.message}`);
    process.exit(1);
  });
}

/** Rewrites one line of standard error, if that is a terminal. An empty text clears the line. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.write(text);
  process.stderr.clearLine(1);
}
