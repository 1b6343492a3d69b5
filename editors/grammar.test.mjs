// Runs the grammar in the tokenizer that VS Code uses.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import test from "node:test";

const require = createRequire(import.meta.url);
const textmate = require("vscode-textmate");
const oniguruma = require("vscode-oniguruma");
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
const [{ scopeName, path }] = JSON.parse(read("package.json")).contributes.grammars;
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(read(path), path),
});
const grammar = await registry.loadGrammar(scopeName);

/** The innermost scope of the first place where `line` has `part`, which must be one token. */
function scopeOf(line, part) {
  const start = line.indexOf(part);
  const token = grammar.tokenizeLine(line, textmate.INITIAL).tokens.find((each) => each.endIndex > start);
  assert.ok(start >= 0 && token.endIndex >= start + part.length, `\`${part}\` is not one token of: ${line}`);
  return token.scopes.at(-1).replace(/\.isa$/, "");
}

const samples = {
  "format Binary : 32 {": { format: "storage.type", Binary: "entity.name.type", 32: "constant.numeric" },
  "enum Op extends Operands {": { enum: "storage.type", extends: "keyword.other" },
  "  0-6  op  Source  /// The \"first\".": { op: "source", Source: "entity.name.type", "/// The \"first\".": "comment.line.documentation" },
  "  8-9  unknown  // Why?": { unknown: "storage.modifier", "// Why?": "comment.line.double-slash" },
  "  26-31 => name | format": { "=>": "keyword.operator.arrow", name: "source", format: "source" },
  "  also 0b1x0 => add/imm | Binary": { also: "keyword.control", "0b1x0": "constant.numeric", "add/imm": "entity.name.function" },
  "  0 => 2d; 1 => 16": { "2d": "entity.name.function", 16: "constant.numeric" },
  "  op | cdst => name | text": { op: "source" },
  "  op left Alu \"left.{}\"": { op: "keyword.other", "left.": "string.quoted.double" },
  "  @old,new else text \"// {dst:#x} {{\"": {
    "@old,new": "entity.other.attribute-name.revision",
    else: "keyword.control",
    text: "keyword.other",
    "// ": "string.quoted.double",
    dst: "meta.embedded.hole",
    ":#x": "storage.type.format",
    "{{": "constant.character.escape",
  },
  "  target label(2) = end + 2": { label: "support.function", end: "constant.language", "+": "keyword.operator" },
  "test 0x21 at 0x20 = \"nop\"": { test: "keyword.other", at: "keyword.other" },
  "//! # Title": { "//! # Title": "markup.heading" },
};

test("samples get their scopes", () => {
  for (const [line, scopes] of Object.entries(samples)) {
    for (const [part, scope] of Object.entries(scopes)) {
      assert.equal(scopeOf(line, part), scope, `\`${part}\` in: ${line}`);
    }
  }
});

test("no string or hole of a bundled description runs past its line", () => {
  const files = readdirSync(new URL("../isa", import.meta.url), { recursive: true }).filter((file) => file.endsWith(".isa"));
  assert.ok(files.length > 0);
  for (const file of files) {
    for (const line of read(`../isa/${file}`).split("\n")) {
      const last = grammar.tokenizeLine(`${line} // end`, textmate.INITIAL).tokens.at(-1);
      assert.match(last.scopes[1], /^comment/, `${file}: ${line}`);
    }
  }
});
