import { capitals } from '../../game/letters.js';
import { judgeGame, judgeTurn, lossOf, type GameVerdict } from '../../history/verdicts.js';
import type { Messages } from '../../i18n/messages.js';
import type { Translator } from '../../i18n/translator.js';
import type { Analysis } from '../../solver/analysis.js';
import { dotted } from '../markup.js';

interface Outcome {
  won: boolean;
  /** Against an adversary there is no luck to speak of. */
  adversarial?: boolean;
}

type Facts = Omit<Messages['verdict'][0], 'play'>;

function factsOf({ turns }: Analysis, { won, adversarial }: Outcome): Facts {
  return {
    result: won ? 'solved' : 'unsolved',
    guesses: turns.length,
    luck: adversarial ? 'adversary' : judgeGame(turns).fortune,
  };
}

/** Null if no guess after the opener was a choice. */
function playOf({ turns }: Analysis): Messages['verdict'][0]['play'] | null {
  const { play } = judgeGame(turns);
  if (play === 'forced') return null;
  const [opener] = turns.map((turn) => judgeTurn(turn).choice);
  // Skill leaves the opener out, and praise that stands above a poor opener has to say so.
  return (play === 'best' || play === 'strong') && (opener === 'fair' || opener === 'weak') ? `${play}-later` : play;
}

/** One plain sentence that sums a game up. */
export function summary(t: Translator, analysis: Analysis, outcome: Outcome): string {
  if (analysis.turns.length === 0) return t('verdict-no-guess');
  const facts = factsOf(analysis, outcome);
  const play = playOf(analysis);
  return play === null ? t('verdict-luck-only', facts) : t('verdict', { ...facts, play });
}

/** The summary, with what the best word would have saved on the costliest turn that counts for skill. */
export function verdict(t: Translator, analysis: Analysis, outcome: Outcome & { language: string }): string {
  const { turns } = analysis;
  const play = playOf(analysis);
  const [worst] = turns.slice(1).sort((a, b) => lossOf(b) - lossOf(a));
  if (!play || !worst || !['fair', 'weak'].includes(judgeTurn(worst).choice)) return summary(t, analysis, outcome);
  return t('verdict-with-lesson', {
    ...factsOf(analysis, outcome),
    play,
    basis: worst.proven ? 'proven' : 'estimated',
    turn: turns.indexOf(worst) + 1,
    best: capitals(worst.best, outcome.language),
    saving: t.decimal(lossOf(worst), 2),
  });
}

/** A game's two figures. One that it lacks is left out, unless `missing` stands in for it. */
export function skillAndLuck(
  t: Translator,
  figures: Pick<GameVerdict, 'skill' | 'luck'>,
  stress = (text: string): string => text,
  missing: string | null = null,
): string {
  const shown = (figure: number | null): number | string | null => (figure === null ? missing : Math.round(figure));
  const skill = shown(figures.skill);
  const luck = shown(figures.luck);
  const line = dotted(
    skill !== null && t('analysis-game-skill', { skill }),
    luck !== null && t('analysis-game-luck', { luck }),
  );
  return line && stress(line);
}
