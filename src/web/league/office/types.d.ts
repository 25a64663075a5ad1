/** What a tab of the office is drawn from. */
interface OfficeContext {
  league: League;
  get: GetResource;
  /** Reads the league again, and draws the tab anew. `news` is announced. */
  refresh: (message?: string) => Promise<void>;
}

type OfficeTab = (office: OfficeContext) => Child | Promise<Child>;
