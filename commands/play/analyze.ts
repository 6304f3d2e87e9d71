import { isPrivate } from '../../src/game/kinds.js';
import type { RulesName } from '../../src/game/rules.js';
import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { asking, privately, publicly } from '../../src/interaction/draft.js';
import { share } from '../../src/interaction/share.js';
import { renderAnalysis, renderRatingShare, renderStory } from '../../src/render/coach/analysis.js';
import { isAdversarial } from '../../src/render/coach/story.js';
import { controlId } from '../../src/render/controls.js';
import type { Button } from '../../src/render/message.js';
import { asScreen, backButton } from '../../src/render/screens/parts.js';
import { claimRatingShare, releaseRatingShare } from '../../src/service/history/ratings.js';
import { findFinishedGame, replayWords, type ReplayOptions } from '../../src/service/play/finished-games.js';
import { SOLO_RULES } from '../../src/service/play/solo.js';
import { LANGUAGE_OPTION } from '../../src/service/server/settings.js';

interface Wanted extends ReplayOptions {
  gameId?: string;
  words?: string;
  inFigures?: boolean;
  /** Whether it was asked for on the screen of stats, and so leads back there. */
  onScreen?: boolean;
}

/** Seven words of eight letters fit, however they are spaced. */
const TYPED_LENGTH = 120;

async function review({ visit, coach, rater, caller, surface }: CommandContext, wanted: Wanted): Promise<Response> {
  const { gameId, words, inFigures, onScreen } = wanted;
  const found = await visit.actAlongside((action) =>
    words === undefined ? findFinishedGame(action, gameId) : replayWords(action, words, wanted),
  );
  if (found.refusal) return found;

  const { game, word: answer, placing, styles } = found;
  const guesses = game.guesses.flatMap(({ word }) => word ?? []);
  const extras = inFigures ? {} : { ownGame: !isAdversarial(game), difficulty: placing !== null };
  const played = { answer, guesses, rules: game.rules, guessLimit: game.guessLimit };
  const coached = await coach.analyze(played, game.alphabet.language, extras);
  if (coached.refusal) return coached;
  const { analysis } = coached;
  if (inFigures) return privately((t) => renderAnalysis(t, game, analysis));

  const isSolo = words === undefined && game.kind === 'solo';
  if (isSolo) await rater.keep({ serverId: caller.serverId, memberId: caller.memberId, id: game.id }, analysis);
  // A typed game is stored nowhere, so its button, which only its player sees, carries the words.
  const typedDetails = game.rules === 'hard' ? 'hard-details' : 'typed-details';
  const details =
    words === undefined
      ? controlId('details', game.id)
      : controlId(typedDetails, game.alphabet.language, ...new Set([...guesses, game.alphabet.tiles(answer)]));
  // A button's analysis is private, since everyone may press it and the channel does not need a copy from each.
  const isOwn = isPrivate(game) || gameId !== undefined || onScreen;
  return (isOwn ? privately : publicly)(async (t) => {
    const style = isOwn ? styles.private : styles.public;
    const buttons: Button[] = [{ id: details, label: t('button-details') }];
    if (isSolo)
      buttons.unshift({ id: controlId('share-rating', game.id), label: t('button-share-rating'), tone: 'primary' });
    const story = { buttons, ...(await renderStory(t, { game, analysis, style, placing }, surface)) };
    return onScreen ? asScreen(story, backButton(t, controlId('stats'))) : story;
  });
}

/** The figures of a typed game, whose button carries its language and then its words. */
function reviewTyped(
  context: CommandContext,
  rules: RulesName,
  [language, ...words]: readonly string[],
): Promise<Response> {
  return review(context, { language, rules, words: words.join(' '), inFigures: true });
}

async function shareRating(context: CommandContext, gameId: string): Promise<Response> {
  const claimed = await context.visit.actAlongside((action) => claimRatingShare(action, gameId));
  if (claimed.refusal) return claimed;
  return share(context, {
    key: `rating:${gameId}`,
    render: (t) => renderRatingShare(t, claimed.game, claimed.rating),
    release: (action) => releaseRatingShare(action, gameId),
  });
}

export const analyze = defineCommand({
  path: 'wordle analyze',
  requires: 'anyone',
  options: { words: { type: 'string' }, language: LANGUAGE_OPTION, rules: { type: 'string', choices: SOLO_RULES } },
  // A slow reply is acknowledged in private, since the game may turn out to be a private one.
  answers: 'private',
  run: review,
  controls: [
    { name: 'analyze', answers: 'private', run: (context, { args: [gameId = ''] }) => review(context, { gameId }) },
    {
      name: 'share-rating',
      requires: 'player',
      answers: 'private',
      run: (context, { args: [gameId = ''] }) => shareRating(context, gameId),
    },
    { name: 'analyze-last', answers: 'update', run: (context) => review(context, { onScreen: true }) },
    {
      name: 'analyze-typed',
      answers: 'form',
      run: () =>
        asking((t) => ({
          id: controlId('analyze-form'),
          title: t('analysis-title'),
          fields: [{ name: 'words', label: t('form-analyze-words'), required: true, maxLength: TYPED_LENGTH }],
        })),
    },
    {
      name: 'analyze-form',
      answers: 'update',
      run: (context, { fields: { words = '' } }) => review(context, { words, onScreen: true }),
    },
    {
      name: 'details',
      answers: 'private',
      run: (context, { args: [gameId = ''] }) => review(context, { gameId, inFigures: true }),
    },
    { name: 'typed-details', answers: 'private', run: (context, { args }) => reviewTyped(context, 'standard', args) },
    { name: 'hard-details', answers: 'private', run: (context, { args }) => reviewTyped(context, 'hard', args) },
  ],
});
