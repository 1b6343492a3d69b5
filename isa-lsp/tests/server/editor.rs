//! The client of these tests, which talks to a server on another thread.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::Duration;

use lsp_server::{Connection, Message, Notification, Request};
use serde_json::{Value, json};

/// Only a server that hangs takes so long.
const PATIENCE: Duration = Duration::from_secs(600);

pub struct Editor {
    connection: Connection,
    server: Option<JoinHandle<Result<(), isa_lsp::Error>>>,
    _scratch: tempfile::TempDir,
    pub folder: PathBuf,
    open: BTreeMap<String, String>,
    /// Counts requests and versions.
    count: i32,
    /// The last messages of each URI.
    published: BTreeMap<String, Value>,
}

impl Editor {
    /// Opens a new folder with these files in it. Its name needs escapes in a URI.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let (connection, other_end) = Connection::memory();
        let server = Some(std::thread::spawn(move || isa_lsp::serve(&other_end)));
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().canonicalize().unwrap().join("my cpü");
        let (open, published) = Default::default();
        let mut editor = Self { connection, server, _scratch: scratch, folder, open, count: 0, published };
        files.iter().for_each(|(name, text)| editor.write(name, text));
        editor.request("initialize", json!({ "capabilities": {}, "rootUri": editor.uri("") })).unwrap();
        editor.notify("initialized", json!({}));
        editor
    }

    /// With `text` open as `cpu.isa`, which is not on disk.
    pub fn on(text: &str) -> Self {
        let mut editor = Self::with(&[]);
        editor.set("cpu.isa", text);
        editor
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    pub fn uri(&self, name: &str) -> String {
        if name.contains(':') {
            return name.to_owned();
        }
        let path = self.folder.join(name).to_str().unwrap().to_owned();
        format!("file://{}", path.replace(' ', "%20").replace('ü', "%C3%BC"))
    }

    fn name(&self, uri: &Value) -> String {
        uri.as_str().unwrap().trim_start_matches(&self.uri("")).to_owned()
    }

    pub fn text(&self, name: &str) -> String {
        self.open.get(name).cloned().unwrap_or_else(|| std::fs::read_to_string(self.folder.join(name)).unwrap())
    }

    pub fn notify(&self, method: &str, params: Value) {
        self.connection.sender.send(Notification::new(method.to_owned(), params).into()).unwrap();
    }

    pub fn open(&mut self, name: &str) {
        self.set(name, &self.text(name));
    }

    /// Opens the file or changes it, without saving.
    pub fn set(&mut self, name: &str, text: &str) {
        self.count += 1;
        let document = json!({ "uri": self.uri(name), "languageId": "isa", "version": self.count, "text": text });
        let is_open = self.open.insert(name.to_owned(), text.to_owned()).is_some();
        let method = if is_open { "textDocument/didChange" } else { "textDocument/didOpen" };
        self.notify(method, json!({ "textDocument": document, "contentChanges": [{ "text": text }] }));
    }

    pub fn close(&mut self, name: &str) {
        self.open.remove(name);
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": self.uri(name) } }));
    }

    fn receive(&mut self) -> Message {
        let message = self.connection.receiver.recv_timeout(PATIENCE).expect("the server has stopped");
        if let Message::Notification(Notification { params, .. }) = &message {
            self.published.insert(self.name(&params["uri"]), params["diagnostics"].clone());
        }
        message
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, String> {
        self.count += 1;
        self.connection.sender.send(Request::new(self.count.into(), method.to_owned(), params).into()).unwrap();
        loop {
            if let Message::Response(response) = self.receive() {
                assert_eq!(response.id, self.count.into());
                return response.response_result.map_err(|error| error.message);
            }
        }
    }

    /// A request about the byte `offset` of a file. `more` has its further parameters.
    pub fn ask_at(&mut self, method: &str, name: &str, offset: usize, mut more: Value) -> Result<Value, String> {
        let text = self.text(name);
        let lines: Vec<&str> = text[..offset].split('\n').collect();
        let position = json!({ "line": lines.len() - 1, "character": lines.last().unwrap().encode_utf16().count() });
        more["textDocument"] = json!({ "uri": self.uri(name) });
        more["range"] = json!({ "start": position, "end": position });
        more["position"] = position;
        self.request(&format!("textDocument/{method}"), more)
    }

    /// As [`Self::ask_at`], at the `^` of `place`, which is otherwise a part of the file.
    pub fn ask(&mut self, method: &str, name: &str, place: &str, more: Value) -> Result<Value, String> {
        let start = self.text(name).find(&place.replace('^', "")).unwrap_or_else(|| panic!("no `{place}` in {name}"));
        self.ask_at(method, name, start + place.find('^').unwrap(), more)
    }

    /// Waits for the messages of a file, without asking for anything.
    pub fn next_messages(&mut self, name: &str) -> Value {
        self.published.remove(name);
        while !self.published.contains_key(name) {
            self.receive();
        }
        self.published[name].clone()
    }

    /// The messages of all revisions. A hover makes the server finish them.
    pub fn diagnostics(&mut self, name: &str) -> Vec<Value> {
        self.ask_at("hover", name, 0, json!({})).unwrap();
        self.published.get(name).map_or_else(Vec::new, |list| list.as_array().unwrap().clone())
    }

    /// Each message of a file as the text that it marks, and its first line.
    pub fn messages(&mut self, name: &str) -> Vec<String> {
        let (list, text) = (self.diagnostics(name), self.text(name));
        let headline = |each: &Value| each["message"].as_str().unwrap().lines().next().unwrap().to_owned();
        list.iter().map(|each| format!("{}: {}", &text[bytes(&text, &each["range"])], headline(each))).collect()
    }

    /// Each location as `FILE:LINE`.
    pub fn places(&self, locations: &Value) -> Vec<String> {
        let line = |each: &Value| each["range"]["start"]["line"].as_u64().unwrap() + 1;
        let list = locations.as_array().into_iter().flatten();
        list.map(|each| format!("{}:{}", self.name(&each["uri"]), line(each))).collect()
    }

    pub fn edit(&mut self, name: &str, edits: &Value) {
        let mut text = self.text(name);
        let edits = edits.as_array().unwrap().iter();
        let mut edits: Vec<_> = edits.map(|each| (bytes(&text, &each["range"]), &each["newText"])).collect();
        edits.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
        edits.into_iter().for_each(|(range, new)| text.replace_range(range, new.as_str().unwrap()));
        self.set(name, &text);
    }

    pub fn apply(&mut self, edit: &Value) {
        for (uri, edits) in edit["changes"].as_object().unwrap() {
            self.edit(&self.name(&json!(uri)), edits);
        }
    }

    pub fn rename(&mut self, name: &str, place: &str, new: &str) -> Result<(), String> {
        self.ask("rename", name, place, json!({ "newName": new })).map(|edit| self.apply(&edit))
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.request("shutdown", Value::Null).unwrap();
            self.notify("exit", Value::Null);
            self.server.take().unwrap().join().unwrap().unwrap();
        }
    }
}

fn bytes(text: &str, range: &Value) -> std::ops::Range<usize> {
    let offset = |position: &Value| {
        let [line, units] = ["line", "character"].map(|key| position[key].as_u64().unwrap() as usize);
        let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
        start + String::from_utf16(&text[start..].encode_utf16().take(units).collect::<Vec<_>>()).unwrap().len()
    };
    offset(&range["start"])..offset(&range["end"])
}

/// The name and text of each file of the bundled descriptions.
pub fn bundled() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../isa");
    let paths = walkdir::WalkDir::new(&folder).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let file = |path: PathBuf| {
        (path.strip_prefix(&folder).unwrap().to_str().unwrap().to_owned(), std::fs::read_to_string(&path).unwrap())
    };
    paths.filter(|path| path.extension() == Some("isa".as_ref())).map(file).collect()
}
