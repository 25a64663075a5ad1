// Declares the types that the parts of the Fees tab share.

type Accounts = Api["LeagueAccounts"];
type MemberAccount = Accounts["members"][number];
type Balance = Accounts["totals"];
type WeeklyFee = Api["Fee"];
type AccountEntry = Api["AccountEntry"];
type NewAccountEntry = Api["NewAccountEntry"];
type EntryKind = Api["EntryKind"];
type EntryShare = Api["Share"];

/** What each section of the Fees tab is drawn from. */
interface FeesContext {
  league: League;
  /** The accounts as they are shown. Their `week` is the one that the treasurer has chosen. */
  accounts: Accounts;
  client: ReturnType<typeof import("./client.js").accountsClient>;
  notices: ReturnType<typeof import("./notices.js").noticeBar>;
  /** Formats an amount in the league's currency. */
  money: (amount: number) => string;
  /** Draws the tab again, after a section has changed its own state. */
  draw: () => void;
  showEntriesOf: (memberNumber: number) => void;
}

type DrawFeesSection = (parent: HTMLElement, fees: FeesContext) => void;
