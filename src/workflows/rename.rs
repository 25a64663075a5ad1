//! Renaming a bowler. There is no record for a bowler, only a name in games, matches and leagues, so
//! all of those change together.

use std::{collections::BTreeSet, pin::pin, sync::Arc};

use futures_util::TryStreamExt;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{SeasonEdit, Update};
use crate::{
    error::{Code, Error, Result, message, quoted},
    games::GameRecord,
    leagues::{LeagueRecord, Member},
    matches::{LineupEntry, MatchRecord},
    store::{Kind, Search, Store, Term, Transaction},
    values::{Authority, Name, StoredName},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"from": "Anna", "to": "Ana"})))]
pub(crate) struct Renaming {
    /// In any letter case.
    #[schema(value_type = Name)]
    from: StoredName,
    to: Name,
}

/// The ids of the records that had the name when it was looked up.
#[derive(Default)]
struct Found {
    games_outside_matches: Vec<Uuid>,
    matches: BTreeSet<Uuid>,
    leagues: Vec<Uuid>,
}

impl Renaming {
    /// Returns how many games got the new name. A game that is added while this runs may keep the old
    /// name, just as if it had been added afterwards.
    pub(crate) async fn run(self, store: &Arc<Store>) -> Result<usize> {
        let mut found = Found::default();
        let search = Search::new(Kind::Game, vec![Term::bowler(Kind::Game, &self.from.0)]);
        let mut batches = pin!(store.list::<GameRecord>(search, usize::MAX));
        while let Some(batch) = batches.try_next().await? {
            for (_, game) in batch {
                match game.match_id {
                    Some(id) => _ = found.matches.insert(id),
                    None => found.games_outside_matches.push(game.id),
                }
            }
        }
        let search = Search::new(Kind::League, vec![Term::bowler(Kind::League, &self.from.0)]);
        let leagues = store.list::<LeagueRecord>(search, usize::MAX).try_concat().await?;
        found.leagues = leagues.iter().map(|(_, league)| league.id).collect();
        store.change_in_bulk(move |tx| self.apply(tx, &found)).await
    }

    fn apply(&self, tx: &mut Transaction, found: &Found) -> Result<usize> {
        let from = self.from.0.folded();
        let needs_renaming = |name: &Name| name.folded() == from && *name != self.to;
        // All three are requested before any is checked, so that a database fetches them together.
        let matches = tx.find_all::<MatchRecord>(found.matches.iter().copied());
        let games = tx.find_all::<GameRecord>(found.games_outside_matches.iter().copied());
        let leagues = tx.find_all::<LeagueRecord>(found.leagues.iter().copied());
        let mut renamed = 0;
        for old in matches? {
            let mut lineup = old.lineup();
            for LineupEntry { bowler, games } in &mut lineup {
                if !bowler.is_vacant && needs_renaming(&bowler.name) {
                    bowler.name = self.to.clone();
                    renamed += games.len();
                }
            }
            // A match that has an owner gets the new name from it, when the member is renamed below.
            if old.owner.is_none() {
                let mut new = old.clone();
                new.set_lineup(lineup);
                MatchRecord::save(tx, &old, new, Authority::Key)?;
            }
        }
        for old in
            games?.into_iter().filter(|game| game.bowler.as_ref().is_some_and(needs_renaming))
        {
            GameRecord::save(
                tx,
                &old,
                GameRecord { bowler: Some(self.to.clone()), ..old.clone() },
                Authority::Key,
            )?;
            renamed += 1;
        }
        leagues?.iter().try_for_each(|league| self.rename_member(tx, league))?;
        Ok(renamed)
    }

    fn rename_member(&self, tx: &mut Transaction, league: &LeagueRecord) -> Result<()> {
        let Some(number) = league.member_called(&self.from.0) else { return Ok(()) };
        if league.member_called(&self.to).is_some_and(|other| other != number) {
            let league = quoted(league.settings.name.as_str());
            let detail = message!(
                "both_are_members",
                "Both are members of {league}, so they cannot become one.",
                league
            );
            return Err(Code::NameTaken.because(detail).within("to"));
        }
        let member = Member { name: self.to.clone(), ..league.members[number].clone() };
        let mut edit = SeasonEdit::begin_follow_up(tx, league.id)?;
        edit.season
            .league
            .replace_member(number, member)
            .map_err(|error| Error::invalid("to", error))?;
        edit.save(tx).map(drop)
    }
}
