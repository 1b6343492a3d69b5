//! The loop that talks to the editor.
//!
//! There is one thread. It takes every message that waits before it compiles, and looks again after each revision,
//! so that fast typing costs no compile for each key.

use std::time::Duration;

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response, ResponseError};
use lsp_types::notification::{self, Notification as _};
use lsp_types::request::{self, Request as _};
use serde_json::{Value, json};

use crate::convert;
use crate::messages::Published;
use crate::requests::{self, Answer};
use crate::workspace::Workspace;

/// Why the server stopped before it was asked to.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// Time for the thread that reads the input to hand over a message that has already arrived.
const PAUSE: Duration = Duration::from_micros(200);

/// Serves an editor on standard input and output.
pub fn serve_stdio() -> Result<(), Error> {
    let (connection, threads) = Connection::stdio();
    let outcome = serve(&connection);
    // After a breach of the protocol, the reading thread may never end. One that has ended knows the cause best.
    if outcome.is_ok() || connection.receiver.recv_timeout(PAUSE).is_err_and(|error| error.is_disconnected()) {
        drop(connection);
        threads.join()?;
    }
    outcome
}

/// Serves the editor at the other end of `connection`, until it says `shutdown` and `exit`.
pub fn serve(connection: &Connection) -> Result<(), Error> {
    let mut server = Server { connection, workspace: Workspace::default(), published: Published::default() };
    server.initialize()?;
    let (mut is_stale, mut has_work) = (false, false);
    loop {
        let message = match has_work {
            true => connection.receiver.recv_timeout(PAUSE).ok(),
            false => Some(connection.receiver.recv().map_err(|_| "it was closed before `shutdown`")?),
        };
        match message {
            Some(Message::Request(request)) if connection.handle_shutdown(&request)? => return Ok(()),
            Some(Message::Request(request)) => {
                server.respond(request)?;
                (is_stale, has_work) = (server.workspace.needs_search, true);
            }
            Some(Message::Notification(notification)) if notification.method == notification::Exit::METHOD => {
                return Err("`exit` came before `shutdown`".into());
            }
            Some(Message::Notification(notification)) => {
                is_stale |= server.note(notification).is_some();
                has_work |= is_stale;
            }
            Some(Message::Response(_)) => {}
            None => {
                if std::mem::take(&mut is_stale) {
                    server.workspace.refresh();
                }
                has_work = server.workspace.compile_next();
                server.publish()?;
            }
        }
    }
}

struct Server<'a> {
    connection: &'a Connection,
    workspace: Workspace,
    published: Published,
}

impl Server<'_> {
    fn send(&self, message: impl Into<Message>) -> Result<(), Error> {
        self.connection.sender.send(message.into()).map_err(|_| "it no longer reads".into())
    }

    fn initialize(&mut self) -> Result<(), Error> {
        // Only a few of the parameters matter, and no oddity in the others is a reason to stop.
        let (id, params) = self.connection.initialize_start()?;
        let folders = params["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        let folders = folders.chain([&params["rootUri"]]).filter_map(|uri| convert::path(&uri.as_str()?.parse().ok()?));
        self.workspace.folders = folders.collect();
        self.workspace.folders.dedup();
        let capabilities = json!({
            "textDocumentSync": { "openClose": true, "change": lsp_types::TextDocumentSyncKind::FULL, "save": true },
            "codeActionProvider": { "codeActionKinds": ["quickfix"] },
            "completionProvider": { "triggerCharacters": [".", "@"] },
            "definitionProvider": true,
            "documentFormattingProvider": true,
            "documentSymbolProvider": true,
            "hoverProvider": true,
            "referencesProvider": true,
            "renameProvider": { "prepareProvider": true },
        });
        let about = json!({ "name": "isa", "version": env!("CARGO_PKG_VERSION") });
        Ok(self.connection.initialize_finish(id, json!({ "capabilities": capabilities, "serverInfo": about }))?)
    }

    /// Heeds a notification; nothing if it is malformed, or changes no text.
    fn note(&mut self, Notification { method, params }: Notification) -> Option<()> {
        fn read<N: notification::Notification>(params: Value) -> Option<N::Params> {
            serde_json::from_value(params).ok()
        }
        use notification::{DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument};
        let documents = &mut self.workspace.documents;
        match &*method {
            DidChangeTextDocument::METHOD => {
                let mut params = read::<DidChangeTextDocument>(params)?;
                let text = params.content_changes.pop()?.text;
                documents.change(&params.text_document.uri, params.text_document.version, text);
                return Some(());
            }
            DidOpenTextDocument::METHOD => documents.open(read::<DidOpenTextDocument>(params)?.text_document),
            DidCloseTextDocument::METHOD => documents.close(&read::<DidCloseTextDocument>(params)?.text_document.uri),
            notification::DidSaveTextDocument::METHOD | notification::DidChangeWatchedFiles::METHOD => {}
            _ => return None,
        }
        self.workspace.needs_search = true;
        Some(())
    }

    fn respond(&mut self, Request { id, method, params }: Request) -> Result<(), Error> {
        // Not every editor reports changes on disk, and an answer from an old text could ruin a file.
        self.workspace.refresh();
        let response_result = match &*method {
            request::CodeActionRequest::METHOD => self.run::<request::CodeActionRequest>(params, requests::fixes),
            request::Completion::METHOD => self.run::<request::Completion>(params, requests::completion),
            request::DocumentSymbolRequest::METHOD => {
                self.run::<request::DocumentSymbolRequest>(params, requests::outline)
            }
            request::Formatting::METHOD => self.run::<request::Formatting>(params, requests::formatting),
            request::GotoDefinition::METHOD => self.run::<request::GotoDefinition>(params, requests::definition),
            request::HoverRequest::METHOD => self.run::<request::HoverRequest>(params, requests::hover),
            request::PrepareRenameRequest::METHOD => {
                self.run::<request::PrepareRenameRequest>(params, requests::prepare_rename)
            }
            request::References::METHOD => self.run::<request::References>(params, requests::references),
            request::Rename::METHOD => self.run::<request::Rename>(params, requests::rename),
            _ => Err(refusal(ErrorCode::MethodNotFound, format!("there is no request `{method}`"))),
        };
        if !self.workspace.needs_search {
            self.publish()?;
        }
        self.send(Response { id, response_result })
    }

    fn run<R: request::Request>(
        &mut self,
        params: Value,
        handler: fn(&mut Workspace, R::Params) -> Answer<R::Result>,
    ) -> Result<Value, ResponseError> {
        let params =
            serde_json::from_value(params).map_err(|error| refusal(ErrorCode::InvalidParams, error.to_string()))?;
        let result = handler(&mut self.workspace, params).map_err(|cause| refusal(ErrorCode::RequestFailed, cause))?;
        Ok(json!(result))
    }

    fn publish(&mut self) -> Result<(), Error> {
        let notification = |params| Notification::new(notification::PublishDiagnostics::METHOD.to_owned(), params);
        self.published.update(&self.workspace).into_iter().try_for_each(|params| self.send(notification(params)))
    }
}

fn refusal(code: ErrorCode, message: String) -> ResponseError {
    ResponseError { code: code as i32, message, data: None }
}
