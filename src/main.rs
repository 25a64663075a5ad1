//! The `tenpin` command.

/// A ball in a match copies many small records, which is slower with the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // With a delay, a server that goes quiet after a large import keeps the memory that it freed.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    tenpin::run_command()
}
