//! Importing xlsx, xls and ods workbooks. LibreOffice saved the `season` and `far-corner` samples.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::support::{sample, serve};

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

/// An xls whose one shared text, of 60,000 characters over two records, fills 20,000 cells.
fn xls_of_one_long_text() -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| {
        [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
    };
    let half = [&[0][..], &[b'a'; 30_000]].concat();
    let texts = [
        record(0xFC, &[&[0; 8][..], &60_000u16.to_le_bytes(), &half].concat()),
        record(0x3C, &half),
    ]
    .concat();
    let globals = |start: u32| {
        [
            record(0x85, &[&start.to_le_bytes()[..], &[0, 0, 1, 0, b'S']].concat()),
            texts.clone(),
            record(0x0A, &[]),
        ]
        .concat()
    };
    let book = [globals(globals(0).len() as u32), record(0xFD, &[0; 10]).repeat(20_000)].concat();
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&book).unwrap();
    file.into_inner().into_inner()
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
        (xlsx("xl/styles.xml", "</cellXfs>", "<xf/>".repeat(200_000)), "too many styles"),
        (ods(1_000_000, 16_000, "1"), "spans more"),
        (ods(1000, 100, r#"<text:s text:c="30000"/>"#), "MiB of text"),
        (xls_of_one_long_text(), "MiB of text"),
    ]) {
        assert!(file.len() < 1 << 20);
        api.import("", file).await.assert_mentions(cause).refused(413, "too_large");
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
