//! A pupil joins, or comes back on another device.

use pokelenny_pipeline::analysis::Player;
use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};

use super::state::{Presence, Pupil, Room, now};
use crate::refusal::Refusal;
use crate::secret;

const MOST_PLAYERS: usize = 2_000;
const MOST_DEVICES: u32 = 50;
const NAME_CHARS: usize = 40;
const TOKEN_CHARS: std::ops::RangeInclusive<usize> = 32..=64;

/// A device makes up its own token, so that asking twice takes one seat.
#[derive(Deserialize)]
pub(crate) struct Joining {
    token: String,
    /// Of a new player.
    name: Option<String>,
    /// Of one who has joined before.
    code: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct Seat {
    id: String,
    name: String,
    code: String,
    /// The player's furthest save, from any device.
    save: Option<String>,
}

/// A name on one line, without the characters that would hide it or turn its neighbours round.
pub(super) fn tidy_name(name: &str) -> Result<String, Refusal> {
    let is_unseen =
        |it| matches!(it, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let name = name.replace(is_unseen, "");
    let words = name.split(|it: char| it.is_whitespace() || it.is_control()).filter(|it| !it.is_empty());
    let name = words.collect::<Vec<_>>().join(" ");
    if (1..=NAME_CHARS).contains(&name.chars().count()) { Ok(name) } else { Err(Refusal::BadName) }
}

impl Room {
    pub(crate) fn join(&mut self, Joining { token, name, code }: Joining) -> Result<Seat, Refusal> {
        if !TOKEN_CHARS.contains(&token.len()) || !token.bytes().all(|it| it.is_ascii_alphanumeric()) {
            return Err(Refusal::Malformed("A token is 32 to 64 random letters and digits.".to_owned()));
        }
        let number = match self.device(&token)? {
            Some((number, _)) => number,
            None => {
                let number = match code {
                    Some(code) => self.owner_of(&secret::spelled(&code))?,
                    None => self.admit(tidy_name(&name.unwrap_or_default())?)?,
                };
                self.add_device(token, number).map(|()| number)?
            }
        };
        let query =
            "SELECT id, name, code, save FROM players LEFT JOIN saves ON player = number WHERE number = ?";
        let (id, name, code, save) = self.database.row(query, [number])?;
        Ok(Seat { id, name, code, save })
    }

    /// The number of the player who has this token, and of the last answer that came with it.
    pub(super) fn device(&self, token: &str) -> rusqlite::Result<Option<(i64, u32)>> {
        self.database.row("SELECT player, received FROM devices WHERE token = ?", [token]).optional()
    }

    fn owner_of(&self, code: &str) -> Result<i64, Refusal> {
        let found = self.database.row("SELECT number FROM players WHERE code = ?", [code]).optional()?;
        found.map(|(number,)| number).ok_or(Refusal::UnknownCode)
    }

    fn admit(&mut self, name: String) -> Result<i64, Refusal> {
        if !self.settings.is_open {
            return Err(Refusal::Closed);
        }
        if self.pupils.len() >= MOST_PLAYERS {
            // Filling the class with names keeps nobody out.
            let idle = self.pupils.iter().find(|it| it.1.answers == 0).ok_or(Refusal::Full)?;
            self.remove(*idle.0)?;
        }
        let mut code = secret::code();
        while self.pupils.values().any(|it| it.presence.code == code) {
            code = secret::code();
        }
        let (id, joined) = (secret::id(), now());
        let insert = "INSERT INTO players (id, name, code, joined) VALUES (?, ?, ?, ?) RETURNING number";
        let (number,) = self.database.row(insert, (&id, &name, &code, joined))?;
        let presence = Presence { index: self.class.add(Player::new(id, name)), code, ..Presence::default() };
        self.pupils.insert(number, Pupil { presence, joined, ..Pupil::default() });
        self.version += 1;
        Ok(number)
    }

    fn add_device(&mut self, token: String, number: i64) -> Result<(), Refusal> {
        let oldest = "DELETE FROM devices WHERE rowid =
            (SELECT rowid FROM devices WHERE player = ? ORDER BY rowid DESC LIMIT 1 OFFSET ?) RETURNING token";
        if let Some((token,)) =
            self.database.row::<(String,)>(oldest, (number, MOST_DEVICES - 1)).optional()?
        {
            self.gate.shut_out(&token);
        }
        self.database.run("INSERT INTO devices (token, player) VALUES (?, ?)", (&token, number))?;
        self.gate.let_in(token, self.pupils.get(&number).ok_or(Refusal::UnknownPlayer)?.pace.clone());
        Ok(())
    }

    /// Takes a player out, with all that is theirs.
    pub(super) fn remove(&mut self, number: i64) -> rusqlite::Result<()> {
        let one =
            "DELETE FROM devices WHERE rowid = (SELECT rowid FROM devices WHERE player = ?) RETURNING token";
        while let Some((token,)) = self.database.row::<(String,)>(one, [number]).optional()? {
            self.gate.shut_out(&token);
        }
        self.database.run("DELETE FROM players WHERE number = ?", [number])?;
        if let Some(pupil) = self.pupils.remove(&number) {
            self.class.remove(pupil.presence.index);
        }
        self.touch();
        Ok(())
    }
}
