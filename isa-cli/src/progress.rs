//! A bar on standard error, if that is a terminal and the run takes a while.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A shorter run shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
/// How often [`Progress::watch`] looks at its counter.
const INTERVAL: Duration = Duration::from_millis(100);

/// The bar. It is wiped when it is dropped.
pub struct Progress {
    bar: ProgressBar,
    due: Instant,
    is_drawn: AtomicBool,
}

impl Progress {
    /// For work that goes once through so many bytes.
    pub fn new(bytes: u64) -> Self {
        Self::styled(bytes, "{wide_bar} {bytes}/{total_bytes}, {eta} left")
    }

    /// For work that may go through them several times, so that its end cannot be foretold.
    pub fn in_passes(bytes: u64) -> Self {
        Self::styled(bytes, "{wide_bar} {bytes}/{total_bytes} of this pass, {elapsed} so far")
    }

    /// For output of which only the size so far is known.
    pub fn of_output() -> Self {
        Self::styled(0, "{bytes} written, {elapsed} so far")
    }

    fn styled(bytes: u64, template: &str) -> Self {
        let bar = ProgressBar::with_draw_target(Some(bytes), ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, due: Instant::now() + PATIENCE, is_drawn: AtomicBool::new(false) }
    }

    /// Says that so many bytes are done.
    pub fn show(&self, bytes: u64) {
        if !self.is_drawn.load(Ordering::Relaxed) && self.due <= Instant::now() {
            self.is_drawn.store(true, Ordering::Relaxed);
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_position(bytes);
    }

    /// Runs `work`, which may print, with the bar out of the way.
    pub fn suspend<T>(&self, work: impl FnOnce() -> T) -> T {
        self.bar.suspend(work)
    }

    /// Runs `work`, and meanwhile shows the bytes that it counts in `done`. The bar is gone when this returns, and
    /// once `work` has called the function that it is given.
    pub fn watch<T>(self, done: &AtomicUsize, work: impl FnOnce(&mut dyn FnMut()) -> T) -> T {
        if !io::stderr().is_terminal() {
            return work(&mut || ());
        }
        thread::scope(|scope| {
            let (running, stopped) = mpsc::channel::<()>();
            let draw = move || {
                while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    self.show(done.load(Ordering::Relaxed) as u64);
                }
            };
            // Without a thread the work is done all the same.
            let mut drawing = thread::Builder::new().spawn_scoped(scope, draw).ok().map(|thread| (running, thread));
            work(&mut || {
                if let Some((running, thread)) = drawing.take() {
                    drop(running);
                    _ = thread.join();
                }
            })
        })
    }

    /// As [`Self::watch`], for work that writes to `out`, which is standard output. Unless that is a file, the bar ends
    /// with the first write: the output may be on its way to the same terminal, as through a pager.
    ///
    /// `done` is what the work counts. Without it, the bytes that it writes are counted.
    pub fn watch_output<T>(
        self,
        done: Option<&AtomicUsize>,
        out: &mut dyn Write,
        work: impl FnOnce(&mut dyn Write) -> T,
    ) -> T {
        if !io::stderr().is_terminal() {
            return work(out);
        }
        let written = &AtomicUsize::new(0);
        self.watch(done.unwrap_or(written), |stop| {
            work(&mut Watched { out, written, stop: (!is_stdout_stored()).then_some(stop) })
        })
    }
}

/// Whether standard output is a file, or a device such as `/dev/null` that is no terminal.
fn is_stdout_stored() -> bool {
    let Ok(metadata) = same_file::Handle::stdout().and_then(|handle| handle.as_file().metadata()) else { return false };
    #[cfg(unix)]
    if std::os::unix::fs::FileTypeExt::is_char_device(&metadata.file_type()) {
        return !io::stdout().is_terminal();
    }
    metadata.is_file()
}

/// Output that counts its bytes, and calls `stop` before the first.
struct Watched<'a> {
    out: &'a mut dyn Write,
    written: &'a AtomicUsize,
    stop: Option<&'a mut dyn FnMut()>,
}

impl Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stop.take().into_iter().for_each(|stop| stop());
        self.out.write(bytes).inspect(|&count| _ = self.written.fetch_add(count, Ordering::Relaxed))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
