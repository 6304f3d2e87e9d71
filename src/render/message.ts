import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

/** The longest text that Discord shows as an ordinary message. */
export const MAX_TEXT = 2000;
export const MAX_ALT_TEXT = 1024;

export interface Button {
  /** Carries all that its handler needs. Anyone who sees the message can read it. */
  id: string;
  label: string;
  tone?: 'primary' | 'danger';
}

export interface Menu {
  id: string;
  placeholder: string;
  /** With `several`, any number may be chosen. */
  several?: boolean;
  choices: { value: string; label: string; chosen: boolean }[];
}

export interface Attachment {
  name: string;
  bytes: Buffer;
  altText?: string;
}

export function isPicture({ name }: Attachment): boolean {
  return name.endsWith('.png');
}

/** The file as it is, or compressed if it has to be. Null if it is too large even so. */
export async function fitAttachment(file: Attachment, maxBytes: number): Promise<Attachment | null> {
  if (file.bytes.length <= maxBytes) return file;
  const bytes = await promisify(gzip)(file.bytes);
  return bytes.length <= maxBytes ? { name: `${file.name}.gz`, bytes } : null;
}

/** Something to show, in Discord's Markdown. */
export interface Message {
  text: string;
  buttons?: Button[];
  menus?: Menu[];
  files?: Attachment[];
  /** The members who asked to be notified, or are challenged to a duel. Any other mention is silent. */
  pings?: string[];
}

export interface Form {
  id: string;
  title: string;
  /** Shown above the boxes. */
  text?: string;
  fields: {
    name: string;
    label: string;
    required: boolean;
    maxLength: number;
    secret?: boolean;
    long?: boolean;
    value?: string;
  }[];
}
