/** What the person has said about a file. Whatever is empty is left to the server. */
interface ImportChoices {
  bowler: string;
  rules: string;
  dates: string;
  sheet: string;
  encoding: string;
  totals: boolean;
  /** Meanings, by header. */
  columns: Map<string, string>;
  tags: Tags;
}

interface ImportColumn {
  header: string;
  meaning: string;
}

interface ImportReport {
  imported: number;
  duplicates: number;
  unfinished: number;
  bowlers: { name: string | null; games: number }[];
  changed: (LineNote & { id: string })[];
  changed_count: number;
  left_out: LineNote[];
  left_out_count: number;
  columns: ImportColumn[];
  ignored_columns: string[];
  date_order: string | null;
  first_date: string | null;
  last_date: string | null;
  sheet: string | null;
  sheets: string[];
  encoding: string | null;
}

interface ImportProblem extends Problem {
  field?: string;
  columns?: ImportColumn[];
  sheets?: string[];
}

/** How the server read a file, as far as it got. `totalRows` counts the rows that `totals=true` would add. */
type ImportReading = Partial<ImportReport> & { field?: string; totalRows?: number };

/** A file that was stored, with all that it takes to undo that. */
interface StoredImport {
  file: import("./chosen-file.js").ChosenFile;
  choices: ImportChoices;
  report: ImportReport;
}
