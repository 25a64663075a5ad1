//! A tournament's import and exports.

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    support::{Api, Call, column, sample},
    tokens::READ_KEY,
};

on_every_store_with_a_key!(
    an_entry_list_enters_singles_doubles_and_teams,
    events_are_named_by_a_cell_a_column_or_the_query,
    a_re_entry_is_made_only_on_purpose,
    a_faulty_list_names_its_line_and_stores_nothing,
    a_near_miss_is_not_a_new_bowler,
    payments_are_marks_or_amounts,
    a_roster_enters_nobody_in_a_club_night,
    scores_are_laid_over_the_stored_ones,
    entries_and_scores_may_come_in_one_file,
    an_export_rebuilds_the_standings,
    only_the_accounts_export_is_private,
    a_total_under_the_event_column_is_no_score,
);

const LIST: &str = "Spring Open entries
Name,Avg,Partner,Team,Squad,Lane,USBC ID,Email,Paid,Shirt
Ana Adams,169,Bo Brown,Pin Pals,A,7,00123,ana@example.com,yes,M
Bo Brown,201,Ana Adams,pin pals,a,8B,,,$25.50,L
Cy Clark,150,Di Diaz,Pin Pals,A,9-10,,,no,S
Ed Evans,,TBD,,B,,,,✓,
-----
Total,,,,,,,,130.50,
";

struct Open {
    api: Api,
    path: String,
}

impl Open {
    async fn with(api: &Api, events: Value) -> Self {
        let formula = json!({"basis": 220, "percent": 90});
        let body = json!({"name": "Open", "handicap_formula": formula, "events": events});
        Self { api: api.clone(), path: api.post("/tournaments", body).await.location() }
    }

    async fn weekend(api: &Api) -> Self {
        let events = json!([
            {"name": "Singles", "entry_fee": 2000, "prizes": [5000]},
            {"name": "Doubles", "team_size": 2, "entry_fee": 1500},
            {"name": "Team", "team_size": 3, "entry_fee": 1000},
            {"name": "All events", "combines": [1, 2, 3], "opt_in": true},
        ]);
        Self::with(api, events).await
    }

    fn import(&self, query: &str, file: impl Into<Vec<u8>>) -> Call {
        self.api.call(Method::POST, &format!("{}/import?{query}", self.path)).body(file.into())
    }

    fn url(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    async fn get(&self, rest: &str) -> Value {
        self.api.get(&self.url(rest)).await.ok()
    }

    async fn export(&self) -> String {
        self.api.get(&self.url("/export")).await.is(200).text
    }

    /// One field of each entry of an event.
    async fn entries(&self, event: usize, field: &str) -> Value {
        column(&self.get("").await["events"][event - 1]["entries"], field)
    }

    async fn scores(&self, event: usize) -> Value {
        column(&self.get(&format!("/events/{event}/stages/1")).await["entries"], "scores")
    }

    async fn paid(&self) -> Value {
        column(&self.get("/accounts").await["bowlers"], "paid")
    }

    /// Asserts that the file is refused for that line and reason, and that nothing has changed.
    async fn refuses(&self, query: &str, file: &str, line: u64, reason: &str) -> Value {
        let before = (self.get("").await, self.export().await);
        let problem = self.import(query, file).await.refused(422, "invalid_import");
        let first = &problem["errors"][0];
        assert_eq!(json!([first["line"], first["reason"]]), json!([line, reason]), "{problem}");
        assert_eq!((self.get("").await, self.export().await), before);
        first.clone()
    }
}

async fn an_entry_list_enters_singles_doubles_and_teams(api: Api) {
    let open = Open::weekend(&api).await;
    let preview = open.import("dry_run=true", LIST).await.ok();
    assert_eq!(open.get("").await["bowlers"], json!([]));
    let report = open.import("", LIST).await.ok();
    assert_eq!(preview["events"], report["events"]);
    assert_eq!(
        report["bowlers_added"],
        json!(["Ana Adams", "Bo Brown", "Cy Clark", "Ed Evans", "Di Diaz"])
    );
    assert_eq!(report["ignored_columns"], json!(["Shirt"]));
    assert_eq!(
        column(&open.get("").await["bowlers"], "average"),
        json!([169, 201, 150, null, null])
    );
    assert_eq!(open.entries(1, "bowler_numbers").await, json!([[1], [2], [3], [4]]));
    assert_eq!(open.entries(1, "lane").await, json!([7, 8, 9, null]));
    assert_eq!(
        report["events"][1]["entries_added"],
        json!(["Ana Adams / Bo Brown", "Cy Clark / Di Diaz"])
    );
    assert_eq!(report["events"][2]["entries_added"], json!(["Pin Pals"]));
    assert_eq!(open.entries(3, "bowler_numbers").await, json!([[1, 2, 3]]));
    assert_eq!(open.entries(4, "bowler_numbers").await, json!([]));
    assert_eq!(open.paid().await, json!([4500, 2550, 0, 2000, 0]));
    assert_eq!(open.get("/accounts").await["bowlers"][0]["association_id"], "00123");

    let stored = open.get("").await;
    open.import("", LIST.replace(',', "\t")).await.ok();
    assert_eq!(open.get("").await, stored);

    let report =
        open.import("", format!("{LIST}Di Diaz,140,Cy Clark,,A\nFay Fox,188\n")).await.ok();
    assert_eq!(
        (&report["bowlers_added"], &report["bowlers_changed"]),
        (&json!(["Fay Fox"]), &json!(["Di Diaz"]))
    );
    assert_eq!(
        column(&report["events"], "entries_added"),
        json!([["Di Diaz", "Fay Fox"], [], [], []])
    );
    open.import("", LIST).header("if-match", "\"1\"").await.refused(412, "version_mismatch");
}

async fn events_are_named_by_a_cell_a_column_or_the_query(api: Api) {
    let by_cell = "Name,Event,Partner,Team\nAna,\"singles, Doubles\",Bo,T\nAna,3,,T\nBo,Team,,T\nCy,Team + All Events,,T\n";
    let by_column = "Name,Singles,Doubles,Team,All events\nAna,x,Bo,T,\nBo,,x,T,no\nCy,-,,T,✔️\n";
    let by_digits =
        "Name,Singles,Doubles,Team,All events,Partner\nAna,1,1,T,0,Bo\nBo,0,1,T,0\nCy,0,0,T,1\n";
    let with_circles =
        "이름,Singles,Doubles,파트너,팀,All events\nAna,O,O,Bo,T,X\nBo,X,O,,T,X\nCy,X,X,,T,O\n";
    for file in [by_cell, by_column, by_digits, with_circles] {
        let open = Open::weekend(&api).await;
        let report = open.import("", file).await.ok();
        let expected = json!([["Ana"], ["Ana / Bo"], ["T"], ["Cy"]]);
        assert_eq!(column(&report["events"], "entries_added"), expected, "{file}");
    }
    let open = Open::weekend(&api).await;
    let report = open.import("event=2", "Name,Team\nAna,Aces\nBo,Aces\n").await.ok();
    assert_eq!(column(&report["events"], "entries_added"), json!([[], ["Aces"], [], []]));
    let report = open.import("", "Name,Doubles\nCy,1\nDi,2\nEd,2\nFay,1\n").await.ok();
    assert_eq!(report["events"][1]["entries_added"], json!(["1", "2"]));
    assert_eq!(open.entries(2, "bowler_numbers").await, json!([[1, 2], [3, 6], [4, 5]]));
    open.import("event=5", "Name\nAna\n").await.invalid("event");
}

async fn a_re_entry_is_made_only_on_purpose(api: Api) {
    let open = Open::weekend(&api).await;
    open.import("", "Name,Squad,Partner\nAna,A,Bo\nAna,A,Cy\n").await.ok();
    assert_eq!(open.entries(1, "squad").await, json!(["A"]));
    assert_eq!(open.entries(2, "bowler_numbers").await, json!([[1, 2], [1, 3]]));
    let moved = open.import("", "Name,Squad\nAna,B\n").await.ok();
    assert_eq!(moved["events"][0]["entries_changed"], json!(["Ana"]));
    assert_eq!(open.entries(1, "squad").await, json!(["B"]));

    open.import("event=1", "Name,G1\nAna,200\n").await.ok();
    open.refuses("event=1", "Name,Squad,G1\nAna,C,150\n", 2, "bowled_in_other_squad").await;
    for _ in 0..2 {
        open.import("", "Name,Squad\nAna,C\nAna,B\nAna,\n").await.ok();
        open.import("event=1", "Name,Entry\nAna,3\n").await.ok();
        assert_eq!(open.entries(1, "squad").await, json!(["B", "C", null]));
    }
    open.refuses("event=1", "Name,G1\nAna,150\n", 2, "entry_unclear").await;
    open.import("event=1", "Name,Squad,Entry,G1\nAna,C,,150\n,,3,160\n").await.ok();
    let expected = json!([[[200, null, null]], [[150, null, null]], [[160, null, null]]]);
    assert_eq!(open.scores(1).await, expected);
}

async fn a_faulty_list_names_its_line_and_stores_nothing(api: Api) {
    let open = Open::weekend(&api).await;
    open.import("", "Name,Partner\nYu,Zed\n").await.ok();
    for (file, line, reason) in [
        ("Ana,169\nBo,201", 1, "no_tournament_header"),
        ("Name,Score\nAna,169", 1, "entry_list_has_scores"),
        ("Name,Partner\nAna,Bo\nBo,Cy\nCy,Bo", 2, "partners_disagree"),
        ("Name,Partner\nAna,Cy\nBo,Cy", 2, "partners_disagree"),
        ("Name,Partner\nBo,\nAna,ana", 3, "own_partner"),
        ("Name,Partner\nAna,#REF!", 2, "cell_has_error"),
        ("Name,Partner,Squad\nAna,Bo,A\nBo,Ana,B", 3, "rows_differ"),
        ("Name,Partner\nYu,Ana", 2, "entered_with_others"),
        ("Name,Team\nAna,\nBo,T\nCy,T", 3, "listed_team_size"),
        ("Name,Team\nAna,T\nBo,T\nCy,T\nDi,T", 2, "listed_team_size"),
        ("Name,Team\n,T\nAna,\nBo,\nCy,", 2, "not_entered"),
        ("Name,Doubles\nAna,x", 2, "needs_partner"),
        ("Name,Singles\nAna,maybe", 2, "not_yes_or_no"),
        ("Name,Event\nAna,Trios", 2, "unknown_event"),
        ("Name,Average\nAna,169\nANA,170", 3, "rows_differ"),
        ("Name,Average\nAna,169\n,170", 3, "row_has_no_bowler"),
        ("Name,Average\nAna,301", 2, "bad_number"),
        ("Name,Lane\nAna,left", 2, "bad_whole_number"),
        ("Name,Paid\nAna,40\nBo,half", 3, "bad_amount"),
        ("Name,Event,Entry\nAna,Singles,1", 2, "entry_has_other_bowlers"),
        ("Name,Event,Entry\nAna,Singles,3", 2, "entry_number_skipped"),
        ("Name,G1\nYu,200", 2, "scores_need_event"),
        ("Name,Event,G1\nYu,All events,200", 2, "scores_need_event"),
        ("Name,Event,Stage,G1\nYu,Singles,2,200", 2, "no_such_stage"),
        ("Name,Event,G1\nYu,Singles,200\nYu,Singles,201", 3, "rows_differ"),
        ("Entry,Event,G1\n1,Doubles,200", 2, "row_has_no_bowler"),
    ] {
        open.refuses("", file, line, reason).await;
    }
    let crowd = String::from_iter((1..1000).map(|number| format!("Bowler {number}\n")));
    open.refuses("", &format!("Name\n{crowd}"), 1000, "tournament_is_full").await;
}

async fn a_near_miss_is_not_a_new_bowler(api: Api) {
    let open = Open::weekend(&api).await;
    open.refuses("", "Name,Partner\nAna Adams,Bo Brwon\nBo Brown,\n", 2, "similar_bowler").await;
    let first =
        open.import("", "Name\nAna Adams\nJan O'Neil\nJon O'Neil\n김민수\nGuest 1\n").await.ok();
    assert_eq!(
        first["similar_names"],
        json!([{"line": 4, "name": "Jon O'Neil", "similar_to": "Jan O'Neil"}])
    );
    for name in ["Anna Adams", "\"Adams, Ana\"", "Ana", "Ana M. Adams", "Aná Adams", "김민서"] {
        open.refuses("", &format!("Name\n{name}\n"), 2, "similar_bowler").await;
    }
    let report =
        open.import("", "Name\nANA ADAMS\nJan O’Neil\nTom Adams\n김민지\nGuest 2\n").await.ok();
    assert_eq!(report["bowlers_added"], json!(["Tom Adams", "김민지", "Guest 2"]));
    open.refuses("event=1", "Name,G1\nZed,200\n", 2, "unknown_bowler").await;
    let report =
        open.import("event=1&add_members=true", "Name,G1\nZed,200\nAnna Adams,\n").await.ok();
    assert_eq!(report["bowlers_added"], json!(["Zed", "Anna Adams"]));
}

async fn payments_are_marks_or_amounts(api: Api) {
    let open = Open::weekend(&api).await;
    let list = "Name,Squad,Paid\nAna,A,x\nAna,B,\nBo,A,yes\nBo,B,no\nCy,A,20\nCy,B,\"12,50\"\nDi,A,1.00\nEd,A,no\n";
    open.import("", list).await.ok();
    assert_eq!(open.paid().await, json!([4000, 2000, 3250, 100, 0]));
    api.patch(&open.url("/bowlers/5"), json!({"paid": 2000})).await.ok();
    assert_eq!(open.import("", list).await.ok()["bowlers_changed"], json!([]));
    assert_eq!(open.paid().await, json!([4000, 2000, 3250, 100, 2000]));

    let korean = Open::with(&api, json!([{"name": "개인전", "entry_fee": 30000}])).await;
    api.patch(&korean.path, json!({"currency": "KRW"})).await.ok();
    let list = "성명,에버,조,레인,입금\n김하나,180,1조,3번,O\n이두리,170,1조,4,X\n박세찬,160,2조,5,2만원\n";
    korean.import("", list).await.ok();
    assert_eq!(korean.paid().await, json!([30000, 0, 20000]));

    let free = Open::with(&api, json!([{"name": "Singles"}])).await;
    let report = free.import("", "Name,Paid\nAna,yes\nBo,no\nCy,20\n").await.ok();
    assert_eq!(report["paid_without_fees"], json!(["Ana"]));
    assert_eq!(korean.entries(1, "squad").await, json!(["1조", "1조", "2조"]));
}

async fn a_roster_enters_nobody_in_a_club_night(api: Api) {
    let club = Open::with(&api, json!([{"name": "Year", "combines_all": true}])).await;
    club.import("", "Name,Average,Guest\nAna,169,\nBo,0,yes\n").await.ok();
    let bowlers = &club.get("").await["bowlers"];
    assert_eq!(
        json!([column(bowlers, "average"), column(bowlers, "guest")]),
        json!([[169, null], [false, true]])
    );
    api.post(&club.url("/events"), json!({"name": "January"})).await.ok();
    club.import("", "Name\nCy\n").await.ok();
    assert_eq!(club.entries(2, "bowler_numbers").await, json!([]));

    let open = Open::with(&api, json!([{"name": "Drawn"}, {"name": "Singles"}])).await;
    open.import("bowlers_only=true", "Name\nAna\n").await.ok();
    api.post(&open.url("/events/1/draw"), json!({"bowler_numbers": [1], "team_count": 1}))
        .await
        .ok();
    let report = open.import("", "Name\nBo\n").await.ok();
    assert_eq!(column(&report["events"], "entries_added"), json!([[], ["Bo"]]));

    let query = "bowlers_only=true&add_members=true";
    assert_ne!(
        club.import(query, sample("league-week.xlsx")).await.ok()["bowlers_added"],
        json!([])
    );
}

async fn scores_are_laid_over_the_stored_ones(api: Api) {
    let open = Open::weekend(&api).await;
    open.import("", LIST).await.ok();
    let sheet = "Event,Name,Game 1,Game 2,Game 3,Avg\nSingles,Ana Adams,200,0,absent,100\nDoubles,Bo Brown,190,180,170,180\n";
    let report = open.import("", sheet).await.ok();
    assert_eq!(column(&report["events"], "scores_entered"), json!([2, 3, 0, 0]));
    assert_eq!(
        (&report["bowlers_changed"], &report["ignored_columns"]),
        (&json!([]), &json!(["Avg"]))
    );
    assert_eq!(open.scores(2).await[0], json!([[null, null, null], [190, 180, 170]]));

    let correction = "Name,Game 1,Game 2,Game 3\nAna Adams,,155,160\n";
    let effects = &open.import("event=1&dry_run=true", correction).await.ok()["effects"];
    let replaced = &effects["replaced_scores"];
    assert_eq!(json!([column(replaced, "before"), column(replaced, "after")]), json!([[0], [155]]));
    assert_eq!(open.scores(1).await[0], json!([[200, 0, null]]));
    open.import("event=1", correction).await.ok();
    assert_eq!(open.scores(1).await[0], json!([[200, 155, 160]]));
    assert_eq!(api.scores("bowler=Bo Brown").await.iter().sum::<u64>(), 540);

    for (cells, reason) in [("301,", "bad_whole_number"), ("200,150", "too_many_games")] {
        let file = format!("Name,G1,G4\nAna Adams,100,\nCy Clark,{cells}\n");
        assert_eq!(open.refuses("event=1", &file, 3, reason).await["values"]["at_entry"], 3);
    }
    open.import("event=1&overrides=true", "Name,Avg,G1\nAna Adams,120,200\n").await.ok();
    assert_eq!(open.get("/events/1/standings").await["entries"][0]["total"], 515 + 3 * 90);

    let school =
        Open::with(&api, json!([{"name": "Baker", "format": "baker", "team_size": 2}])).await;
    school.import("", "Name,Team\nAna,North\nBo,North\nCy,South\nDi,South\n").await.ok();
    for file in ["Team,G1\nSouth,150\n", "Name,G2\nsouth,160\n", "Name,G3\nDi,170\n"] {
        school.import("", file).await.ok();
    }
    assert_eq!(school.scores(1).await, json!([[[null, null, null]], [[150, 160, 170]]]));
}

/// A round robin's matches depend on the size of its field, which this file changes too.
async fn entries_and_scores_may_come_in_one_file(api: Api) {
    let open =
        Open::with(&api, json!([{"name": "Cup", "stages": [{"kind": "round_robin"}]}])).await;
    open.import("", "Name\nAna\nBo\n").await.ok();
    open.import("add_members=true", "Name,G1,G2\nAna,200,190\nBo,180,170\nCy,160,150\n").await.ok();
    assert_eq!(
        column(&open.get("/events/1/standings").await["entries"], "total"),
        json!([450, 380, 310])
    );
    open.import("", "Name\nDi\n").await.refused(409, "has_scores");
}

async fn an_export_rebuilds_the_standings(api: Api) {
    let events = json!([
        {"name": "=Masters", "prizes": [900, 500], "divisions": [{"name": "Low", "max_average": 170, "prizes": [100]}, {"name": "Youth"}],
         "stages": [{"kind": "pins", "game_count": 1}, {"kind": "stepladder", "name": "Final", "take": 3}]},
        {"name": "Night", "stages": [{"kind": "pins", "game_count": 2}]},
        {"name": "Night", "team_size": 2, "scratch": true},
        {"name": "Scotch", "format": "scotch_doubles"},
        {"name": "Year", "combines_all": true},
        {"name": "Pairs", "combines": [1], "opt_in": true, "team_size": 2},
    ]);
    let open = Open::with(&api, events.clone()).await;
    let bowlers = json!([
        {"name": "Idle"}, {"name": "Total", "average": 220}, {"name": "@Bo", "average": 220, "division": "Youth"},
        {"name": "O'Neil", "average": 160.5}, {"name": "O’Neil", "average": 0, "guest": true}, {"name": "Vacant"},
    ]);
    for bowler in bowlers.as_array().unwrap() {
        api.post(&open.url("/bowlers"), bowler.clone()).await.ok();
    }
    for (event, entry, scores) in [
        (1, json!({"bowler_numbers": [6], "name": "NA", "squad": "-", "lane": 3}), json!([[250]])),
        (1, json!({"bowler_numbers": [3], "prize": 1250}), json!([[240]])),
        (1, json!({"bowler_numbers": [2], "division": "Low"}), json!([[200]])),
        (1, json!({"bowler_numbers": [4], "averages": [null]}), json!([[200]])),
        (1, json!({"bowler_numbers": [2], "averages": [210]}), json!([[100]])),
        (1, json!({"bowler_numbers": [5], "withdrawn": true}), json!([[90]])),
        (3, json!({"bowler_numbers": [5, 4], "name": "+Two"}), json!([[150, null, 0], [160]])),
        (4, json!({"bowler_numbers": [3, 2], "averages": [180, 190]}), json!([[170, 180]])),
    ] {
        let reply = api.post(&open.url(&format!("/events/{event}/entries")), entry).await.ok();
        let number = reply["events"][event - 1]["entries"].as_array().unwrap().len();
        api.put(
            &open.url(&format!("/events/{event}/stages/1/entries/{number}")),
            json!({"scores": scores}),
        )
        .await
        .ok();
    }
    let finals = "Name,Stage,G1,G2\n@Bo,Final,190,210\nO'Neil,2,190,\nVacant,final,205,\n";
    open.refuses("event=1", finals, 2, "stage_not_started").await;
    for (path, body) in [
        ("/events/6/entries", json!({"bowler_numbers": [4, 3]})),
        (
            "/events/2/draw",
            json!({"bowler_numbers": [2, 3, 4, 5], "team_count": 2, "first_lane": 5}),
        ),
        ("/events/1/stages/1/roll-offs", json!({"entry_numbers": [4, 3]})),
        ("/events/1/stages/2/start", json!({})),
    ] {
        api.post(&open.url(path), body).await.ok();
    }
    open.import("event=1", finals).await.ok();
    api.post(&open.url("/events/1/stages/2/roll-offs"), json!({"entry_numbers": [2, 4]}))
        .await
        .ok();
    open.import("event=2", "Name,G1,G2\nTotal,111,122\nO’Neil,133,144\n").await.ok();
    api.patch(&open.url("/events/5/entries/4"), json!({"prize": 700})).await.ok();

    let file = open.export().await;
    assert!(
        file.contains("\"'=Masters\",1,2,3,\"'@Bo\",220,240,") && file.contains("\"'+Two\""),
        "{file}"
    );
    let copy = Open::with(&api, events).await;
    let report = copy.import("", file.clone()).await.ok();
    assert_eq!(
        (&report["events"][0]["stages_started"], &report["ignored_columns"]),
        (&json!([2]), &json!([]))
    );
    for event in 1..=6 {
        let path = format!("/events/{event}/standings");
        let mut both = [open.get(&path).await, copy.get(&path).await];
        both.iter_mut().for_each(|standings| standings["tournament_version"] = Value::Null);
        assert_eq!(both[0], both[1]);
    }
    let masters = copy.get("/events/1/standings").await;
    assert_eq!(
        (column(&masters["entries"], "entry_number"), &masters["complete"]),
        (json!([2, 1, 4, 6, 3, 5]), &json!(true))
    );
    assert_eq!(copy.export().await, file);

    let stored = open.get("").await;
    let again = open.import("", file).await.ok();
    assert_eq!(column(&again["events"], "scores_entered"), json!([0, 0, 0, 0, 0, 0]));
    assert_eq!(open.get("").await, stored);
}

async fn only_the_accounts_export_is_private(api: Api) {
    let open = Open::weekend(&api).await;
    let token = api.post(&open.url("/token"), json!({})).await.ok();
    let director =
        Open { api: api.with(token["token"].as_str().unwrap()), path: open.path.clone() };
    director
        .import("", "Name,ID,Phone,Paid,Event,G1\n=Ana,00123,+82 555,12.34,Singles,200\n")
        .await
        .ok();

    let reader = api.with(READ_KEY);
    let public = reader.get(&open.url("/export")).await.is(200).text;
    let expected = "Event,Stage,Entry,Bowler number,Bowler,Average,Game 1,Game 2,Game 3\r\n\
        \"Singles\",1,1,1,\"'=Ana\",\"\",200,\"\",\"\"\r\n";
    assert_eq!(public.trim_start_matches('\u{feff}'), expected);
    reader.get(&open.url("/export/accounts")).await.refused(403, "forbidden");
    let accounts = director.api.get(&open.url("/export/accounts")).await.is(200).text;
    let expected =
        "\"'=Ana\",00123,\"'+82 555\",20.00,12.34,7.66,50.00,0.00,50.00,\"Singles: 50.00\"";
    assert_eq!(Vec::from_iter(accounts.lines().skip(1)), [expected]);
}

async fn a_total_under_the_event_column_is_no_score(api: Api) {
    let open = Open::weekend(&api).await;
    let file = "Event,Name,Game 1\nSingles,Ana,202\nSingles,Bo,199\nTotal,,401";
    let report =
        open.api.call(Method::POST, &format!("{}/import", open.path)).body(file).await.ok();
    assert_eq!(json!([report["rows"], report["events"][0]["scores_entered"]]), json!([2, 2]));
}
