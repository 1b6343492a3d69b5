//! Why a subcommand stops, how that is shown, and the exit status that follows.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::styling::{AnsiColor, Style};
use isa_containers::ErrorKind;
use isa_dsl::Diagnostics;

/// The result of a subcommand, or of a step in one.
pub type Result<T = ()> = std::result::Result<T, Error>;

/// Why a subcommand stops.
#[derive(Debug)]
pub enum Error {
    /// The input is wrong, or a file cannot be read or written: status 1.
    Input(Message),
    /// A description or an assembly has mistakes: status 1.
    Diagnostics(Diagnostics),
    /// Whatever was wrong has been shown already: status 1.
    Reported,
    /// The call is wrong: status 2.
    Usage(Message),
    /// Nobody reads the output any more: status 0, and no message.
    ClosedPipe,
}

/// A headline, and lines of advice.
#[derive(Debug)]
pub struct Message {
    /// What is wrong.
    pub headline: String,
    help: Vec<String>,
}

impl Error {
    /// The input is wrong.
    pub fn input(headline: impl Into<String>) -> Self {
        Self::Input(Message { headline: headline.into(), help: Vec::new() })
    }

    /// The call is wrong.
    pub fn usage(headline: impl Into<String>) -> Self {
        Self::Usage(Message { headline: headline.into(), help: Vec::new() })
    }

    /// The file that messages call `name` cannot be read or written as its container.
    pub fn in_file(name: &str, error: &isa_containers::Error) -> Self {
        let headline = format!("{name}:{}{error}", if error.position().is_some() { "" } else { " " });
        let flags = match error.kind() {
            ErrorKind::AmbiguousOrder => Some("say which: `--hex bytes` or `--hex words`"),
            ErrorKind::AmbiguousWidth => Some(
                "say what the numbers are: `--hex bytes`, their width as in `--hex 32`, or `--hex words` if each is \
                 as wide as its digits",
            ),
            _ => None,
        };
        let new = if error.kind() == ErrorKind::NoSuchSection { Self::usage } else { Self::input };
        error.help().into_iter().chain(flags).fold(new(headline), Self::help)
    }

    /// Adds advice to [`Self::input`] or [`Self::usage`].
    #[must_use]
    pub fn help(mut self, advice: impl Into<String>) -> Self {
        if let Self::Input(message) | Self::Usage(message) = &mut self {
            message.help.push(advice.into());
        }
        self
    }

    /// Shows it on standard error.
    pub fn report(&self) {
        match self {
            Self::Input(message) | Self::Usage(message) => {
                say("error", AnsiColor::BrightRed, &message.headline);
                message.help.iter().for_each(|advice| say("  help", AnsiColor::BrightCyan, advice));
            }
            Self::Diagnostics(diagnostics) => show(diagnostics),
            Self::Reported | Self::ClosedPipe => {}
        }
    }

    /// The status with which the program ends.
    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::ClosedPipe => ExitCode::SUCCESS,
            Self::Input(_) | Self::Diagnostics(_) | Self::Reported => ExitCode::FAILURE,
            Self::Usage(_) => ExitCode::from(2),
        }
    }
}

impl From<Diagnostics> for Error {
    fn from(diagnostics: Diagnostics) -> Self {
        Self::Diagnostics(diagnostics)
    }
}

/// For writes to standard output. Errors of files go through `input` and `output`, which name the file.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::input(format!("cannot write the output: {error}")),
        }
    }
}

/// Shows errors or warnings on standard error, if there are any.
pub fn show(diagnostics: &Diagnostics) {
    if !diagnostics.is_empty() {
        // A failure to write to standard error has nowhere to be told.
        let _ = writeln!(anstream::stderr(), "{}\n", diagnostics.render(true));
    }
}

/// Shows a warning on standard error.
pub fn warn(message: &str) {
    say("warning", AnsiColor::Yellow, message);
}

fn say(level: &str, colour: AnsiColor, message: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let _ = writeln!(anstream::stderr(), "{style}{level}{style:#}: {}", printable(message));
}

/// `text` with an escape for each character that a terminal would act on, or not show.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for each in text.chars() {
        let is_invisible = matches!(each, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if each.is_control() || is_invisible {
            shown.extend(each.escape_default());
        } else {
            shown.push(each);
        }
    }
    shown
}
