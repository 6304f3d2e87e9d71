// Discord's documented limits. Each function returns the ones that a payload breaks.

const failing = (checks: Record<string, boolean>) => Object.keys(checks).filter((name) => !checks[name]);

export const LAYOUT = 1 << 15;

/** Components in reading order, with all that they hold. */
export const flatten = (components = []) =>
  components.flatMap((each) => [each, ...flatten(each.components), ...flatten(each.accessory && [each.accessory])]);

function checkLayout(body, files) {
  const all = flatten(body.components);
  return failing({
    'a layout with no content, embed or file': !body.content && !body.embeds?.length && files.length === 0,
    'at most 40 components': all.length <= 40,
    'at most 4000 characters in a layout': all.map(({ content = '' }) => content).join('').length <= 4000,
    'no empty text': all.every(({ type, content }) => type !== 10 || content),
  });
}

function checkClassic(body, files) {
  return failing({
    'a message needs content': Boolean(body.content || body.embeds?.length || files.length),
    'at most 5 rows': (body.components ?? []).length <= 5,
    'only rows without the flag for layouts': (body.components ?? []).every(({ type }) => type === 1),
  });
}

export function checkMessage(body, files) {
  const rows = flatten(body.components).filter(({ type }) => type === 1);
  const buttons = flatten(body.components).filter(({ custom_id }) => custom_id);
  const broken = failing({
    'content of at most 2000': (body.content ?? '').length <= 2000,
    'embeds of at most 4096': (body.embeds ?? []).every(({ description }) => description.length <= 4096),
    'rows of 1 to 5 buttons': rows.every(({ components }) => components.length >= 1 && components.length <= 5),
    'button IDs of at most 100': buttons.every(
      ({ custom_id, label = '' }) => custom_id.length <= 100 && label.length <= 80,
    ),
    'placeholders of at most 150': buttons.every(({ placeholder = '' }) => placeholder.length <= 150),
    'menus of at most 25 choices': buttons.every(({ options = [] }) => options.length <= 25),
    'menus labelled in at most 100': buttons
      .flatMap(({ options = [] }) => options)
      .every(({ label, description = '' }) => label.length <= 100 && description.length <= 100),
    'unique button IDs': new Set(buttons.map(({ custom_id }) => custom_id)).size === buttons.length,
    'alt text of at most 1024': (body.attachments ?? []).every(({ description = '' }) => description.length <= 1024),
    'a nonce of at most 25': (body.nonce ?? '').length <= 25,
    'at most 100 pings': (body.allowed_mentions?.users ?? []).length <= 100,
    // Discord allows it, but this bot must never leave the choice of whom to ping to the text.
    'mentions switched off': body.allowed_mentions?.parse?.length === 0,
  });
  return [...broken, ...(body.flags & LAYOUT ? checkLayout : checkClassic)(body, files)];
}

export function checkModal({ title, custom_id, components }) {
  return failing({
    'a title of at most 45': title.length <= 45,
    'a modal ID of at most 100': custom_id.length <= 100,
    '1 to 5 boxes': components.length >= 1 && components.length <= 5,
    'boxes within labels of at most 45': components.every(
      ({ type, label }) => type === 10 || (type === 18 && label.length <= 45),
    ),
  });
}

export function checkEmoji(name, png, existing) {
  return failing({
    "an emoji's name of 2 to 32": /^\w{2,32}$/.test(name),
    'a name that no emoji has': existing.every((emoji) => emoji.name !== name),
    'an emoji of 128 pixels and at most 256 KiB': png.readUInt32BE(16) === 128 && png.length <= 256 * 1024,
  });
}

const longest = (node, field) =>
  Math.max(
    0,
    ...[node[field] ?? '', ...Object.values(node[`${field}_localizations`] ?? {})].map((text) => String(text).length),
  );

/** Each field counts by its longest translation. */
const sizeOf = (node) =>
  ['name', 'description', 'value'].reduce((sum, field) => sum + longest(node, field), 0) +
  [...(node.options ?? []), ...(node.choices ?? [])].reduce((sum, child) => sum + sizeOf(child), 0);

export function checkCommand(command) {
  const { type, name, description, options = [], choices = [], autocomplete } = command;
  if (type === 3 && description === undefined) return failing({ 'a menu name of at most 32': name.length <= 32 });
  const required = options.map((option) => Number(Boolean(option.required)));
  const own = failing({
    'a lowercase name of at most 32': /^[a-z_-]{1,32}$/.test(name),
    'a description of 1 to 100': description.length >= 1 && longest(command, 'description') <= 100,
    'at most 25 options and choices': options.length <= 25 && choices.length <= 25,
    'choices named in at most 100': choices.every((choice) => longest(choice, 'name') <= 100),
    'at most 8,000 characters': sizeOf(command) <= 8000,
    'required options first': required.join() === required.toSorted().reverse().join(),
    'choices or autocomplete, not both': !(autocomplete && choices.length > 0),
  });
  return [...own.map((limit) => `${name}: ${limit}`), ...options.flatMap(checkCommand)];
}
