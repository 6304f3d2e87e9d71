// Runs the built wordle-bot as its users do, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.js';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = `${PROJECT}dist/src/cli/main.js`;

export function launch(args: string[], { env = {}, cwd = scratchFolder(), command = [process.execPath, MAIN] } = {}) {
  const [program, ...leading] = command;
  const child = spawn(program, [...leading, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const stop = (signal: NodeJS.Signals) => (child.kill(signal), ended);
  onTestFinished(async () => void (await stop('SIGKILL')));
  return { child, output, ended, stop };
}

export function runProgram(args: string[], { input = '', ...options } = {}) {
  const { child, ended } = launch(args, options);
  // A program that refuses its arguments never reads its input.
  child.stdin.on('error', () => {}).end(input);
  return ended;
}
