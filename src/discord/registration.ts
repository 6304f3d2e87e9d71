import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, RateLimitError, type REST } from '@discordjs/rest';
import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits as Bits,
  RESTJSONErrorCodes,
  Routes,
  type APIApplicationCommand,
} from 'discord-api-types/v10';
import type { Translator } from '../i18n/translator.js';
import { describeChoice, describeCommand, type Command, type CommandGroup } from '../interaction/command.js';
import type { OptionSpec } from '../interaction/options.js';
import { codeOf, Failure } from '../support/failure.js';
import { inviteLink, type Application } from './application.js';
import { POSTABLE } from './permissions.js';

interface CommandSet {
  translator: Translator;
  groups: readonly CommandGroup[];
  commands: readonly Command[];
}

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 120_000;
const ENTRY_POINT_MISSING = 50240;

/** A field in English, and beside it in each of Discord's locales that has a catalogue. */
function localized(field: 'name' | 'description', english: Translator, write: (t: Translator) => string): object {
  const others = Object.values(Locale).filter((locale) => english.in(locale).language !== english.language);
  const translations = others.map((locale) => [locale, write(english.in(locale))] as const);
  return { [field]: write(english), [`${field}_localizations`]: Object.fromEntries(translations) };
}

function described({ translator }: CommandSet, path: string, option?: string): object {
  return localized('description', translator, (t) => describeCommand(t, path, option));
}

function typeFields({ translator }: CommandSet, spec: OptionSpec): object {
  switch (spec.type) {
    case 'string':
      return {
        type: OptionType.String,
        choices: (spec.suggest ? undefined : spec.choices)?.map((value) => ({
          value,
          ...localized('name', translator, (t) => describeChoice(t, value, spec)),
        })),
        autocomplete: spec.suggest && true,
      };
    case 'integer':
      return {
        type: OptionType.Integer,
        min_value: spec.range?.[0],
        max_value: spec.range?.[1],
        choices: spec.choices?.map((value) => ({ name: String(value), value })),
      };
    case 'boolean':
      return { type: OptionType.Boolean };
    case 'member':
      return { type: OptionType.User };
    case 'role':
      return { type: OptionType.Role };
    case 'file':
      return { type: OptionType.Attachment };
    case 'channel':
      return { type: OptionType.Channel, channel_types: POSTABLE };
  }
}

const parentOf = (path: string): string => path.split(' ').slice(0, -1).join(' ');
const nameOf = (path: string): string => path.slice(path.lastIndexOf(' ') + 1);

function childrenOf(parent: string, set: CommandSet): object[] {
  const subcommands = set.commands
    .filter(({ path }) => parentOf(path) === parent)
    .map(({ path, options }) => ({
      type: OptionType.Subcommand,
      name: nameOf(path),
      ...described(set, path),
      options: Object.entries(options).map(([name, spec]) => ({
        name,
        ...described(set, path, name),
        required: spec.required,
        ...typeFields(set, spec),
      })),
    }));
  const groups = set.groups
    .filter(({ path }) => parentOf(path) === parent)
    .map(({ path }) => ({
      type: OptionType.SubcommandGroup,
      name: nameOf(path),
      ...described(set, path),
      options: childrenOf(path, set),
    }));
  return [...subcommands, ...groups];
}

/** Where global commands are offered. Discord refuses a kind of install that the application has not switched on. */
function reachOf(userInstalls: boolean): object {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return userInstalls
    ? { contexts: [Guild, BotDM, PrivateChannel], integration_types: [GuildInstall, UserInstall] }
    : { contexts: [Guild, BotDM], integration_types: [GuildInstall] };
}

/** The commands as Discord's JSON, in every language. */
export function describeCommands(set: CommandSet): object[] {
  const slashCommands = set.groups
    .filter(({ path }) => parentOf(path) === '')
    .map(({ path, forManagers }) => ({
      type: ApplicationCommandType.ChatInput,
      name: path,
      ...described(set, path),
      options: childrenOf(path, set),
      default_member_permissions: forManagers ? Bits.ManageGuild.toString() : null,
    }));
  const messageCommands = set.commands.flatMap(({ onMessage }) =>
    onMessage ? { type: ApplicationCommandType.Message, name: onMessage.name } : [],
  );
  return [...slashCommands, ...messageCommands];
}

async function replaceCommands(rest: REST, route: `/${string}`, ours: object[]): Promise<unknown> {
  try {
    return await rest.put(route, { body: ours });
  } catch (error) {
    if (codeOf(error) !== ENTRY_POINT_MISSING) throw error;
    // An app with Activities switched on has a command of Discord's own, which must stay.
    const existing = (await rest.get(route)) as APIApplicationCommand[];
    const entryPoints = existing.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    return rest.put(route, { body: [...ours, ...entryPoints] });
  }
}

function toFailure(error: DiscordAPIError, applicationId: string, guildId: string | undefined): Failure {
  const isAbsent = error.code === RESTJSONErrorCodes.MissingAccess || error.code === RESTJSONErrorCodes.UnknownGuild;
  const message =
    guildId && isAbsent
      ? `The bot is not in the server of DISCORD_GUILD_ID. Invite it first: ${inviteLink(applicationId)}`
      : `Discord refused to register the commands: ${error.message}.`;
  return new Failure(message, { cause: error });
}

interface Registering {
  guildId: string | undefined;
  signal: AbortSignal;
  /** Hears of each try that an outage or a rate limit has foiled. */
  postponed: (error: unknown, pauseMs: number) => void;
}

/**
 * Replaces the bot's commands, everywhere or in one server, and tries until that is done. Resolves to their IDs by
 * name, or to null if the signal comes first. Discord's refusal is a Failure.
 */
export async function registerCommands(
  rest: REST,
  definitions: readonly object[],
  { id: applicationId, userInstalls }: Application,
  { guildId, signal, postponed }: Registering,
): Promise<Map<string, string> | null> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const ours = definitions.map((command) => (guildId ? command : { ...command, ...reachOf(userInstalls) }));
  for (let backOff = FIRST_PAUSE_MS; !signal.aborted; backOff = Math.min(4 * backOff, LONGEST_PAUSE_MS)) {
    try {
      const registered = (await replaceCommands(rest, route, ours)) as APIApplicationCommand[];
      return new Map(registered.map(({ name, id }) => [name, id]));
    } catch (error) {
      // A firewall's refusal has no code, and Discord gives a 401 in passing during an outage.
      if (error instanceof DiscordAPIError && typeof error.code === 'number' && error.status !== 401)
        throw toFailure(error, applicationId, guildId);
      const pauseMs = error instanceof RateLimitError ? error.retryAfter : backOff;
      postponed(error, pauseMs);
      await sleep(pauseMs, null, { signal }).catch(() => undefined);
    }
  }
  return null;
}
