//! Safe calls into the page's scripts.
//!
//! Bytes go out as a pointer and a length, and the page copies them before it returns. To send bytes back, the
//! page keeps them and returns their length, and `page_take` then copies them in.

#![allow(unsafe_code, reason = "calls into the page")]

/// Returned in place of a length when the browser throws. Any other negative number means "nothing".
const REFUSED: i32 = -2;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn page_take(into: *mut u8);
    safe fn page_pack() -> i32;
    safe fn page_seed() -> u64;
    fn page_read(key: *const u8, key_length: usize) -> i32;
    fn page_write(key: *const u8, key_length: usize, text: *const u8, text_length: usize) -> i32;
    fn page_watch_storage(prefix: *const u8, prefix_length: usize);
    fn page_offer(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    pub(crate) safe fn page_ask_for_file();
    safe fn page_picked_file() -> i32;
    fn page_show_field(json: *const u8, length: usize);
    safe fn page_field_entry() -> i32;
    safe fn page_hidden_height() -> f32;
    /// A bit each for: reduced motion, high contrast, full screen being possible, its being on, and a voice.
    pub(crate) safe fn page_traits() -> u32;
    pub(crate) safe fn page_zoom() -> f32;
    pub(crate) safe fn page_density() -> f32;
    pub(crate) safe fn page_buttons() -> u32;
    /// Stops frames until something happens, or keeps them coming.
    pub(crate) safe fn page_rest(is_resting: bool);
    fn page_show_mirror(json: *const u8, length: usize);
    safe fn page_take_request() -> i32;
    safe fn page_learner() -> i32;
    safe fn page_news() -> i32;
    safe fn page_classroom() -> i32;
    fn page_answered(json: *const u8, length: usize);
    pub(crate) safe fn page_saved();
    fn page_report(json: *const u8, length: usize);
    fn page_announce(text: *const u8, length: usize);
    fn page_stop(text: *const u8, length: usize);
}

/// The browser's storage is switched off or full.
pub(crate) struct Refused;

/// The pack's file.
pub(crate) fn pack() -> Vec<u8> {
    // SAFETY: the length comes straight from the page.
    unsafe { take(page_pack()) }.unwrap_or_default()
}

/// Random, unless the address ends in `#seed=N`.
pub(crate) fn seed() -> u64 {
    page_seed()
}

pub(crate) fn read(key: &str) -> Result<Option<Vec<u8>>, Refused> {
    // SAFETY: the pointer and its length are one slice's.
    match unsafe { page_read(key.as_ptr(), key.len()) } {
        REFUSED => Err(Refused),
        // SAFETY: the length comes straight from the page.
        length => Ok(unsafe { take(length) }),
    }
}

pub(crate) fn write(key: &str, text: &str) -> Result<(), Refused> {
    // SAFETY: each pointer and its length are one slice's.
    match unsafe { page_write(key.as_ptr(), key.len(), text.as_ptr(), text.len()) } {
        REFUSED => Err(Refused),
        _ => Ok(()),
    }
}

/// Stops this tab once another one writes under `prefix`, so that old progress never overwrites new.
pub(crate) fn watch_storage(prefix: &str) {
    // SAFETY: the pointer and its length are one slice's.
    unsafe { page_watch_storage(prefix.as_ptr(), prefix.len()) }
}

/// Asks for a download, and shows the file to copy in case none comes.
pub(crate) fn offer(name: &str, bytes: &[u8]) {
    // SAFETY: each pointer and its length are one slice's.
    unsafe { page_offer(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) }
}

/// The file that the player has picked since the last call.
pub(crate) fn picked_file() -> Option<Vec<u8>> {
    // SAFETY: the length comes straight from the page.
    unsafe { take(page_picked_file()) }
}

/// Lays the input element over the field that `json` describes, or with no description takes it away.
pub(crate) fn show_field(json: &str) {
    // SAFETY: the pointer and its length are one slice's.
    unsafe { page_show_field(json.as_ptr(), json.len()) }
}

/// The input element's text before, in and after its selection, as a JSON array.
pub(crate) fn field_entry() -> Option<Vec<u8>> {
    // SAFETY: the length comes straight from the page.
    unsafe { take(page_field_entry()) }
}

/// The canvas's pixels that a phone's keyboard hides.
pub(crate) fn hidden_height() -> f32 {
    page_hidden_height()
}

/// Brings the page's elements into line with the mirror that `json` describes.
pub(crate) fn show_mirror(json: &str) {
    // SAFETY: the pointer and its length are one slice's.
    unsafe { page_show_mirror(json.as_ptr(), json.len()) }
}

/// The oldest thing done in the mirror, as a JSON array: its screen, its element, and whether it is a press.
pub(crate) fn take_request() -> Option<Vec<u8>> {
    // SAFETY: the length comes straight from the page.
    unsafe { take(page_take_request()) }
}

/// Names the screen or the message, for scripts that drive the page.
pub(crate) fn announce(text: &str) {
    // SAFETY: the pointer and its length are one slice's.
    unsafe { page_announce(text.as_ptr(), text.len()) }
}

/// Says, in place of the game, that it cannot start for the reason in `text`.
pub(crate) fn stop(text: &str) {
    // SAFETY: the pointer and its length are one slice's.
    unsafe { page_stop(text.as_ptr(), text.len()) }
}

/// Who the outlet says is playing, as JSON.
pub(crate) fn learner() -> Option<Vec<u8>> {
    // SAFETY: the length comes straight from the page.
    unsafe { take(page_learner()) }
}

/// The outlet's next message for the player.
pub(crate) fn news() -> Option<Vec<u8>> {
    // SAFETY: the length comes straight from the page.
    unsafe { take(page_news()) }
}

/// How the class stands, as JSON.
pub(crate) fn classroom() -> Option<Vec<u8>> {
    // SAFETY: the length comes straight from the page.
    unsafe { take(page_classroom()) }
}

/// Tells the outlet of an answer.
pub(crate) fn answered(json: &str) {
    // SAFETY: the pointer and its length are one slice's.
    unsafe { page_answered(json.as_ptr(), json.len()) }
}

/// Gives the outlet the report that it asked for.
pub(crate) fn report(json: &[u8]) {
    // SAFETY: the pointer and its length are one slice's.
    unsafe { page_report(json.as_ptr(), json.len()) }
}

/// The bytes that the page has kept, unless `length` is negative.
///
/// # Safety
/// `length` is what the last call into the page returned.
unsafe fn take(length: i32) -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(length).ok()?];
    // SAFETY: the page writes `length` bytes.
    unsafe { page_take(bytes.as_mut_ptr()) };
    Some(bytes)
}
