//! Keys and codes that cannot be guessed.

/// 32 signs, so that every one is as likely, and none that is mistaken for another.
const SIGNS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn random<const N: usize>() -> String {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes.iter().map(|&it| char::from(SIGNS[usize::from(it) % SIGNS.len()])).collect()
}

/// 160 bits, for a link.
pub(crate) fn key() -> String {
    random::<32>().to_lowercase()
}

/// 80 bits, for a player's permanent id.
pub(crate) fn id() -> String {
    random::<16>().to_lowercase()
}

/// 40 bits, for a pupil to write down.
pub(crate) fn code() -> String {
    spelled(&random::<8>())
}

/// A code as it is shown, however it was typed.
pub(crate) fn spelled(typed: &str) -> String {
    let plain = |sign: char| match sign.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        sign => sign,
    };
    let signs: String = typed.chars().filter(char::is_ascii_alphanumeric).map(plain).collect();
    let (first, rest) = signs.split_at(signs.len().min(4));
    format!("{first}-{rest}")
}

/// Whether two keys are the same, in a time that does not tell how much of a guess was right.
pub(crate) fn same(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().zip(b.bytes()).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_however_it_is_typed() {
        assert_eq!(["7k0m-1xq2", " 7KOM IXQ2", "7komlxq2"].map(spelled), ["7K0M-1XQ2"; 3]);
        let code = code();
        assert_eq!((spelled(&code), code.len()), (code, 9));
    }
}
