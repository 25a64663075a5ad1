// Gives short names to the replies of the league routes.

type League = Api["League"];
type LeagueTeam = Api["LeagueTeam"];
type LeagueMember = Api["LeagueMember"];
type LeagueWeek = Api["LeagueWeek"];
type LeagueStandings = Api["LeagueStandings"];
type TeamStanding = Api["TeamStanding"];
type MemberStanding = Api["MemberStanding"];
type LeagueHigh = Api["High"];
type WeekResult = Api["WeekResult"];
type SeasonResult = Api["SeasonResult"];
type LeagueImportReport = Api["LeagueImportReport"];
