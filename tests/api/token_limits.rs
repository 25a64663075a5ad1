//! The limits on tokens outside a league. Those in a league are in `leagues/token_limits.rs`.

use serde_json::{Value, json};

use crate::{
    support::{Api, game_path},
    tokens::{Authorised, KEY, serve_with_key, token},
};

for_each_backend!(
    crate::support::Backend, crate::tokens::serve_with_key_on;
    revoking_a_lanes_token_revokes_the_match_tokens_that_it_could_have_fetched,
    no_token_reopens_a_match_that_the_key_ended,
);

fn group() -> Value {
    json!({"bowlers": [{"name": "Ana"}, {"name": "Bo"}]})
}

/// Creates a lane, and returns its token.
async fn new_lane(api: &Api, name: &str) -> String {
    api.put(&format!("/lanes/{name}"), json!({})).bearer(KEY).await.is(201);
    token(api, &format!("/lanes/{name}/token"), KEY).await
}

/// A match, and the token that it had when this was made.
struct Scorer {
    path: String,
    secret: String,
}

impl Scorer {
    async fn start(api: &Api, lane: &str, by: &str) -> Self {
        let path = api.post(&format!("/lanes/{lane}/matches"), group()).bearer(by).await.location();
        Self { secret: token(api, &format!("{path}/token"), KEY).await, path }
    }

    async fn works(&self, api: &Api) -> bool {
        let status = api.patch(&self.path, json!({})).bearer(&self.secret).await.status;
        assert!([200, 401].contains(&status), "{status}");
        status == 200
    }

    async fn renew(&mut self, api: &Api) {
        self.secret = token(api, &format!("{}/token", self.path), KEY).await;
    }

    async fn put_on(&self, api: &Api, lane: &str) {
        let settings = json!({"match_id": self.path.strip_prefix("/matches/")});
        api.put(&format!("/lanes/{lane}"), settings).bearer(KEY).await.ok();
    }
}

async fn revoking_a_lanes_token_revokes_the_match_tokens_that_it_could_have_fetched(api: Api) {
    api.put("/lanes/1", json!({})).bearer(KEY).await.is(201);
    new_lane(&api, "2").await;
    let before_the_lanes_token = Scorer::start(&api, "1", KEY).await;
    api.put("/lanes/1", json!({})).bearer(KEY).await.ok();
    let of_lane = token(&api, "/lanes/1/token", KEY).await;
    let invitation = token(&api, "/lanes/1/invitation", &of_lane).await;
    let invited = Scorer::start(&api, "1", &invitation).await;
    let mut moved = Scorer::start(&api, "1", &of_lane).await;
    let on_another_lane = Scorer::start(&api, "2", KEY).await;
    moved.put_on(&api, "2").await;
    let mut renewed_after_leaving = Scorer::start(&api, "1", KEY).await;
    let present = Scorer::start(&api, "1", KEY).await;
    api.delete(&format!("{}/token", renewed_after_leaving.path)).bearer(KEY).await.is(204);
    renewed_after_leaving.renew(&api).await;
    for scorer in [&invited, &moved, &present] {
        assert!(scorer.works(&api).await);
    }

    api.delete("/lanes/1/token").bearer(KEY).await.is(204);
    for scorer in [&invited, &moved, &present] {
        assert!(!scorer.works(&api).await);
    }
    for scorer in [&before_the_lanes_token, &on_another_lane, &renewed_after_leaving] {
        assert!(scorer.works(&api).await);
    }

    // A revoked token stays revoked when its match passes over the lane again, and a new one works.
    token(&api, "/lanes/1/token", KEY).await;
    moved.put_on(&api, "1").await;
    present.put_on(&api, "1").await;
    assert!(!moved.works(&api).await && !present.works(&api).await);
    moved.renew(&api).await;
    assert!(moved.works(&api).await);

    // A deleted lane's token could never be revoked later, so deleting the lane revokes it.
    api.delete("/lanes/2").bearer(KEY).await.is(204);
    assert!(!moved.works(&api).await && !on_another_lane.works(&api).await);
}

async fn no_token_reopens_a_match_that_the_key_ended(api: Api) {
    let of_lane = new_lane(&api, "1").await;
    let Scorer { path, secret } = Scorer::start(&api, "1", &of_lane).await;
    let game = game_path(&api.get(&path).await.ok(), 1, 1);
    let strikes = json!({"notation": "X X X X X X X X X XXX"});
    api.put(&format!("{game}/rolls"), strikes).bearer(&secret).await.ok();
    let set_ended = |ended: bool| api.patch(&path, json!({"ended": ended}));

    // A group may take back its own ending, but not once the key has confirmed it.
    for ended in [true, false, true] {
        set_ended(ended).bearer(&secret).await.ok();
    }
    set_ended(true).bearer(KEY).await.ok();
    let ended = set_ended(true).bearer(&secret).await.ok();
    for by in [&secret, &of_lane] {
        for call in [
            set_ended(false),
            api.patch(&path, json!({"ended": null})),
            api.patch(&path, json!({"game_count": 2})),
            api.post(&format!("{path}/undo"), json!({})),
            api.post(&format!("{game}/undo"), json!({})),
            api.put(&format!("{game}/rolls"), json!({"rolls": []})),
            api.put(&format!("{game}/frames/10"), json!({"rolls": []})),
        ] {
            call.bearer(by).await.assert_mentions("only the desk").refused(403, "forbidden");
        }
    }
    api.post("/lanes/1/undo", json!({})).bearer(&of_lane).await.refused(403, "forbidden");
    assert_eq!(api.get(&path).await.ok(), ended);

    api.put(&format!("{game}/frames/1"), json!({"rolls": [9, 0]})).bearer(&secret).await.ok();
    set_ended(false).bearer(KEY).await.ok();
    api.post(&format!("{path}/undo"), json!({})).bearer(&secret).await.ok();
}

#[tokio::test]
async fn a_group_that_the_key_displaced_cannot_reopen_its_match() {
    let api = serve_with_key().await;
    let of_lane = new_lane(&api, "1").await;
    for (displaced_by, status) in [(KEY, 403), (&of_lane, 200)] {
        let Scorer { path, secret } = Scorer::start(&api, "1", KEY).await;
        Scorer::start(&api, "1", displaced_by).await;
        assert_eq!(api.get(&path).await.ok()["ended"], true);
        api.patch(&path, json!({"ended": false})).bearer(&secret).await.is(status);
    }
}
