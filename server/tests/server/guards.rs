//! What the server does with no options, and with requests that the game would never make.

use std::{fs, os::unix::fs::PermissionsExt};

use serde_json::{Value, json};

use crate::support::{Player, Server, Store};

#[test]
fn a_bad_request_gets_a_4xx_with_a_code() {
    let store = Store::sqlite();
    let server = Server::with(&store, &[]);
    let secret = format!("Bearer {}", server.join("Ann").0);
    let both = [("authorization", &*secret), ("content-type", "application/json")];
    let huge = json!({ "result": "A".repeat(64 * 1024) }).to_string();
    for (method, path, headers, body, verdict) in [
        ("GET", "tables/4x4?period=year", &[][..], "", "400 bad-request"),
        ("GET", "tables/4x4?limit=101", &[], "", "400 bad-request"),
        ("GET", "tables/4x4?limit=-1", &[], "", "400 bad-request"),
        ("GET", "tables/4x4?offset=10001", &[], "", "400 bad-request"),
        ("GET", "tables/21x21", &[], "", "404 not-found"),
        ("GET", "tables/4x4%00'", &[], "", "404 not-found"),
        ("GET", "tables/%ff", &[], "", "400 bad-request"),
        ("GET", "tables/4x4/me", &[], "", "401 no-secret"),
        ("GET", "results/first", &[], "", "400 bad-request"),
        ("GET", "nothing", &[], "", "404 not-found"),
        ("GET", "../../../Cargo.toml", &[], "", "404 not-found"),
        ("DELETE", "tables/4x4", &[], "", "405 wrong-method"),
        ("DELETE", "me", &[("authorization", "Bearer 1")], "", "401 no-secret"),
        ("PUT", "me", &both, "{", "400 bad-request"),
        ("PUT", "me", &both, r#"{"name":7}"#, "422 bad-request"),
        ("PUT", "me", &both[..1], "{}", "415 bad-request"),
        ("POST", "results", &both, r#"{"result":"","ageMs":-1}"#, "422 bad-request"),
        ("POST", "results", &both, &huge, "413 too-large"),
    ] {
        let reply = server.request(method, &format!("api/v1/{path}"), headers, body);
        assert_eq!(reply.verdict(), verdict, "{method} {path}");
    }
}

#[test]
fn another_origin_is_let_in_only_once_it_is_listed() {
    let store = Store::sqlite();
    let allowed = |server: &Server, origin| {
        let headers = [("origin", origin), ("access-control-request-method", "PUT")];
        [("OPTIONS", "api/v1/me"), ("GET", "api/v1/tables/4x4"), ("GET", "huarong.js")].map(|it| {
            server
                .request(it.0, it.1, &headers, "")
                .headers
                .contains_key("access-control-allow-origin")
        })
    };
    let closed = Server::with(&store, &[]);
    assert!(closed.url.starts_with("http://127.0.0.1:"));
    assert_eq!(allowed(&closed, "https://blog.example"), [false; 3]);
    let open = Server::with(&store, &["--allow-origin", "https://Blog.example:443/posts/"]);
    assert_eq!(allowed(&open, "https://blog.example"), [true; 3]);
    assert_eq!(allowed(&open, "https://blog.example.evil.example"), [false; 3]);
    assert!(!store.try_command(&["--allow-origin", "*"]).status.success());
}

#[test]
fn a_class_behind_one_address_meets_no_limit() {
    let store = Store::sqlite();
    let server = Server::with(&store, &[]);
    for index in 0..50 {
        assert_eq!(server.request("POST", "api/v1/deals", &[], "").status, 200);
        let pupil = server.join(&index.to_string());
        for _ in 0..10 {
            server.rank(&pupil, &server.easy_win(20_000));
            assert_eq!(server.around(&pupil, "3x3-easy", "").status, 200);
        }
    }
}

#[test]
fn a_forwarded_address_is_believed_only_when_the_owner_says_so() {
    let store = Store::sqlite();
    let status = |server: &Server, hops: &str| {
        server.request("GET", "api/v1/health", &[("x-forwarded-for", hops)], "").status
    };
    let direct = Server::with(&store, &["--rate-limit", "1"]);
    assert_eq!([status(&direct, "192.0.2.1"), status(&direct, "192.0.2.2")], [200, 429]);
    assert_eq!(direct.get("health").verdict(), "429 too-many-requests");
    assert_eq!(direct.request("GET", "", &[], "").status, 200);

    let proxied = Server::with(&store, &["--rate-limit", "1", "--proxies", "1"]);
    let hops = ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.2", "2001:db8::1", "2001:db8::2"];
    assert_eq!(hops.map(|it| status(&proxied, it)), [200, 200, 429, 200, 429]);
}

#[test]
fn joining_has_a_lower_limit() {
    let store = Store::sqlite();
    let server = Server::with(&store, &["--rate-limit", "20"]);
    let join = |_| server.ask(&Player::new(), "PUT", "me", &json!({ "name": "Ann" })).status;
    assert_eq!([0; 3].map(join), [204, 204, 429]);
    assert_eq!(server.get("health").status, 200);
}

#[test]
fn nothing_private_is_stored_logged_or_left_behind() {
    let store = Store::sqlite();
    let mut server = Server::run(&store, store.binary().env("HUARONG_LOG", "huarong_server=debug"));
    let (ann, bo) = (server.join("Annabelle"), server.join("Bonaventure"));
    let reply = server.send(&ann, &server.easy_win(20_000));
    assert!(!reply.headers.contains_key("set-cookie"));
    server.ask(&ann, "DELETE", "me", &Value::Null);
    crate::faults::stop_gently(&mut server);

    let (log, file) = (server.log(), fs::read(&store.location).unwrap());
    let file = String::from_utf8_lossy(&file);
    assert!(log.contains("/api/v1/results") && file.contains("Bonaventure"));
    for private in ["127.0.0.1", "Annabelle", &ann.0, &bo.0] {
        assert!(!log.contains(private) && !file.contains(private), "{private}");
    }
    assert_eq!(fs::metadata(&store.location).unwrap().permissions().mode() & 0o077, 0);
}

#[test]
fn it_serves_the_game_and_describes_itself() {
    let store = Store::sqlite();
    let server = Server::start(&store);
    let page = server.request("GET", "?size=3x3", &[], "");
    assert!(page.text.contains(r#"<huarong-puzzle server="./">"#));
    let tag = page.headers["etag"].to_str().unwrap();
    assert_eq!(server.request("GET", "", &[("if-none-match", tag)], "").status, 304);
    let name = page.text.split('"').find(|it| it.contains("opening-")).unwrap();
    let wasm =
        server.request("GET", name.trim_start_matches("./"), &[("accept-encoding", "gzip")], "");
    let headers = ["content-type", "content-encoding", "cache-control"].map(|it| &wasm.headers[it]);
    assert_eq!(headers, ["application/wasm", "gzip", "max-age=31536000, immutable"]);

    let description = server.get("openapi.json").json();
    let paths = description["paths"].as_object().unwrap();
    assert_eq!(paths.len(), 8);
    for (path, methods) in paths {
        for method in methods.as_object().unwrap().keys() {
            let path = path[1..].replace("{name}", "4x4").replace("{id}", "x");
            let status = server.request(&method.to_uppercase(), &path, &[], "").status;
            assert!([200, 400, 401].contains(&status), "{method} {path}");
        }
    }
}
