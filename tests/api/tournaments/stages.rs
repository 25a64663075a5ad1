//! Cuts, roll-offs, withdrawals and corrections across stages.

use serde_json::json;

use super::{Tournament, table};
use crate::support::column;

#[tokio::test]
async fn a_correction_leaves_a_started_field_alone_and_says_that_the_cut_would_differ() {
    let stages =
        json!([{"kind": "pins", "game_count": 1}, {"kind": "pins", "game_count": 1, "take": 2}]);
    let it = Tournament::of_stages(4, stages).await;
    it.score_all(1, 1, json!([[200], [190], [190], [150]])).await;
    let standings = it.standings(1).await;
    assert_eq!(
        standings["cut"],
        json!({"stage_number": 2, "take": 2, "total": 190, "tied_entry_numbers": [2, 3]})
    );
    assert_eq!(
        table(&standings, &["place", "prize", "makes_cut", "behind_cut"])[3],
        json!([4, 0, false, 40])
    );
    assert_eq!(standings["cash_line"], 3);

    let early = it.api.put(&it.stage(1, 2, "/entries/1"), json!({"scores": [[100]]}));
    early.await.refused(409, "stage_not_started");
    it.api
        .post(&it.stage(1, 2, "/start"), json!({}))
        .await
        .assert_mentions("(entry 3)")
        .refused(409, "tie_at_cut");
    for wrong in [json!([1, 2]), json!([3, 2, 4]), json!([2, 2]), json!([2, 9])] {
        it.api
            .post(&it.stage(1, 1, "/roll-offs"), json!({"entry_numbers": wrong}))
            .await
            .invalid("entry_numbers");
    }
    it.api.post(&it.stage(1, 1, "/roll-offs"), json!({"entry_numbers": [3, 2]})).await.ok();
    assert_eq!(
        it.standings(1).await["stages"][0]["roll_offs"],
        json!([{"number": 1, "entry_numbers": [3, 2], "applies": true}])
    );
    it.api.post(&it.stage(1, 2, "/start"), json!({})).await.ok();
    it.api
        .put(&it.stage(1, 2, "/entries/2"), json!({"scores": [[100]]}))
        .await
        .invalid("entry_number");
    it.score(1, 2, 3, json!([[100]])).await;
    assert_eq!(it.standings(1).await["cut_would_differ"], false);

    let correction = json!({"scores": [[250]]});
    let preview = it.api.put(&it.stage(1, 1, "/entries/4?dry_run=true"), correction).await.ok();
    assert_eq!(preview["effects"]["events"][0]["cut_would_differ"], true);
    assert_eq!(preview["effects"]["replaced_scores"][0]["before"], 150);
    assert_eq!(it.standings(1).await["cut_would_differ"], false);
    it.score(1, 1, 4, json!([[250]])).await;
    it.api.post(&it.stage(1, 2, "/start"), json!({})).await.ok();
    let standings = it.standings(1).await;
    assert_eq!(standings["cut_would_differ"], true);
    let later = json!({"scores": [[1]]});
    let preview = it.api.put(&it.stage(1, 2, "/entries/3?dry_run=true"), later).await.ok();
    assert_eq!(preview["effects"]["events"][0]["cut_would_differ"], false, "it did already");
    assert_eq!(
        table(&standings, &["place", "entry_number", "total"]),
        json!([[1, 3, 290], [2, 1, 200], [3, 4, 250], [4, 2, 190]])
    );
    let first = it.get("/events/1/standings?stage=1").await;
    assert_eq!(
        table(&first, &["place", "entry_number", "prize"]),
        json!([[1, 4, 100], [2, 1, 300], [3, 3, 500], [4, 2, 0]])
    );

    it.api
        .delete(&it.stage(1, 2, "/start"))
        .await
        .assert_mentions("Entry 3")
        .refused(409, "has_scores");
    it.api
        .post(&it.stage(1, 2, "/start"), json!({"entry_numbers": [4, 1]}))
        .await
        .refused(409, "has_scores");
    it.api.post(&it.stage(1, 2, "/start"), json!({"entry_numbers": [4, 1, 3]})).await.ok();
    assert_eq!(it.standings(1).await["cut_would_differ"], false);
}

#[tokio::test]
async fn a_withdrawn_entry_misses_the_cut_and_forfeits_its_matches() {
    let stages = json!([{"kind": "pins", "game_count": 1}, {"kind": "stepladder", "take": 3}]);
    let it = Tournament::of_stages(4, stages).await;
    it.score_all(1, 1, json!([[240], [230], [220], [210]])).await;
    it.patch("/events/1/entries/1", json!({"withdrawn": true})).await;
    it.api.post(&it.stage(1, 2, "/start"), json!({})).await.ok();
    assert_eq!(it.order(1).await, json!([2, 3, 4, 1]));

    it.patch("/events/1/entries/3", json!({"withdrawn": true})).await;
    it.score(1, 2, 4, json!([[200]])).await;
    it.score(1, 2, 2, json!([[199]])).await;
    let standings = it.standings(1).await;
    assert_eq!(column(&standings["stages"][1]["pairings"], "by_forfeit"), json!([true, false]));
    assert_eq!(column(&standings["entries"], "entry_number"), json!([4, 2, 3, 1]));
    assert_eq!(json!([standings["complete"], standings["cut_would_differ"]]), json!([true, false]));
}

#[tokio::test]
async fn a_corrected_match_sends_the_other_entry_on_and_later_games_stop_counting() {
    let it = Tournament::of_stages(3, json!([{"kind": "stepladder"}])).await;
    it.score_all(1, 1, json!([[200], [180], [190, 250]])).await;
    assert_eq!(it.order(1).await, json!([3, 1, 2]));
    it.score(1, 1, 2, json!([[195]])).await;
    let standings = it.standings(1).await;
    assert_eq!(
        table(&standings, &["entry_number", "total"]),
        json!([[1, 200], [2, 195], [3, 190]])
    );
    assert_eq!(column(&standings["stages"][0]["pairings"], "status"), json!(["complete", "open"]));
    assert_eq!(it.api.get("/stats?bowler=B3").await.ok()["games"], 2);
    it.api
        .post(&it.at("/events/1/entries"), json!({"bowler_numbers": [1]}))
        .await
        .refused(409, "has_scores");
}

#[tokio::test]
async fn a_round_robins_bye_earns_nothing_and_takes_no_game() {
    let it = Tournament::of_stages(3, json!([{"kind": "round_robin"}])).await;
    it.score_all(1, 1, json!([[200, 200], [200, 200], [100, 100]])).await;
    let standings = it.standings(1).await;
    assert_eq!(
        table(&standings, &["place", "scratch", "total", "prize"]),
        json!([[1, 400, 445, 400], [1, 400, 445, 400], [3, 200, 200, 100]])
    );
    assert_eq!(standings["complete"], true);
}

#[tokio::test]
async fn a_game_against_an_entry_that_withdraws_is_not_used_again() {
    let it = Tournament::of_stages(3, json!([{"kind": "stepladder"}])).await;
    it.score(1, 1, 2, json!([[279]])).await;
    it.api
        .patch(&it.at("/events/1/entries/3"), json!({"withdrawn": true}))
        .await
        .refused(409, "has_scores");
    it.score(1, 1, 3, json!([[0]])).await;
    it.patch("/events/1/entries/3", json!({"withdrawn": true})).await;
    assert_eq!(
        it.standings(1).await["stages"][0]["pairings"][1]["sides"][1]["games"],
        json!([null])
    );
}

#[tokio::test]
async fn a_field_that_was_set_by_hand_can_come_to_agree_with_the_cut() {
    let stages = json!([{"kind": "pins", "game_count": 1}, {"kind": "stepladder", "take": 2}]);
    let it = Tournament::of_stages(3, stages).await;
    it.score_all(1, 1, json!([[200], [190], [190]])).await;
    it.api.post(&it.stage(1, 2, "/start"), json!({"entry_numbers": [1, 3]})).await.ok();
    it.score(1, 1, 3, json!([[195]])).await;
    it.patch("/events/1/entries/3", json!({"withdrawn": true})).await;
    let standings = it.standings(1).await;
    assert_eq!(json!([standings["cut_would_differ"], standings["complete"]]), json!([false, true]));
}
