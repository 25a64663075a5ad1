//! A league of 32 teams of five over 36 weeks, on SQLite.

use std::{cell::Cell, time::Instant};

use serde_json::{Value, json};

use crate::{
    Result,
    load::{Speed, compare, repeat},
    servers::Server,
};

const TEAMS: usize = 32;
const LINEUP: usize = 5;
const WEEKS: usize = 36;
/// Every frame is open, so every match takes the same number of balls.
const BALL: &str = r#"{"pins": 4}"#;
const BALLS_PER_MATCH: usize = 2 * LINEUP * 3 * 20;

fn with_settings(mut body: Value) -> Value {
    body["game_count"] = json!(3);
    body["handicap_formula"] = json!({"basis": 220, "percent": 90});
    body["point_values"] = json!({"game": 2, "series": 2, "bowler_game": 1, "bowler_series": 1});
    body
}

/// Creates a league, imports every week but the last, and starts that one. Returns the path of the
/// league and the reply to the start.
async fn league(server: &Server, weeks: usize) -> Result<(String, Value)> {
    let teams = (0..TEAMS).map(|team| json!({"name": format!("Team {team}")}));
    let members = (0..TEAMS * LINEUP).map(|member| {
        json!({"name": format!("Member {member}"), "team_number": 1 + member / LINEUP, "entering_average": 150})
    });
    let body = json!({
        "name": "Bench", "first_date": "2026-09-08", "week_count": weeks, "lineup_size": LINEUP,
        "teams": Value::from_iter(teams), "members": Value::from_iter(members),
    });
    let path = server.create("/leagues", with_settings(body)).await?;
    let mut file = String::from("Week,Team,Bowler,Game 1,Game 2,Game 3\n");
    for (week, member) in (1..weeks).flat_map(|week| (0..TEAMS * LINEUP).map(move |it| (week, it)))
    {
        let [one, two, three] = [7, 31, 53].map(|step| 110 + (step * week * (member + 3)) % 130);
        file += &format!("{week},Team {},Member {member},{one},{two},{three}\n", member / LINEUP);
    }
    let started = Instant::now();
    server.post(&format!("{path}/import"), file).await?;
    println!("an import of {} weeks: {:.1?}", weeks - 1, started.elapsed());
    let reply = server.post(&format!("{path}/weeks/{weeks}/start"), "").await?;
    Ok((path, serde_json::from_str(&reply)?))
}

fn match_path(league: &Value, week: usize, pair: u64) -> String {
    let id = &league["weeks"][week - 1]["pairings"][pair as usize]["match_id"];
    format!("/matches/{}", id.as_str().unwrap_or_default())
}

/// Corrects a game of week 2, by enough to move its bowler's average in every later week.
struct Corrector<'a> {
    server: &'a Server,
    league: &'a str,
    game: String,
    is_high: Cell<bool>,
}

impl<'a> Corrector<'a> {
    async fn new(server: &'a Server, league: &'a str, reply: &Value) -> Result<Self> {
        let state: Value = serde_json::from_str(&server.get(&match_path(reply, 2, 0)).await?)?;
        let game = state["bowlers"][0]["games"][0]["id"].as_str().ok_or("no game")?.into();
        Ok(Self { server, league, game, is_high: Cell::new(false) })
    }

    async fn correct(&self) -> Result<String> {
        let score = if self.is_high.replace(!self.is_high.get()) { 50 } else { 290 };
        self.server.put(&format!("/games/{}/rolls", self.game), json!({"score": score})).await
    }

    async fn standings(&self) -> Result<String> {
        self.server.get(&format!("{}/standings", self.league)).await
    }

    async fn first_standings(&self) -> Result<Speed> {
        self.correct().await?;
        repeat(1, async || self.standings().await).await
    }
}

pub async fn run() -> Result {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let server =
        Server::tenpin(&["--database", &format!("{}/games.db", folder.path().display())]).await?;
    let (path, reply) = league(&server, WEEKS).await?;

    let bowl = async |path: String| {
        let rolls = format!("{path}/rolls");
        repeat(BALLS_PER_MATCH, async || server.post(&rolls, BALL).await).await
    };
    let bowler = |number| json!({"name": format!("Member {number}"), "team": format!("Team {}", number / LINEUP), "average": 150});
    let plain = with_settings(json!({"bowlers": Value::from_iter((0..2 * LINEUP).map(bowler))}));
    compare(
        "balls in a plain match, against week 36's",
        async |_| bowl(server.create("/matches", plain.clone()).await?).await,
        async |round| bowl(match_path(&reply, WEEKS, round)).await,
    )
    .await?;

    let (full_season, bowled) =
        (Corrector::new(&server, &path, &reply).await?, match_path(&reply, WEEKS, 0));
    let read = async |_| repeat(100, async || server.get(&bowled).await).await;
    let first = async |_| full_season.first_standings().await;
    compare("a match's reads, against the first standings after a correction", read, first).await?;
    let later = async |_| repeat(100, async || full_season.standings().await).await;
    compare("a match's reads, against later standings", read, later).await?;

    let (path, reply) = league(&server, WEEKS / 2).await?;
    let half_season = Corrector::new(&server, &path, &reply).await?;
    compare(
        "the first standings of 18 weeks, against 36",
        async |_| half_season.first_standings().await,
        first,
    )
    .await?;
    let correct = async |it: &Corrector<'_>| repeat(2, async || it.correct().await).await;
    compare(
        "a correction of week 2 in 18 weeks, against 36",
        async |_| correct(&half_season).await,
        async |_| correct(&full_season).await,
    )
    .await
}
