// Describing the commands to Discord reads every language's catalogue, which is slow. So the build does it once.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { COMMANDS, GROUPS } from '../../commands/index.js';
import { describeCommands } from '../discord/registration.js';
import { loadTranslator, TRANSLATIONS } from '../i18n/translator.js';
import { LANGUAGES } from '../words/pack.js';

interface Built {
  languages: string;
  definitions: object[];
}

const FILE = new URL('command-definitions.json', import.meta.url);
/** A host can add a language to an installed package, which is not built again. */
const languages = JSON.stringify([TRANSLATIONS, LANGUAGES]);

const describe = (): object[] => describeCommands({ groups: GROUPS, commands: COMMANDS, translator: loadTranslator() });

export function buildCommandDefinitions(): void {
  writeFileSync(FILE, JSON.stringify({ languages, definitions: describe() } satisfies Built));
}

/** A run from source has no built file. */
export function loadCommandDefinitions(): object[] {
  const built = existsSync(FILE) ? (JSON.parse(readFileSync(FILE, 'utf8')) as Built) : null;
  return built?.languages === languages ? built.definitions : describe();
}
