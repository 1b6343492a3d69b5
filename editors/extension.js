// Starts `isa lsp` for VS Code.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @param {import("vscode").ExtensionContext} context */
exports.activate = async (context) => {
  const server = { command: workspace.getConfiguration("isa").get("path", "isa"), args: ["lsp"] };
  const fileEvents = workspace.createFileSystemWatcher("**/*.isa");
  context.subscriptions.push(fileEvents);
  client = new LanguageClient("isa", "isakit", server, {
    documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "isa" })),
    synchronize: { fileEvents },
  });
  await client.start();
};

exports.deactivate = () => client?.stop();
