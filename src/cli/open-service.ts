import type { Config, DatabaseLocation } from '../config.js';
import { loadTranslator, type Translator } from '../i18n/translator.js';
import { GameService } from '../service/game-service.js';
import { Coach } from '../solver/coach/coach.js';
import { databaseFailure, openDatabase } from '../storage/open.js';
import { Lexicons, loadHostsLexicon } from '../words/lexicon.js';
import { chooseAtRandom } from '../words/pick.js';
import { warn } from './exit.js';

export interface OpenService {
  service: GameService;
  coach: Coach;
  translator: Translator;
  close: () => Promise<void>;
}

interface Surroundings {
  warn: (message: string) => void;
  /** Is told of each step while the database is upgraded. */
  progress: (message: string) => void;
  clock: () => number;
}

/** Opens the parts that the bot and the other subcommands have in common. */
export async function openService(
  { wordFiles, timeZone }: Config,
  location: DatabaseLocation,
  { warn, progress, clock }: Surroundings,
): Promise<OpenService> {
  const lexicons = new Lexicons(loadHostsLexicon(wordFiles, warn));
  if (location.dialect === 'sqlite')
    await (await import('../storage/sqlite/upgrade.js')).upgradeInThread(location.path, progress);
  const database = await openDatabase(location, { progress });
  try {
    const service = await GameService.open({
      database,
      lexicons,
      clock,
      choose: chooseAtRandom,
      defaultZone: timeZone,
    });
    const coach = new Coach(wordFiles);
    return {
      service,
      coach,
      translator: loadTranslator(),
      close: async () => {
        await Promise.all([coach.close(), database.close()]);
      },
    };
  } catch (error) {
    await database.close();
    throw databaseFailure(location, error);
  }
}

/** Runs a subcommand's work with the service open, and with warnings and progress going to the terminal. */
export async function withService<T>(config: Config, work: (opened: OpenService) => Promise<T>): Promise<T> {
  const opened = await openService(config, config.database, { warn, progress: warn, clock: () => Date.now() });
  return work(opened).finally(opened.close);
}
