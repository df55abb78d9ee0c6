//! The page's files: everything in `assets/web`, with the window's font and icon, compiled in.

use std::{
    collections::HashMap,
    hash::Hasher,
    io::{self, Write},
    sync::LazyLock,
};

use axum::{
    body::Bytes,
    http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header},
    response::IntoResponse,
};
use flate2::{Compression, write::GzEncoder};

use super::reply::{Refused, Reply};
use crate::i18n::msg;

const PAGE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/web_files.rs"));
const SHARED: &[(&str, &[u8])] = &[
    ("fonts/Nunito-SemiBold.ttf", include_bytes!("../../assets/fonts/Nunito-SemiBold.ttf")),
    ("fonts/Nunito-ExtraBold.ttf", include_bytes!("../../assets/fonts/Nunito-ExtraBold.ttf")),
    ("icon.svg", include_bytes!("../../assets/icon.svg")),
];

#[derive(Clone)]
struct File {
    kind: &'static str,
    plain: Bytes,
    gzipped: Option<Bytes>,
    tag: String,
}

static FILES: LazyLock<HashMap<&str, File>> = LazyLock::new(|| {
    let file =
        |&(name, bytes): &(&'static str, &'static [u8])| Some((name, File::new(name, Bytes::from_static(bytes))?));
    PAGE.iter().chain(SHARED).filter_map(file).collect()
});

impl File {
    /// None for what is not part of the page, such as the settings of its linter.
    fn new(name: &str, plain: Bytes) -> Option<Self> {
        let kind = match name.rsplit_once('.')?.1 {
            "html" => "text/html; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            "svg" => "image/svg+xml",
            "png" => "image/png",
            "ttf" => "font/ttf",
            _ => return None,
        };
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&plain);
        Some(Self {
            kind,
            gzipped: gzip(&plain).ok().map(Bytes::from),
            tag: format!("W/\"{:x}\"", hasher.finish()),
            plain,
        })
    }
}

/// Compresses the files now, so that the first pupil does not make the others wait.
pub(super) fn prepare() {
    LazyLock::force(&FILES);
}

fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}

/// In a debug build `TAULER_WEB` names a folder to read the page from, so that it can be edited with no rebuild.
fn find(name: &str) -> Option<File> {
    let is_plain =
        name.split('/').all(|part| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']));
    if cfg!(debug_assertions)
        && is_plain
        && let Some(folder) = std::env::var_os("TAULER_WEB")
        && let Ok(bytes) = std::fs::read(std::path::Path::new(&folder).join(name))
    {
        return File::new(name, bytes.into());
    }
    FILES.get(name).cloned()
}

pub(super) async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Reply {
    let name = match uri.path() {
        "/" => "index.html",
        path => path.strip_prefix('/').unwrap_or(path),
    };
    let file = find(name).ok_or(Refused(StatusCode::NOT_FOUND, msg!("device-not-found")))?;
    if method != Method::GET && method != Method::HEAD {
        return Err(Refused(StatusCode::METHOD_NOT_ALLOWED, msg!("device-bad-request")));
    }
    let lists = |name, item: &str| {
        let list = headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        list.split(',').any(|each| each.trim() == item)
    };
    // The browser asks each time, so a new release never meets an old script. An unchanged file costs one line.
    let caching = [(header::CACHE_CONTROL, "no-cache"), (header::VARY, "Accept-Encoding"), (header::ETAG, &file.tag)];
    if lists(header::IF_NONE_MATCH, &file.tag) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let gzipped = if lists(header::ACCEPT_ENCODING, "gzip") { file.gzipped } else { None };
    let is_gzipped = gzipped.is_some();
    let mut response = (caching, [(header::CONTENT_TYPE, file.kind)], gzipped.unwrap_or(file.plain)).into_response();
    if is_gzipped {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    Ok(response)
}

/// The path of every file, to weigh a first load.
pub(crate) fn page_paths() -> Vec<String> {
    FILES.keys().map(|name| format!("/{name}")).collect()
}
