//! Prepares the page's files for serving. This happens once, on the first request for any of them.

use std::{borrow::Cow, collections::BTreeMap, io, path::Path, sync::LazyLock};

use base64::{Engine, prelude::BASE64_STANDARD};
use include_dir::{Dir, DirEntry, include_dir};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{catalogues, rules_table};
use crate::error::{Error, Result};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web");

pub(super) const JAVASCRIPT: &str = "text/javascript; charset=utf-8";

/// The scripts of a guest's first screens. The messages of these and their imports are sent first.
const FIRST_SCRIPTS: [&str; 3] = ["main.js", "views/guest.js", "views/score.js"];

/// Each file's bytes, by its path within `src/web`.
type Sources = BTreeMap<String, Cow<'static, [u8]>>;

pub(super) struct Page {
    pub version: String,
    /// The path that every file's address starts with.
    pub base: String,
    pub html: String,
    pub service_worker: String,
    /// The Content Security Policy.
    pub policy: String,
    pub files: BTreeMap<String, File>,
}

pub(super) struct File {
    pub content_type: &'static str,
    pub contents: Cow<'static, [u8]>,
}

impl Page {
    pub(super) fn get() -> Result<&'static Self> {
        static PAGE: LazyLock<Result<Page>> =
            LazyLock::new(|| Page::of(sources().map_err(Error::internal)?));
        PAGE.as_ref().map_err(Error::clone)
    }

    fn of(mut sources: Sources) -> Result<Self> {
        sources.insert("rules-table.js".into(), rules_table::module().into_bytes().into());
        let version = version_of(&sources);
        let base = format!("/web/{version}/");
        // These three are not served under `base`.
        let [html, boot_script, worker] =
            ["index.html", "boot.js", "service-worker.js"].map(|name| {
                String::from_utf8_lossy(&sources.remove(name).unwrap_or_default()).into_owned()
            });
        let mut files = BTreeMap::from_iter(sources.into_iter().filter_map(|(name, contents)| {
            content_type(&name).map(|content_type| (name, File { content_type, contents }))
        }));

        let index = json!({
            "base": base,
            "imports": imports(&files),
            "firstScripts": FIRST_SCRIPTS,
            "languages": languages(&files)?,
        });
        split_catalogues(&mut files)?;
        let html = html
            .replace("{{base}}", &base)
            .replace("{{index}}", &index.to_string().replace('<', "\\u003c"))
            .replace("{{boot}}", &boot_script);
        let addresses = Value::from_iter(files.keys().map(|name| format!("{base}{name}")));
        let service_worker =
            format!("const VERSION = \"{version}\";\nconst FILES = {addresses};\n{worker}");
        Ok(Self { version, base, html, service_worker, policy: policy(&boot_script), files })
    }
}

/// A debug build reads the page from the folder that `TENPIN_PAGE_DIR` names, if it is set. The page
/// can then be edited without building again.
fn sources() -> io::Result<Sources> {
    let mut sources = Sources::new();
    match std::env::var_os("TENPIN_PAGE_DIR").filter(|_| cfg!(debug_assertions)) {
        Some(folder) => add_folder(&mut sources, folder.as_ref(), "")?,
        None => add_embedded(&mut sources, &EMBEDDED),
    }
    Ok(sources)
}

fn add_embedded(sources: &mut Sources, folder: &'static Dir) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => add_embedded(sources, inner),
            DirEntry::File(file) => {
                sources.insert(file.path().to_string_lossy().into(), file.contents().into());
            }
        }
    }
}

fn add_folder(sources: &mut Sources, folder: &Path, prefix: &str) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            add_folder(sources, &entry.path(), &format!("{name}/"))?;
        } else {
            sources.insert(name, std::fs::read(entry.path())?.into());
        }
    }
    Ok(())
}

fn version_of(sources: &Sources) -> String {
    // The release is included because its server may fill in `index.html` differently.
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(env!("CARGO_PKG_VERSION").as_bytes());
    for (name, contents) in sources {
        hasher.update(name.as_bytes());
        hasher.update(contents);
    }
    format!("{:08x}", hasher.finalize())
}

/// `None` is a file that browsers do not need, such as a declaration of types.
fn content_type(name: &str) -> Option<&'static str> {
    match name.rsplit('.').next()? {
        "js" => Some(JAVASCRIPT),
        "css" => Some("text/css; charset=utf-8"),
        "json" => Some(crate::http::reply::JSON),
        "webmanifest" => Some("application/manifest+json"),
        "svg" => Some("image/svg+xml"),
        "png" => Some("image/png"),
        _ => None,
    }
}

/// What each script imports, as it writes it. With this, the page asks for all of a view's scripts at
/// once, and does not discover them one round trip at a time.
fn imports(files: &BTreeMap<String, File>) -> BTreeMap<&str, Vec<&str>> {
    let scripts = files.iter().filter(|(_, file)| file.content_type == JAVASCRIPT);
    let imports = scripts.map(|(name, file)| {
        let lines = str::from_utf8(&file.contents).unwrap_or_default().lines();
        let imported = lines.filter_map(|line| line.split_once(" from \"")?.1.strip_suffix("\";"));
        (name.as_str(), Vec::from_iter(imported.filter(|path| path.ends_with(".js"))))
    });
    imports.filter(|(_, imported)| !imported.is_empty()).collect()
}

/// Leaves only the first screens' messages in `languages/CODE.json`, and puts the others in
/// `languages/CODE.rest.json`.
fn split_catalogues(files: &mut BTreeMap<String, File>) -> Result<()> {
    let imports = imports(files);
    let mut first_scripts = Vec::from(FIRST_SCRIPTS.map(String::from));
    let mut text = String::new();
    let mut next = 0;
    while let Some(script) = first_scripts.get(next).cloned() {
        text.extend(files.get(&script).map(|file| String::from_utf8_lossy(&file.contents)));
        for path in imports.get(script.as_str()).into_iter().flatten() {
            let imported = resolve(&script, path);
            if !first_scripts.contains(&imported) {
                first_scripts.push(imported);
            }
        }
        next += 1;
    }
    let mut rests = Vec::new();
    for (name, file) in files.iter_mut().filter(|(name, _)| name.starts_with("languages/")) {
        let [first, rest] = catalogues::split(&file.contents, &text)?;
        file.contents = first.into();
        let rest = File { content_type: file.content_type, contents: rest.into() };
        rests.push((name.replace(".json", ".rest.json"), rest));
    }
    files.extend(rests);
    Ok(())
}

/// The name of the file that `importer` means by a relative path, such as `../dom.js`.
fn resolve(importer: &str, path: &str) -> String {
    let mut parts = Vec::from_iter(importer.split('/'));
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

/// The messages that the page needs before it has loaded a language's catalogue.
fn languages(files: &BTreeMap<String, File>) -> Result<BTreeMap<&str, Value>> {
    let mut languages = BTreeMap::new();
    for (name, file) in files {
        let code = name.strip_prefix("languages/").and_then(|name| name.strip_suffix(".json"));
        let Some(code) = code else { continue };
        let messages: Value = serde_json::from_slice(&file.contents).map_err(Error::internal)?;
        let early = ["language.name", "page.old_browser", "page.waiting"];
        languages.insert(code, Value::from_iter(early.map(|key| (key, messages[key].clone()))));
    }
    Ok(languages)
}

/// The policy allows no inline code except the boot script, and nothing from other sites. Requiring
/// trusted types stops the page from turning a user's text into markup.
fn policy(boot_script: &str) -> String {
    let hash = BASE64_STANDARD.encode(Sha256::digest(boot_script));
    format!(
        "default-src 'none'; script-src 'self' 'sha256-{hash}'; style-src 'self'; img-src 'self' blob:; \
         connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'self'; require-trusted-types-for 'script'"
    )
}
