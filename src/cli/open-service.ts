import type { Config, DatabaseLocation } from '../config.js';
import { loadTranslator, type Translator } from '../i18n/translator.js';
import { GameService } from '../service/game-service.js';
import { Coach } from '../solver/coach/coach.js';
import { databaseFailure, openDatabase } from '../storage/open.js';
import { loadHostsLexicon } from '../words/host-lists.js';
import { Lexicons } from '../words/lexicon.js';
import { chooseAtRandom } from '../words/pick.js';

export interface OpenService {
  service: GameService;
  coach: Coach;
  translator: Translator;
  close: () => Promise<void>;
}

interface Surroundings {
  warn: (message: string) => void;
  /** Hears of each step of an upgrade of the database. */
  progress: (message: string) => void;
  clock: () => number;
}

/** The parts that the bot and the terminal chat have in common. */
export async function openService(
  { wordFiles, timeZone }: Config,
  location: DatabaseLocation,
  { warn, progress, clock }: Surroundings,
): Promise<OpenService> {
  const lexicons = new Lexicons(loadHostsLexicon(wordFiles, warn));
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
