import { JSONParser, TokenType } from '@streamparser/json';
import type { ChatMessage } from '../history/formats/message.js';
import type { Member } from '../history/formats/player.js';
import type { Entry } from './entry.js';
import { isId, parseTimestamp } from './exporter-fields.js';
import { MAX_RECORD_LENGTH } from './limits.js';
import { FileProblem } from './problem.js';
import { piecesOf, type TextFile } from './text-file.js';

/** The server that an export of direct messages names. */
const NO_SERVER = '0';
/** An export nests eight deep. The parser's time grows with the square of the depth. */
const DEEPEST = 64;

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

function limitDepth(parser: JSONParser): void {
  let depth = 0;
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth += 1;
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth -= 1;
    if (depth > DEEPEST) throw new RangeError(`The JSON nests more than ${DEEPEST} deep.`);
  };
}

/** Reads DiscordChatExporter's JSON, holding only the messages of one piece of text at a time. */
export async function* readExporterJson(file: TextFile): AsyncGenerator<Entry> {
  const parser = new JSONParser({ paths: ['$.guild', '$.messages.*'], keepStack: false });
  const parsed: { isGuild: boolean; value: unknown }[] = [];
  const faults: Error[] = [];
  parser.onValue = ({ value, stack }) => parsed.push({ isGuild: stack.length === 1, value });
  parser.onError = (error) => faults.push(error);
  limitDepth(parser);

  let messageNumber = 1;
  let hasGuild = false;
  let recordLength = 0;
  for await (const piece of piecesOf(file)) {
    parser.write(piece);
    recordLength = parsed.length > 0 ? 0 : recordLength + piece.length;

    for (const { isGuild, value } of parsed.splice(0)) {
      if (isGuild) {
        const { id } = fieldsOf(value);
        if (isId(id) && id !== NO_SERVER && !hasGuild && messageNumber === 1) yield { type: 'server', serverId: id };
        hasGuild = true;
        continue;
      }
      const message = toMessage(value);
      if ('badField' in message) {
        throw new FileProblem(file.name, { code: 'bad-field', field: message.badField, messageNumber });
      }
      yield { type: 'message', message };
      messageNumber += 1;
    }

    if (faults.length > 0) throw new FileProblem(file.name, { code: 'damaged', messageNumber }, { cause: faults[0] });
    if (recordLength > MAX_RECORD_LENGTH) throw new FileProblem(file.name, { code: 'record-too-large', messageNumber });
  }

  if (!parser.isEnded) parser.end();
  if (faults.length > 0) throw new FileProblem(file.name, { code: 'cut-short', messageNumber }, { cause: faults[0] });
  if (!hasGuild && messageNumber === 1) throw new FileProblem(file.name, { code: 'wrong-format', found: 'json' });
}
