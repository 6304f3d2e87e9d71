// Writes src/i18n/messages.ts from locales/en.ftl, so that the compiler checks each message's parameters.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';

const SOURCE = 'locales/en.ftl';
const TARGET = 'src/i18n/messages.ts';
const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const TEXT = 'string | number';
const FUNCTION_TAKES = { NUMBER: 'number', DATETIME: 'Date' };

/** A selector is a number if it picks by plural or by value, and otherwise one of its keys, unless `other` is one. */
function selectorType(variants) {
  const keys = variants.map(({ key }) => key.name);
  if (keys.every((name) => name === undefined || PLURALS.includes(name))) return 'number';
  return keys.includes('other') ? 'string' : keys.map((name) => `'${name}'`).join(' | ');
}

/** Collects the variables of a pattern, and of the messages that it refers to. */
class Variables extends Visitor {
  types = new Map();

  constructor(messages) {
    super();
    this.messages = messages;
  }

  visitVariableReference({ id }) {
    if (!this.types.has(id.name)) this.types.set(id.name, TEXT);
  }

  visitFunctionReference(node) {
    this.types.set(node.arguments.positional[0].id.name, FUNCTION_TAKES[node.id.name]);
  }

  visitSelectExpression(node) {
    if (node.selector.type === 'VariableReference') this.types.set(node.selector.id.name, selectorType(node.variants));
    this.genericVisit(node);
  }

  visitMessageReference({ id }) {
    if (!this.messages.has(id.name)) throw new Error(`A catalogue refers to ${id.name}, which it does not have.`);
    this.visit(this.messages.get(id.name).value);
  }
}

function readMessages(path) {
  const { body } = parse(readFileSync(path, 'utf8'), {});
  // Fluent itself would drop a broken message without a word.
  const junk = body.find(({ type }) => type === 'Junk');
  if (junk) throw new Error(`${path}: ${junk.annotations[0].message}, in: ${junk.content}`);

  return new Map(body.filter(({ type }) => type === 'Message').map((entry) => [entry.id.name, entry]));
}

function variablesOf(messages, id) {
  const variables = new Variables(messages);
  if (messages.has(id)) variables.visit(messages.get(id).value);
  return variables.types;
}

export function messageTypes() {
  const english = readMessages(SOURCE);
  const catalogues = readdirSync('locales').flatMap((name) =>
    name.endsWith('.ftl') ? readMessages(`locales/${name}`) : [],
  );
  const lines = [...english.keys()].map((id) => {
    // Another language may need a plural where English does not.
    const isCounted = (name) => catalogues.some((messages) => variablesOf(messages, id).get(name) === 'number');
    const fields = [...variablesOf(english, id)].map(([name, type]) => `${name}: ${isCounted(name) ? 'number' : type}`);
    return `  '${id}': [${fields.length > 0 ? `{ ${fields.join('; ')} }` : ''}];\n`;
  });
  const header = `// Generated from ${SOURCE} by the build.\n\n/** Each message's parameters. */\n`;
  return `${header}export interface Messages {\n${lines.join('')}}\n`;
}

export function writeMessageTypes() {
  const types = messageTypes();
  // A needless write would set off whatever watches the sources.
  if (!existsSync(TARGET) || readFileSync(TARGET, 'utf8') !== types) writeFileSync(TARGET, types);
}
