import { DiscordAPIError, type REST } from '@discordjs/rest';
import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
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
import { withRetries } from './rest.js';

interface CommandSet {
  translator: Translator;
  groups: readonly CommandGroup[];
  commands: readonly Command[];
}

const POSTABLE = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildVoice,
  ChannelType.GuildStageVoice,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];
const PAUSES_MS = [500, 2000, 8000, 30_000, 120_000];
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
        choices: spec.choices?.map((value) => ({
          value,
          ...localized('name', translator, (t) => describeChoice(t, value, spec)),
        })),
        autocomplete: spec.suggest && true,
      };
    case 'integer':
      return { type: OptionType.Integer, min_value: spec.range?.[0], max_value: spec.range?.[1] };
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

/** Replaces the bot's commands, everywhere or in one server. Discord's refusal is a Failure; an outage is not. */
export async function registerCommands(
  rest: REST,
  definitions: readonly object[],
  { id: applicationId, userInstalls }: Application,
  guildId: string | undefined,
): Promise<void> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const ours = definitions.map((command) => (guildId ? command : { ...command, ...reachOf(userInstalls) }));
  const put = (body: object[]): Promise<unknown> => withRetries(PAUSES_MS, () => rest.put(route, { body }));
  try {
    await put(ours).catch(async (error: unknown) => {
      if (codeOf(error) !== ENTRY_POINT_MISSING) throw error;
      // An app with Activities switched on has a command of Discord's own, which must stay.
      const existing = (await rest.get(route)) as APIApplicationCommand[];
      await put([...ours, ...existing.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint)]);
    });
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    if (
      guildId &&
      (error.code === RESTJSONErrorCodes.MissingAccess || error.code === RESTJSONErrorCodes.UnknownGuild)
    ) {
      throw new Failure(
        `The bot is not in the server of DISCORD_GUILD_ID. Invite it first: ${inviteLink(applicationId)}`,
        { cause: error },
      );
    }
    throw new Failure(`Discord refused to register the commands: ${error.message}.`, { cause: error });
  }
}
