import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { bundled } from '../../src/support/bundled.js';

const literalText = (node) =>
  ts.isTemplateExpression(node)
    ? [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('{}')
    : node.text;

/** The string and template literals of one file, with `{}` for each substitution. */
export function literalsOf(path: string, code: string) {
  const found = [];
  const visit = (node) => {
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node))
      found.push({ path, node, text: literalText(node) });
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true));
  return found;
}

/** Those of every source in these folders, less the generated list of messages. */
export function literalsIn(...folders: string[]) {
  return folders
    .flatMap((folder) => readdirSync(bundled(folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => path.endsWith('.ts') && path !== join('src', 'i18n', 'messages.ts'))
    .flatMap((path) => literalsOf(path, readFileSync(bundled(path), 'utf8')));
}
