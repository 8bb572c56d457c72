//! The game's files, which are inside the binary.

use std::{collections::HashMap, io::Write, sync::LazyLock};

use axum::{
    body::Bytes,
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
};
use flate2::{Compression, write::GzEncoder};
use huarong::features::contests::live::protocol::Code;
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use crate::api::ApiError;

const PAGE: &str = "index.html";

/// `make build` fills the folder. Without it the crate can still be checked.
#[derive(Embed)]
#[folder = "../dist"]
#[allow_missing = true]
struct Built;

struct File {
    media_type: String,
    tag: String,
    plain: Bytes,
    gzipped: Option<Bytes>,
}

static FILES: LazyLock<HashMap<String, File>> = LazyLock::new(|| {
    Built::iter().filter_map(|name| Some((name.to_string(), File::read(&name)?))).collect()
});

impl File {
    fn read(name: &str) -> Option<Self> {
        let file = Built::get(name)?;
        let mut plain = Bytes::from_owner(file.data);
        if name == PAGE {
            // A relative URL holds under any path that a proxy puts the game at.
            let page = str::from_utf8(&plain).ok()?;
            plain = page.replace("<huarong-puzzle>", r#"<huarong-puzzle server="./">"#).into();
        }
        if name == "sw.js" {
            // A browser that kept this release's page from a static host then fetches it anew.
            plain = [&plain[..], b"\n// server ./\n"].concat().into();
        }
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzipped = encoder.write_all(&plain).and_then(|()| encoder.finish()).ok();
        Some(Self {
            media_type: file.metadata.mimetype().into(),
            tag: format!(r#"W/"{}""#, hex::encode(&Sha256::digest(&plain)[..8])),
            gzipped: gzipped.filter(|it| it.len() < plain.len()).map(Bytes::from),
            plain,
        })
    }
}

/// Compresses the files now, so that the first visitor need not wait for it.
pub fn prepare() {
    LazyLock::force(&FILES);
}

/// Each language's phrases, as JSON.
pub fn languages() -> impl Iterator<Item = Vec<u8>> {
    let names = Built::iter().filter(|name| name.starts_with("late/words-"));
    names.filter_map(|name| Some(Built::get(&name)?.data.into()))
}

pub async fn get(method: Method, url: Uri, request: HeaderMap) -> Result<Response, ApiError> {
    let name = url.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or(PAGE);
    // A projector shows this short way into a live race.
    if let Some(code) = Code::parse(name).filter(|code| code.to_string() == name) {
        return Ok(Redirect::to(&format!("./#room={code}")).into_response());
    }
    let file = FILES.get(name).ok_or_else(|| ApiError::not_found("There is no such page."))?;
    if !matches!(method, Method::GET | Method::HEAD) {
        return Err(ApiError::wrong_method());
    }
    let has = |name, part: &str| {
        request.get(name).and_then(|it| it.to_str().ok()).is_some_and(|it| it.contains(part))
    };
    let caching = if is_versioned(name) { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, file.media_type.as_str()),
        (header::CACHE_CONTROL, caching),
        (header::ETAG, &file.tag),
        (header::VARY, "accept-encoding"),
    ];
    Ok(match &file.gzipped {
        _ if has(header::IF_NONE_MATCH, &file.tag) => {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        }
        Some(bytes) if has(header::ACCEPT_ENCODING, "gzip") => {
            (headers, [(header::CONTENT_ENCODING, "gzip")], bytes.clone()).into_response()
        }
        _ => (headers, file.plain.clone()).into_response(),
    })
}

/// Whether the name has a hash of the content, as `app-407da8348e.wasm` has.
fn is_versioned(name: &str) -> bool {
    let hash = name.rsplit(['-', '.']).nth(1);
    hash.is_some_and(|it| it.len() == 10 && it.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
