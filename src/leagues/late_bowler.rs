//! Adding a bowler to a league's match that already exists, and the rule that a member bowls for
//! only one team in a week.

use super::{LeagueRecord, MatchSummary, WeekResults};
use crate::{
    error::{Error, Result, message, quoted},
    games::Presence,
    matches::{Bowler, MatchRecord, NewBowler, Series},
    values::{BowlerNumber, MemberNumber, Name, TeamNumber, WeekNumber},
};

impl LeagueRecord {
    /// Adds a member or a vacancy to one of this league's matches. Lineups have a fixed size, so the
    /// newcomer always replaces someone. Unless the request says whom, it is a vacancy in their team.
    pub(crate) fn add_bowler(&self, record: &mut MatchRecord, sent: &NewBowler) -> Result<()> {
        let mut new = sent.clone();
        let is_vacant = sent.vacant == Some(true);
        let own_team = match (sent.member_number, is_vacant) {
            (None, true) => None,
            (Some(number), false) => {
                let member = &self.members[self.member_number("member_number", number.get())?];
                new.name = Some(member.name.clone());
                member.team_number.map(|team| &self.teams[team])
            }
            _ => {
                let detail = message!(
                    "needs_member",
                    "In a league's match, give either a `member_number` or `vacant`."
                );
                return Err(Error::invalid("member_number", detail));
            }
        };
        if sent.name.is_some() && (is_vacant || sent.name != new.name) {
            record.check_has_no_owner("its bowlers' names")?;
        }
        if sent.replaces.is_none() {
            new.replaces = Some(first_vacancy(record, sent.team.as_ref().or(own_team))?);
        }
        new.join(record)?;
        check_newest_is_listed_once(record)
    }

    /// Refuses a match that has a member who also bowls for another team that week. `results` must
    /// already include `summary`.
    pub(crate) fn check_no_member_in_two_teams(
        &self,
        week: WeekNumber,
        results: &WeekResults,
        summary: &MatchSummary,
    ) -> Result<()> {
        for night in summary.members() {
            if let [first, second, ..] = Vec::from_iter(results.teams_with(night.member))[..] {
                let first_is_in_this_match = summary.teams.iter().any(|own| own.team == first.team);
                let other = if first_is_in_this_match { second } else { first };
                return Err(self.already_in_lineup(night.member, other.team, week));
            }
        }
        Ok(())
    }

    pub(crate) fn already_in_lineup(
        &self,
        member: MemberNumber,
        team: TeamNumber,
        week: WeekNumber,
    ) -> Error {
        let member = quoted(self.members[member].name.as_str());
        let team = quoted(self.teams[team].as_str());
        let detail = message!(
            "member_in_other_lineup",
            "{member} is in the lineup of {team} in week {week}, and a member has one seat a \
             week. Take them out of that lineup first.",
            member,
            team,
            week
        );
        Error::invalid("member_number", detail)
    }
}

/// The team's first vacancy that nobody has taken over.
fn first_vacancy(record: &MatchRecord, team: Option<&Name>) -> Result<BowlerNumber> {
    let Some((team, side)) = team.and_then(|team| Some((team, record.side_of_team(team)?))) else {
        let detail = message!(
            "needs_team",
            "Give the `team` in this match that they bowl for, or whom they `replaces`."
        );
        return Err(Error::invalid("team", detail));
    };
    let is_open = |series: &&Series| {
        record.bowler(series.bowler).is_vacant
            && series.games.last().is_some_and(|game| game.presence != Presence::Skipped)
    };
    side.series.iter().find(is_open).map(|series| series.bowler).ok_or_else(|| {
        let team = quoted(team.as_str());
        Error::invalid(
            "replaces",
            message!("no_vacant_seat", "{team} has no vacant seat. Say whom they replace.", team),
        )
    })
}

/// A member joins a team's lineup only once. Only a recap can move them to another seat.
fn check_newest_is_listed_once(record: &MatchRecord) -> Result<()> {
    let [earlier @ .., newest] = record.bowlers() else { return Ok(()) };
    let is_same_member = |other: &Bowler| {
        newest.member.is_some()
            && other.member_number() == newest.member_number()
            && other.team == newest.team
    };
    let Some((number, _)) =
        BowlerNumber::enumerate(earlier).find(|(_, other)| is_same_member(other))
    else {
        return Ok(());
    };
    let name = quoted(newest.name.as_str());
    let detail = message!(
        "already_in_lineup",
        "{name} is in this lineup already, as bowler {number}. To bring them back, change which \
         games they sit out.",
        name
    );
    Err(Error::invalid("member_number", detail))
}
