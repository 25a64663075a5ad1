//! Lists leave a match's games out. They have a schema of their own, so that in every other reply a
//! generated client knows that the games are there.

use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ArrayBuilder, Object, Ref, RefOr, Schema},
};

use super::views::{BowlerView, MatchView};

pub(crate) struct ListedMatch;

const LISTED_BOWLER: &str = "ListedMatchBowler";

impl PartialSchema for ListedMatch {
    fn schema() -> RefOr<Schema> {
        edit_owner(MatchView::schema(), "bowlers", |owner| {
            let bowlers = ArrayBuilder::new().items(Ref::from_schema_name(LISTED_BOWLER));
            owner.properties.insert("bowlers".into(), bowlers.into());
        })
    }
}

impl ToSchema for ListedMatch {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        let bowler = edit_owner(BowlerView::schema(), "games", |owner| {
            owner.required.retain(|field| field != "games");
        });
        schemas.push((LISTED_BOWLER.into(), bowler));
    }
}

/// A struct with flattened fields has a schema of several parts. This edits the one that has `field`.
fn edit_owner(mut schema: RefOr<Schema>, field: &str, edit: fn(&mut Object)) -> RefOr<Schema> {
    if let RefOr::T(Schema::AllOf(all)) = &mut schema {
        for part in &mut all.items {
            if let RefOr::T(Schema::Object(owner)) = part
                && owner.properties.contains_key(field)
            {
                edit(owner);
            }
        }
    }
    schema
}
