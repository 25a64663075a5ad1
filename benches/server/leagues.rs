//! Changes to a whole season on each store: how long a ball on another lane waits, and the memory.

use std::cell::Cell;

use futures_util::future::try_join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    Result,
    servers::{Server, each_store},
    waits::{bowl_until, time_while_bowling},
};

struct Size {
    name: &'static str,
    teams: usize,
    weeks: usize,
    lineup: usize,
    games: usize,
}

const SIZES: [Size; 2] = [
    Size { name: "a long season", teams: 32, weeks: 36, lineup: 5, games: 3 },
    Size { name: "the largest league", teams: 64, weeks: 60, lineup: 8, games: 12 },
];

impl Size {
    fn league(&self) -> Value {
        let teams = (0..self.teams).map(|team| json!({"name": format!("Team {team}")}));
        let members = (0..self.teams * self.lineup).map(|member| {
            json!({"name": format!("Member {member}"), "team_number": 1 + member / self.lineup})
        });
        json!({
            "name": "Bench", "first_date": "2026-09-08", "week_count": self.weeks,
            "lineup_size": self.lineup, "game_count": self.games,
            "handicap_formula": {"basis": 220, "percent": 90},
            "teams": Value::from_iter(teams), "members": Value::from_iter(members),
        })
    }

    /// Every score of the season. Another `variant` gives other scores.
    fn scores(&self, variant: usize) -> String {
        let mut file = String::from("Week,Team,Bowler");
        file.extend((1..=self.games).map(|game| format!(",Game {game}")));
        for week in 1..=self.weeks {
            for member in 0..self.teams * self.lineup {
                file += &format!("\n{week},Team {},Member {member}", member / self.lineup);
                let score = |game: usize| 110 + (variant + 7 * game * week * (member + 3)) % 130;
                file.extend((1..=self.games).map(|game| format!(",{}", score(game))));
            }
        }
        file
    }

    /// A recap of team 1 in which everyone bowls 300, which changes their averages in every later week.
    fn perfect_recap(&self) -> String {
        let line = |member| json!({"member_number": member, "scores": vec![300; self.games]});
        json!({"lineup": Value::from_iter((1..=self.lineup).map(line))}).to_string()
    }
}

/// Imports a season but for its last week, which is being bowled on every one of the league's lanes.
async fn import_on_league_night(what: &str, server: &Server, size: &Size) -> Result {
    let league = server.create("/leagues", size.league()).await?;
    let lanes = Vec::from_iter((1..=size.teams).map(|number| format!("/lanes/{number}")));
    try_join_all(lanes.iter().map(|lane| server.put(lane, json!({})))).await?;
    server.post(&format!("{league}/weeks/{}/start", size.weeks), "").await?;

    let scores = Size { weeks: size.weeks - 1, ..*size }.scores(0);
    let is_done = Cell::new(false);
    let import = async {
        let path = format!("{league}/import");
        time_while_bowling(what, server, server.post(&path, scores)).await?;
        is_done.set(true);
        Ok(())
    };
    // The two lanes of a pair share a match, so only one of them bowls and undoes.
    let pause = std::time::Duration::from_millis(200);
    let bowling = lanes.iter().step_by(2).map(|lane| bowl_until(&is_done, server, lane, pause));
    let ((), waits) = tokio::try_join!(import, try_join_all(bowling))?;
    let longest = waits.iter().map(|waits| waits.longest).max().unwrap_or_default();
    let refused: usize = waits.iter().map(|waits| waits.refused).sum();
    println!("{what}: the longest wait on its own lanes: {longest:.1?}, with {refused} refused");
    Ok(())
}

/// Previews a file of 100 unknown names in a league of 1,000 long ones, so that it seeks suggestions.
async fn preview_unknown_names(store: &str, server: &Server) -> Result {
    let name = |number: usize| format!("{}{number:04}", "Long name ".repeat(9));
    let members = Value::from_iter((0..1000).map(|number| json!({"name": name(number)})));
    let league = json!({
        "name": "Names", "first_date": "2026-09-08", "week_count": 1, "lineup_size": 1,
        "teams": [{"name": "A"}, {"name": "B"}], "members": members,
    });
    let path = format!("{}/import?dry_run=true", server.create("/leagues", league).await?);
    let mut file = String::from("Week,Team,Bowler,Game 1");
    file.extend((1000..1100).map(|number| format!("\n1,A,{},150", name(number))));
    let preview = async {
        match server.post(&path, file).await {
            Ok(_) => Err("the unknown names were accepted".into()),
            Err(_) => Ok(()),
        }
    };
    time_while_bowling(&format!("{store}: a preview of 100 unknown names"), server, preview).await
}

pub async fn run() -> Result {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    for (store, database) in each_store(&folder).await? {
        preview_unknown_names(store, &Server::on(database.as_deref()).await?).await?;
    }
    for size in SIZES {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        for (store, database) in each_store(&folder).await? {
            let server = Server::on(database.as_deref()).await?;
            let league = server.create("/leagues", size.league()).await?;
            let import = format!("{league}/import");
            let rename = json!({"from": "Member 0", "to": "Renamed"}).to_string();
            for (what, method, path, body) in [
                ("an import", Method::POST, &import, size.scores(0)),
                ("an import that changes every score", Method::POST, &import, size.scores(1)),
                (
                    "a recap for week 1",
                    Method::PUT,
                    &format!("{league}/weeks/1/teams/1"),
                    size.perfect_recap(),
                ),
                ("renaming a member", Method::POST, &"/bowlers/rename".into(), rename),
                ("renaming the league", Method::PATCH, &league, json!({"name": "New"}).to_string()),
                (
                    "another start time",
                    Method::PATCH,
                    &league,
                    json!({"start_time": "18:00"}).to_string(),
                ),
                ("deleting it", Method::DELETE, &league, String::new()),
            ] {
                let what = format!("{store}, {}: {what}", size.name);
                time_while_bowling(&what, &server, server.send(method, path, body)).await?;
            }
            let what = format!("{store}, {}: an import on league night", size.name);
            import_on_league_night(&what, &server, &size).await?;
            let peak = server.peak_resident_bytes()? / 1e6;
            println!("{store}, {}: at most {peak:.0} MB resident", size.name);
        }
    }
    Ok(())
}
