import { loadConfig, requireToken, type Config } from '../config.js';
import { identify, inviteLink, type Application } from '../discord/application.js';
import { checkEndpoint } from '../discord/http/check-endpoint.js';
import { openBotRest, unreachable } from '../discord/rest.js';
import { hasTiles, listEmojis } from '../discord/tile-installer.js';
import { tryChannel } from '../discord/trial/channel-trial.js';
import { loadTranslator } from '../i18n/translator.js';
import { tilesFor } from '../render/board/letter-tiles.js';
import { wantTileSets } from '../service/tile-sets.js';
import { readFormat } from '../storage/maintenance/read-format.js';
import { describeLocation, openDatabase } from '../storage/open.js';
import { Failure } from '../support/failure.js';
import { Lexicons, loadHostsLexicon, loadLexicon, requireAnswers } from '../words/lexicon.js';
import { GARBLED } from '../words/word-list.js';
import { findMisdirection } from './open-ports.js';

const note = (message: string): void => console.log(`note  ${message}`);

/** Prints what a check finds, or what is wrong and how to mend it. */
async function report(subject: string, check: () => Promise<string> | string): Promise<boolean> {
  try {
    console.log(`ok    ${subject}: ${await check()}`);
    return true;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.log(`FAIL  ${subject}: ${error.message}`);
    return false;
  }
}

function checkWords({ wordFiles }: Config): string {
  requireAnswers(wordFiles);
  try {
    const warnings: string[] = [];
    const lexicon = loadHostsLexicon(wordFiles, (warning) => {
      note(warning);
      warnings.push(warning);
    });
    // Loads the dictionary, which otherwise waits for the first game that uses it.
    lexicon.has('');
    if (warnings.some((warning) => warning.includes(GARBLED))) throw new Failure('A list is not saved as UTF-8.');
    return lexicon.lengths.map((length) => `${lexicon.answers(length).length} of ${length} letters`).join(', ');
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const remedy = 'Mend the file, or unset WORDS_FILE and GUESSES_FILE to use the bundled lists.';
    throw new Failure(`${error.message} ${remedy}`, { cause: error });
  }
}

function describeDatabase({ database }: Config, { version, current }: { version: number; current: boolean }): string {
  if (version === 0) return `${describeLocation(database)} will be set up at the first start`;
  return `${describeLocation(database)} has format ${version}${current ? '' : ', which the next start upgrades'}`;
}

async function checkTiles(config: Config, application: Application, isCurrent: boolean): Promise<string> {
  const nobody = 'nobody has chosen the letters style yet';
  if (!isCurrent) return nobody;
  const lexicons = new Lexicons(loadLexicon(config.wordFiles));
  const database = await openDatabase(config.database);
  const alphabets = await database
    .transaction((tx) => wantTileSets({ tx, lexicons }, []))
    .finally(() => database.close());
  if (alphabets.length === 0) return nobody;
  const rest = openBotRest(config.discord, requireToken(config.discord));
  const emojis = await listEmojis(rest, application.id).catch((error: unknown) => Promise.reject(unreachable(error)));
  const progress = alphabets.map((alphabet) => {
    if (!hasTiles(alphabet)) return `${alphabet.language} has letters that the font lacks`;
    const tiles = tilesFor(alphabet);
    return `${alphabet.language} has ${tiles.filter(({ name }) => emojis.has(name)).length} of ${tiles.length} emojis`;
  });
  return progress.join(', ');
}

function describeApplication({ id, name, readsMessages, installsWithoutBot }: Application): string {
  if (!readsMessages)
    note('Message Content is off in the developer portal. Only /wordle-admin track and typing need it.');
  if (installsWithoutBot)
    note(
      "The portal's install link adds the commands without the bot, so those servers get no recaps. On its Installation page, add the scope bot under Guild Install, or set Install Link to None and share the link below.",
    );
  return `Discord knows it as ${name}${readsMessages ? ', with Message Content on' : ''}. Its invite link is ${inviteLink(id)}`;
}

async function checkEndpointUrl(config: Config, application: Application): Promise<string> {
  const misdirection = findMisdirection(config, application);
  if (misdirection) throw new Failure(misdirection);
  const url = application.endpointUrl ?? '';
  await checkEndpoint(url);
  return `${url} leads to a running bot, which refuses what Discord has not signed`;
}

/** Ctrl-C ends the trial early, but only once its messages have been deleted. */
async function checkChannel(config: Config, application: Application, channelId: string): Promise<boolean> {
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort();
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  const rest = openBotRest(config.discord, requireToken(config.discord));
  const subject = { rest, application, channelId, translator: loadTranslator() };
  let isSound = true;
  await tryChannel(subject, interrupted.signal, ({ verdict, step, text }) => {
    console.log(`${verdict.padEnd(6)}${step}: ${text}`);
    isSound &&= verdict !== 'FAIL';
  });
  process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  if (interrupted.signal.aborted) process.exit(130);
  return isSound;
}

async function checkToken(config: Config): Promise<Application | undefined> {
  let application: Application | undefined;
  await report('Token', async () => {
    application = await identify(openBotRest(config.discord, requireToken(config.discord)));
    return describeApplication(application);
  });
  return application;
}

async function checkDiscord(config: Config, known: Application, channelId: string | undefined): Promise<boolean> {
  const hasEndpoint = config.interactions !== null || known.endpointUrl !== null;
  const isReached = !hasEndpoint || (await report('Endpoint', () => checkEndpointUrl(config, known)));
  return (channelId === undefined || (await checkChannel(config, known, channelId))) && isReached;
}

/** Takes a channel's link too, which is easier to copy on a phone and needs no Developer Mode. */
function parseChannelId(typed: string): string {
  const id = /^(?:<#|https:\/\/[\w.]+\/channels\/\d+\/)?(\d{15,20})(?:>|\/\d*)?$/.exec(typed.trim())?.[1];
  if (!id) throw new Failure("--channel must be a channel's link or ID: right-click the channel and choose Copy Link.");
  return id;
}

export async function doctor(version: string, { channel }: { channel?: string }): Promise<void> {
  const channelId = channel === undefined ? undefined : parseChannelId(channel);
  console.log(`wordle-bot ${version} on Node.js ${process.version}, ${process.platform} ${process.arch}`);
  const problems: Failure[] = [];
  // A bad setting falls back to its default here, so that one run finds everything that is wrong.
  const config = loadConfig(note, (problem) => problems.push(problem));
  for (const { message } of problems) console.log(`FAIL  Settings: ${message}`);
  if (problems.length === 0) console.log(`ok    Settings: days follow ${config.timeZone}`);

  const application = await checkToken(config);
  const isReached = application !== undefined && (await checkDiscord(config, application, channelId));
  let isCurrent = false;
  const hasDatabase = await report('Database', async () => {
    const format = await readFormat(config.database);
    isCurrent = format.current;
    return describeDatabase(config, format);
  });
  const hasWords = await report('Words', () => checkWords(config));
  const hasRest =
    application &&
    hasDatabase &&
    hasWords &&
    (await report('Lettered tiles', () => checkTiles(config, application, isCurrent)));
  if (problems.length > 0 || !isReached || !hasRest) process.exitCode = 1;
}
