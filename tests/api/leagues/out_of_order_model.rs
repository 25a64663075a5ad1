//! Random seasons with make-ups, pre-bowls, postponements and moved weeks, entered in any order. The model
//! follows `docs/rules/leagues.md` by brute force, and shares no code with the server.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::SliceRandom};
use serde_json::{Value, json};

use super::{League, find, teams};
use crate::support::serve;

const SEASONS: u64 = 30;
const WEEKS: usize = 6;
const TEAMS: usize = 4;
const GAMES: usize = 2;

/// Days count from 1 January 2027, and week 1 is on day 20.
fn date(day: i64) -> String {
    let first = chrono::NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();
    (first + chrono::TimeDelta::days(day)).to_string()
}

struct Member {
    entering: Option<u32>,
    carried_games: u32,
    carried_pins: u32,
}

struct Night {
    member: usize,
    week: usize,
    day: i64,
    /// `None` is an absence.
    scores: [Option<u32>; GAMES],
}

struct Model {
    goes_by_date: bool,
    entering_games: u32,
    rolling_games: Option<u32>,
    blind_percent: Option<u32>,
    members: Vec<Member>,
    week_days: Vec<i64>,
    nights: Vec<Night>,
}

impl Model {
    fn counts_from(&self, night: &Night) -> (i64, usize) {
        let day = night.day.max(self.week_days[night.week - 1]);
        (if self.goes_by_date { day } else { 0 }, night.week)
    }

    fn average(&self, night: &Night) -> Option<u32> {
        let member = &self.members[night.member - 1];
        let bowled_at = (if self.goes_by_date { night.day } else { 0 }, night.week);
        let theirs = self.nights.iter().filter(|other| other.member == night.member);
        let mut earlier =
            Vec::from_iter(theirs.filter(|other| self.counts_from(other) < bowled_at));
        earlier.sort_by_key(|other| self.counts_from(other));
        // Each game is counted in parts of a pin, so that the mean of the carried games is a whole number.
        let parts = member.carried_games.max(1);
        let mut games = vec![member.carried_pins; member.carried_games as usize];
        games.extend(
            earlier.iter().flat_map(|other| other.scores).flatten().map(|score| score * parts),
        );
        if member.entering.is_some() && (games.len() as u32) < self.entering_games {
            return member.entering;
        }
        if games.is_empty() {
            games.extend(night.scores.iter().flatten().map(|score| score * parts));
        } else if let Some(most) = self.rolling_games {
            games.drain(..games.len().saturating_sub(most as usize));
        }
        games.iter().sum::<u32>().checked_div(games.len() as u32 * parts)
    }

    fn handicap(&self, night: &Night) -> u32 {
        220_u32.saturating_sub(self.average(night).unwrap_or(120)) * 90 / 100
    }

    fn pins(&self, night: &Night, game: usize) -> u32 {
        let blind = match (self.average(night), self.blind_percent) {
            (None, _) => 120,
            (Some(average), None) => average - 10,
            (Some(average), Some(percent)) => average * (100 - percent) / 100,
        };
        night.scores[game].unwrap_or(blind) + self.handicap(night)
    }

    /// Each game's pins, and then the series'.
    fn team_pins(&self, week: usize, team: usize) -> Vec<u32> {
        let nights =
            || self.nights.iter().filter(|it| it.week == week && it.member.div_ceil(2) == team);
        let mut pins =
            Vec::from_iter((0..GAMES).map(|game| nights().map(|it| self.pins(it, game)).sum()));
        pins.push(pins.iter().sum());
        pins
    }

    fn points(&self, week: usize, team: usize, opponent: usize) -> f64 {
        let games = self.team_pins(week, team).into_iter().zip(self.team_pins(week, opponent));
        games.map(|(own, other)| f64::from(own.cmp(&other) as i8 + 1) / 2.0).sum()
    }
}

fn random_model(random: &mut Random) -> Model {
    let members = (0..2 * TEAMS).map(|_| {
        let carried_games = if random.random_bool(0.3) { random.random_range(1..9) } else { 0 };
        Member {
            entering: random.random_bool(0.7).then(|| random.random_range(100..200)),
            carried_games,
            carried_pins: random.random_range(100 * carried_games..=200 * carried_games),
        }
    });
    Model {
        members: members.collect(),
        goes_by_date: random.random_bool(0.8),
        entering_games: random.random_range(0..6),
        rolling_games: random.random_bool(0.5).then(|| random.random_range(1..8)),
        blind_percent: random.random_bool(0.5).then(|| random.random_range(5..15)),
        week_days: (0..WEEKS as i64).map(|index| 20 + 7 * index).collect(),
        nights: Vec::new(),
    }
}

fn league_body(model: &Model) -> Value {
    let members = (2..).zip(&model.members).map(|(index, member)| {
        json!({"name": format!("Member {index}"), "team_number": index / 2, "entering_average": member.entering,
               "carried_games": member.carried_games, "carried_pins": member.carried_pins})
    });
    json!({
        "name": "Random", "first_date": date(20), "week_count": WEEKS, "lineup_size": 2, "game_count": GAMES,
        "teams": teams(TEAMS), "members": Value::from_iter(members), "legal_lineup": 0,
        "handicap_formula": {"basis": 220, "percent": 90}, "entering_average_games": model.entering_games,
        "average_games": model.rolling_games, "blind_percent": model.blind_percent,
        "average_order": if model.goes_by_date { "date" } else { "week" },
    })
}

/// Adds a team's night to the model, and returns its recap. Most dates fall on league nights, so that many tie.
fn random_recap(
    random: &mut Random,
    model: &mut Model,
    week: usize,
    team: usize,
    usual_day: i64,
) -> Value {
    let mut other_day = |chance| {
        random
            .random_bool(chance)
            .then(|| 6 + 7 * random.random_range(0..10) + random.random_range(0..5) / 4)
    };
    let team_day = other_day(0.3);
    let own_days = [other_day(0.15), other_day(0.15)];
    let lineup = (2 * team - 1..).zip(own_days).map(|(member, own_day)| {
        let scores = [(); GAMES].map(|()| random.random_bool(0.85).then(|| random.random_range(80..240)));
        let absent = Vec::from_iter((1..=GAMES).filter(|game| scores[game - 1].is_none()));
        model.nights.push(Night { member, week, day: own_day.or(team_day).unwrap_or(usual_day), scores });
        json!({"member_number": member, "scores": scores, "absent_games": absent, "bowled_on": own_day.map(date)})
    });
    json!({"lineup": Value::from_iter(lineup), "bowled_on": team_day.map(date)})
}

#[tokio::test]
async fn nights_in_any_order_get_the_models_averages_and_points() {
    let api = serve(|_| {}).await;
    let mut held_count = 0;
    for seed in 0..SEASONS {
        let random = &mut Random::seed_from_u64(seed);
        let mut model = random_model(random);
        let league = League::new(&api, league_body(&model)).await;
        let mut requests = Vec::new();
        for week in 1..=WEEKS {
            if random.random_bool(0.2) {
                model.week_days[week - 1] += 7 * random.random_range(1..4);
                league
                    .patch(
                        &format!("/weeks/{week}"),
                        json!({"date": date(model.week_days[week - 1])}),
                    )
                    .await
                    .ok();
            }
            let pairings: Vec<Vec<usize>> =
                serde_json::from_value(league.pairings(week).await).unwrap();
            for pairing in pairings {
                let mut day = model.week_days[week - 1];
                if random.random_bool(0.2) {
                    day += 7 * random.random_range(1..4);
                    let postpone =
                        json!({"postpone": {"team_number": pairing[0], "date": date(day)}});
                    requests.push(league.patch(&format!("/weeks/{week}"), postpone));
                }
                for team in pairing {
                    requests.push(league.put(
                        week,
                        team,
                        random_recap(random, &mut model, week, team, day),
                    ));
                }
            }
        }
        requests.shuffle(random);
        for request in requests {
            let reply = request.await;
            assert!(matches!(reply.status, 200 | 202), "seed {seed}: {}", reply.text);
            held_count += usize::from(reply.status == 202);
        }
        for week in 1..=WEEKS {
            league.post(&format!("/weeks/{week}/start"), json!({})).await.ok();
        }

        let results = league.get("/results").await.ok()["results"].as_array().unwrap().clone();
        assert_eq!(results.len(), WEEKS * TEAMS / 2, "seed {seed}");
        for result in results {
            let week = result["week"].as_u64().unwrap() as usize;
            let [left, right]: [usize; 2] =
                serde_json::from_value(result["team_numbers"].clone()).unwrap();
            let is_here =
                |it: &&Night| it.week == week && [left, right].contains(&it.member.div_ceil(2));
            for night in model.nights.iter().filter(is_here) {
                let found = find(&result["members"], "member_number", night.member);
                let expected = json!([model.average(night), model.handicap(night)]);
                assert_eq!(
                    json!([found["average"], found["handicap"]]),
                    expected,
                    "seed {seed}, {result}"
                );
            }
            let points: [f64; 2] = serde_json::from_value(result["points"].clone()).unwrap();
            assert_eq!(
                points,
                [model.points(week, left, right), model.points(week, right, left)],
                "seed {seed}"
            );
        }
    }
    assert!(held_count > 20, "{held_count}");
}
