import { createInterface } from 'node:readline';

export interface Prompter {
  /** The next line, or null at the end of input. */
  ask(prompt: string): Promise<string | null>;
  close(): void;
}

/** Reads lines from a terminal or a pipe. */
export function openPrompter(): Prompter {
  const terminal = process.stdin.isTTY && process.stdout.isTTY;
  const reader = createInterface({ input: process.stdin, output: process.stdout, terminal, crlfDelay: Infinity });
  // Unlike question(), the iterator keeps the lines that a pipe delivers before they are asked for.
  const lines = reader[Symbol.asyncIterator]();
  let closed = false;
  reader.on('close', () => (closed = true)).on('SIGINT', () => reader.close());

  return {
    async ask(prompt) {
      if (closed) process.stdout.write(prompt);
      else {
        reader.setPrompt(prompt);
        reader.prompt();
      }
      const line = await lines.next();
      // A pipe does not echo, so this completes the prompt's line as a terminal would have.
      if (prompt && (line.done || !process.stdin.isTTY)) process.stdout.write(`${line.done ? '' : line.value}\n`);
      return line.done ? null : line.value;
    },
    close: () => reader.close(),
  };
}
