//! Finds the description that an argument names: a bundled name or a path, with an optional `@revision`.

use std::convert::Infallible;
use std::path::Path;
use std::str::FromStr;

use isa_dsl::config::Config;
use isa_dsl::diagnostic::nearest;
use isa_dsl::source::Comments;
use isa_dsl::{Code, Description, Diagnostics, Origin};

use crate::error::{Error, Result, warn};

/// The `--isa` option.
#[derive(clap::Args)]
pub struct IsaOption {
    #[arg(long, value_name = "NAME|PATH[@REVISION]", help = format!(
        "The instruction set: the path of a description, or one of {}", bundled_names().join(", ")
    ))]
    isa: Selector,
}

impl IsaOption {
    /// Compiles the description.
    pub fn load(&self) -> Result<Description> {
        self.isa.load()
    }

    /// As [`Selector::inputs`].
    pub fn inputs<'a>(&self, description: &'a Description) -> impl Iterator<Item = &'a Path> {
        self.isa.inputs(description)
    }

    /// As [`Self::load`], but a `test` line that fails is only a warning: someone who is changing a description
    /// needs to read code by it before its tests agree.
    pub fn load_draft(&self) -> Result<Description> {
        const SHOWN: usize = 3;
        let origin = self.isa.origin()?;
        let failures = match self.isa.compile(&origin) {
            Err(Error::Diagnostics(failures)) if failures.codes().all(|code| code == Code::TestFailed) => failures,
            result => return result,
        };
        for failure in failures.list().iter().take(SHOWN) {
            let Some((span, remark)) = failure.labels.first() else { continue };
            let (file, line) = failures.sources().place(*span);
            warn(&format!("{file}:{line}: {}: {remark}", failure.message));
        }
        if failures.list().len() > SHOWN {
            warn(&format!("{} tests do not hold; `isa check` shows them all", failures.list().len()));
        }
        Ok(Description::compile_trusted(&origin, self.isa.revision.as_deref())?)
    }
}

/// An argument that names a description.
#[derive(Clone, Debug)]
pub struct Selector {
    /// The bundled name or the path.
    pub name: String,
    /// What follows the `@`.
    pub revision: Option<String>,
}

impl FromStr for Selector {
    type Err = Infallible;

    fn from_str(argument: &str) -> std::result::Result<Self, Infallible> {
        // A path may have an `@` of its own.
        let split = argument
            .rsplit_once('@')
            .filter(|(_, revision)| !revision.contains(['/', '\\', '.']) && !Path::new(argument).is_file());
        let (name, revision) = split.map_or((argument, None), |(name, revision)| (name, Some(revision.to_owned())));
        Ok(Self { name: name.to_owned(), revision })
    }
}

impl Selector {
    /// Where its text comes from. A bundled name wins over a file of that name, which `./` reaches.
    pub fn origin(&self) -> Result<Origin> {
        let (name, path) = (self.name.as_str(), Path::new(&self.name));
        if name == "-" {
            return Ok(Origin::text("stdin", crate::input::read_text(path, Comments::DESCRIPTION)?));
        }
        if let Some(files) = isakit::sources(name) {
            return Ok(Origin::files(files));
        }
        if path.exists() || name.contains(['/', '\\', '.']) {
            return Ok(Origin::File(path.to_owned()));
        }
        let (names, mut error) = (bundled_names(), Error::usage(format!("no instruction set is called `{name}`")));
        let begun = || names.iter().copied().find(|each| name.len() > 1 && each.starts_with(name));
        if let Some(near) = nearest(name, names.iter().copied()).or_else(begun) {
            error = error.help(format!("did you mean `{near}`?"));
        }
        Err(error.help(format!("give the path of a description, or one of {}", names.join(", "))))
    }

    /// Compiles the revision that is named, or the default. Bundled text was checked before it was bundled.
    pub fn load(&self) -> Result<Description> {
        self.compile(&self.origin()?)
    }

    fn compile(&self, origin: &Origin) -> Result<Description> {
        let revision = self.revision.as_deref();
        match origin {
            Origin::Files(_) => Description::compile_trusted(origin, revision),
            _ => Description::compile(origin, revision),
        }
        .map_err(blame)
    }

    /// The files from which `description` was loaded, with `-` for standard input.
    pub fn inputs<'a>(&self, description: &'a Description) -> impl Iterator<Item = &'a Path> {
        description.files().chain((self.name == "-").then_some(Path::new("-")))
    }

    /// Compiles and checks the revision that is named, or all of them.
    pub fn load_all(&self) -> Result<Vec<Description>> {
        match &self.revision {
            Some(revision) => Ok(vec![Description::compile(&self.origin()?, Some(revision)).map_err(blame)?]),
            None => Ok(Description::compile_all(&self.origin()?)?),
        }
    }
}

/// The path and content of the project's `isa.toml`, for a `command` that was given no description.
pub fn config(command: &str) -> Result<(&'static Path, Config)> {
    const PLACES: [&str; 2] = ["isa.toml", "isa/isa.toml"];
    let path = PLACES.into_iter().map(Path::new).find(|path| path.exists()).ok_or_else(|| {
        Error::usage(format!("no description is named, and there is no {}", PLACES.join(" or ")))
            .help(format!("name one, as in `isa {command} my.isa`"))
    })?;
    Ok((path, Config::load(path)?))
}

/// Refuses a description by which nothing decodes.
pub fn require_code(description: &Description) -> Result {
    if description.model().code.is_empty() {
        return Err(Error::input(format!("{} has no `code` line, so nothing decodes", description.name())));
    }
    Ok(())
}

/// An unknown name that has no place in the text is the revision, and so a mistake of the call.
fn blame(diagnostics: Diagnostics) -> Error {
    match diagnostics.list() {
        [only] if only.code == Code::UnknownName && only.labels.is_empty() => {
            only.help.iter().fold(Error::usage(&only.message), Error::help)
        }
        _ => diagnostics.into(),
    }
}

/// The name of each bundled description. Files in folders are their parts.
fn bundled_names() -> Vec<&'static str> {
    let roots = isakit::SOURCES.iter().map(|(path, _)| *path).filter(|path| !path.contains('/'));
    roots.filter_map(|path| path.strip_suffix(".isa")).collect()
}
