//! Who may call what, on a server with an API key.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use sqlx::{Connection, Executor, SqliteConnection, sqlite::SqliteConnectOptions};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::{Api, Backend, Call, Process, game_path, serve, tenpin, wait_for};

pub const KEY: &str = "sesame";
pub const READ_KEY: &str = "peephole";

/// The reply that each credential gets on each route: `y` is allowed, `3` is 403 and `-` is 401.
///
/// The routes are called on one lane, the match on that lane, a game of that match, and an
/// unrelated league. The five columns are: no credential, the match's token, the lane's token, the
/// lane's invitation, and the league's token, or on a tournament's routes that tournament's. The API key is always allowed, and a token for
/// another lane, match or league is treated as no credential, as is a bowler's revoked token.
///
/// After the comma come a bowler's own token, their friend's, and the read key. `n` is allowed only with
/// the filter `bowler` set to that bowler. A bowler's write is then limited to what is theirs, which
/// `bowler_tokens.rs` tests.
const TABLE: &str = "
    get /health                            yyyyy,yyy
    get /metrics                           -----,333
    get /backup                            -----,333
    get /backup/daily                      -----,333
    get /centre                            yyyyy,yyy
    patch /centre                          -----,333
    post /pairing                          yyyyy,yyy
    get /visits                            -----,333
    get /visits/{id}                       -----,333
    patch /visits/{id}                     -----,333
    get /bookings                          -----,333
    post /bookings                         -----,333
    get /bookings/{id}                     -----,333
    patch /bookings/{id}                   -----,333
    delete /bookings/{id}                  -----,333
    get /stats                             -----,nny
    get /leaders                           -----,33y
    get /bowlers                           -----,33y
    post /bowlers/rename                   -----,333
    get /bowlers/me                        -----,yy3
    post /bowlers/token                    -----,333
    delete /bowlers/token                  -----,333
    post /score                            yyyyy,yyy
    post /odds                             yyyyy,yyy
    get /games                             -----,nny
    post /games                            -----,y33
    post /games/random                     -----,333
    post /games/batch                      -----,y33
    post /games/import                     -----,y33
    post /games/import/undo                -----,y33
    get /games/imports                     -----,n3y
    get /games/changes                     -----,nny
    get /games/changes/events              -----,nny
    get /games/export                      -----,nny
    get /games/{id}                        yyyyy,yyy
    get /games/{id}/sheet                  yyyyy,yyy
    get /games/{id}/events                 yyyyy,yyy
    get /games/{id}/odds                   yyyyy,yyy
    patch /games/{id}                      -yy--,y33
    put /games/{id}                        -33--,y33
    delete /games/{id}                     -yy--,y33
    post /games/{id}/rolls                 -yy--,y33
    put /games/{id}/rolls                  -yy--,y33
    post /games/{id}/undo                  -yy--,y33
    put /games/{id}/frames/{n}             -yy--,y33
    get /matches                           -----,nny
    post /matches                          -----,y33
    get /matches/{id}                      yyyyy,yyy
    get /matches/{id}/sheet                yyyyy,yyy
    get /matches/{id}/events               yyyyy,yyy
    get /matches/{id}/odds                 yyyyy,yyy
    patch /matches/{id}                    -yy--,333
    patch /matches/{id}/scores             -yy--,333
    delete /matches/{id}                   -33--,y33
    post /matches/{id}/rolls               -yy--,333
    post /matches/{id}/undo                -yy--,333
    post /matches/{id}/bowlers             -yy--,333
    patch /matches/{id}/bowlers/{n}        -yy--,y33
    delete /matches/{id}/bowlers/{n}       -yy--,333
    post /matches/{id}/token               -3y--,y33
    delete /matches/{id}/token             -33--,333
    get /lanes                             -----,33y
    patch /lanes                           -----,333
    get /lanes/{name}                      --y3-,33y
    get /lanes/{name}/events               --y3-,33y
    put /lanes/{name}                      --33-,333
    patch /lanes/{name}                    --33-,333
    delete /lanes/{name}                   --33-,333
    post /lanes/{name}/visits              --33-,333
    post /lanes/{name}/monitor             --33-,333
    post /lanes/{name}/invitation/exchange --3y-,333
    post /lanes/{name}/matches             --yy-,333
    post /lanes/{name}/rolls               --y3-,333
    post /lanes/{name}/undo                --y3-,333
    post /lanes/{name}/invitation          --y3-,333
    post /lanes/{name}/token               --33-,333
    delete /lanes/{name}/token             --33-,333
    get /leagues                           -----,nny
    post /leagues                          -----,333
    post /leagues/roster                   -----,333
    get /leagues/{id}                      yyyyy,yyy
    patch /leagues/{id}                    ----y,333
    delete /leagues/{id}                   ----3,333
    post /leagues/{id}/teams               ----y,333
    patch /leagues/{id}/teams/{n}          ----y,333
    post /leagues/{id}/members             ----y,333
    patch /leagues/{id}/members/{n}        ----y,333
    patch /leagues/{id}/weeks/{w}          ----y,333
    post /leagues/{id}/weeks/{w}/start     ----y,333
    put /leagues/{id}/weeks/{w}/teams/{n}  ----y,333
    get /leagues/{id}/weeks/{w}/lineups    yyyyy,yyy
    delete /leagues/{id}/weeks/{w}/teams/{n}/lanes ----y,333
    get /leagues/{id}/weeks/{w}/pre-bowls  ----y,333
    delete /leagues/{id}/weeks/{w}/pre-bowls/{n} ----y,333
    get /leagues/{id}/contacts             ----y,333
    post /leagues/{id}/next-season         ----3,333
    get /leagues/{id}/accounts             ----y,333
    patch /leagues/{id}/accounts           ----y,333
    post /leagues/{id}/accounts/entries    ----y,333
    delete /leagues/{id}/accounts/entries/{n} ----y,333
    get /leagues/{id}/prizes               yyyyy,yyy
    get /leagues/{id}/awards               yyyyy,yyy
    get /leagues/{id}/standings            yyyyy,yyy
    get /leagues/{id}/standings/events     yyyyy,yyy
    get /leagues/{id}/results              yyyyy,yyy
    post /leagues/{id}/import              ----y,333
    get /leagues/{id}/export               ----y,33y
    get /leagues/{id}/export/roster        ----y,333
    get /leagues/{id}/export/averages      ----y,333
    post /leagues/{id}/token               ----3,333
    delete /leagues/{id}/token             ----3,333
    get /tournaments                                                       -----,nny
    post /tournaments                                                      -----,333
    get /tournaments/{id}                                                  yyyyy,yyy
    get /tournaments/{id}/events/{e}/standings                             yyyyy,yyy
    get /tournaments/{id}/events/{e}/standings/events                      yyyyy,yyy
    get /tournaments/{id}/events/{e}/side-brackets                         yyyyy,yyy
    get /tournaments/{id}/events/{e}/stages/{s}                            yyyyy,yyy
    patch /tournaments/{id}                                                ----y,333
    post /tournaments/{id}/bowlers                                         ----y,333
    patch /tournaments/{id}/bowlers/{n}                                    ----y,333
    get /tournaments/{id}/accounts                                         ----y,333
    post /tournaments/{id}/events                                          ----y,333
    patch /tournaments/{id}/events/{e}                                     ----y,333
    delete /tournaments/{id}/events/{e}                                    ----y,333
    post /tournaments/{id}/events/{e}/entries                              ----y,333
    patch /tournaments/{id}/events/{e}/entries                             ----y,333
    patch /tournaments/{id}/events/{e}/entries/{n}                         ----y,333
    post /tournaments/{id}/events/{e}/draw                                 ----y,333
    put /tournaments/{id}/events/{e}/side-brackets/{n}                     ----y,333
    delete /tournaments/{id}/events/{e}/side-brackets/{n}                  ----y,333
    post /tournaments/{id}/events/{e}/side-brackets/{n}/draw               ----y,333
    put /tournaments/{id}/events/{e}/stages/{s}/entries/{n}                ----y,333
    patch /tournaments/{id}/events/{e}/stages/{s}/entries                  ----y,333
    post /tournaments/{id}/events/{e}/stages/{s}/start                     ----y,333
    delete /tournaments/{id}/events/{e}/stages/{s}/start                   ----y,333
    post /tournaments/{id}/events/{e}/stages/{s}/roll-offs                 ----y,333
    delete /tournaments/{id}/events/{e}/stages/{s}/roll-offs/{n}           ----y,333
    post /tournaments/{id}/events/{e}/stages/{s}/lanes                     ----y,333
    delete /tournaments/{id}/events/{e}/stages/{s}/lanes                   ----y,333
    post /tournaments/{id}/import                                          ----y,333
    get /tournaments/{id}/export/accounts                                  ----y,333
    get /tournaments/{id}/export                                           ----y,33y
    delete /tournaments/{id}                                               ----3,333
    post /tournaments/{id}/token                                           ----3,333
    delete /tournaments/{id}/token                                         ----3,333";

/// The same for a league's match that is on a lane, with a game of that match. It has every route of a
/// match, game or lane that is not open to anyone.
///
/// Each group of columns has the match's token, the lane's token and the league's token. The groups are
/// for a match that is under way, one that has closed to its scorers, and the same after the lane's
/// and the league's tokens are revoked. A lane's undo is refused only after its request is validated,
/// so `leagues/token_limits.rs` tests that.
const LEAGUE_TABLE: &str = "
    patch /games/{id}                      33y,33y,---
    put /games/{id}                        333,333,---
    delete /games/{id}                     33y,33y,---
    post /games/{id}/rolls                 y3y,33y,---
    put /games/{id}/rolls                  y3y,33y,---
    post /games/{id}/undo                  y3y,33y,---
    put /games/{id}/frames/{n}             y3y,33y,---
    patch /matches/{id}                    y3y,33y,---
    patch /matches/{id}/scores             y3y,33y,---
    delete /matches/{id}                   33y,33y,---
    post /matches/{id}/rolls               y3y,33y,---
    post /matches/{id}/undo                y3y,33y,---
    post /matches/{id}/bowlers             33y,33y,---
    patch /matches/{id}/bowlers/{n}        y3y,33y,---
    delete /matches/{id}/bowlers/{n}       33y,33y,---
    post /matches/{id}/token               33y,33y,---
    delete /matches/{id}/token             33y,33y,---
    get /lanes/{name}                      -y-,-y-,---
    get /lanes/{name}/events               -y-,-y-,---
    put /lanes/{name}                      -3-,-3-,---
    patch /lanes/{name}                    -3-,-3-,---
    delete /lanes/{name}                   -3-,-3-,---
    post /lanes/{name}/visits              -3-,-3-,---
    post /lanes/{name}/monitor             -3-,-3-,---
    post /lanes/{name}/invitation/exchange -3-,-3-,---
    post /lanes/{name}/matches             -y-,-y-,---
    post /lanes/{name}/rolls               -y-,-y-,---
    post /lanes/{name}/undo                -y-,-y-,---
    post /lanes/{name}/invitation          -y-,-y-,---
    post /lanes/{name}/token               -3-,-3-,---
    delete /lanes/{name}/token             -3-,-3-,---";

/// The marks of each route in a table.
fn rows_of(table: &str) -> BTreeMap<&str, &str> {
    let rows = table.lines().skip(1).map(|row| row.trim().rsplit_once(' ').unwrap());
    rows.map(|(route, marks)| (route.trim(), marks)).collect()
}

/// The error code that a mark stands for, in a request that has an unknown query parameter.
fn code_for(mark: char) -> &'static str {
    match mark {
        'y' => "invalid_field",
        '3' => "forbidden",
        _ => "unauthorized",
    }
}

pub trait Authorised {
    fn bearer(self, token: &str) -> Call;
}

impl Authorised for Call {
    fn bearer(self, token: &str) -> Call {
        self.header("authorization", &format!("Bearer {token}"))
    }
}

pub async fn serve_with_key() -> Api {
    serve_with_key_on(None).await
}

pub async fn serve_with_key_on(database: Option<String>) -> Api {
    serve(|config| {
        config.database = database;
        config.api_key = Some(KEY.into());
        config.read_key = Some(READ_KEY.into());
    })
    .await
}

/// Starts a server with a key, and returns a client that sends it.
pub async fn desk_on(database: Option<String>) -> Api {
    serve_with_key_on(database).await.with(KEY)
}

/// Gets a bowler's own token, or the one for their friends.
pub async fn bowler_token(desk: &Api, name: &str, read_only: bool) -> String {
    let reply = desk.post("/bowlers/token", json!({"name": name, "read_only": read_only})).await;
    reply.ok()["token"].as_str().unwrap().into()
}

/// A client that sends the bowler's own token.
pub async fn phone_of(desk: &Api, name: &str) -> Api {
    desk.with(&bowler_token(desk, name, false).await)
}

pub async fn token(api: &Api, path: &str, by: &str) -> String {
    api.post(path, json!({})).bearer(by).await.ok()["token"].as_str().unwrap().into()
}

fn ana() -> Value {
    json!({"bowlers": [{"name": "Ana"}]})
}

/// A lane with a match on it.
struct LaneWithMatch {
    lane: String,
    path: String,
    game: String,
    /// The match's token, the lane's token, and an invitation to the lane.
    tokens: [String; 3],
}

async fn lane_with_match(api: &Api, name: &str) -> LaneWithMatch {
    let lane = api.put(&format!("/lanes/{name}"), json!({})).bearer(KEY).await.location();
    let created = api.post(&format!("{lane}/matches"), ana()).bearer(KEY).await;
    let (game, path) = (game_path(&created.json, 1, 1), created.location());
    let mut tokens = Vec::new();
    for url in [format!("{path}/token"), format!("{lane}/token"), format!("{lane}/invitation")] {
        tokens.push(token(api, &url, KEY).await);
    }
    LaneWithMatch { lane, path, game, tokens: tokens.try_into().unwrap() }
}

/// Creates a league, and returns its path and its token.
async fn new_league(api: &Api) -> (String, String) {
    let path =
        api.post("/leagues", crate::leagues::small_league(json!({}))).bearer(KEY).await.location();
    let token = token(api, &format!("{path}/token"), KEY).await;
    (path, token)
}

#[tokio::test]
async fn every_route_in_the_spec_treats_each_credential_as_the_table_says() {
    let api = serve_with_key().await;
    let (own, other) = (lane_with_match(&api, "1").await, lane_with_match(&api, "2").await);
    let [(league, league_token), (_, other_league_token)] =
        [new_league(&api).await, new_league(&api).await];
    let desk = api.with(KEY);
    let tournament = desk.post("/tournaments", json!({"name": "Open"})).await.location();
    let director = token(&api, &format!("{tournament}/token"), KEY).await;
    let revoked = bowler_token(&desk, "Ana", false).await;
    desk.delete("/bowlers/token?name=Ana").await.is(204);
    let bowlers = [bowler_token(&desk, "Ana", false).await, bowler_token(&desk, "Ana", true).await];
    let mut table = rows_of(TABLE);
    let spec: Value = yaml_serde::from_str(&api.get("/openapi.yaml").await.is(200).text).unwrap();
    for (pattern, operations) in spec["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let route = format!("{method} {pattern}");
            let marks =
                table.remove(route.as_str()).unwrap_or_else(|| panic!("the table lacks {route}"));
            assert_eq!(operation.get("security").is_none(), marks.starts_with('y'), "{route}");
            let path = pattern
                .replace("/games/{id}", &own.game)
                .replace("/matches/{id}", &own.path)
                .replace("/lanes/{name}", &own.lane)
                .replace("/leagues/{id}", &league)
                .replace("/tournaments/{id}", &tournament)
                .replace("{e}", "1")
                .replace("{s}", "1")
                .replace("{id}", &uuid::Uuid::nil().to_string())
                .replace("{w}", "1")
                .replace("{n}", "1");

            let (mut marks, bearer) = (marks.chars().filter(|&mark| mark != ','), |token: &str| {
                format!("Bearer {token}")
            });
            let without = marks.next().unwrap();
            let [official, other_official] = if pattern.starts_with("/tournaments") {
                [&director, &league_token]
            } else {
                [&league_token, &director]
            };
            let strangers =
                ["", "Bearer sesam", "Basic sesame"].map(String::from).into_iter().chain(
                    other
                        .tokens
                        .iter()
                        .chain([&other_league_token, other_official, &revoked])
                        .map(|it| bearer(it)),
                );
            let owners = own.tokens.iter().chain([official]).chain(&bowlers);
            let owners = owners.map(|it| bearer(it)).chain([bearer(READ_KEY)]).zip(marks);
            for (sent, mark) in strangers
                .map(|sent| (sent, without))
                .chain(owners)
                .chain([(format!("bearer {KEY}"), 'y')])
            {
                // The unknown query parameter makes an authorised request fail validation, so no
                // request changes anything.
                let queries = match mark {
                    'n' => vec![("", '3'), ("&bowler=Bo", '3'), ("&bowler=ANA", 'y')],
                    '3' => vec![("", '3'), ("&bowler=Ana", '3')],
                    _ => vec![("", mark)],
                };
                for (filter, mark) in queries {
                    let url = format!("{path}?unknown{filter}");
                    let call = api.call(method.to_uppercase().parse().unwrap(), &url);
                    let reply = call.header("authorization", &sent).await;
                    assert_eq!(reply.json["code"], code_for(mark), "{route}{filter} with {sent:?}");
                    assert!(
                        operation["responses"][reply.status.to_string()].is_object(),
                        "{route} {}",
                        reply.status
                    );
                }
            }
        }
    }
    assert_eq!(table, BTreeMap::new(), "these are not in the spec");
}

#[tokio::test]
async fn every_route_of_a_leagues_match_treats_each_token_as_its_table_says() {
    let api = serve_with_key().await;
    api.put("/lanes/1", json!({})).bearer(KEY).await.is(201);
    let (league, league_token) = new_league(&api).await;
    let started = api.post(&format!("{league}/weeks/1/start"), json!({})).bearer(KEY).await.ok();
    let path =
        format!("/matches/{}", started["weeks"][0]["pairings"][0]["match_id"].as_str().unwrap());
    let game = game_path(&api.get(&path).await.ok(), 1, 1);
    let match_token = token(&api, &format!("{path}/token"), KEY).await;
    let tokens = [match_token, token(&api, "/lanes/1/token", KEY).await, league_token];

    let table = rows_of(LEAGUE_TABLE);
    let guarded = rows_of(TABLE).into_iter().filter(|(route, marks)| {
        ["/games/{", "/matches/{", "/lanes/{"].iter().any(|start| route.contains(start))
            && !marks.starts_with('y')
    });
    assert!(guarded.map(|(route, _)| route).eq(table.keys().copied()));
    let check_group = async |group: usize| {
        for (route, marks) in &table {
            let (method, pattern) = route.split_once(' ').unwrap();
            let url = pattern
                .replace("/games/{id}", &game)
                .replace("/matches/{id}", &path)
                .replace("{name}", "1")
                .replace("{n}", "1");
            for (token, mark) in tokens.iter().zip(marks.split(',').nth(group).unwrap().chars()) {
                let call =
                    api.call(method.to_uppercase().parse().unwrap(), &format!("{url}?unknown"));
                assert_eq!(
                    call.bearer(token).await.json["code"],
                    code_for(mark),
                    "{route} {group}"
                );
            }
        }
    };
    check_group(0).await;
    // A match that ends without a score has nothing to correct, so it closes at once.
    api.patch(&path, json!({"ended": true})).bearer(KEY).await.ok();
    check_group(1).await;
    for holder in ["/lanes/1", &league] {
        api.delete(&format!("{holder}/token")).bearer(KEY).await.is(204);
    }
    check_group(2).await;
}

#[tokio::test]
async fn a_lane_is_open_to_read_by_its_id_and_its_token_follows_its_match() {
    let api = serve_with_key().await;
    let LaneWithMatch { lane, path, tokens: [match_token, lane_token, _], .. } =
        lane_with_match(&api, "1").await;
    let by_id =
        format!("/lanes/{}", api.get(&lane).bearer(&lane_token).await.ok()["id"].as_str().unwrap());
    api.get(&by_id).await.ok();
    api.watch(&by_id).await;
    api.post(&format!("{by_id}/rolls"), json!({"pins": 1})).await.refused(401, "unauthorized");
    api.get("/lanes/no-such").bearer(&lane_token).await.refused(401, "unauthorized");
    assert_eq!(token(&api, &format!("{path}/token"), &lane_token).await, match_token);

    let next = api.post(&format!("{lane}/matches"), ana()).bearer(&lane_token).await.location();
    for (path, token, status) in [
        (&path, &lane_token, 401),
        (&path, &match_token, 200),
        (&next, &lane_token, 200),
        (&next, &match_token, 401),
    ] {
        api.patch(path, json!({"name": "Ours"})).bearer(token).await.is(status);
    }
}

#[tokio::test]
async fn an_invitation_starts_one_match_and_becomes_its_token() {
    let api = serve_with_key().await;
    let LaneWithMatch { lane, path, tokens: [_, lane_token, invitation], .. } =
        lane_with_match(&api, "1").await;
    let start =
        |key| api.post(&format!("{lane}/matches"), ana()).bearer(&invitation).idempotency_key(key);
    let invite = async || token(&api, &format!("{lane}/invitation"), &lane_token).await;
    start("the-first-guest-key").await.assert_mentions("Another group").refused(403, "forbidden");
    api.patch(&path, json!({"ended": true})).bearer(KEY).await.ok();
    assert_eq!(invite().await, invitation);

    let theirs = start("the-first-guest-key").await.location();
    assert_eq!(
        start("the-first-guest-key").await.is(200).header("location"),
        theirs,
        "a lost reply can be had again"
    );
    api.patch(&theirs, json!({"ended": true})).bearer(&invitation).await.ok();
    start("the-second-guest-key").await.refused(401, "unauthorized");
    assert_eq!(token(&api, &format!("{theirs}/token"), &lane_token).await, invitation);
    assert_ne!(invite().await, invitation);
}

#[tokio::test]
async fn a_revoked_token_does_nothing_even_in_a_request_that_has_begun() {
    let api = serve_with_key().await;
    let LaneWithMatch { lane, path, tokens, .. } = lane_with_match(&api, "1").await;
    let version = api.get(&path).await.ok()["version"].clone();
    for (owner, secret) in [(&path, &tokens[0]), (&lane, &tokens[1])] {
        // The server sends `100 Continue` only after it has checked the token, so the token can be
        // revoked between that check and the write.
        let mut socket = TcpStream::connect(&api.address).await.unwrap();
        let head = format!(
            "POST {owner}/rolls HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {secret}\r\n\
             expect: 100-continue\r\nconnection: close\r\ncontent-length: 10\r\n\r\n"
        );
        socket.write_all(head.as_bytes()).await.unwrap();
        let mut go_on = [0; "HTTP/1.1 100 Continue\r\n\r\n".len()];
        wait_for("100 Continue", socket.read_exact(&mut go_on)).await.unwrap();
        assert!(go_on.starts_with(b"HTTP/1.1 100"));

        api.delete(&format!("{owner}/token")).bearer(KEY).await.is(204);
        socket.write_all(br#"{"pins":1}"#).await.unwrap();
        let mut reply = String::new();
        wait_for("the reply", socket.read_to_string(&mut reply)).await.unwrap();
        assert!(reply.starts_with("HTTP/1.1 401"), "{reply}");
        assert_ne!(token(&api, &format!("{owner}/token"), KEY).await, *secret);
    }
    api.post(&format!("{lane}/matches"), ana())
        .bearer(&tokens[2])
        .await
        .refused(401, "unauthorized");
    assert_eq!(api.get(&path).await.ok()["version"], version);
}

#[tokio::test]
async fn tokens_expire_outlast_a_restore_and_show_nowhere_else() {
    let (source, target) = (Backend::sqlite().await, Backend::sqlite().await);
    let start = async |backend: &Backend| {
        let mut command = tenpin(&["--database", backend.database.as_ref().unwrap()]);
        Process::start(command.envs([("TENPIN_API_KEY", KEY), ("RUST_LOG", "tenpin=trace")])).await
    };
    let server = start(&source).await;
    let (api, LaneWithMatch { lane, path, tokens, .. }) =
        (&server.api, lane_with_match(&server.api, "1").await);
    let lifetimes = [
        (format!("{path}/token"), Some(24 * 60)),
        (format!("{lane}/token"), None),
        (format!("{lane}/invitation"), Some(15)),
    ];
    for (url, minutes) in lifetimes {
        let reply = api.post(&url, json!({})).bearer(KEY).await;
        let end = reply.json["expires_at"]
            .as_str()
            .map(|time| chrono::DateTime::parse_from_rfc3339(time).unwrap());
        let left =
            end.map(|end| (end.timestamp() - chrono::Utc::now().timestamp() + 150) / 300 * 5);
        assert_eq!((left, reply.header("cache-control")), (minutes, "no-store"));
    }
    api.post(&format!("{lane}/rolls"), json!({"pins": 1}))
        .bearer(&tokens[1])
        .idempotency_key("k")
        .await
        .ok();
    let mut shown = String::new();
    for url in
        [&lane, &path, &format!("{path}/sheet"), "/lanes", "/matches", "/games/export", "/metrics"]
    {
        shown += &api.get(url).bearer(KEY).await.is(200).text;
    }
    let backup = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&backup, api.get("/backup").bearer(KEY).await.text).unwrap();
    let before = api.get(&lane).bearer(KEY).await.ok();
    shown += str::from_utf8(&server.stop("TERM").await.stderr).unwrap();
    assert!(tokens.iter().all(|token| token.len() == 32 && !shown.contains(token)));

    let file = target.database.as_ref().unwrap();
    let mut restore = tenpin(&["restore", "--database", file]);
    assert!(wait_for("the restore", restore.arg(backup.path()).status()).await.unwrap().success());
    let copy = start(&target).await;
    let api = &copy.api;
    api.post(&format!("{lane}/rolls"), json!({"pins": 1}))
        .bearer(&tokens[1])
        .idempotency_key("k")
        .await
        .ok();
    assert_eq!(api.get(&lane).bearer(&tokens[1]).await.ok(), before);
    api.patch(&path, json!({"ended": true})).bearer(&tokens[0]).await.ok();

    let mut database =
        SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(file)).await.unwrap();
    let long_ago =
        r#"UPDATE tenpin_records SET body = replace(body, '"expires_at":"2', '"expires_at":"1')"#;
    database.execute(long_ago).await.unwrap();
    api.patch(&path, json!({})).bearer(&tokens[0]).await.refused(401, "unauthorized");
    api.post(&format!("{lane}/matches"), ana())
        .bearer(&tokens[2])
        .await
        .refused(401, "unauthorized");
    assert_ne!(token(api, &format!("{path}/token"), &tokens[1]).await, tokens[0]);
}

#[tokio::test]
async fn a_server_without_a_key_has_no_tokens() {
    let api = serve(|_| {}).await;
    let lane = api.put("/lanes/1", json!({})).await.location();
    let path = api.post(&format!("{lane}/matches"), ana()).bearer("anything").await.location();
    for url in [format!("{path}/token"), format!("{lane}/token"), format!("{lane}/invitation")] {
        assert_eq!(
            api.post(&url, json!({})).await.ok(),
            json!({"token": null, "expires_at": null})
        );
    }
    api.post("/lanes/2/token", json!({})).await.refused(404, "not_found");
    assert!(api.post("/bowlers/token", json!({"name": "Ana"})).await.ok()["token"].is_null());
    assert_eq!(api.get("/bowlers/me").await.ok(), json!({"name": null, "read_only": false}));
}
