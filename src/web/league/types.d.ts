// Declares the replies of the league routes. openapi.yaml explains each field.

interface League {
  id: string;
  name: string;
  version: number;
  first_date: string;
  week_count: number;
  lineup_size: number;
  rules: string;
  game_count: number;
  handicap_formula: { basis: number; percent: number; max: number | null } | null;
  point_values: { game: number; series: number; bowler_game: number; bowler_series: number };
  blind_deduction: number;
  vacancy_score: number;
  legal_lineup: number;
  start_time: string;
  time_zone: string;
  dates_off: string[];
  first_lane: number;
  lanes: number[];
  entering_average_games: number;
  earn_within: number | null;
  position_weeks: number[];
  segment_starts: number[];
  teams: LeagueTeam[];
  members: LeagueMember[];
  /** The list of leagues omits this field. */
  weeks: LeagueWeek[];
  /** Only the reply to starting a week has this field. */
  busy_lanes?: number[];
}

interface LeagueTeam {
  number: number;
  name: string;
}

interface LeagueMember {
  number: number;
  name: string;
  team_number: number | null;
  entering_average: number | null;
}

interface LeagueWeek {
  number: number;
  date: string;
  /** A bye has one team. */
  pairings: { team_numbers: number[]; lanes: number[]; match_id: string | null }[];
}

interface LeagueStandings {
  /** The week that the standings run through, or 0 before any game is finished. */
  week: number;
  segment: number;
  /** The teams in order of rank. */
  teams: TeamStanding[];
  members: MemberStanding[];
  highs: LeagueHigh[];
  results: WeekResult[];
  next_week: LeagueWeek | null;
}

interface TeamStanding {
  team_number: number;
  name: string;
  rank: number;
  points_won: number;
  points_lost: number;
  points_unearned: number;
  season_points_won: number;
  scratch: number;
  total: number;
  high_game: number | null;
  high_series: number | null;
}

interface MemberStanding {
  member_number: number;
  name: string;
  team_number: number | null;
  games: number;
  pinfall: number;
  average: number | null;
  next_average: number | null;
  next_handicap: number;
  high_game: number | null;
  high_series: number | null;
  points: number;
}

interface LeagueHigh {
  period: "week" | "season";
  subject: "team" | "member";
  kind: "game" | "series";
  with_handicap: boolean;
  number: number;
  score: number;
  week: number;
}

interface WeekResult {
  /** Null for a bye that got its points without bowling. */
  match_id: string | null;
  team_numbers: number[];
  points: number[];
  /** Each team's game totals with handicap. A total is null until that game is decided. */
  totals: (number | null)[][];
  games_forfeited: number[][];
}

/** A row of the league's `/results`. */
interface SeasonResult extends WeekResult {
  week: number;
  date: string;
  /** Every member of both lineups. A score is null unless that game is complete. */
  members: {
    member_number: number;
    team_number: number;
    scores: (number | null)[];
    average: number | null;
    handicap: number;
    points: number;
  }[];
}

interface LeagueImportReport {
  /** The number of rows with a night's games, which is 0 for a roster. */
  nights: number;
  weeks: number[];
  teams_added: string[];
  members_added: string[];
  members_changed: string[];
  ignored_columns: string[];
}
