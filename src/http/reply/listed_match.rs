//! The OpenAPI schema of a match in a list, which leaves out its games. It is a separate schema, so
//! that a generated client can rely on the games being there in every other reply.

use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ArrayBuilder, Object, Ref, RefOr, Schema},
};

use super::match_view::{BowlerView, MatchView};

pub(crate) struct ListedMatch;

const LISTED_BOWLER: &str = "ListedMatchBowler";

impl PartialSchema for ListedMatch {
    fn schema() -> RefOr<Schema> {
        edit_part_with(MatchView::schema(), "bowlers", |object| {
            let bowlers = ArrayBuilder::new().items(Ref::from_schema_name(LISTED_BOWLER));
            object.properties.insert("bowlers".into(), bowlers.into());
        })
    }
}

impl ToSchema for ListedMatch {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        let bowler = edit_part_with(BowlerView::schema(), "games", |object| {
            object.required.retain(|field| field != "games");
        });
        schemas.push((LISTED_BOWLER.into(), bowler));
    }
}

/// A struct with flattened fields has a schema of several parts. This edits the one that has `field`.
fn edit_part_with(mut schema: RefOr<Schema>, field: &str, edit: fn(&mut Object)) -> RefOr<Schema> {
    if let RefOr::T(Schema::AllOf(all)) = &mut schema {
        for part in &mut all.items {
            if let RefOr::T(Schema::Object(object)) = part
                && object.properties.contains_key(field)
            {
                edit(object);
            }
        }
    }
    schema
}
