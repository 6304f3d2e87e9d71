import {
  ButtonStyle,
  ComponentType,
  TextInputStyle,
  type APIModalInteractionResponseCallbackData,
  type RawFile,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import { MAX_TEXT, type Form, type Message } from '../render/message.js';

const MAX_EMBED = 4096;
const TONES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

export interface Payload {
  body: RESTPostAPIChannelMessageJSONBody;
  files: RawFile[];
}

/** The one way from a message to Discord's JSON, and so the one place that switches mentions off. */
export function toPayload({ text, buttons = [], files = [], pings }: Message): Payload {
  const row = buttons.map(({ id, label, tone }) => ({
    type: ComponentType.Button as const,
    style: tone ? TONES[tone] : (ButtonStyle.Secondary as const),
    custom_id: id,
    label,
  }));
  // Twelve guesses in sentences can outgrow a message, and an embed holds twice as much.
  const fits = text.length <= MAX_TEXT;
  return {
    // Empty lists are sent too, since an edit keeps whatever it does not mention.
    body: {
      content: fits ? text : '',
      embeds: fits ? [] : [{ description: text.slice(0, MAX_EMBED) }],
      components: row.length > 0 ? [{ type: ComponentType.ActionRow, components: row }] : [],
      attachments: files.map(({ name, altText }, id) => ({ id, filename: name, description: altText })),
      allowed_mentions: { parse: [], users: pings },
    },
    files: files.map(({ name, bytes }) => ({ name, data: bytes })),
  };
}

export function toModal({ id, title, fields }: Form): APIModalInteractionResponseCallbackData {
  return {
    custom_id: id,
    title,
    components: fields.map(({ name, label, required, maxLength, long }) => ({
      type: ComponentType.Label,
      label,
      component: {
        type: ComponentType.TextInput,
        style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
        custom_id: name,
        required,
        max_length: maxLength,
      },
    })),
  };
}
