//! A bowler has no record, only a name in games, matches and leagues. So renaming one changes all of those.

use std::{collections::BTreeSet, pin::pin, sync::Arc};

use futures_util::TryStreamExt;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    error::{Code, Error, Result, quoted},
    games::GameRecord,
    leagues::{Books, LeagueRecord, Member},
    matches::MatchRecord,
    store::{Kind, Records, Search, Store, Term},
    values::{Name, StoredName},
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

/// The records that had the name when it was looked up.
#[derive(Default)]
struct Holders {
    lone_games: Vec<Uuid>,
    matches: BTreeSet<Uuid>,
    leagues: Vec<Uuid>,
}

impl Renaming {
    /// Counts the games that it changed. One that is added meanwhile counts as added afterwards.
    pub(crate) async fn run(self, store: &Arc<Store>) -> Result<usize> {
        let search = Search::new(Kind::Game, vec![Term::bowler(Kind::Game, &self.from.0)]);
        let (mut batches, mut holders) =
            (pin!(store.list::<GameRecord>(search, usize::MAX)), Holders::default());
        while let Some(batch) = batches.try_next().await? {
            for (_, game) in batch {
                match game.match_id {
                    Some(id) => drop(holders.matches.insert(id)),
                    None => holders.lone_games.push(game.id),
                }
            }
        }
        let search = Search::new(Kind::League, vec![Term::bowler(Kind::League, &self.from.0)]);
        let leagues = store.list::<LeagueRecord>(search, usize::MAX).try_concat().await?;
        holders.leagues = leagues.iter().map(|(_, league)| league.id).collect();
        store.change_in_bulk(move |records| self.apply(records, &holders)).await
    }

    fn apply(&self, records: &mut Records, holders: &Holders) -> Result<usize> {
        let from = self.from.0.folded();
        let changes = |name: &Name| name.folded() == from && *name != self.to;
        let matches = records.find_all::<MatchRecord>(holders.matches.iter().copied());
        let games = records.find_all::<GameRecord>(holders.lone_games.iter().copied());
        let leagues = records.find_all::<LeagueRecord>(holders.leagues.iter().copied());
        let mut renamed = 0;
        for mut record in matches? {
            for bowler in record.bowlers.iter_mut().filter(|it| !it.is_vacant && changes(&it.name))
            {
                bowler.name = self.to.clone();
                renamed += bowler.games.len();
            }
            // A league hands its members' names down to its own matches.
            if record.fixture.is_none() {
                records.replace(record)?;
            }
        }
        for game in games?.into_iter().filter(|game| game.bowler.as_ref().is_some_and(changes)) {
            records.replace(GameRecord { bowler: Some(self.to.clone()), ..game })?;
            renamed += 1;
        }
        leagues?.iter().try_for_each(|league| self.rename_member(records, league))?;
        Ok(renamed)
    }

    fn rename_member(&self, records: &mut Records, league: &LeagueRecord) -> Result<()> {
        let Some(number) = league.member_called(&self.from.0) else { return Ok(()) };
        if league.member_called(&self.to).is_some_and(|other| other != number) {
            let league = quoted(league.settings.name.as_str());
            let detail = format!("Both are members of {league}, so they cannot become one.");
            return Err(Code::NameTaken.because(detail).within("to"));
        }
        let member = Member { name: self.to.clone(), ..league.members[number - 1].clone() };
        league
            .check_details(&member, number)
            .map_err(|error| Error::invalid("to", error.detail))?;
        let mut books = Books::open(records, league.id)?;
        books.season.league.members[number - 1] = member;
        books.close(records).map(drop)
    }
}
