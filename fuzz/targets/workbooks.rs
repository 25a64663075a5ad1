#![no_main]

use std::{
    io::{Cursor, Read, Write},
    panic, process,
};

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

/// How many bytes one mutation may add to a part of an archive.
const MAX_GROWTH: usize = 512;

fuzz_target!(init: allow_panics_in_libraries(), |input: &[u8]| tenpin::fuzzing::workbooks(input));

// Nearly any change to the bytes of an xlsx or ods file only breaks a checksum. So seven mutations
// in eight change the XML inside it.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mutated = if seed % 8 == 0 { None } else { mutate_one_part(&data[..size], seed / 8) };
    match mutated.filter(|file| file.len() <= max_size) {
        Some(file) => {
            data[..file.len()].copy_from_slice(&file);
            file.len()
        }
        None => fuzzer_mutate(data, size, max_size),
    }
});

/// The importer turns a library's panic into a refusal, so that is no finding. It would hide a panic
/// in its own checks in the same way, and that is one.
fn allow_panics_in_libraries() {
    panic::set_hook(Box::new(|panic| {
        let file = panic.location().map_or("", |location| location.file());
        if !file.contains("/registry/") && !file.starts_with("/rustc/") {
            eprintln!("{panic}");
            process::abort();
        }
    }));
}

/// Returns `None` if the file is not a zip archive with a part that the importer reads.
fn mutate_one_part(file: &[u8], seed: u32) -> Option<Vec<u8>> {
    let mut old = ZipArchive::new(Cursor::new(file)).ok()?;
    let is_read = |name: &str| {
        name == "content.xml" || (name.starts_with("xl/") && !name.starts_with("xl/theme"))
    };
    let names = Vec::from_iter(old.file_names().flatten().map(String::from));
    let candidates = Vec::from_iter(names.iter().filter(|name| is_read(name)));
    let chosen = candidates[(seed as usize).checked_rem(candidates.len())?];

    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for (index, name) in names.iter().enumerate() {
        if name != chosen {
            new.raw_copy_file(old.by_index_raw(index).ok()?).ok()?;
        }
    }
    let mut part = Vec::new();
    old.by_name(chosen).ok()?.take(1 << 20).read_to_end(&mut part).ok()?;
    let size = part.len();
    part.resize(size + MAX_GROWTH, 0);
    let size = fuzzer_mutate(&mut part, size, size + MAX_GROWTH);
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    new.start_file(chosen, stored).ok()?;
    new.write_all(&part[..size]).ok()?;
    Some(new.finish().ok()?.into_inner())
}
