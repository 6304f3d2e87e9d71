import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAIN, PROJECT, runProgram } from '../support/program.js';
import { scratchFile } from '../support/scratch.js';

/** A pipe gets no prompts, so this one passes for a keyboard. */
const command = [process.execPath, '--import', 'data:text/javascript,process.stdin.isTTY = true', MAIN];

const undated = (text) => text.replace(/ · \d{1,2} \p{L}+$/gmu, ' · DATE');

test("the README's transcript is what the chat prints", async () => {
  const [, transcript] = /```text\n(you> [^]*?)```/.exec(readFileSync(`${PROJECT}README.md`, 'utf8'));
  const typed = [...transcript.matchAll(/^\w+> (.*\n)/gm)].map(([, line]) => line);
  const env = { WORDS_FILE: scratchFile('edict') };
  const { stdout, ...end } = await runProgram(['chat'], { command, env, input: typed.join('') });
  expect(end).toEqual({ status: 0, stderr: '' });

  // Leaves out the greeting and the last prompt, and echoes each line as a terminal does.
  const printed = stdout.slice(stdout.indexOf('you> ')).replace(/\n\w+> \n$/, '');
  expect(undated(printed.replace(/\w+> /g, (prompt) => prompt + typed.shift()))).toBe(undated(transcript));
});
