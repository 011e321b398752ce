//! ALSA, loaded at run time, so that neither building nor starting the game needs it. PulseAudio and PipeWire
//! are reached through its default device.

#![allow(unsafe_code, reason = "calls into libasound")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::OnceLock;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use libloading::Library;

use super::mixer::Mixer;
use crate::command::Command;

const RATE: u32 = 48_000;
const BLOCK_FRAMES: usize = 480;
const LATENCY_MICROSECONDS: c_uint = 60_000;
/// Half of a block's length. Devices such as `null` never make a writer wait, and would cost a whole core.
const SHORTEST_TURN: Duration = Duration::from_millis(5);

const STREAM_PLAYBACK: c_int = 0;
const OPEN_NONBLOCKING: c_int = 1;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_INTERLEAVED: c_int = 3;

/// Plays until the speaker is dropped or the device goes away.
pub(super) fn run(commands: Receiver<Command>) -> Option<()> {
    static ALSA: OnceLock<Option<Alsa>> = OnceLock::new();
    let mut device = Device::open(ALSA.get_or_init(Alsa::load).as_ref()?)?;
    let mut mixer = Mixer::new(commands, RATE);
    let mut block = [[0.0; 2]; BLOCK_FRAMES];
    while mixer.fill(&mut block) {
        let began = Instant::now();
        device.write(&block.map(|frame| frame.map(|sample| (sample * f32::from(i16::MAX)) as i16)))?;
        thread::sleep(SHORTEST_TURN.saturating_sub(began.elapsed()));
    }
    Some(())
}

type Pcm = *mut c_void;

/// The functions of `alsa/pcm.h` that are needed. They are valid for as long as the library is kept.
struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    nonblock: unsafe extern "C" fn(Pcm, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    _library: Library,
}

impl Alsa {
    fn load() -> Option<Self> {
        /// Takes the place of ALSA's own handler, which prints eight lines where there is no device.
        extern "C" fn say_nothing() {}

        // SAFETY: the types are those of ALSA's headers. The handler ignores its arguments, which C's calling
        // convention allows.
        unsafe {
            let library = Library::new("libasound.so.2").ok()?;
            type SetHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
            if let Ok(set_handler) = library.get::<SetHandler>("snd_lib_error_set_handler") {
                set_handler(say_nothing);
            }
            Some(Self {
                open: *library.get("snd_pcm_open").ok()?,
                nonblock: *library.get("snd_pcm_nonblock").ok()?,
                set_params: *library.get("snd_pcm_set_params").ok()?,
                writei: *library.get("snd_pcm_writei").ok()?,
                recover: *library.get("snd_pcm_recover").ok()?,
                close: *library.get("snd_pcm_close").ok()?,
                _library: library,
            })
        }
    }
}

/// An open device. `pcm` is valid until it is dropped.
struct Device {
    alsa: &'static Alsa,
    pcm: Pcm,
}

impl Device {
    fn open(alsa: &'static Alsa) -> Option<Self> {
        let mut pcm = ptr::null_mut();
        // A blocking open would wait for ever on a device that another program holds.
        // SAFETY: `pcm` can be written, and the name ends in a zero.
        if unsafe { (alsa.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, OPEN_NONBLOCKING) } < 0 {
            return None;
        }
        let device = Self { alsa, pcm };
        // SAFETY: `pcm` is open.
        let ready = unsafe {
            (alsa.nonblock)(pcm, 0) >= 0
                && (alsa.set_params)(pcm, FORMAT_S16, ACCESS_INTERLEAVED, 2, RATE, 1, LATENCY_MICROSECONDS)
                    >= 0
        };
        ready.then_some(device)
    }

    fn write(&mut self, mut frames: &[[i16; 2]]) -> Option<()> {
        while !frames.is_empty() {
            // SAFETY: `pcm` is open, and was set to frames of this type.
            let result =
                unsafe { (self.alsa.writei)(self.pcm, frames.as_ptr().cast(), frames.len() as c_ulong) };
            match usize::try_from(result) {
                Ok(written) => frames = frames.get(written..)?,
                // The device ran dry or the computer slept. SAFETY: `pcm` is open.
                Err(_) => {
                    return (unsafe { (self.alsa.recover)(self.pcm, result as c_int, 1) } >= 0).then_some(());
                }
            }
        }
        Some(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: `pcm` is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
