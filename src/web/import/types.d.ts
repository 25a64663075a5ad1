// Declares the types that the import page uses.

/** The user's settings for a file. The server detects any that are empty. */
interface ImportChoices {
  bowler: string;
  rules: string;
  dates: string;
  sheet: string;
  encoding: string;
  totals: boolean;
  skipInvalid: boolean;
  /** The meaning chosen for each column, keyed by its header. */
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
  /** How many games the file has apart from its faulty rows. The page adds this. */
  goodGames?: number;
}

/**
 * How the server read a file, which may be incomplete after an error. `totalRows` counts the rows that `totals=true`
 * would add.
 */
type ImportReading = Partial<ImportReport> & { field?: string; totalRows?: number; goodGames?: number };

/** A completed import, with everything needed to undo it. */
interface StoredImport {
  file: import("./chosen-file.js").ChosenFile;
  choices: ImportChoices;
  report: ImportReport;
}
