// Declares the types that the league office's tabs share.

/** The data and functions that each tab of the office receives. */
interface OfficeContext {
  league: League;
  get: GetResource;
  /** Rereads the league, redraws the tab and announces `message`. */
  refresh: (message?: string) => Promise<void>;
}

type OfficeTab = (office: OfficeContext) => Child | Promise<Child>;
