//! Seeded seasons, with byes, blinds, vacancies, forfeits, newcomers, substitutes and overrides.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::SliceRandom};
use reqwest::Method;
use serde_json::{Value, json};

use super::{League, pick, teams};
use crate::support::{Api, serve};

const SEASONS: u64 = 24;
const WEEKS: usize = 4;

struct Season {
    body: Value,
    /// Each with its week and team.
    recaps: Vec<(usize, usize, Value)>,
    points_a_week: f64,
}

fn season(random: &mut Random) -> Season {
    let (team_count, size, games) =
        (random.random_range(2..=5), random.random_range(1..=3), random.random_range(1..=3));
    let values = [(); 4].map(|()| f64::from(random.random_range(0..4)) * 0.7);
    // Each team has one member more than its lineup, who substitutes.
    let members = Value::from_iter((0..team_count * (size + 1)).map(|index| {
        let average = random.random_bool(0.7).then(|| random.random_range(100..200));
        json!({"name": format!("Member {index}"), "team_number": 1 + index / (size + 1), "entering_average": average})
    }));
    let body = json!({
        "name": "Random", "first_date": "2026-09-08", "week_count": WEEKS, "lineup_size": size, "game_count": games,
        "teams": teams(team_count), "members": members, "handicap_formula": {"basis": 200, "percent": 80},
        "entering_average_games": random.random_range(0..7), "earn_within": random.random_bool(0.7).then_some(10),
        "point_values": {"game": values[0], "series": values[1], "bowler_game": values[2], "bowler_series": values[3]},
    });
    let points_a_week =
        games as f64 * (values[0] + size as f64 * values[2]) + values[1] + size as f64 * values[3];
    let nights = (1..=WEEKS).flat_map(|week| (1..=team_count).map(move |team| (week, team)));
    let recaps =
        nights.map(|(week, team)| (week, team, recap(random, team, size, games))).collect();
    Season { body, recaps, points_a_week }
}

fn recap(random: &mut Random, team: usize, size: usize, games: usize) -> Value {
    let mut members = Vec::from_iter((1..=size + 1).map(|place| (team - 1) * (size + 1) + place));
    members.shuffle(random);
    let substitute = random
        .random_bool(0.3)
        .then(|| (random.random_range(1..=size), random.random_range(1..=games)));
    let mut lineup = Vec::new();
    for (position, member) in (1..).zip(members) {
        let bowled = match substitute {
            Some((replaced, from)) if replaced == position => 1..from,
            Some((_, from)) if position > size => from..games + 1,
            None if position > size => continue,
            _ => 1..games + 1,
        };
        let absent = Vec::from_iter(bowled.clone().filter(|_| random.random_bool(0.2)));
        let scores = Value::from_iter((1..=games).map(|game| {
            let has_score =
                bowled.contains(&game) && (!absent.contains(&game) || random.random_bool(0.3));
            has_score.then(|| random.random_range(80..240))
        }));
        let mut line = json!({"member_number": member, "scores": scores, "absent_games": absent});
        match (random.random_range(0..12), substitute) {
            (_, Some((replaced, from))) if position > size => {
                (line["replaces_position"], line["from_game"]) = (json!(replaced), json!(from))
            }
            (0, _) => line = json!({"vacant": true}),
            (1, _) => line["average"] = json!(171.5),
            (2, _) => line["handicap"] = json!(12),
            _ => {}
        }
        lineup.push(line);
    }
    json!({"lineup": lineup, "points_override": random.random_bool(0.1).then_some(0)})
}

async fn enter(league: &League, recaps: &[(usize, usize, Value)]) {
    for (week, team, recap) in recaps {
        league.put(*week, *team, recap.clone()).await.ok();
    }
}

/// The standings after each week and every member's nights, without the ids that differ between leagues.
async fn season_snapshot(league: &League) -> Value {
    fn remove_ids(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(remove_ids),
            Value::Object(fields) => {
                fields.remove("match_id");
                fields.values_mut().for_each(remove_ids);
            }
            _ => {}
        }
    }
    let mut all = vec![league.get("/results").await.ok()];
    for week in 1..=WEEKS {
        all.push(league.get(&format!("/standings?week={week}")).await.ok());
    }
    let mut all = Value::from(all);
    remove_ids(&mut all);
    all
}

#[tokio::test]
async fn every_point_at_stake_is_won_lost_or_unearned() {
    let (api, mut unearned) = (serve(|_| {}).await, 0.0);
    for seed in 0..SEASONS {
        let season = season(&mut Random::seed_from_u64(seed));
        let league = League::new(&api, season.body).await;
        enter(&league, &season.recaps).await;
        for row in league.standings().await["teams"].as_array().unwrap() {
            let parts = ["points_won", "points_lost", "points_unearned"]
                .map(|it| row[it].as_f64().unwrap());
            assert!(
                (parts.iter().sum::<f64>() - WEEKS as f64 * season.points_a_week).abs() < 1e-4,
                "seed {seed}: {row}"
            );
            unearned += parts[2];
        }
        // Points lost are whatever is left over, so the sum above cannot show a point awarded
        // twice. This checks each match for that.
        for listed in
            api.get(&format!("/matches?league_id={}", &league.path[9..])).await.ok()["matches"]
                .as_array()
                .unwrap()
        {
            let sides = listed["standings"].as_array().unwrap().iter();
            let given: f64 = sides
                .map(|it| it["points"].as_f64().unwrap() + it["points_unearned"].as_f64().unwrap())
                .sum();
            assert!(given < season.points_a_week + 1e-4, "seed {seed}: {listed}");
        }
    }
    assert!(unearned > 0.0);
}

#[tokio::test]
async fn a_corrected_season_equals_one_entered_right_the_first_time() {
    let api = serve(|_| {}).await;
    for seed in 0..SEASONS {
        let random = &mut Random::seed_from_u64(seed);
        let Season { body, mut recaps, .. } = season(random);
        let right = League::new(&api, body.clone()).await;
        enter(&right, &recaps).await;

        let mut mistaken = body.clone();
        (mistaken["members"][0]["entering_average"], mistaken["handicap_formula"]) =
            (json!(55), Value::Null);
        let corrected = League::new(&api, mistaken).await;
        let [size, games] =
            ["lineup_size", "game_count"].map(|it| body[it].as_u64().unwrap() as usize);
        let mut wrong = Vec::from_iter(
            recaps
                .iter()
                .step_by(2)
                .map(|&(week, team, _)| (week, team, recap(random, team, size, games))),
        );
        wrong.shuffle(random);
        recaps.shuffle(random);
        let (some, rest) = recaps.split_at(recaps.len() / 2);
        enter(&corrected, &[&wrong, some].concat()).await;
        corrected.patch("", json!({"handicap_formula": body["handicap_formula"]})).await.ok();
        enter(&corrected, rest).await;
        corrected
            .patch(
                "/members/1",
                json!({"entering_average": body["members"][0]["entering_average"]}),
            )
            .await
            .ok();
        assert_eq!(season_snapshot(&corrected).await, season_snapshot(&right).await, "seed {seed}");
    }
}

/// Names that a file could take for something else: its own words, in several languages, and numbers,
/// headings, separators and formulas.
const AWKWARD_NAMES: &str = "Total|TOTALS|Team total|Average|Vacancy|Vacant 2|Vacant.|Bye|(Bye)|Not joined|\
    Sub|absent|1|2|3.0|1e1|NA|-|#|Week|Team|Bowler|Game 1|Opponent|O'Neil|O’Neil|O‘Neil|ONeil|=1+1|'=1+1|\
    Lee, Ana|a;b|\"Q\"|X X X X X X X X X XXX|합계|평균|공석|合計|平均|欠員|Summe|Gesamt|Schnitt|Freilos|Promedio|\
    Vacante";

/// Renames the teams and members. In a third of the seasons a team is called Bye.
fn give_awkward_names(random: &mut Random, body: &mut Value) {
    for list in ["teams", "members"] {
        let mut names = Vec::from_iter(AWKWARD_NAMES.split('|'));
        names.shuffle(random);
        if random.random_bool(0.33) {
            names.sort_by_key(|name| *name != "Bye");
        }
        for (item, name) in body[list].as_array_mut().unwrap().iter_mut().zip(names) {
            item["name"] = json!(name);
        }
    }
}

/// Leaves some teams without a recap, and makes some lineups and one whole week vacant. A team
/// without a recap may lend a member to another.
fn thin_out(random: &mut Random, season: &mut Season) {
    let members_a_team = season.body["lineup_size"].as_u64().unwrap() as usize + 1;
    let vacant_week = random.random_range(1..=2 * WEEKS);
    let mut spare_members = Vec::new();
    season.recaps.shuffle(random);
    season.recaps.retain_mut(|(week, team, recap)| {
        if random.random_bool(0.25) {
            spare_members.push((*week, (*team - 1) * members_a_team + 1));
            return false;
        }
        let lead_off = &mut recap["lineup"][0];
        if *week == vacant_week || random.random_bool(0.1) {
            *recap = json!({"lineup": []});
        } else if lead_off["member_number"].is_number()
            && let Some((_, spare)) = spare_members.extract_if(.., |(when, _)| when == week).next()
        {
            lead_off["member_number"] = json!(spare);
        }
        true
    });
    // A position week is paired by the weeks before it, so those are entered first.
    season.recaps.sort_by_key(|(week, ..)| *week);
}

/// Enters the season and imports its export into a new league. Returns the first league and the file.
async fn assert_export_imports_back(api: &Api, seed: u64, season: Season) -> (League, String) {
    let Season { mut body, recaps, .. } = season;
    body["position_weeks"] = json!([3]);
    let (league, copy) = (League::new(api, body.clone()).await, League::new(api, body).await);
    enter(&league, &recaps).await;
    let file = league.get("/export").await.is(200).text;
    let reply = copy.import("", file.clone()).await;
    assert_eq!(reply.status, 200, "seed {seed}: {}\n{file}", reply.text);
    assert_eq!(
        season_snapshot(&copy).await,
        season_snapshot(&league).await,
        "seed {seed}:\n{file}"
    );
    (league, file)
}

#[tokio::test]
async fn an_exported_season_imports_to_the_same_standings() {
    let api = serve(|_| {}).await;
    for seed in 0..SEASONS {
        assert_export_imports_back(&api, seed, season(&mut Random::seed_from_u64(seed))).await;
    }
}

#[tokio::test]
async fn an_export_imports_back_with_awkward_names_and_missing_recaps() {
    let api = serve(|_| {}).await;
    let mut all_files = String::new();
    for seed in 0..16 {
        let random = &mut Random::seed_from_u64(seed);
        let mut season = season(random);
        give_awkward_names(random, &mut season.body);
        thin_out(random, &mut season);
        let (league, file) = assert_export_imports_back(&api, seed, season).await;
        all_files += &file;

        let before = league.standings().await;
        league.import("", file).await.ok();
        assert_eq!(league.standings().await, before, "seed {seed}");
    }
    for case in ["Default lineup", "(Bye)", "Total", "Vacancy"] {
        assert!(all_files.contains(case), "no season had {case}");
    }
}

/// A date from 8 days before the week's to 25 after it, so that some are pre-bowls and most are late.
fn date_near(random: &mut Random, week: usize) -> Value {
    let days = 7 * (week as i64 - 1) + random.random_range(-8..=25);
    let first_date = chrono::NaiveDate::from_ymd_opt(2026, 9, 8).unwrap();
    json!((first_date + chrono::TimeDelta::days(days)).to_string())
}

/// Gives some recaps and lines dates of their own, extra bowlers, and a member who changes seats.
fn vary_recap(random: &mut Random, (week, team): (usize, usize), body: &Value, recap: &mut Value) {
    let [size, games] = ["lineup_size", "game_count"].map(|it| body[it].as_u64().unwrap() as usize);
    let first = (team - 1) * (size + 1) + 1;
    let scores = |random: &mut Random, bowled: std::ops::Range<usize>| {
        Value::from_iter(
            (0..games).map(|game| bowled.contains(&game).then(|| random.random_range(80..240))),
        )
    };
    if size > 1 && games > 1 && random.random_bool(0.2) {
        recap["lineup"] = json!([
            {"member_number": first, "scores": scores(random, 0..1)},
            {"member_number": first + 1, "scores": scores(random, 0..1)},
            {"member_number": first + 2, "scores": scores(random, 1..games), "replaces_position": 1},
            {"member_number": first, "scores": scores(random, 1..games), "replaces_position": 2},
        ]);
    }
    let lineup = recap["lineup"].as_array_mut().unwrap();
    let spare =
        (first..=first + size).find(|&it| lineup.iter().all(|line| line["member_number"] != it));
    if let Some(spare) = spare.filter(|_| random.random_bool(0.25)) {
        lineup.push(
            json!({"member_number": spare, "scores": scores(random, 0..games), "extra": true}),
        );
    }
    match random.random_range(0..5) {
        0 => recap["bowled_on"] = date_near(random, week),
        1 => lineup.last_mut().unwrap()["bowled_on"] = date_near(random, week),
        _ => {}
    }
}

/// Makes one of the changes that a secretary makes during a season. The league may refuse it.
async fn disrupt(random: &mut Random, league: &League, body: &Value, week: usize) {
    let [team, member] =
        ["teams", "members"].map(|it| random.random_range(1..=body[it].as_array().unwrap().len()));
    let member = format!("/members/{member}");
    let any_week = random.random_range(1..=WEEKS);
    let date = date_near(random, any_week);
    let (path, change) = match random.random_range(0..9) {
        0 => (format!("/weeks/{any_week}"), json!({"date": date})),
        1 | 2 => {
            (format!("/weeks/{any_week}"), json!({"postpone": {"team_number": team, "date": date}}))
        }
        3 => (format!("/teams/{team}"), json!({"withdrawn_from_week": WEEKS.min(week + 1)})),
        4 => (member, json!({"team_number": team})),
        5 => (member, json!({"left_from_week": any_week})),
        6 => (member, json!({"carried_games": 6, "carried_pins": 1001, "division": "=A"})),
        7 => (member, json!({"team_number": null, "association_id": "007", "contact": "+1 555"})),
        _ => (String::new(), json!({"dates_off": ["2026-09-15"]})),
    };
    let reply = league.patch(&path, change).await;
    assert!(reply.status < 500, "{}", reply.text);
}

/// Enters a season that does not go as planned, and stops before its last week.
async fn enter_disrupted(random: &mut Random, league: &League, season: Season) {
    let Season { body, mut recaps, .. } = season;
    // The last week gets only pre-bowls, which stay held. Earlier ones are released by a later recap.
    for (week, team, recap) in &mut recaps {
        vary_recap(random, (*week, *team), &body, recap);
        if *week == WEEKS {
            recap["bowled_on"] = json!("2026-09-01");
        }
    }
    for (week, team, recap) in recaps {
        if random.random_bool(0.6) {
            disrupt(random, league, &body, week).await;
        }
        if random.random_bool(0.8) {
            let reply = league.put(week, team, recap).await;
            assert!(reply.status < 500, "{}", reply.text);
        }
    }
}

/// Adds the held pre-bowls and the roster to the season's snapshot.
async fn disrupted_snapshot(league: &League) -> Value {
    let mut snapshot = season_snapshot(league).await;
    let parts = snapshot.as_array_mut().unwrap();
    for week in 1..=WEEKS {
        parts.push(league.get(&format!("/weeks/{week}/pre-bowls")).await.ok());
    }
    parts.push(pick(&league.get("").await.ok(), "teams members"));
    parts.push(league.get("/contacts").await.ok());
    snapshot
}

#[tokio::test]
async fn a_disrupted_season_is_rebuilt_from_its_roster_and_scores() {
    let api = serve(|_| {}).await;
    let mut all_files = String::new();
    for seed in 0..SEASONS {
        let random = &mut Random::seed_from_u64(seed);
        let mut season = season(random);
        if seed % 2 == 0 {
            give_awkward_names(random, &mut season.body);
        }
        season.body["position_weeks"] = json!([3 + seed % 2]);
        let mut body = season.body.clone();
        let league = League::new(&api, body.clone()).await;
        enter_disrupted(random, &league, season).await;
        let expected = disrupted_snapshot(&league).await;

        let roster = league.get("/export/roster").await.is(200).text;
        let scores = league.get("/export").await.is(200).text;
        let read = api.call(Method::POST, "/leagues/roster").body(roster.clone()).await.ok();
        body["teams"] = read["teams"].clone();
        body["members"] = read["members"].clone();
        body["dates_off"] = league.get("").await.ok()["dates_off"].clone();
        let copy = League::new(&api, body).await;
        for (target, query, file) in [
            (&copy, "", &scores),
            (&league, "", &roster),
            (&league, "", &scores),
            (&league, "merge=true", &scores),
        ] {
            let reply = target.import(query, file.clone()).await;
            assert_eq!(reply.status, 200, "seed {seed}: {}\n{file}", reply.text);
            assert_eq!(disrupted_snapshot(target).await, expected, "seed {seed} {query}:\n{file}");
        }
        all_files.extend([roster, scores]);
    }
    let columns =
        "Bowled on,Extra bowler,Held pre-bowl,Postponed to,Week moved to,On team until week";
    for case in columns.split(',').chain(["Week moved to,Team withdrawn", "007"]) {
        assert!(all_files.contains(case), "no season had {case}");
    }
}
