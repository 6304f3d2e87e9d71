// Reads the catalogues in locales/. English gives src/i18n/messages.ts, by which the compiler checks each message's
// parameters, and each translation is compared with it. `node scripts/catalogues.js` does both.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';
import { MESSAGE_TYPES } from './freshness.js';

const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const FUNCTION_TAKES = { NUMBER: 'number', DATETIME: 'Date' };

/** A selector is a number if it picks by plural or by value, and otherwise one of its keys, unless `other` is one. */
function selectorType(variants) {
  const keys = variants.map(({ key }) => key.name);
  if (keys.every((name) => name === undefined || PLURALS.includes(name))) return 'number';
  return keys.includes('other') ? 'string' : keys.map((name) => `'${name}'`).join(' | ');
}

/** Collects what a message uses, itself or through the messages that it refers to. */
class Usage extends Visitor {
  /** Each variable's type. */
  variables = new Map();
  /** The named variants, and the commands that the text mentions. No language may change these. */
  keywords = new Set();

  constructor(path, findPattern) {
    super();
    this.findPattern = findPattern;
    this.visit(findPattern(path));
  }

  visitVariableReference({ id }) {
    if (!this.variables.has(id.name)) this.variables.set(id.name, 'string | number');
  }

  visitFunctionReference({ id, arguments: { positional } }) {
    this.variables.set(positional[0].id.name, FUNCTION_TAKES[id.name]);
  }

  visitSelectExpression(node) {
    const { selector, variants } = node;
    if (selector.type === 'VariableReference') this.variables.set(selector.id.name, selectorType(variants));
    for (const { key } of variants) if (key.name && !PLURALS.includes(key.name)) this.keywords.add(`[${key.name}]`);
    this.genericVisit(node);
  }

  visitTextElement({ value }) {
    for (const command of value.match(/`\/wordle[^`]*`/g) ?? []) this.keywords.add(command);
  }

  visitMessageReference({ id, attribute }) {
    this.visit(this.findPattern(attribute ? `${id.name}.${attribute.name}` : id.name));
  }

  toString() {
    return [...[...this.variables.keys()].map((name) => `$${name}`), ...this.keywords].sort().join(' ') || 'nothing';
  }
}

/** A catalogue's patterns, by `id` or `id.attribute`. */
function readPatterns(file) {
  const patterns = new Map();
  for (const entry of parse(readFileSync(file, 'utf8'), { withSpans: false }).body) {
    // Fluent itself would drop a broken message silently.
    if (entry.type === 'Junk') throw new Error(`${file}: ${entry.annotations[0].message}, in: ${entry.content}`);
    if (entry.type !== 'Message') continue;
    if (patterns.has(entry.id.name)) throw new Error(`${file} has ${entry.id.name} twice.`);
    if (entry.value) patterns.set(entry.id.name, entry.value);
    for (const { id, value } of entry.attributes) patterns.set(`${entry.id.name}.${id.name}`, value);
  }
  return patterns;
}

/** Each message's Usage, by language. Throws if a catalogue is broken. */
export function readCatalogues(folder = 'locales') {
  const english = readPatterns(`${folder}/en.ftl`);
  const catalogues = new Map();
  for (const name of readdirSync(folder).filter((name) => name.endsWith('.ftl'))) {
    const patterns = readPatterns(`${folder}/${name}`);
    const findPattern = (path) => {
      const pattern = patterns.get(path) ?? english.get(path);
      if (!pattern) throw new Error(`${folder}/${name} refers to ${path}, which does not exist.`);
      return pattern;
    };
    const usages = [...patterns.keys()].map((path) => [path, new Usage(path, findPattern)]);
    catalogues.set(name.slice(0, -'.ftl'.length), new Map(usages));
  }
  return catalogues;
}

/** A gap is shown to members in English. An error would show them something wrong, or is text that nothing uses. */
export function compareWithEnglish(catalogues) {
  const english = catalogues.get('en');
  const gaps = [];
  const errors = [];
  for (const [language, messages] of catalogues) {
    const missing = [...english.keys()].filter((path) => !messages.has(path));
    if (missing.length > 0) gaps.push(`${language}.ftl falls back to English for: ${missing.join(', ')}`);
    for (const [path, usage] of messages) {
      const wanted = english.get(path);
      if (!wanted) errors.push(`${language}.ftl: ${path} is not in en.ftl.`);
      else if (`${usage}` !== `${wanted}`) errors.push(`${language}.ftl: ${path} uses ${usage}, and not ${wanted}.`);
    }
  }
  return { gaps, errors };
}

export function writeMessageTypes(catalogues = readCatalogues()) {
  const messages = [...catalogues.get('en')].filter(([path]) => !path.includes('.'));
  const lines = messages.map(([id, { variables }]) => {
    // Another language may need a plural where English does not.
    const isCounted = (name) => [...catalogues.values()].some((all) => all.get(id)?.variables.get(name) === 'number');
    const fields = [...variables].map(([name, type]) => `${name}: ${isCounted(name) ? 'number' : type}`);
    return `  '${id}': [${fields.length > 0 ? `{ ${fields.join('; ')} }` : ''}];\n`;
  });
  const header = "// Generated from locales/en.ftl by scripts/catalogues.js.\n\n/** Each message's parameters. */\n";
  const types = `${header}export interface Messages {\n${lines.join('')}}\n`;
  // A needless write would set off whatever watches the sources.
  if (!existsSync(MESSAGE_TYPES) || readFileSync(MESSAGE_TYPES, 'utf8') !== types) writeFileSync(MESSAGE_TYPES, types);
}

if (process.argv[1] === import.meta.filename) {
  const catalogues = readCatalogues();
  writeMessageTypes(catalogues);
  const { gaps, errors } = compareWithEnglish(catalogues);
  for (const gap of gaps) console.log(gap);
  for (const error of errors) console.error(`error: ${error}`);
  if (errors.length > 0) process.exitCode = 1;
}
