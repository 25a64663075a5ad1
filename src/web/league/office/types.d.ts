/** What a tab of the office is drawn from. */
interface Office {
  league: League;
  get: Get;
  /** Reads the league again, and draws the tab anew. `news` is announced. */
  refresh: (news?: string) => Promise<void>;
}

type OfficeTab = (office: Office) => Child | Promise<Child>;
