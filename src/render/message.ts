export interface Button {
  /** Carries all that its handler needs. Anyone who sees the message can read it. */
  id: string;
  label: string;
  tone?: 'primary' | 'danger';
}

export interface Attachment {
  name: string;
  bytes: Buffer;
  altText?: string;
}

/** Something to show, in Discord's Markdown. */
export interface Message {
  text: string;
  buttons?: Button[];
  files?: Attachment[];
  /** The members who asked to be notified. Any other mention is silent. */
  pings?: string[];
}

export interface Form {
  id: string;
  title: string;
  fields: { name: string; label: string; required: boolean; maxLength: number; secret?: boolean }[];
}
