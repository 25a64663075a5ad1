// Declares the types that a tournament's pages share.

type Tournament = Api["Tournament"];
type TournamentEvent = Api["TournamentEvent"];
type TournamentEntry = Api["TournamentEntry"];
type TournamentBowler = Api["TournamentBowler"];
type TournamentEffects = Api["TournamentEffects"];

/** The data and functions that each tab of the director's office receives. */
interface DirectorContext extends Pick<OfficeContext, "get" | "refresh"> {
  tournament: Tournament;
  /** The event in the address, or else the tab's default one. It is missing if the tab has no event to show. */
  event: TournamentEvent | undefined;
  /** The stage in the address, if it names one. */
  stageNumber: number | undefined;
  /** This aborts when the tab is left. */
  signal: AbortSignal;
}

/** Describes a tab that holds no state, and so is redrawn as a whole. */
type DirectorTab = (office: DirectorContext) => Child | Promise<Child>;

/** Sets a tab up in `body`, and returns the function to call whenever the tournament or its scores may have changed. */
type DirectorTabOpener = (
  body: HTMLElement,
  office: DirectorContext,
) => (office: DirectorContext) => void | Promise<void>;
