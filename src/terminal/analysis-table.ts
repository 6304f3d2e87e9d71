import { split } from '../game/letters.js';
import type { Analysis, TurnAnalysis } from '../solver/analysis.js';

interface Column {
  heading: string;
  align: 'left' | 'right';
  cell: (turn: TurnAnalysis, index: number) => string;
}

const COLUMNS: Column[] = [
  { heading: 'Turn', align: 'right', cell: (_, index) => `${index + 1}` },
  { heading: 'Guess', align: 'left', cell: (turn) => turn.guess },
  { heading: 'Before', align: 'right', cell: (turn) => `${turn.before}` },
  { heading: 'After', align: 'right', cell: (turn) => `${turn.after}` },
  { heading: 'Expected', align: 'right', cell: (turn) => turn.expected.toFixed(3) },
  { heading: 'Best', align: 'left', cell: (turn) => turn.best },
  { heading: 'Expected', align: 'right', cell: (turn) => turn.bestExpected.toFixed(3) },
  { heading: 'Skill', align: 'right', cell: (turn) => `${turn.skill}` },
  { heading: 'Luck', align: 'right', cell: (turn) => `${turn.luck}` },
  { heading: 'Basis', align: 'left', cell: (turn) => (turn.proven ? 'proven' : 'estimated') },
  { heading: 'Words left', align: 'left', cell: (turn) => turn.remaining.join(' ') },
];

function layOut({ heading, align, cell }: Column, turns: TurnAnalysis[]): string[] {
  const cells = [heading, ...turns.map(cell)];
  const width = Math.max(...cells.map((text) => split(text).length));
  return cells.map((text) => {
    const padding = ' '.repeat(width - split(text).length);
    return align === 'left' ? text + padding : padding + text;
  });
}

/** A game's analysis for a terminal: a line of headings, then a line a turn. */
export function analysisTable({ turns }: Analysis): string {
  const columns = COLUMNS.map((column) => layOut(column, turns));
  const line = (row: number): string => columns.map((cells) => cells[row]).join('  ');
  return Array.from({ length: turns.length + 1 }, (_, row) => line(row).trimEnd()).join('\n');
}
