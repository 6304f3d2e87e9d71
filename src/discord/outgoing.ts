import type { RawFile } from '@discordjs/rest';
import {
  ButtonStyle,
  ComponentType,
  TextInputStyle,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord-api-types/v10';
import { MAX_TEXT, type Form, type Menu, type Message } from '../render/message.js';

const MAX_EMBED = 4096;
const TONES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

export interface Payload {
  body: RESTPostAPIChannelMessageJSONBody;
  files: RawFile[];
}

function toSelect({ id, placeholder, several, choices }: Menu): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder,
    min_values: several ? 0 : 1,
    max_values: several ? choices.length : 1,
    options: choices.map(({ value, label, chosen }) => ({ value, label, default: chosen })),
  };
}

/** The one way from a message to Discord's JSON, and so the one place that switches mentions off. */
export function toPayload({ text, buttons = [], menus = [], files = [], pings }: Message): Payload {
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
      components: [...menus.map((menu) => [toSelect(menu)]), ...(row.length > 0 ? [row] : [])].map((components) => ({
        type: ComponentType.ActionRow,
        components,
      })),
      attachments: files.map(({ name, altText }, id) => ({ id, filename: name, description: altText })),
      allowed_mentions: { parse: [], users: pings },
    },
    files: files.map(({ name, bytes }) => ({ name, data: bytes })),
  };
}

export function toModal({ id, title, text, fields }: Form): APIModalInteractionResponseCallbackData {
  const boxes = fields.map(({ name, label, required, maxLength, long, value }) => ({
    type: ComponentType.Label as const,
    label,
    component: {
      type: ComponentType.TextInput as const,
      style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
      custom_id: name,
      required,
      max_length: maxLength,
      value,
    },
  }));
  return {
    custom_id: id,
    title,
    components: text ? [{ type: ComponentType.TextDisplay, content: text }, ...boxes] : boxes,
  };
}
