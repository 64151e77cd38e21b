//! Whether something is piped in, found without reading any of it: the input may be a shell loop's.

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Piped {
    Nothing,
    /// A pipe is open, and has brought nothing yet.
    Pending,
    Data,
}

#[cfg(unix)]
pub fn on_stdin() -> Piped {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::fs::FileType;
    use std::io::IsTerminal;

    /// The program before this one in a pipeline starts at the same time.
    const GRACE: Timespec = Timespec { tv_sec: 0, tv_nsec: 100_000_000 };

    let stdin = std::io::stdin();
    if stdin.is_terminal() {
        return Piped::Nothing;
    }
    let is_fifo =
        rustix::fs::fstat(&stdin).is_ok_and(|it| FileType::from_raw_mode(it.st_mode) == FileType::Fifo);
    let is_silent = is_fifo && poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&GRACE)) == Ok(0);
    match rustix::io::ioctl_fionread(&stdin) {
        Ok(1..) => Piped::Data,
        _ if is_silent => Piped::Pending,
        _ => Piped::Nothing,
    }
}

/// Here a pipe cannot be asked without waiting.
#[cfg(not(unix))]
pub fn on_stdin() -> Piped {
    if std::io::IsTerminal::is_terminal(&std::io::stdin()) { Piped::Nothing } else { Piped::Pending }
}
