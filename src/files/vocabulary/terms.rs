//! The table of the words that tenpin knows in a file, in English and in translation.
//!
//! Translations are listed in the order Korean, Japanese, German, Spanish. A word that is spelt as
//! in English is not repeated. Every word is written as [`super::normalize_heading`] leaves it.
//!
//! Where a file has two headings of one term, the earlier word is preferred. A game's id is made
//! from its bowler and date, so do not add to or reorder the English words for those. Doing so could
//! change the ids of a file that was already imported. Translations may be added, because
//! `import/legacy_ids.rs` also reads a file without them.

use super::Term;

// Headings for the bowler.

pub(crate) const BOWLER: Term =
    Term { english: &["bowler"], translations: &["볼러", "ボウラー", "ボーラー"] };
pub(crate) const BOWLER_NAME: Term =
    Term { english: &["bowlername"], translations: &["볼러명", "ボウラー名"] };
pub(crate) const PLAYER: Term = Term {
    english: &["player"],
    translations: &[
        "선수",
        "選手",
        "プレイヤー",
        "プレーヤー",
        "spieler",
        "spielerin",
        "jugador",
        "jugadora",
        "bolichista",
    ],
};
pub(crate) const PLAYER_NAME: Term = Term {
    english: &["playername"],
    translations: &[
        "선수명",
        "선수이름",
        "選手名",
        "プレイヤー名",
        "プレーヤー名",
        "spielername",
        "nombredeljugador",
        "nombrejugador",
    ],
};
pub(crate) const MEMBER: Term = Term {
    english: &["membername", "member"],
    translations: &["회원명", "회원", "会員名", "会員", "メンバー", "mitglied", "socio", "miembro"],
};
pub(crate) const FULL_NAME: Term = Term {
    english: &["fullname"],
    translations: &["성명", "氏名", "nombrecompleto", "nombreyapellidos", "nombreyapellido"],
};
pub(crate) const NAME: Term =
    Term { english: &["name"], translations: &["이름", "名前", "お名前", "nombre"] };
pub(crate) const PERSON: Term = Term {
    english: &["bowlers", "players", "person", "who"],
    translations: &["참가자", "参加者", "teilnehmer", "jugadores", "participante"],
};
pub(crate) const FIRST_NAME: Term =
    Term { english: &["firstname", "first"], translations: &["vorname"] };
pub(crate) const LAST_NAME: Term = Term {
    english: &["lastname", "last", "surname"],
    translations: &["nachname", "familienname", "apellidos", "apellido"],
};

// Headings for the date, the week and the game.

pub(crate) const DATE: Term = Term {
    english: &["startedat", "date", "gamedate", "datebowled", "datetime"],
    translations: &[
        "날짜",
        "일자",
        "일시",
        "경기일",
        "경기일자",
        "日付",
        "日時",
        "年月日",
        "開催日",
        "投球日",
        "datum",
        "spieldatum",
        "fecha",
    ],
};
pub(crate) const WHEN: Term =
    Term { english: &["timestamp", "playedon", "playedat", "bowledon", "when"], translations: &[] };
pub(crate) const WEEK: Term = Term {
    english: &["week", "wk", "weekno", "weeknumber"],
    translations: &["주차", "주", "週", "節", "woche", "spieltag", "semana", "jornada"],
};
/// With a number before or after it, this heads one game of a series.
pub(crate) const GAME: Term = Term {
    english: &["game", "gm"],
    translations: &[
        "게임",
        "경기",
        "ゲーム",
        "spiel",
        "durchgang",
        "juego",
        "partida",
        "línea",
        "linea",
    ],
};
pub(crate) const GAME_NUMBER: Term = Term {
    english: &["gameno", "gamenum", "gamenumber"],
    translations: &["게임번호", "ゲーム番号", "spielnr", "spielnummer", "nojuego", "nopartida"],
};
/// What may stand beside the number in a game's heading, as in `第1ゲーム` or `1ª partida`.
pub(crate) const ORDINAL: Term = Term {
    english: &[],
    translations: &[
        "제", "번", "번째", "第", "目", "a", "o", "er", "ro", "ra", "do", "da", "to", "ta",
    ],
};

// Headings for teams.

pub(crate) const TEAM_NAME: Term = Term {
    english: &["teamname"],
    translations: &["팀명", "팀이름", "チーム名", "mannschaftsname", "nombredelequipo"],
};
pub(crate) const TEAM: Term =
    Term { english: &["team"], translations: &["팀", "チーム", "mannschaft", "equipo"] };
pub(crate) const TEAM_NUMBER: Term = Term {
    english: &["teamnumber", "teamno"],
    translations: &[
        "팀번호",
        "チーム番号",
        "チームno",
        "teamnr",
        "teamnummer",
        "mannschaftsnr",
        "mannschaftsnummer",
        "noequipo",
        "númerodeequipo",
    ],
};
pub(crate) const OPPONENT: Term = Term {
    english: &["opponent"],
    translations: &["상대팀", "상대", "対戦相手", "gegner", "rival", "oponente"],
};
pub(crate) const POSITION: Term = Term { english: &["position", "pos"], translations: &[] };

// Headings for scores and figures. Some of them also label summary rows.

pub(crate) const SCRATCH_SCORE: Term = Term { english: &["scratchscore"], translations: &[] };
pub(crate) const SCRATCH: Term = Term {
    english: &["scorescratch", "scratchgame", "gamescratch", "scratch", "scr"],
    translations: &["스크래치", "スクラッチ"],
};
/// `Punkte` and `Puntos` are left out, because they just as often head a match's points.
pub(crate) const SCORE: Term = Term {
    english: &["gamescore", "score"],
    translations: &[
        "점수",
        "스코어",
        "スコア",
        "得点",
        "点数",
        "ergebnis",
        "puntuación",
        "puntuacion",
        "puntaje",
        "resultado",
    ],
};
pub(crate) const GAME_TOTAL: Term = Term {
    english: &["scores", "scorepins", "gametotal", "scratchtotal", "totalscratch"],
    translations: &[],
};
pub(crate) const FINAL_SCORE: Term = Term {
    english: &["finalscore", "totalscore"],
    translations: &["endergebnis", "gesamtergebnis"],
};
pub(crate) const TOTAL: Term = Term {
    english: &["total"],
    translations: &[
        "합계",
        "총점",
        "총계",
        "토탈",
        "계",
        "合計",
        "総計",
        "トータル",
        "計",
        "gesamt",
        "summe",
        "gesamtsumme",
    ],
};
pub(crate) const PINS: Term = Term {
    english: &["totalpins", "pinfall", "pins"],
    translations: &["총핀", "トータルピン", "gesamtpins", "pinos", "palos", "bolos"],
};
pub(crate) const SERIES: Term = Term {
    english: &[
        "scratchseries",
        "seriesscratch",
        "scrseries",
        "ss",
        "series",
        "seriestotal",
        "totalseries",
        "seriesscore",
    ],
    translations: &["시리즈", "シリーズ", "serie"],
};
pub(crate) const ENTERING_AVERAGE: Term = Term {
    english: &["enteringaverage", "enteringavg"],
    translations: &["기준에버", "startschnitt", "promedioinicial"],
};
pub(crate) const AVERAGE: Term = Term {
    english: &["average", "avg", "averages"],
    translations: &[
        "평균",
        "에버리지",
        "애버리지",
        "에버",
        "애버",
        "平均",
        "アベレージ",
        "アベ",
        "schnitt",
        "durchschnitt",
        "promedio",
        "media",
    ],
};
pub(crate) const BOOK_AVERAGE: Term =
    Term { english: &["ave", "bookaverage", "bookavg"], translations: &[] };
pub(crate) const HANDICAP: Term = Term {
    english: &["handicap", "hdcp", "hcp", "hdc"],
    translations: &[
        "핸디캡",
        "핸디",
        "ハンディキャップ",
        "ハンデキャップ",
        "ハンディ",
        "ハンデ",
        "vorgabe",
        "hándicap",
        "ventaja",
    ],
};
pub(crate) const AVERAGE_OVERRIDE: Term = Term { english: &["averageoverride"], translations: &[] };
pub(crate) const HANDICAP_OVERRIDE: Term =
    Term { english: &["handicapoverride"], translations: &[] };
pub(crate) const POINTS_OVERRIDE: Term = Term { english: &["pointsoverride"], translations: &[] };
pub(crate) const DEFAULT_LINEUP: Term = Term { english: &["defaultlineup"], translations: &[] };
pub(crate) const NOTATION: Term =
    Term { english: &["rolls", "notation", "marks"], translations: &[] };

// Headings for the nights of a league that are not bowled as planned.

/// A plain date is left out, because release 0.2.0 ignored that column in a league's file.
pub(crate) const BOWLED_ON: Term = Term {
    english: &["bowledon"],
    translations: &["투구일", "실제경기일", "実施日", "gespieltam", "jugadoel"],
};
pub(crate) const POSTPONED_TO: Term = Term {
    english: &["postponedto"],
    translations: &["연기일", "延期日", "verlegtauf", "aplazadoal"],
};
pub(crate) const WEEK_MOVED_TO: Term = Term { english: &["weekmovedto"], translations: &[] };
pub(crate) const HELD_PRE_BOWL: Term = Term { english: &["heldprebowl"], translations: &[] };
pub(crate) const EXTRA_BOWLER: Term = Term {
    english: &["extrabowler"],
    translations: &["번외", "オープン参加", "zusatzspieler", "jugadorextra"],
};

// Headings for a league's roster.

pub(crate) const DIVISION: Term = Term {
    english: &["division", "div"],
    translations: &[
        "부문",
        "디비전",
        "部門",
        "ディビジョン",
        "wertungsklasse",
        "klasse",
        "división",
        "categoría",
        "categoria",
    ],
};
pub(crate) const ASSOCIATION_ID: Term = Term {
    english: &[
        "associationid",
        "associationnumber",
        "associationno",
        "usbcid",
        "usbcnumber",
        "usbcno",
        "usbc",
        "sanctionnumber",
        "membershipnumber",
        "membershipno",
        "memberid",
        "bowlerid",
    ],
    translations: &[
        "협회번호",
        "회원번호",
        "등록번호",
        "会員番号",
        "登録番号",
        "mitgliedsnummer",
        "mitgliedsnr",
        "passnummer",
        "passnr",
        "licencia",
        "númerodelicencia",
        "nolicencia",
    ],
};
/// This is as often a row's number, so every other heading for an id is preferred to it.
pub(crate) const ID: Term = Term { english: &["id"], translations: &[] };
pub(crate) const CONTACT: Term = Term {
    english: &["contact", "contactdetails"],
    translations: &["연락처", "連絡先", "kontakt", "contacto"],
};
pub(crate) const EMAIL: Term = Term {
    english: &["email", "emailaddress"],
    translations: &[
        "이메일",
        "メール",
        "メールアドレス",
        "emailadresse",
        "correo",
        "correoelectrónico",
    ],
};
pub(crate) const PHONE: Term = Term {
    english: &["phone", "phonenumber", "telephone", "tel", "mobile"],
    translations: &[
        "전화번호",
        "전화",
        "휴대폰",
        "電話番号",
        "電話",
        "telefon",
        "telefonnummer",
        "teléfono",
        "telefono",
    ],
};
pub(crate) const CARRIED_GAMES: Term = Term {
    english: &["carriedgames", "carryovergames"],
    translations: &[
        "이월게임",
        "이월게임수",
        "繰越ゲーム",
        "繰越ゲーム数",
        "übertragspiele",
        "partidasprevias",
    ],
};
pub(crate) const CARRIED_PINS: Term = Term {
    english: &["carriedpins", "carryoverpins"],
    translations: &[
        "이월핀",
        "이월핀수",
        "繰越ピン",
        "繰越ピン数",
        "übertragpins",
        "bolosprevios",
        "pinosprevios",
    ],
};
pub(crate) const LEFT_FROM_WEEK: Term = Term {
    english: &["leftfromweek"],
    translations: &["탈퇴주차", "退会週", "ausgetretenabwoche", "bajadesdelasemana"],
};
pub(crate) const WITHDRAWN_FROM_WEEK: Term = Term {
    english: &["teamwithdrawnfromweek", "withdrawnfromweek"],
    translations: &["팀기권주차", "チーム棄権週", "zurückgezogenabwoche", "retiradodesdelasemana"],
};
pub(crate) const ON_TEAM_UNTIL_WEEK: Term = Term {
    english: &["onteamuntilweek"],
    translations: &["소속종료주차", "在籍最終週", "imteambiswoche", "enelequipohastalasemana"],
};

// Headings for a tournament's file.

pub(crate) const ENTRANT: Term =
    Term { english: &["entrant", "participant"], translations: &["참가자명", "참가선수"] };
pub(crate) const EVENT: Term = Term {
    english: &["event", "events", "eventname"],
    translations: &[
        "종목",
        "참가종목",
        "이벤트",
        "種目",
        "disziplin",
        "wettbewerb",
        "modalidad",
        "prueba",
    ],
};
pub(crate) const STAGE: Term =
    Term { english: &["stage"], translations: &["단계", "ステージ", "phase", "fase"] };
pub(crate) const ENTRY: Term = Term {
    english: &["entrynumber", "entryno", "entry"],
    translations: &["엔트리번호", "엔트리", "エントリー番号", "エントリー"],
};
pub(crate) const BOWLER_NUMBER: Term = Term {
    english: &["bowlernumber", "bowlerno"],
    translations: &["선수번호", "選手番号"],
};
pub(crate) const PARTNER: Term = Term {
    english: &["doublespartner", "partnername", "partnersname", "partner"],
    translations: &[
        "파트너",
        "더블파트너",
        "짝",
        "パートナー",
        "doppelpartner",
        "pareja",
        "compañero",
    ],
};
pub(crate) const PARTNER_AVERAGE: Term = Term {
    english: &["partneraverage", "partneravg", "partnersaverage", "partnersavg"],
    translations: &["파트너에버리지", "파트너에버", "파트너평균"],
};
pub(crate) const SQUAD: Term = Term {
    english: &["squad", "shift"],
    translations: &["조", "경기조", "스쿼드", "シフト", "startgruppe", "turno"],
};
pub(crate) const LANE: Term = Term {
    english: &["lane", "startinglane", "laneno", "lanenumber", "lanes"],
    translations: &["레인", "레인번호", "レーン", "bahn", "pista"],
};
pub(crate) const GUEST: Term = Term {
    english: &["guest"],
    translations: &["게스트", "손님", "ゲスト", "gast", "invitado"],
};
pub(crate) const PAID: Term = Term {
    english: &["paid", "amountpaid", "feepaid", "feespaid", "payment"],
    translations: &[
        "납부",
        "납부액",
        "납부여부",
        "참가비납부",
        "입금",
        "입금액",
        "입금여부",
        "入金",
        "支払",
        "支払い",
        "bezahlt",
        "pagado",
    ],
};
pub(crate) const WITHDRAWN: Term = Term {
    english: &["withdrawn"],
    translations: &["기권", "棄権", "zurückgezogen", "retirado"],
};
pub(crate) const DRAWN_TEAM: Term = Term { english: &["drawnteam"], translations: &[] };
pub(crate) const DIVISION_OVERRIDE: Term =
    Term { english: &["divisionoverride"], translations: &[] };
pub(crate) const PRIZE_OVERRIDE: Term = Term { english: &["prizeoverride"], translations: &[] };
pub(crate) const SEED: Term = Term { english: &["seed"], translations: &["시드", "シード"] };
pub(crate) const ROLL_OFFS: Term = Term { english: &["rolloffs"], translations: &[] };

// Other words in the labels of summary rows.

pub(crate) const SUBTOTAL: Term = Term {
    english: &["totals", "subtotal"],
    translations: &["소계", "小計", "zwischensumme", "totales"],
};
pub(crate) const STATISTIC: Term = Term {
    english: &["sum", "summary", "mean", "median", "overall"],
    translations: &["최고", "최저", "最高", "最低", "mittelwert", "suma"],
};
pub(crate) const EXTREME: Term = Term {
    english: &[
        "max", "maximum", "min", "minimum", "high", "highest", "low", "lowest", "best", "worst",
        "count", "stdev",
    ],
    translations: &["하이", "ハイ", "höchstes", "bestes", "máximo", "mínimo", "mejor"],
};
/// What a summary covers, as in `Season average`. A team, a game and a score do this too.
pub(crate) const SCOPE: Term = Term {
    english: &["season", "league", "series", "games", "pins", "grand"],
    translations: &[
        "전체",
        "시즌",
        "개인",
        "게임당",
        "총",
        "全体",
        "シーズン",
        "個人",
        "点",
        "ピン",
        "総",
        "gesamt",
        "saison",
        "mannschafts",
        "temporada",
        "general",
    ],
};
/// What joins a summary to its scope, as in `Average per game`.
pub(crate) const PER: Term = Term {
    english: &["per", "of", "ofall", "for"],
    translations: &["pro", "je", "der", "por", "de", "del", "dela"],
};
/// Summary words that are also names, or the ends of names.
pub(crate) const ALSO_A_NAME: Term = Term {
    english: &["sum", "mean", "median", "overall"],
    translations: &["계", "최고", "計", "suma", "media"],
};

// Marks in place of a score, a bowler or a team.

pub(crate) const ABSENT: Term = Term {
    english: &["absent", "blind", "abs"],
    translations: &[
        "결석",
        "불참",
        "결장",
        "블라인드",
        "欠席",
        "欠場",
        "欠",
        "休み",
        "休",
        "ブラインド",
        "bl",
        "abwesend",
        "fehlt",
        "ausente",
        "ausencia",
        "ciego",
    ],
};
pub(crate) const YES: Term = Term {
    english: &["yes", "y", "true", "x"],
    translations: &["예", "네", "はい", "ja", "wahr", "sí", "si", "verdadero"],
};
pub(crate) const NO: Term = Term {
    english: &["no", "n", "false"],
    translations: &["아니요", "아니오", "いいえ", "nein", "falsch", "falso"],
};
/// What an entry list has in place of yes, for someone who has paid or who enters an event.
pub(crate) const DONE: Term = Term {
    english: &["paid", "ok", "entered", "cash", "card", "check", "cheque"],
    translations: &[
        "완납",
        "납부",
        "입금",
        "완료",
        "납부완료",
        "입금완료",
        "현금",
        "카드",
        "참가",
        "참석",
        "済",
        "済み",
        "bezahlt",
        "pagado",
    ],
};
pub(crate) const NOT_DONE: Term = Term {
    english: &["unpaid", "notpaid", "owes", "due"],
    translations: &["미납", "미입금", "불참", "未", "未納", "offen", "pendiente"],
};
/// What an entry list has in place of a partner or a team that is not known yet.
pub(crate) const UNDECIDED: Term = Term {
    english: &["tbd", "tba", "needed", "needspartner", "needpartner"],
    translations: &["미정", "없음", "未定"],
};
pub(crate) const NOT_BOWLED: Term = Term { english: &["dnb", "dnp"], translations: &[] };
pub(crate) const BYE: Term = Term {
    english: &["bye"],
    translations: &["부전승", "不戦勝", "spielfrei", "freilos", "descanso", "descansa"],
};
pub(crate) const VACANCY: Term = Term {
    english: &["vacant", "vacancy"],
    translations: &["공석", "결원", "欠員", "空席", "vakant", "unbesetzt", "vacante"],
};
pub(crate) const SUBSTITUTE: Term = Term {
    english: &["sub", "subs", "substitute", "substitutes"],
    translations: &["후보", "補欠", "ersatz", "ersatzspieler", "suplente", "suplentes"],
};
