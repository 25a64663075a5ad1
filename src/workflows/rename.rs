//! Renaming a bowler. There is no record for a bowler, only a name in games, matches and competitions, so
//! all of those change together.

use std::{collections::HashSet, pin::pin, sync::Arc};

use futures_util::TryStreamExt;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    SeasonEdit, TournamentEdit, Update,
    bowler_links::{matches_started_by, move_tokens, revoke_all},
};
use crate::{
    error::{Code, Error, Result, message, quoted},
    games::{GameRecord, ImportPart, PastImport},
    leagues::{LeagueRecord, Member},
    matches::{LineupEntry, MatchRecord},
    store::{Kind, Search, Store, Term, Transaction},
    tournaments::TournamentRecord,
    values::{Authority, BowlerLinks, Name, StoredName},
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
struct Found {
    games_outside_matches: Vec<Uuid>,
    matches: Vec<Uuid>,
    leagues: Vec<Uuid>,
    tournaments: Vec<Uuid>,
    imports: Vec<Uuid>,
    import_parts: Vec<Uuid>,
    /// Someone has games under the new name, or is a member of a competition under it.
    is_name_in_use: bool,
    /// The matches that either name's own token started.
    started_matches: Vec<Uuid>,
}

impl Renaming {
    /// Returns how many games got the new name. A game that is added while this runs may keep the old
    /// name, just as if it had been added afterwards. Guests keep their names.
    pub(crate) async fn run(self, store: &Arc<Store>) -> Result<usize> {
        let from = &self.from.0;
        let games_of_new_name = Search::new(Kind::Game, vec![Term::bowler(Kind::Game, &self.to)]);
        let first_batch = pin!(store.list::<GameRecord>(games_of_new_name, 1)).try_next().await?;
        let leagues_of_new_name = store.ids_of_bowler::<LeagueRecord>(&self.to, |_| true).await?;
        let tournaments_of_new_name =
            store.ids_of_bowler::<TournamentRecord>(&self.to, |_| true).await?;
        let mut started_matches = Vec::new();
        for name in [from, &self.to] {
            started_matches.extend(matches_started_by(store, name).await?);
        }
        let found = Found {
            games_outside_matches: store
                .ids_of_bowler(from, |game: &GameRecord| game.match_id.is_none())
                .await?,
            matches: store.ids_of_bowler::<MatchRecord>(from, |_| true).await?,
            leagues: store.ids_of_bowler::<LeagueRecord>(from, |_| true).await?,
            tournaments: store.ids_of_bowler::<TournamentRecord>(from, |_| true).await?,
            imports: store.ids_of_bowler::<PastImport>(from, |_| true).await?,
            import_parts: store.ids_of_bowler::<ImportPart>(from, |_| true).await?,
            is_name_in_use: first_batch.is_some_and(|games| !games.is_empty())
                || !leagues_of_new_name.is_empty()
                || !tournaments_of_new_name.is_empty(),
            started_matches,
        };
        store.change_in_bulk(move |tx| self.apply(tx, &found)).await
    }

    /// Gives `name` the new spelling if it is the old one, and returns whether that changed it.
    fn rename(&self, name: &mut Name) -> bool {
        let needs_renaming = name.is_same_as(&self.from.0) && *name != self.to;
        if needs_renaming {
            name.clone_from(&self.to);
        }
        needs_renaming
    }

    fn rename_game(&self, game: &mut GameRecord) -> bool {
        !game.is_guest && game.bowler.as_mut().is_some_and(|name| self.rename(name))
    }

    fn apply(&self, tx: &mut Transaction, found: &Found) -> Result<usize> {
        // All three are requested before any is checked, so that a database fetches them together.
        let matches = tx.find_all::<MatchRecord>(found.matches.iter().copied());
        let games = tx.find_all::<GameRecord>(found.games_outside_matches.iter().copied());
        let leagues = tx.find_all::<LeagueRecord>(found.leagues.iter().copied());
        let mut renamed = 0;
        for old in matches? {
            let mut lineup = old.lineup();
            for LineupEntry { bowler, games } in &mut lineup {
                if !bowler.is_vacant && !bowler.is_guest && self.rename(&mut bowler.name) {
                    renamed += games.iter().filter(|game| game.bowler.is_some()).count();
                }
            }
            // A match that has an owner gets the new name from it, when the member is renamed below.
            if old.owner.is_none() {
                let mut new = old.clone();
                new.set_lineup(lineup);
                new.started_by.iter_mut().for_each(|name| _ = self.rename(name));
                MatchRecord::save(tx, &old, new, Authority::Key)?;
            }
        }
        for old in games? {
            let mut game = old.clone();
            if self.rename_game(&mut game) {
                game.note_change(&old);
                // A rename is the one change after which an import can still be undone.
                tx.put(GameRecord { import_mark: old.import_mark, ..game });
                renamed += 1;
            }
        }
        leagues?.iter().try_for_each(|league| self.rename_member(tx, league))?;
        for tournament in tx.find_all(found.tournaments.iter().copied())? {
            self.rename_entrant(tx, &tournament)?;
        }
        self.rename_in_imports(tx, found)?;
        self.move_or_revoke_tokens(tx, found, renamed)?;
        Ok(renamed)
    }

    fn rename_in_imports(&self, tx: &mut Transaction, found: &Found) -> Result<()> {
        for mut import in tx.find_all::<PastImport>(found.imports.iter().copied())? {
            import
                .bowlers
                .iter_mut()
                .chain(&mut import.by)
                .for_each(|name| _ = self.rename(&mut name.0));
            let mut seen = HashSet::new();
            import.bowlers.retain(|name| seen.insert(name.0.folded()));
            tx.put(import);
        }
        for mut part in tx.find_all::<ImportPart>(found.import_parts.iter().copied())? {
            part.replaced.iter_mut().for_each(|game| _ = self.rename_game(game));
            tx.put(part);
        }
        Ok(())
    }

    /// A merge revokes the tokens of both names, since each would otherwise open the other's games.
    fn move_or_revoke_tokens(
        &self,
        tx: &mut Transaction,
        found: &Found,
        renamed: usize,
    ) -> Result<()> {
        let from = &self.from.0;
        let has_links = |name| tx.has(Kind::BowlerLinks.key(BowlerLinks::id_of(name)));
        let is_known = renamed > 0
            || !found.leagues.is_empty()
            || !found.tournaments.is_empty()
            || has_links(from);
        let is_merge = !from.is_same_as(&self.to) && (found.is_name_in_use || has_links(&self.to));
        match (is_known, is_merge) {
            (false, _) => Ok(()),
            (true, false) => move_tokens(tx, from, &self.to),
            (true, true) => [from, &self.to]
                .into_iter()
                .try_for_each(|name| revoke_all(tx, name, &found.started_matches)),
        }
    }

    fn rename_member(&self, tx: &mut Transaction, league: &LeagueRecord) -> Result<()> {
        let Some(number) = league.member_called(&self.from.0) else { return Ok(()) };
        if league.member_called(&self.to).is_some_and(|other| other != number) {
            return Err(both_are_members(&league.settings.name));
        }
        let member = Member { name: self.to.clone(), ..league.members[number].clone() };
        let mut edit = SeasonEdit::begin_follow_up(tx, league.id)?;
        edit.season
            .league
            .replace_member(number, member)
            .map_err(|error| Error::invalid("to", error))?;
        edit.save(tx).map(drop)
    }

    fn rename_entrant(&self, tx: &mut Transaction, record: &TournamentRecord) -> Result<()> {
        let Some(number) = record.bowler_called(&self.from.0) else { return Ok(()) };
        if record.bowler_called(&self.to).is_some_and(|other| other != number) {
            return Err(both_are_members(&record.settings.name));
        }
        let mut edit = TournamentEdit::begin(tx, record.id, Authority::Key)?;
        edit.tournament.record.bowlers[number].name = self.to.clone();
        edit.save(tx, false).map(drop)
    }
}

fn both_are_members(competition: &Name) -> Error {
    let detail = message!(
        "both_are_members",
        "Both are members of {league}, so they cannot become one.",
        league = quoted(competition.as_str())
    );
    Code::NameTaken.because(detail).within("to")
}
