//! Ctrl-C, as a cancellation that the work notices.

use gridpick::Control;
use std::sync::OnceLock;

/// From the first call on, a signal cancels this handle. Until then it ends the process, as a wait for
/// input should.
pub fn control() -> &'static Control {
    static CONTROL: OnceLock<Control> = OnceLock::new();
    CONTROL.get_or_init(|| {
        let control = Control::new();
        let handle = control.clone();
        // Without a handler the signal keeps its usual effect, which is no reason to stop.
        let _ = ctrlc::set_handler(move || {
            handle.cancel();
            // Only a write to a pipe that nobody reads takes this long to notice.
            std::thread::sleep(std::time::Duration::from_secs(5));
            std::process::exit(crate::failure::Exit::Interrupted as i32);
        });
        control
    })
}
