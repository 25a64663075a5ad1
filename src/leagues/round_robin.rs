//! Drawing pairings, so that everyone meets everyone before anyone meets again, on evenly spread lanes.

use super::record::{Pairing, Week};

/// Enough for the lanes of the largest league to settle.
const LANE_PASSES: usize = 40;

/// Draws the weeks at the places in `open`. The weeks in `rounds` count as meetings, and all count for lanes.
pub(super) fn draw(weeks: &mut [Week], team_count: usize, open: &[usize], rounds: &[usize]) {
    // With an odd number, whoever meets the one team too many has the bye.
    let size = team_count.next_multiple_of(2);
    let mut meetings = vec![vec![0_usize; size + 1]; size + 1];
    let meet = |meetings: &mut [Vec<usize>], week: &Week| {
        for pairing in &week.pairings {
            let (one, other) = (pairing.teams[0], *pairing.teams.get(1).unwrap_or(&size));
            meetings[one][other] += 1;
            meetings[other][one] += 1;
        }
    };
    for &index in rounds.iter().filter(|index| !open.contains(index)) {
        meet(&mut meetings, &weeks[index]);
    }
    for &index in open {
        let repeats = |pairs: &Vec<[usize; 2]>| {
            pairs.iter().map(|&[one, other]| meetings[one][other]).sum::<usize>()
        };
        let pairs = (0..size - 1).map(|number| round(size, number)).min_by_key(repeats);
        let real =
            |pair: &[usize; 2]| Vec::from_iter(pair.iter().copied().filter(|&it| it <= team_count));
        weeks[index].pairings =
            pairs.iter().flatten().map(|pair| Pairing::of(&real(pair))).collect();
        meet(&mut meetings, &weeks[index]);
    }
    // Week 1 stays in the order of the teams' numbers.
    let movable = Vec::from_iter(open.iter().copied().filter(|&index| index > 0));
    spread_over_lanes(weeks, &movable, size);
    alternate_sides(weeks, &movable, size);
}

/// One round of the circle method: the last team stays put, and the others sit round a table and move
/// on one place. They are seated so that round 0 is 1 against 2, 3 against 4 and so on.
fn round(size: usize, number: usize) -> Vec<[usize; 2]> {
    let places = size - 1;
    let team = |place: usize| match place % places {
        0 => size - 1,
        place if place < size / 2 => 2 * place - 1,
        place => 2 * (places - place),
    };
    let across = (1..size / 2).map(|step| [team(number + step), team(number + places - step)]);
    across.chain([[team(number), size]]).collect()
}

/// Two pairings of a week change lanes whenever that leaves their teams no less evenly spread.
fn spread_over_lanes(weeks: &mut [Week], movable: &[usize], size: usize) {
    let mut visits = vec![vec![0_i64; size / 2]; size + 1];
    let count = |visits: &mut [Vec<i64>], pairing: &Pairing, pair: usize, step| {
        pairing.teams.iter().for_each(|&team| visits[team][pair] += step);
    };
    for (pair, pairing) in weeks.iter().flat_map(|week| week.pairings.iter().enumerate()) {
        count(&mut visits, pairing, pair, 1);
    }
    for &index in movable.iter().cycle().take(LANE_PASSES * movable.len()) {
        let pairings = &mut weeks[index].pairings;
        // A bye keeps the last pair.
        let contested = pairings.iter().filter(|pairing| pairing.teams.len() == 2).count();
        for (one, other) in (0..contested).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let moves = [(one, other), (other, one)];
            let cost = moves.iter().flat_map(|&(from, to)| {
                let visits = &visits;
                pairings[from].teams.iter().map(move |&it| visits[it][to] - (visits[it][from] - 1))
            });
            if cost.sum::<i64>() <= 0 {
                for (from, to) in moves {
                    count(&mut visits, &pairings[from], from, -1);
                    count(&mut visits, &pairings[from], to, 1);
                }
                pairings.swap(one, other);
            }
        }
    }
}

/// Of two teams, the one that has started on the left less often does so.
fn alternate_sides(weeks: &mut [Week], movable: &[usize], size: usize) {
    let mut leaning = vec![0; size + 1];
    for (index, week) in weeks.iter_mut().enumerate() {
        for pairing in &mut week.pairings {
            let [left, right] = &mut pairing.teams[..] else { continue };
            if movable.contains(&index) && leaning[*left] > leaning[*right] {
                std::mem::swap(left, right);
            }
            leaning[*left] += 1;
            leaning[*right] -= 1;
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
            let (mut weeks, all) = (vec![Week::default(); count], Vec::from_iter(0..count));
            draw(&mut weeks, teams, &all, &all);
            let order =
                |week: &Week| Vec::from_iter(week.pairings.iter().flat_map(|it| it.teams.clone()));
            assert_eq!(order(&weeks[0]), Vec::from_iter(1..=teams));
            for week in &weeks {
                assert_eq!(order(week).len(), teams);
                assert_eq!(BTreeSet::from_iter(order(week)), BTreeSet::from_iter(1..=teams));
                assert!(week.pairings[..teams / 2].iter().all(|it| it.teams.len() == 2));
            }
            // A second bye would be a repeat too.
            for cycle in weeks.chunks(teams.next_multiple_of(2) - 1) {
                let pairings = cycle.iter().flat_map(|week| &week.pairings);
                let meetings = Vec::from_iter(pairings.map(|it| BTreeSet::from_iter(&it.teams)));
                assert_eq!(BTreeSet::from_iter(&meetings).len(), meetings.len(), "{teams} teams");
            }
            for team in 1..=teams {
                let visits = Vec::from_iter((0..teams / 2).map(|pair| {
                    weeks.iter().filter(|week| week.pairings[pair].teams.contains(&team)).count()
                }));
                let spread = visits.iter().max().unwrap() - visits.iter().min().unwrap();
                assert!(spread <= 2, "team {team} of {teams} in {count} weeks: {visits:?}");
            }
        }
    }
}
