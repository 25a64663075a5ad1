// Declares the types that the parts of the office's Scores tab share.

type EntrySheet = Api["EntrySheet"];
type StagePairing = Api["StagePairing"];

/** One stage of an event, as it was last read. */
interface ShownStage {
  tournament: Tournament;
  event: TournamentEvent;
  number: number;
  rules: Api["StageRules"];
  /** Its path within the tournament's, such as `/events/1/stages/2`. */
  part: string;
  sheet: Api["StageSheet"];
  /** The sheet's entries, by number. */
  entries: Map<number, EntrySheet>;
  /** The standings of this stage alone. */
  standings: Api["EventStandings"];
  refresh: DirectorContext["refresh"];
}

/** One game of one bowler, or of a Baker or Scotch side. `line` and `game` are indexes into the entry's `scores`. */
interface ScoreCell {
  entry: number;
  line: number;
  game: number;
}

/** What has been typed in a box, and the score that the box had when the typing began. */
interface TypedScore extends ScoreCell {
  text: string;
  base: number | null;
}

/** An entry, with the indexes of those of its games that a card has boxes for. */
interface CardSide {
  entry: EntrySheet;
  games: number[];
}

/** The scores that are saved together: one entry's, or those of a match between two. */
interface ScoreCard {
  key: string;
  sides: CardSide[];
  pairing?: StagePairing;
  /** It has an entry's games that no match takes. */
  isUncounted?: boolean;
}
