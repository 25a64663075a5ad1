//! The `tenpin` command.

/// A ball in a match copies many small records, which takes a sixth longer with the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    tenpin::run_command()
}
