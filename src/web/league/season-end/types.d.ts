// Gives short names to the API's types for a season's end.

type SeasonAwards = Api["SeasonAwards"];
type AwardKind = Api["AwardKind"];
type RollOff = Api["RollOff"];
type PrizeList = Api["PrizeList"];
type AwardPrizes = Api["AwardPrizes"];
type LeaguePrizes = Api["LeaguePrizes"];
type Prize = Api["Prize"];
