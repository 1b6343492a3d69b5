//! Reference pages, as a Markdown parser and an XML parser read them.

mod bundled;
mod content;
mod site;
mod text;
