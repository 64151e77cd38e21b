//! The `gridpick` executable.

fn main() -> std::process::ExitCode {
    gridpick::command::main(std::env::args_os().collect()).into()
}
