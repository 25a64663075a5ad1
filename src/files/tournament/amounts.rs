//! Reads and writes amounts of money, which a file has in the currency's main unit.

use unicode_normalization::UnicodeNormalization;

use crate::{
    error::{Message, message, quoted},
    values::{Bounded, Currency, Money},
};

pub(super) const MAX_AMOUNT: i64 = 1_000_000_000;
/// Words that stand beside an amount as a currency's sign does.
const UNITS: [&str; 8] = ["원", "円", "元", "WON", "KR", "ZŁ", "FR", "US"];
/// Korean and Japanese count in ten thousands, as in `3만5천원`.
const MULTIPLES: [([char; 2], i64); 2] = [(['만', '万'], 10_000), (['천', '千'], 1_000)];

pub(super) fn write(amount: i64, currency: &Currency) -> String {
    let decimals = currency.decimals();
    format!("{:.decimals$}", amount as f64 / 10_f64.powi(decimals as i32))
}

/// Reads an amount such as `40`, `$1,200.50`, `40,00 €` or `3만원`.
pub(super) fn read(cell: &str, currency: &Currency) -> Result<Money, Message> {
    let amount = in_smallest_unit(cell, currency).filter(|&amount| amount <= MAX_AMOUNT);
    amount.map(Bounded).ok_or_else(|| {
        message!(
            "bad_amount",
            "{cell} is not an amount in {currency}, such as {example}.",
            cell = quoted(cell),
            example = write(12_500, currency),
            currency = currency.as_str(),
        )
    })
}

fn in_smallest_unit(cell: &str, currency: &Currency) -> Option<i64> {
    let text = String::from_iter(cell.nfkc()).to_uppercase();
    let mut rest = text.as_str();
    for unit in [currency.as_str()].into_iter().chain(UNITS) {
        rest =
            rest.trim_matches(|sign: char| sign.is_whitespace() || "$€£¥₩₹₱₫฿\\'".contains(sign));
        rest = rest.strip_prefix(unit).or(rest.strip_suffix(unit)).unwrap_or(rest);
    }
    rest = rest.trim_matches([' ', '$']);
    let mut amount = None;
    for (signs, multiple) in MULTIPLES {
        if let Some((count, after)) = rest.split_once(signs) {
            amount =
                Some(amount.unwrap_or(0) + multiple * plain_number(count, currency.decimals())?);
            rest = after.trim_start();
        }
    }
    match amount {
        Some(amount) if rest.is_empty() => Some(amount),
        _ => Some(amount.unwrap_or(0) + plain_number(rest, currency.decimals())?),
    }
}

/// Either a point or a comma may come before the decimals. It gives `None` for `1.200` in a currency with
/// cents, which may be twelve hundred or a little over one.
fn plain_number(text: &str, decimals: usize) -> Option<i64> {
    let (whole, fraction) = match text.rsplit_once(['.', ',']) {
        Some((whole, last)) if last.len() != 3 => (whole, last),
        Some((whole, last)) if decimals == 3 && !whole.contains('.') => {
            (whole, text.contains('.').then_some(last)?)
        }
        Some((whole, _)) if decimals == 2 && !whole.contains('.') && text.contains('.') => {
            return None;
        }
        _ => (text, ""),
    };
    let groups = Vec::from_iter(whole.split(['.', ',', ' ', '\'', '’']));
    let is_grouped =
        (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    let fraction = fraction.trim_end_matches('0');
    let digits = format!("{}{fraction:0<decimals$}", groups.concat());
    let is_number = (is_grouped || groups.len() == 1 && !whole.is_empty())
        && fraction.len() <= decimals
        && digits.bytes().all(|digit| digit.is_ascii_digit());
    digits.parse::<u32>().ok().filter(|_| is_number).map(i64::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_as_people_write_them() {
        for (code, amount, cells) in [
            ("USD", Some(4000), "40|$40|40.00|$ 40.0|40,00|USD 40|40 usd|US$40|４０"),
            ("EUR", Some(120_050), "1200.5|1,200.50|1.200,50 €|1 200,50|1'200.50"),
            ("USD", Some(120_000), "1,200|$1,200"),
            ("KRW", Some(35_000), "35000|35,000원|₩35,000|35.000|35000.00|3만5천원|3만 5000"),
            ("KWD", Some(1200), "1.200|1.2|1,2"),
            ("USD", None, "1.200|-5|(5)|4O|40.555|1,20,0|$|half|99999999999|1e3|40 EUR|."),
            ("KRW", None, "350.5|만|3만만"),
            ("KWD", None, "1,200"),
        ] {
            let currency = code.parse().unwrap();
            for cell in cells.split('|') {
                assert_eq!(read(cell, &currency).ok().map(|money| money.0), amount, "{cell}");
            }
            if let Some(amount) = amount {
                assert_eq!(read(&write(amount, &currency), &currency), Ok(Bounded(amount)));
            }
        }
    }
}
