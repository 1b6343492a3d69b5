//! The stack that the compiler runs on.

use crate::limits;

/// Runs `work` with a stack that the deepest description within the limits fits in, unoptimised too.
pub(crate) fn with_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let mut work = Some(work);
    let done = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(limits::STACK_BYTES);
        let thread = thread.spawn_scoped(scope, || work.take().map(|work| work())).ok()?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    // Where there are no threads, the caller's stack has to do.
    done.or_else(|| work.map(|work| work())).expect("the work is either done or left")
}
