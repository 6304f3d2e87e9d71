import { expectTypeOf, test } from 'vitest';
import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';

test("a handler's options are typed by their specs", () => {
  defineCommand({
    path: 'wordle example',
    options: {
      word: { type: 'string', required: true },
      mode: { type: 'string', choices: ['daily', 'practice'] },
      length: { type: 'integer', range: [4, 8] },
      hard: { type: 'boolean', required: true },
      member: { type: 'member' },
    },
    requires: 'anyone',
    answers: 'private',
    run(_context, options) {
      expectTypeOf(options).toEqualTypeOf<{
        readonly word: string;
        readonly mode: 'daily' | 'practice' | undefined;
        readonly length: number | undefined;
        readonly hard: boolean;
        readonly member: string | undefined;
      }>();
      return privately('apology');
    },
  });
});
