//! Importing xlsx, xls and ods workbooks. LibreOffice saved the `season` and `far-corner` samples.

use std::io::{Cursor, Write};

use reqwest::Method;
use serde_json::json;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::support::{Api, sample, serve};

const FORMATS: [&str; 3] = ["xlsx", "xls", "ods"];

/// A sample with `text` put into one of its parts, ahead of `mark`.
fn with_text(name: &str, part: &str, mark: &str, text: &str) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(sample(name))).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    let edited = old.index_for_name(part).unwrap();
    for index in (0..old.len()).filter(|&index| index != edited) {
        new.raw_copy_file(old.by_index(index).unwrap()).unwrap();
    }
    let xml = std::io::read_to_string(old.by_index(edited).unwrap()).unwrap();
    let (before, after) = xml.split_at(xml.find(mark).unwrap());
    new.start_file(part, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    new.write_all([before, text, after].concat().as_bytes()).unwrap();
    new.finish().unwrap().into_inner()
}

fn zip_of(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An xlsx in which this many sheets all point at one part, which has these rows.
fn xlsx_of(sheets: usize, rows: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r" Type="/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let sheets =
        String::from_iter((0..sheets).map(|n| format!(r#"<sheet name="s{n}" r:id="r"/>"#)));
    zip_of(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "sheet.xml")),
        ("xl/workbook.xml", &format!("<workbook>{sheets}</workbook>")),
        ("xl/sheet.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

fn ods_of(manifest: &str, rows: &str) -> Vec<u8> {
    zip_of(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", manifest),
        ("content.xml", &format!(r#"<table:table table:name="S">{rows}</table:table>"#)),
    ])
}

/// One record of an xls file.
fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
}

fn cell_record(kind: u16, row: u16, column: u16, value: &[u8]) -> Vec<u8> {
    record(kind, &[&row.to_le_bytes(), &column.to_le_bytes(), &[0, 0], value].concat())
}

fn text_record(row: u16, column: u16, text: &str) -> Vec<u8> {
    cell_record(0x204, row, column, &[&[text.len() as u8, 0, 0], text.as_bytes()].concat())
}

/// A formula made of these tokens, whose saved result is 150.
fn formula_record(row: u16, column: u16, tokens: &[u8]) -> Vec<u8> {
    let length = (tokens.len() as u16).to_le_bytes();
    cell_record(0x06, row, column, &[&150f64.to_le_bytes()[..], &[0; 6], &length, tokens].concat())
}

/// An xls with one sheet. `globals` are the records that come before it.
fn xls_of(globals: &[u8], sheet: &[u8]) -> Vec<u8> {
    let head = |start: u32| {
        let name = record(0x85, &[&start.to_le_bytes()[..], &[0, 0, 1, 0, b'S']].concat());
        [&name, globals, &record(0x0A, &[])].concat()
    };
    let book = [&head(head(0).len() as u32), sheet].concat();
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&book).unwrap();
    file.into_inner().into_inner()
}

/// An xls whose one shared text, of 60,000 characters over two records, fills 20,000 cells.
fn xls_of_one_long_text() -> Vec<u8> {
    let half = [&[0][..], &[b'a'; 30_000]].concat();
    let texts = [
        record(0xFC, &[&[0; 8][..], &60_000u16.to_le_bytes(), &half].concat()),
        record(0x3C, &half),
    ];
    xls_of(&texts.concat(), &record(0xFD, &[0; 10]).repeat(20_000))
}

/// A table in each of the formats, and as CSV. A cell that starts with `#` is saved as an error.
fn in_every_format(table: &str) -> [Vec<u8>; 4] {
    let mut xlsx = String::new();
    let mut xls = Vec::new();
    let mut ods = String::new();
    for (row, line) in (0..).zip(table.lines()) {
        xlsx += "<row>";
        ods += "<table:table-row>";
        for (column, cell) in (0..).zip(line.split(',')) {
            let codes = [("#DIV/0!", 0x07), ("#REF!", 0x17), ("#N/A", 0x2A)];
            let code = codes.into_iter().find(|(error, _)| *error == cell);
            let (xlsx_type, ods_type, xls_cell) = match code {
                Some((_, code)) => ("e", "error", cell_record(0x205, row, column, &[code, 1])),
                None => ("str", "string", text_record(row, column, cell)),
            };
            xlsx += &format!(r#"<c t="{xlsx_type}"><v>{cell}</v></c>"#);
            xls.extend(xls_cell);
            ods += &format!(
                r#"<table:table-cell office:value-type="string" calcext:value-type="{ods_type}"><text:p>{cell}</text:p></table:table-cell>"#
            );
        }
        xlsx += "</row>";
        ods += "</table:table-row>";
    }
    [xlsx_of(1, &xlsx), xls_of(&[], &xls), ods_of("", &ods), table.into()]
}

/// Creates a league, and returns the path to which its files are sent.
async fn league_import_path(api: &Api) -> String {
    let teams = json!([{"name": "Team 1"}, {"name": "Team 2"}]);
    let league = json!({"name": "Monday", "first_date": "2026-09-07", "week_count": 2, "lineup_size": 2, "teams": teams});
    format!("{}/import?add_members=true", api.post("/leagues", league).await.location())
}

#[tokio::test]
async fn the_first_sheet_with_scores_is_read_in_every_format() {
    let api = serve(|_| {}).await;
    let zoe = ["03-04 Zoë Müller #1 167", "03-04 Zoë Müller #2 180", "03-04 Zoë Müller #3 150"];
    let (report, games) = api.try_import("", sample("series.xlsx")).await;
    assert_eq!(games, [&["03-04 Kim Minjun #1 90", "03-04 Kim Minjun #2 101"][..], &zoe].concat());
    assert_eq!(json!([report["sheet"], report["encoding"]]), json!(["Scores", null]));

    for format in FORMATS {
        let file = sample(&format!("season.{format}"));
        let (report, games) = api.try_import("", file.clone()).await;
        assert_eq!(
            games,
            [&zoe[..], &["03-11 김민준 #1 90", "03-11 김민준 #2 101"]].concat(),
            "{format}"
        );
        assert_eq!(
            json!([
                report["sheet"],
                report["sheets"],
                report["last_date"],
                report["left_out"][1]["line"]
            ]),
            json!(["Spring", ["Notes", "Old", "Spring", "Frames"], "2026-03-11T19:30:00.000Z", 7]),
        );
        assert_eq!(
            api.try_import("sheet=frames", file.clone()).await.1,
            ["undated Ana #1 167", "undated Bo #1 90"]
        );
        assert_eq!(api.try_import("sheet=Old", file.clone()).await.1, ["undated Cy #1 77"]);
        let problem = api.import("sheet=Autumn", file).await.refused(422, "invalid_import");
        assert_eq!([&problem["field"], &problem["sheets"][3]], ["sheet", "Frames"]);
    }
    assert_eq!(
        api.import("sheet=Spring", "X").await.refused(422, "invalid_import")["field"],
        "sheet"
    );
}

#[tokio::test]
async fn a_workbook_and_its_csv_hold_the_same_games() {
    let api = serve(|_| {}).await;
    api.import(
        "",
        "Date;Name;G1;G2\n4 March 2026;Zoë Müller;167;180\n2026-03-11 7:30 PM;김민준;90;",
    )
    .await
    .ok();
    for (format, new) in FORMATS.into_iter().zip([2, 0, 0]) {
        assert_eq!(api.import("", sample(&format!("season.{format}"))).await.ok()["imported"], new);
    }
}

#[tokio::test]
async fn a_small_workbook_that_asks_for_much_memory_is_refused() {
    let api = serve(|_| {}).await;
    let xlsx = |part, mark, text: String| with_text("series.xlsx", part, mark, &text);
    let ods = |rows: u32, columns: u32, cell: &str| {
        let row = format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell office:value-type="string" table:number-columns-repeated="{columns}">{cell}</table:table-cell></table:table-row>"#
        );
        with_text("season.ods", "content.xml", "<table:table-row", &row)
    };
    let far_corners = FORMATS.map(|format| (sample(&format!("far-corner.{format}")), "spans more"));
    for (file, cause) in far_corners.into_iter().chain([
        (xlsx("xl/worksheets/sheet2.xml", "<sheetData>", " ".repeat(65 << 20)), "unpacks to more"),
        (xlsx("xl/styles.xml", "</cellXfs>", "<xf/>".repeat(400_000)), "too many styles"),
        (xlsx_of(1, &"<a>".repeat(200_000)), "too deeply"),
        (sample("many-sheets.xlsx"), "together span"),
        (ods(1_000_000, 16_000, "1"), "spans more"),
        (ods(1000, 100, r#"<text:s text:c="30000"/>"#), "MiB of text"),
        (xls_of_one_long_text(), "MiB of text"),
        (xls_of(&[], &cell_record(0x204, 0, 0, &[0xFF, 0xFF, 0]).repeat(1000)), "MiB of text"),
        (
            xls_of(&[record(0xFC, &[0; 8]), record(0x3C, &[0; 3]).repeat(20_000)].concat(), &[]),
            "pieces",
        ),
    ]) {
        assert!(file.len() < 1 << 20);
        api.import("", file).await.assert_mentions(cause).refused(413, "too_large");
    }
}

#[tokio::test]
async fn a_part_is_not_parsed_again_for_each_sheet_that_points_at_it() {
    let api = serve(|_| {}).await;
    let file = xlsx_of(1000, &" ".repeat(500_000));
    api.import("", file).await.assert_mentions("sheets overlap").refused(422, "invalid_import");
}

#[tokio::test]
async fn empty_cells_in_an_ods_file_keep_their_places_and_do_not_count_as_its_size() {
    let api = serve(|_| {}).await;
    assert_eq!(api.try_import("", sample("empty-runs.ods")).await.1, ["undated Ana #1 150"]);

    let text = |text: &str| format!(r#"<table:table-cell office:string-value="{text}"/>"#);
    let empty = |count: u32| {
        format!(r#"<table:table-cell table:number-columns-repeated="{count}"></table:table-cell>"#)
    };
    let noted = "<table:table-cell><office:annotation>Late</office:annotation></table:table-cell>";
    let rows = [
        [text("Bowler"), empty(3), text("Score"), text("Lane")].concat(),
        [text("Ana"), empty(2), noted.into(), text("150"), text("7")].concat(),
        [text("Bo"), "<table:covered-table-cell/>".repeat(3), text("99")].concat(),
    ];
    let padding = [empty(1000), empty(15_000), empty(1)].concat();
    let rows = rows.map(|row| format!("<table:table-row>{row}{padding}</table:table-row>"));
    assert_eq!(
        api.try_import("", ods_of("", &rows.concat())).await.1,
        ["undated Ana #1 150", "undated Bo #1 99"]
    );
}

#[tokio::test]
async fn an_xls_gives_the_results_of_its_formulas_however_long_they_are() {
    let api = serve(|_| {}).await;
    let number = [0x1E, 150, 0];
    let long_sum = [&number[..], &[0x1E, 0, 0, 0x03].repeat(1500)].concat();
    // Spelled out, each of these tokens would be 255 spaces.
    let spaces = [&number[..], &[0x19, 0x40, 0, 255].repeat(16_000)].concat();
    let mut sheet = [text_record(0, 0, "Score"), formula_record(1, 0, &long_sum)].concat();
    sheet.extend(formula_record(2, 0, &spaces));
    sheet.extend((3..5003).flat_map(|row| formula_record(row, 0, &number)));
    assert_eq!(api.import("dry_run=true", xls_of(&[], &sheet)).await.ok()["imported"], 5002);
}

#[tokio::test]
async fn an_xls_whose_last_cell_is_cut_short_is_refused() {
    let api = serve(|_| {}).await;
    let sheet = [text_record(0, 0, "Score"), text_record(1, 0, "150"), text_record(2, 0, "160")];
    let sheet = sheet.concat();
    let file = xls_of(&[], &sheet[..sheet.len() - 1]);
    api.import("", file).await.assert_mentions("cut short").refused(422, "invalid_import");
}

#[tokio::test]
async fn a_long_link_does_not_count_against_the_styles() {
    let api = serve(|_| {}).await;
    let styles = with_text("series.xlsx", "xl/styles.xml", "</cellXfs>", &"<xf/>".repeat(20_000));
    let mut file = ZipWriter::new_append(Cursor::new(styles)).unwrap();
    file.start_file("xl/worksheets/_rels/sheet1.xml.rels", SimpleFileOptions::default()).unwrap();
    write!(file, r#"<Relationship Target="{}"/>"#, "a".repeat(4000)).unwrap();
    assert_eq!(api.import("", file.finish().unwrap().into_inner()).await.ok()["imported"], 5);
}

#[tokio::test]
async fn an_error_in_a_cell_that_is_used_is_refused_with_the_cell() {
    let api = serve(|_| {}).await;
    let league = league_import_path(&api).await;
    for (path, table, cell) in [
        ("/games/import", "Score,Bowler\n150,Ana\n160,ERROR", "B3"),
        ("/games/import", "Bowler,Marks\nAna,X\nERROR,X", "A3"),
        ("/games/import", "Ana,X X X X X X X X X XXX\nERROR,X 7/", "A2"),
        ("/games/import", "Ana,X X X X X X X X X XXX\nBo,X,ERROR,7/", "C2"),
        (&league, "Team,Bowler\nTeam 1,Ana\nTeam 1,ERROR", "B3"),
        (&league, "Team,Bowler\nERROR,Ana", "A2"),
        (&league, "Week,Team,First,Last,G1\n1,Team 1,Ana,ERROR,150", "D2"),
    ] {
        for error in ["#REF!", "#N/A"] {
            for file in in_every_format(&table.replace("ERROR", error)) {
                let reply = api.call(Method::POST, path).body(file).await;
                let words = format!("Cell {cell} holds the spreadsheet error {error}");
                reply.assert_mentions(&words).refused(422, "invalid_import");
            }
        }
    }
    for file in in_every_format("Score,Ball\n150,#REF!") {
        api.import("column=Ball:tag", file).await.assert_mentions("Cell B2").is(422);
    }
    for file in in_every_format("Score\n150\n#REF!") {
        api.import("", file).await.assert_mentions("#REF!").is(422);
    }
    let translated = xlsx_of(
        1,
        r#"<row><c t="str"><v>Name</v></c><c t="str"><v>Score</v></c></row>
           <row><c t="e"><v>#BEZUG!</v></c><c><v>150</v></c></row>"#,
    );
    api.import("", translated).await.assert_mentions("Cell A2").is(422);
    assert!(api.games().await.is_empty());
}

#[tokio::test]
async fn an_error_in_a_cell_that_is_not_used_does_no_harm() {
    let api = serve(|_| {}).await;
    let table = "Rank,Bowler,Name,G1,G2\n#REF!,Ana,#REF!,150,#N/A\n#DIV/0!,#1 Fan,,99,\n,#N/A,,,";
    for file in in_every_format(table) {
        assert_eq!(
            api.try_import("", file).await.1,
            ["undated #1 Fan #1 99", "undated Ana #1 150"]
        );
    }
    let league = league_import_path(&api).await;
    for file in in_every_format("Rank,Week,Team,Bowler,G1,Average\n#REF!,1,Team 1,Ana,150,#DIV/0!")
    {
        assert_eq!(api.call(Method::POST, &league).body(file).await.ok()["nights"], 1);
    }
}

#[tokio::test]
async fn a_password_or_another_format_is_named() {
    let api = serve(|_| {}).await;
    let manifest = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>";
    let spreadsheet = ("mimetype", "application/vnd.oasis.opendocument.spreadsheet");
    let text = ("mimetype", "application/vnd.oasis.opendocument.text");
    for (file, words) in [
        (ods_of(manifest, "<<"), "has a password"),
        (
            zip_of(&[spreadsheet, ("META-INF/manifest.xml", manifest), ("encrypted-package", "?")]),
            "has a password",
        ),
        (xls_of(&record(0x2F, &[0; 6]), &[]), "has a password"),
        (xls_of(&record(0x2F, &[1, 0]), &[]), "has a password"),
        (zip_of(&[("xl/workbook.bin", "?")]), "xlsb"),
        (zip_of(&[("word/document.xml", "")]), "Word document"),
        (zip_of(&[("Index/Document.iwa", "?")]), "Numbers"),
        (zip_of(&[text, ("META-INF/manifest.xml", ""), ("content.xml", "")]), "no spreadsheet"),
    ] {
        api.import("", file).await.assert_mentions(words).refused(422, "invalid_import");
    }
}

#[tokio::test]
async fn a_damaged_workbook_is_read_or_refused_and_never_fails_the_server() {
    let api = serve(|_| {}).await;
    for format in FORMATS {
        let file = sample(&format!("season.{format}"));
        let half = &file[..file.len() / 2];
        api.import("", half).await.assert_mentions("cannot be read").refused(422, "invalid_import");
        for place in (0..file.len()).step_by(61) {
            let mut damaged = file.clone();
            damaged[place] ^= 0xA5;
            let reply = api.import("dry_run=true", damaged).await;
            assert!([200, 413, 422].contains(&reply.status), "{format} at {place}: {}", reply.text);
        }
    }
}
