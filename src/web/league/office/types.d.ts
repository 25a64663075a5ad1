// Declares the types that the league office's tabs share.

/** The data and functions that each tab of the office receives. */
interface OfficeContext {
  league: League;
  get: GetResource;
  /** Rereads the league, redraws the tab and announces `message`. It resolves to whether that worked. */
  refresh: (message?: string) => Promise<boolean>;
}

/** Describes a tab that holds no state, and so is redrawn as a whole. */
type OfficeTab = (office: OfficeContext) => Child | Promise<Child>;

/** Sets a tab up in `body`, and returns the function to call whenever the league may have changed. */
type OfficeTabOpener = (body: HTMLElement, office: OfficeContext) => (office: OfficeContext) => void | Promise<void>;
