//! Ctrl-C, as a cancellation that the work notices.

use crate::Control;
use crate::command::failure::Exit;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// Work that has not noticed by then is printing a huge number, or waiting on a full pipe.
const NOTICE: Duration = Duration::from_millis(300);
const LONGEST_PATIENCE: Duration = Duration::from_secs(5);

static IS_PATIENT: AtomicBool = AtomicBool::new(false);

/// From the first call on, a signal cancels this handle. Until then it ends the process, as a wait for
/// input should.
pub fn control() -> &'static Control {
    static CONTROL: OnceLock<Control> = OnceLock::new();
    CONTROL.get_or_init(|| {
        let control = Control::new();
        let handle = control.clone();
        on_signal(move || {
            handle.cancel();
            std::thread::sleep(NOTICE);
            if IS_PATIENT.load(Relaxed) {
                std::thread::sleep(LONGEST_PATIENCE);
            }
            std::process::exit(Exit::Interrupted as i32);
        });
        control
    })
}

/// A signal that comes while this lives leaves time to wind up: to end children, or print the best so far.
pub struct Patience(());

impl Patience {
    pub fn new() -> Self {
        IS_PATIENT.store(true, Relaxed);
        control();
        Self(())
    }
}

impl Drop for Patience {
    fn drop(&mut self) {
        IS_PATIENT.store(control().is_cancelled(), Relaxed);
    }
}

/// Without a handler a signal keeps its usual effect, which is no reason to stop.
#[cfg(unix)]
fn on_signal(handle: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use std::io::IsTerminal;
    // Where the system does not say, `nohup` must still work. It leaves no output on the terminal.
    let may_be_detached = !std::io::stderr().is_terminal();
    let ignored = ignored_signals().unwrap_or(u128::from(may_be_detached) << (SIGHUP - 1));
    let heeded = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|signal| ignored >> (signal - 1) & 1 == 0);
    let Ok(mut signals) = Signals::new([0; 0]) else { return };
    let registry = signals.handle();
    // The thread comes first, since a signal that is caught with nobody to hear of it is lost.
    if std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| handle())).is_ok() {
        heeded.for_each(|signal| _ = registry.add_signal(signal));
    }
}

/// A bit for each signal that the process was told to ignore, from signal 1.
#[cfg(unix)]
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

#[cfg(windows)]
fn on_signal(handle: impl Fn() + Send + 'static) {
    let _ = ctrlc::set_handler(handle);
}

/// Under `ulimit -v` or `-d`, a failed allocation that no lease foresaw ends the command as a limit does.
/// Rust has by then said how many bytes were refused, and offers no hook but the abort.
#[cfg(unix)]
pub fn exit_when_memory_runs_out() {
    use rlimit::{INFINITY, Resource};
    let is_limited = |resource: Resource| resource.get_soft().is_ok_and(|limit| limit != INFINITY);
    if is_limited(Resource::AS) || is_limited(Resource::DATA) {
        let (abort, always) = (signal_hook::consts::SIGABRT, std::sync::Arc::new(AtomicBool::new(true)));
        let _ = signal_hook::flag::register_conditional_shutdown(abort, Exit::Stopped as i32, always);
    }
}
