//! Checks the odds against brute force, the simulator and figures from real bowlers.

use std::collections::BTreeMap;

use super::{distribution::Distribution, needs::Needs, *};
use crate::{
    scoring::{Ball, BallOutcome, Game, GameType, Rules},
    values::Decimal,
};

fn skill(average: f64) -> Model {
    Model::Skill(Decimal(average))
}

fn mean_and_spread(model: Model) -> (f64, f64) {
    let scores = model.final_score(&Game::new(Rules::Standard));
    let mean = scores.mean_of(|score| score as f64);
    (mean, scores.mean_of(|score| (score as f64 - mean).powi(2)).sqrt())
}

/// Every way to finish the game.
fn finishes(game: &Game) -> Vec<Game> {
    let Some(next) = game.next() else { return vec![game.clone()] };
    let after = |pins| {
        let mut game = game.clone();
        game.roll(Ball::pins(pins)).unwrap();
        finishes(&game)
    };
    (0..=next.pins_standing).flat_map(after).collect()
}

/// Games so near their end that every finish can be listed, under each set of rules, and short ones.
fn late_games() -> impl Iterator<Item = Game> {
    let texts = ["X 6/ X X G8 X G6 X", "62 62 X 62 62 X X X X 6", "X X X X X X X F/ X"];
    let before_free_strike = Game::from_notation(Rules::ThreeSixNine, "X X X X X X 6/ 4").unwrap();
    let short = [(1, ""), (2, "X"), (5, "X 6/ 62 X 4")].map(|(frames, text)| {
        Game::of_notation(GameType::new(Rules::Standard, frames).unwrap(), text).unwrap()
    });
    Rules::ALL
        .into_iter()
        .flat_map(move |rules| texts.map(|text| Game::from_notation(rules, text).unwrap()))
        .chain(short)
        .chain([before_free_strike])
}

#[test]
fn the_uniform_model_has_its_known_mean_and_spread() {
    let (mean, spread) = mean_and_spread(Model::Uniform);
    assert!((mean - 91.412_666).abs() < 5e-7 && (spread - 17.532).abs() < 5e-4, "{mean} {spread}");
}

#[test]
fn the_skill_model_has_the_mean_asked_for_and_every_ball_keeps_a_chance() {
    for average in (100..=500).map(|halves| f64::from(halves) / 2.0) {
        assert!((mean_and_spread(skill(average)).0 - average).abs() < 0.001, "{average}");
        for ((form, _), standing) in
            skill(average).forms().into_iter().flat_map(|form| (1..=10).map(move |n| (form, n)))
        {
            let chances: Vec<_> = (0..=standing).map(|pins| form.chance(standing, pins)).collect();
            assert!(
                chances.iter().all(|&chance| chance > 0.0)
                    && (chances.iter().sum::<f64>() - 1.0).abs() < 1e-12
            );
        }
    }
}

#[test]
fn the_skill_model_has_real_bowlers_spread_and_strike_rate() {
    let fitted = [(100.0, 18.3), (150.0, 23.5), (200.0, 29.0)];
    let measured = [(90.0, 17.6), (115.0, 19.4), (137.0, 21.9), (162.0, 25.0), (183.0, 28.1)];
    for (average, real) in fitted.into_iter().chain(measured) {
        let spread = mean_and_spread(skill(average)).1;
        assert!((spread - real).abs() < 1.0, "{spread} at {average}");
    }
    for (average, real) in [
        (77.5, 0.072),
        (100.9, 0.127),
        (128.0, 0.217),
        (142.4, 0.267),
        (174.4, 0.356),
        (201.2, 0.486),
    ] {
        let rate: f64 =
            skill(average).forms().iter().map(|(form, chance)| chance * form.chance(10, 10)).sum();
        assert!((rate - real).abs() < 0.025, "{rate} at {average}");
    }
}

#[test]
fn a_good_start_raises_what_is_expected_of_the_rest() {
    let rest = |text| {
        let game = Game::from_notation(Rules::Standard, text).unwrap();
        skill(190.0).final_score(&game).mean_of(|score| score as f64) - f64::from(game.score())
    };
    assert!(rest("X X X X 72") > rest("G- G- G- G- 72") + 5.0);
}

#[test]
fn distributions_equal_brute_force() {
    for (game, model) in
        late_games().flat_map(|game| [(game.clone(), Model::Uniform), (game, skill(173.0))])
    {
        let forms = model.forms();
        let mut weights = BTreeMap::<usize, f64>::new();
        for end in finishes(&game) {
            let chance = |form: &model::Form| {
                end.throws()
                    .map(|throw| form.chance(throw.before.standing, throw.roll.pins()))
                    .product::<f64>()
            };
            *weights.entry(end.scoreboard().score.into()).or_default() +=
                forms.iter().map(|(form, prior)| prior * chance(form)).sum::<f64>();
        }
        let total: f64 = weights.values().sum();
        let exact: Vec<_> =
            model.final_score(&game).iter().filter(|&(_, chance)| chance > 0.0).collect();
        assert!(exact.iter().map(|(score, _)| score).eq(weights.keys()));
        assert!(
            exact.iter().all(|(score, chance)| (chance - weights[score] / total).abs() < 1e-12)
        );
    }
}

#[test]
fn needs_equal_brute_force() {
    for game in late_games() {
        let cost = |end: &Game| {
            let rest = || end.throws().skip(game.rolls().len());
            let count =
                |outcome| rest().filter(|throw| throw.step.outcome == outcome).count() as u8;
            (
                count(BallOutcome::Strike),
                count(BallOutcome::Spare),
                rest().map(|throw| throw.roll.pins()).sum::<u8>(),
            )
        };
        let ends: Vec<_> = finishes(&game).iter().map(|end| (end.score(), cost(end))).collect();
        for target in game.score()..=301 {
            let least =
                ends.iter().filter(|(score, _)| *score >= target).map(|(_, cost)| *cost).min();
            let found =
                Needs::for_points(game.state(), (target - game.score()).into()).map(|needs| {
                    let mut end = game.clone();
                    needs.rolls.iter().for_each(|&pins| end.roll(Ball::pins(pins)).unwrap());
                    assert!(end.next().is_none() && end.score() >= target);
                    assert_eq!((needs.strikes, needs.spares), (cost(&end).0, cost(&end).1));
                    cost(&end)
                });
            assert_eq!(found, least, "{target} from {game:?}");
        }
    }
}

#[test]
fn the_simulator_agrees_with_the_exact_distribution() {
    const GAMES: u64 = 20_000;
    let short = GameType::new(Rules::Standard, 4).unwrap();
    let models = [skill(163.0), Model::Uniform, skill(90.0)].into_iter().cycle();
    for (game_type, model) in Rules::ALL.map(GameType::from).into_iter().chain([short]).zip(models)
    {
        let mut scores: Vec<_> =
            (0..GAMES).map(|seed| simulate(game_type, model, seed).unwrap().score()).collect();
        scores.sort_unstable();
        let below = model.final_score(&Game::of_type(game_type)).chance_below();
        for score in 0..=300 {
            let seen = scores.partition_point(|&simulated| simulated < score) as f64 / GAMES as f64;
            // The Kolmogorov–Smirnov bound at 99.9%.
            assert!(
                (seen - below(score.into())).abs() < 1.95 / (GAMES as f64).sqrt(),
                "{model:?} at {score}"
            );
        }
    }
}

#[test]
fn sums_equal_long_multiplication() {
    let parts: Vec<_> = late_games()
        .step_by(2)
        .map(|game| skill(150.0).final_score(&game))
        .chain([Distribution::certain(7)])
        .collect();
    let mut expected = BTreeMap::from([(0, 1.0)]);
    for part in &parts {
        for (sum, chance) in std::mem::take(&mut expected) {
            part.iter().for_each(|(score, next)| {
                *expected.entry(sum + score).or_default() += chance * next
            });
        }
    }
    let sum = Distribution::sum(parts).unwrap();
    assert_eq!(sum.iter().count(), expected.len());
    assert!(sum.iter().all(|(score, chance)| (chance - expected[&score]).abs() < 1e-14));
}

/// Whether the balls fit a summary. This reads only the summary's words, as loosely as they allow,
/// so that it shares no logic with the code under test.
fn fits(summary: &str, mut balls: &[(u8, BallOutcome)]) -> bool {
    let number = |word: &str| word.parse::<u8>().unwrap();
    if let Some(count) = summary.strip_suffix(" on this ball") {
        return balls[0].0 >= number(count);
    }
    let mut words = summary.trim_end_matches(" in two balls").replace(" and ", ", ");
    for (several, one, count) in [
        ("a double", "a strike", 2),
        ("three strikes", "a strike", 3),
        ("four strikes", "a strike", 4),
        ("two spares", "a spare", 2),
        ("two marks", "a mark", 2),
    ] {
        words = words.replace(several, &vec![one; count].join(", "));
    }
    words.split(", ").all(|word| {
        let length =
            if matches!(balls, [(_, BallOutcome::Leave), _, ..]) { 2 } else { balls.len().min(1) };
        let rack = balls.split_off(..length).unwrap();
        match (word, rack.last().map(|(_, outcome)| outcome)) {
            ("a strike" | "a mark", Some(BallOutcome::Strike))
            | ("a spare" | "a mark", Some(BallOutcome::Spare)) => true,
            ("a strike" | "a spare" | "a mark", _) => false,
            (count, _) => rack.iter().map(|(pins, _)| pins).sum::<u8>() >= number(count),
        }
    })
}

fn summary_of(game: &Game, target: u16) -> Option<(String, summary::Phrase)> {
    let points_needed = target - game.score();
    summary::summary(
        game.state(),
        points_needed,
        &Needs::for_points(game.state(), points_needed.into())?,
    )
}

#[test]
fn every_finish_that_fits_a_summary_reaches_its_target() {
    let endings = [
        "72", "8/", "X", "X 7", "8/ G", "72 72", "72 8/", "72 X", "X X", "X X 7", "X X X",
        "X X X 3", "X X 7/", "X X X X",
    ];
    let mut summaries_seen = std::collections::BTreeSet::new();
    for (rules, ending) in
        Rules::ALL.into_iter().flat_map(|rules| endings.map(|ending| (rules, ending)))
    {
        // Current-frame games have no fill balls, so some of these run past their end.
        let start = if rules == Rules::ThreeSixNine {
            "G- G- X G- G- X G- ".into()
        } else {
            "G- ".repeat(7)
        };
        // Seven is a strike under one set of rules, so there a six stands in for it.
        let ending =
            if rules == Rules::SevenPinNoTap { ending.replace('7', "6") } else { ending.into() };
        let Ok(game) = Game::from_notation(rules, &format!("{start}{ending}")) else {
            continue;
        };
        let rest = |end: &Game| {
            end.throws()
                .skip(game.rolls().len())
                .map(|throw| (throw.roll.pins(), throw.step.outcome))
                .collect()
        };
        let ends: Vec<(u16, Vec<_>)> =
            finishes(&game).iter().map(|end| (end.score(), rest(end))).collect();
        let mut worst = BTreeMap::new();
        for target in game.score() + 1..=300 {
            let Some((summary, phrase)) = summary_of(&game, target) else { continue };
            let fitting = || {
                ends.iter()
                    .filter(|(_, balls)| fits(&summary, balls))
                    .map(|(score, _)| *score)
                    .min()
            };
            let lowest = *worst.entry(summary.clone()).or_insert_with(fitting);
            assert!(
                lowest >= Some(target),
                "{summary:?} may end at {lowest:?}, short of {target}, from {game:?}"
            );
            let mut winning = ends.iter().filter(|(score, _)| *score >= target);
            let is_only_way = winning.all(|(_, balls)| fits(&summary, balls));
            assert_eq!(phrase.is_only_way, is_only_way, "{summary:?} for {target} from {game:?}");
            summaries_seen.insert(summary);
        }
    }
    assert!(summaries_seen.len() > 60, "{summaries_seen:?}");
}

#[test]
fn summaries_are_what_a_bowler_would_say() {
    for (ending, points_needed, words) in [
        ("9/", 16, Some("8 on this ball")),
        ("72", 8, Some("8 in two balls")),
        ("72", 10, Some("a mark")),
        ("72", 18, Some("a spare and 8")),
        ("72", 20, Some("two marks")),
        ("72", 27, Some("a double and 7")),
        ("72", 30, Some("three strikes")),
        ("72 7", 2, Some("2 on this ball")),
        ("72 7", 3, Some("a spare")),
        ("72 X", 20, Some("a double")),
        ("72 X X", 10, Some("a strike")),
        ("", 15, None),
    ] {
        let game =
            Game::from_notation(Rules::Standard, &format!("{}{ending}", "72 ".repeat(8))).unwrap();
        assert_eq!(
            summary_of(&game, game.score() + points_needed).unzip().0.as_deref(),
            words,
            "{points_needed} after {ending}"
        );
    }
}
