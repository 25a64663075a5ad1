// Declares the types that the import page uses.

/** The user's settings for a file. The server detects any that are empty. */
interface ImportChoices {
  bowler: string;
  rules: string;
  dates: string;
  sheet: string;
  encoding: string;
  /** What to do on days that overlap. It is empty until the user has chosen. */
  overlap: "" | "skip" | "replace" | "add";
  totals: boolean;
  skipInvalid: boolean;
  /** The meaning chosen for each column, keyed by its header. */
  columns: Map<string, string>;
  tags: Tags;
}

/** A meaning may also come from one of the page's own controls, which give plain strings. */
type ImportColumn = Override<Api["ColumnNote"], { meaning: string }>;
type ImportReport = Api["ImportReport"];

interface ImportProblem extends Problem {
  /** How many games the file has apart from its faulty rows. The page adds this. */
  goodGames?: number;
}

/**
 * How the server read a file, which may be incomplete after an error. `totalRows` counts the rows that `totals=true`
 * would add.
 */
type ImportReading = Partial<ImportReport> & { field?: string | null; totalRows?: number; goodGames?: number };

/** The report of a dry run, with the settings that gave it. They include any meaning that the page proposed. */
type CheckedImport = ImportReport & { choices: ImportChoices; totalRows: number };

/** What the dialog that undoes an import needs to know about it. */
type UndoableImport = Pick<Api["ListedImport"], "import_id" | "file_name" | "bowlers">;

/** An import that has just been made, with what is needed to review its file again. */
interface StoredImport {
  file: import("./chosen-file.js").ChosenFile;
  choices: ImportChoices;
  report: ImportReport;
}
