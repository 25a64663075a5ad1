//! The `tenpin` command.

fn main() -> std::process::ExitCode {
    tenpin::run_command()
}
