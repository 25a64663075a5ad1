//! Three weeks of a made-up doubles league, with every figure worked out from `docs/rules/leagues.md`.
//!
//! A handicap is 90% of 220 less the average, rounded down and never below 0. A team's total for a
//! game is its two scores plus its two handicaps. Each game is worth a point, and so is the series.

use serde_json::{Value, json};

use super::{League, absent, find, line, teams};
use crate::support::Api;

on_every_store!(a_season_and_its_export_give_the_worked_figures);

// Member numbers, in the order of the roster in `new_league`.
const ANA: usize = 1;
const BO: usize = 2;
const CY: usize = 3;
const DI: usize = 4;
const ED: usize = 5;
const FLO: usize = 6;
const GUS: usize = 7;
const HAL: usize = 8;
const IVY: usize = 9;

/// Team 3 has a member to spare, team 4 is one short, and Ivy is a substitute.
fn new_league() -> Value {
    json!({
        "name": "Sample", "first_date": "2026-09-08", "week_count": 10, "teams": teams(4),
        "lineup_size": 2, "game_count": 3, "legal_lineup": 0,
        "handicap_formula": {"basis": 220, "percent": 90}, "entering_average_games": 6,
        "members": [
            {"name": "Ana", "team_number": 1, "entering_average": 150}, // Handicap 63.
            {"name": "Bo", "team_number": 1, "entering_average": 171},  // 44, from 44.1.
            {"name": "Cy", "team_number": 2, "entering_average": 200},  // 18.
            {"name": "Di", "team_number": 2, "entering_average": 228},  // 0, being over 220.
            {"name": "Ed", "team_number": 3, "entering_average": 139},  // 72, from 72.9.
            {"name": "Flo", "team_number": 3, "entering_average": 180}, // 36.
            {"name": "Gus", "team_number": 3, "entering_average": 160}, // 54.
            {"name": "Hal", "team_number": 4, "entering_average": 190}, // 27.
            {"name": "Ivy", "entering_average": 210},                   // 9.
        ],
    })
}

/// One team's night: the lineup that is entered, and the totals and points that it should give.
struct Night {
    team: usize,
    lineup: [Value; 2],
    totals: [u16; 3],
    points: f64,
}

/// A week's two matches, each between two teams.
type Week = [[Night; 2]; 2];

/// A vacant seat scores 120, and has that average's handicap of 90.
fn vacant() -> Value {
    json!({"vacant": true})
}

fn week_1() -> Week {
    [
        // Game 2 is tied, so its point is split. Team 1 takes the series by 1300 to 1298.
        [
            Night {
                team: 1,
                lineup: [line(ANA, [141, 162, 155]), line(BO, [180, 166, 175])],
                totals: [428, 435, 437], // With handicaps of 63 + 44.
                points: 2.5,
            },
            Night {
                team: 3,
                lineup: [line(ED, [130, 151, 144]), line(FLO, [172, 176, 201])],
                totals: [410, 435, 453], // With 72 + 36.
                points: 1.5,
            },
        ],
        // Team 2 takes the series by 1335 to 1289.
        [
            Night {
                team: 2,
                lineup: [line(CY, [195, 210, 188]), line(DI, [236, 205, 247])],
                totals: [449, 433, 453], // With 18 + 0.
                points: 3.0,
            },
            Night {
                team: 4,
                lineup: [line(HAL, [201, 199, 178]), vacant()],
                totals: [438, 436, 415], // With 27 + 90.
                points: 1.0,
            },
        ],
    ]
}

/// An absent member keeps their handicap, and scores a blind of their average less 10.
fn week_2() -> Week {
    [
        // Ivy fills team 4's empty seat, and they take the series by 1316 to 1281.
        [
            Night {
                team: 4,
                lineup: [line(HAL, [185, 214, 192]), line(IVY, [222, 190, 205])],
                totals: [443, 440, 433], // With 27 + 9.
                points: 3.0,
            },
            Night {
                team: 1,
                lineup: [line(ANA, [158, 149, 170]), absent(BO)],
                totals: [426, 417, 438], // With a blind of 161, and 63 + 44.
                points: 1.0,
            },
        ],
        // Nobody comes for team 2. With a `legal_lineup` of 0 that is no forfeit, so its blinds
        // win game 2. Team 3 takes the series by 1288 to 1278.
        [
            Night {
                team: 3,
                lineup: [line(GUS, [171, 140, 165]), line(FLO, [169, 190, 183])],
                totals: [430, 420, 438], // With 54 + 36.
                points: 3.0,
            },
            Night {
                team: 2,
                lineup: [absent(CY), absent(DI)],
                totals: [426, 426, 426], // With blinds of 190 and 218, and 18 + 0.
                points: 1.0,
            },
        ],
    ]
}

/// Three members have now bowled six games, so their own averages replace their entering ones.
///
/// | member | pins             | average | handicap |
/// |--------|------------------|---------|----------|
/// | Ana    | 458 + 477 = 935  | 155     | 58       |
/// | Flo    | 549 + 542 = 1091 | 181     | 35       |
/// | Hal    | 578 + 591 = 1169 | 194     | 23       |
fn week_3() -> Week {
    [
        // Ivy substitutes for a second team. The series is tied at 1302, so its point is split.
        [
            Night {
                team: 1,
                lineup: [line(ANA, [160, 172, 139]), line(BO, [177, 158, 190])],
                totals: [439, 432, 431], // With 58 + 44.
                points: 1.5,
            },
            Night {
                team: 2,
                lineup: [line(CY, [204, 181, 199]), line(IVY, [215, 198, 224])],
                totals: [446, 406, 450], // With 18 + 9.
                points: 2.5,
            },
        ],
        // Flo's blind comes from her new average. Team 4 wins every game.
        [
            Night {
                team: 3,
                lineup: [line(ED, [147, 128, 153]), absent(FLO)],
                totals: [425, 406, 431], // With a blind of 171, and 72 + 35.
                points: 0.0,
            },
            Night {
                team: 4,
                lineup: [line(HAL, [207, 186, 211]), vacant()],
                totals: [440, 419, 444], // With 23 + 90.
                points: 4.0,
            },
        ],
    ]
}

/// Each team's number and its points from the three weeks.
const SEASON_POINTS: [(usize, f64); 4] =
    [(1, 2.5 + 1.0 + 1.5), (2, 3.0 + 1.0 + 2.5), (3, 1.5 + 3.0 + 0.0), (4, 1.0 + 3.0 + 4.0)];

async fn a_season_and_its_export_give_the_worked_figures(api: Api) {
    let season = [week_1(), week_2(), week_3()];
    let league = League::new(&api, new_league()).await;
    for (week, matches) in (1..).zip(&season) {
        let pairings = matches.each_ref().map(|[first, second]| [first.team, second.team]);
        league.patch(&format!("/weeks/{week}"), json!({"pairings": pairings})).await.ok();
        for night in matches.as_flattened() {
            league.recap(week, night.team, json!(night.lineup)).await.ok();
        }
    }
    assert_figures(&league, &season).await;

    let copy = League::new(&api, new_league()).await;
    copy.import("", league.get("/export").await.is(200).text).await.ok();
    assert_figures(&copy, &season).await;
}

async fn assert_figures(league: &League, season: &[Week]) {
    for (week, matches) in (1..).zip(season) {
        for Night { team, totals, points, .. } in matches.as_flattened() {
            let query = format!("/results?week={week}&team_number={team}");
            let result = &league.get(&query).await.ok()["results"][0];
            let side = usize::from(result["team_numbers"][1] == *team);
            assert_eq!(result["totals"][side], json!(totals), "week {week}, team {team}");
            assert_eq!(result["points"][side], *points, "week {week}, team {team}");
        }
    }

    let standings = league.standings().await;
    for (team, points) in SEASON_POINTS {
        let row = find(&standings["teams"], "team_number", team);
        assert_eq!(row["points_won"], points, "team {team}");
    }
}
