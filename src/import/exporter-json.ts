import type { ChatMessage } from '../history/formats/message.js';
import type { Member } from '../history/formats/player.js';
import type { Entry } from './entry.js';
import { isId, parseTimestamp } from './exporter-fields.js';
import { JsonSplitter } from './json-splitter.js';
import { MAX_RECORD_LENGTH } from './limits.js';
import { FileProblem } from './problem.js';
import { piecesOf, type TextFile } from './text-file.js';

/** The server that an export of direct messages names. */
const NO_SERVER = '0';
const MESSAGES_KEY = /"messages"\s*:\s*$/;

function fieldsOf(value: unknown): Partial<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? value : {};
}

function displayName(user: unknown): string | null {
  const { nickname, name } = fieldsOf(user);
  if (typeof nickname === 'string' && nickname !== '') return nickname;
  return typeof name === 'string' ? name : null;
}

function toMember(user: unknown): Member | null {
  const { id } = fieldsOf(user);
  return isId(id) ? { id, name: displayName(user) ?? '' } : null;
}

function toMessage(value: unknown): ChatMessage | { badField: string } {
  const { author, timestamp, timestampEdited, content, interaction, mentions } = fieldsOf(value);
  const { id, isBot } = fieldsOf(author);
  const postedAt = parseTimestamp(timestamp);
  if (!isId(id)) return { badField: 'author.id' };
  if (postedAt === null) return { badField: 'timestamp' };
  if (typeof content !== 'string') return { badField: 'content' };
  return {
    authorId: id,
    authorName: displayName(author),
    authorIsBot: isBot === true,
    postedAt,
    editedAt: parseTimestamp(timestampEdited),
    text: content,
    componentText: null,
    interactionUser: toMember(fieldsOf(interaction).user),
    mentions: Array.isArray(mentions) ? mentions.flatMap((user) => toMember(user) ?? []) : [],
  };
}

/** Reads DiscordChatExporter's JSON, holding only the messages of one piece of text at a time. */
export async function* readExporterJson(file: TextFile): AsyncGenerator<Entry> {
  const splitter = new JsonSplitter(MESSAGES_KEY);
  let opening = '';
  let messageNumber = 1;
  const problem = (code: 'damaged' | 'cut-short' | 'record-too-large'): FileProblem =>
    new FileProblem(file.name, { code, messageNumber });

  function parse(json: string): unknown {
    try {
      return JSON.parse(json);
    } catch {
      // The syntax error quotes the text around the fault, so it must not travel to a log as the cause.
      throw problem('damaged');
    }
  }

  for await (const piece of piecesOf(file)) {
    for (const { kind, text } of splitter.split(piece)) {
      if (kind === 'broken') throw problem('damaged');
      if (kind === 'opening') {
        opening = text;
        const { id } = fieldsOf(fieldsOf(parse(`${opening}]}`)).guild);
        if (isId(id) && id !== NO_SERVER) yield { type: 'server', serverId: id };
      } else if (text.trim() !== '') {
        const message = toMessage(parse(text));
        if ('badField' in message) {
          throw new FileProblem(file.name, { code: 'bad-field', field: message.badField, messageNumber });
        }
        yield { type: 'message', message };
        messageNumber += 1;
      }
    }
    if (splitter.pending.length > MAX_RECORD_LENGTH) throw problem('record-too-large');
  }

  if (!splitter.isComplete) throw problem('cut-short');
  if (opening === '') throw new FileProblem(file.name, { code: 'wrong-format', found: 'json' });
  // What is left is the document without its messages, and it too must be whole.
  parse(opening + splitter.pending);
}
