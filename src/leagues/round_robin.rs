//! Draws a round robin, in which every team meets every other before any two meet again. It also
//! spreads each team's weeks evenly over the lanes.

use super::record::{Pairing, Week};
use crate::values::TeamNumber;

/// How often to go over the weeks when swapping lanes. This is enough for the largest league.
const LANE_PASSES: usize = 40;

/// Gives pairings to the weeks in `to_draw`, which has each one's index and the teams that bowl in it.
///
/// `round_robin_weeks` has the indexes of all the weeks but the position weeks. Only meetings in
/// the round robin count as repeats to avoid. The use of lanes is counted over all weeks.
pub(super) fn draw(
    weeks: &mut [Week],
    team_count: usize,
    to_draw: &[(usize, Vec<TeamNumber>)],
    round_robin_weeks: &[usize],
) {
    // An odd number of teams gets one imaginary team, and whoever meets that has the bye.
    let imaginary_team = TeamNumber::from_index(team_count);
    let mut meetings = vec![vec![0_usize; team_count + 1]; team_count + 1];
    let count_meetings = |meetings: &mut Vec<Vec<usize>>, week: &Week| {
        for pairing in &week.pairings {
            let one = pairing.teams[0];
            let other = pairing.teams.get(1).copied().unwrap_or(imaginary_team);
            meetings[one][other] += 1;
            meetings[other][one] += 1;
        }
    };
    let indexes = Vec::from_iter(to_draw.iter().map(|(index, _)| *index));
    for &index in round_robin_weeks.iter().filter(|index| !indexes.contains(index)) {
        count_meetings(&mut meetings, &weeks[index]);
    }
    for (index, teams) in to_draw {
        let mut teams = teams.clone();
        teams.resize(teams.len().next_multiple_of(2), imaginary_team);
        let repeats = |pairs: &Vec<[TeamNumber; 2]>| {
            pairs.iter().map(|&[one, other]| meetings[one][other]).sum::<usize>()
        };
        let freshest_round =
            (1..teams.len()).map(|number| round(&teams, number - 1)).min_by_key(repeats);
        let without_imaginary_team = |pair: [TeamNumber; 2]| {
            Pairing::of(&Vec::from_iter(pair.into_iter().filter(|&team| team != imaginary_team)))
        };
        weeks[*index].pairings =
            freshest_round.into_iter().flatten().map(without_imaginary_team).collect();
        count_meetings(&mut meetings, &weeks[*index]);
    }
    share_lanes(weeks, team_count, &indexes);
}

/// Reorders the pairings of the weeks at the indexes in `to_order`, so that every team has each pair of
/// lanes, and each side of a pair, about equally often.
pub(super) fn share_lanes(weeks: &mut [Week], team_count: usize, to_order: &[usize]) {
    let size = team_count.next_multiple_of(2);
    // Week 1 stays in the order of the teams' numbers, as leagues expect.
    let movable = Vec::from_iter(to_order.iter().copied().filter(|&index| index > 0));
    spread_over_lanes(weeks, &movable, size);
    alternate_sides(weeks, &movable, size);
}

/// One round of the circle method. The last team stays put, while the others stand in a circle and
/// move on by one place in each round. They are placed so that round 0 has 1 against 2, 3 against 4
/// and so on.
fn round(teams: &[TeamNumber], number: usize) -> Vec<[TeamNumber; 2]> {
    let size = teams.len();
    let places = size - 1;
    let team_at = |place: usize| {
        teams[match place % places {
            0 => size - 2,
            place if place < size / 2 => 2 * place - 2,
            place => 2 * (places - place) - 1,
        }]
    };
    let across_the_circle =
        (1..size / 2).map(|step| [team_at(number + step), team_at(number + places - step)]);
    across_the_circle.chain([[team_at(number), teams[size - 1]]]).collect()
}

/// Swaps the lanes of two pairings in a week whenever that spreads their teams at least as evenly.
fn spread_over_lanes(weeks: &mut [Week], movable: &[usize], size: usize) {
    // For each team, this has how many weeks it spends on each pair of lanes.
    let mut visits = vec![vec![0_i64; size / 2]; size];
    let add_visits = |visits: &mut Vec<Vec<i64>>, pairing: &Pairing, lanes: usize, count| {
        pairing.teams.iter().for_each(|&team| visits[team][lanes] += count);
    };
    for (lanes, pairing) in weeks.iter().flat_map(|week| week.pairings.iter().enumerate()) {
        add_visits(&mut visits, pairing, lanes, 1);
    }
    for &index in movable.iter().cycle().take(LANE_PASSES * movable.len()) {
        let pairings = &mut weeks[index].pairings;
        // A bye is not swapped, so it stays on the last pair of lanes.
        let swappable = pairings.iter().filter(|pairing| !pairing.is_bye()).count();
        for (one, other) in (0..swappable).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let moves = [(one, other), (other, one)];
            let added_unevenness = moves.iter().flat_map(|&(from, to)| {
                let visits = &visits;
                pairings[from]
                    .teams
                    .iter()
                    .map(move |&team| visits[team][to] - (visits[team][from] - 1))
            });
            if added_unevenness.sum::<i64>() <= 0 {
                for (from, to) in moves {
                    add_visits(&mut visits, &pairings[from], from, -1);
                    add_visits(&mut visits, &pairings[from], to, 1);
                }
                pairings.swap(one, other);
            }
        }
    }
}

/// In each pairing, puts on the left lane the team that has started there less often.
fn alternate_sides(weeks: &mut [Week], movable: &[usize], size: usize) {
    let mut lefts_minus_rights = vec![0; size];
    for (index, week) in weeks.iter_mut().enumerate() {
        for pairing in &mut week.pairings {
            let [left, right] = &mut pairing.teams[..] else { continue };
            if movable.contains(&index) && lefts_minus_rights[*left] > lefts_minus_rights[*right] {
                std::mem::swap(left, right);
            }
            lefts_minus_rights[*left] += 1;
            lefts_minus_rights[*right] -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_schedule_is_a_fair_round_robin() {
        for (teams, count) in (2..=64).flat_map(|teams| [(teams, 60), (teams, teams.min(33))]) {
            let mut weeks = vec![Week::default(); count];
            let all = Vec::from_iter(0..count);
            let to_draw =
                Vec::from_iter((0..count).map(|index| (index, TeamNumber::up_to(teams).collect())));
            draw(&mut weeks, teams, &to_draw, &all);
            let order =
                |week: &Week| Vec::from_iter(week.pairings.iter().flat_map(|it| it.teams.clone()));
            assert_eq!(order(&weeks[0]), Vec::from_iter(TeamNumber::up_to(teams)));
            for week in &weeks {
                assert_eq!(order(week).len(), teams);
                assert_eq!(
                    BTreeSet::from_iter(order(week)),
                    BTreeSet::from_iter(TeamNumber::up_to(teams))
                );
                assert!(week.pairings[..teams / 2].iter().all(|it| it.teams.len() == 2));
            }
            // A second bye would be a repeat too.
            for cycle in weeks.chunks(teams.next_multiple_of(2) - 1) {
                let pairings = cycle.iter().flat_map(|week| &week.pairings);
                let meetings = Vec::from_iter(pairings.map(|it| BTreeSet::from_iter(&it.teams)));
                assert_eq!(BTreeSet::from_iter(&meetings).len(), meetings.len(), "{teams} teams");
            }
            for team in TeamNumber::up_to(teams) {
                let visits = Vec::from_iter((0..teams / 2).map(|pair| {
                    weeks.iter().filter(|week| week.pairings[pair].teams.contains(&team)).count()
                }));
                let spread = visits.iter().max().unwrap() - visits.iter().min().unwrap();
                assert!(spread <= 2, "team {team} of {teams} in {count} weeks: {visits:?}");
            }
        }
    }
}
