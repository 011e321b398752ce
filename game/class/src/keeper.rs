//! The one thread that holds the room. Jobs that wait together share a transaction, and so one wait for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::{iter, process, thread};

use tokio::sync::oneshot;

use crate::refusal::Refusal;
use crate::room::Room;

/// So that the first of a long queue is not kept waiting for the last.
const MOST_IN_A_BATCH: usize = 200;

/// It gives what answers its caller, or the reason why the database failed it.
type Job = Box<dyn FnOnce(&mut Room) -> Result<Answer, String> + Send>;
type Answer = Box<dyn FnOnce()>;

pub(crate) struct Keeper(Sender<Job>);

impl Keeper {
    pub(crate) fn start(room: Room) -> Self {
        let (sender, jobs) = mpsc::channel();
        let keeping = thread::spawn(move || keep(room, &jobs));
        // A server that can keep nothing must not seem to be running.
        thread::spawn(|| keeping.join().map_err(|_| process::exit(1)));
        Self(sender)
    }

    /// What `job` gives, once all that it changed is on the disk. A job that refuses must have changed nothing.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Room) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (sender, outcome) = oneshot::channel();
        let job: Job = Box::new(|room| match job(room) {
            Err(Refusal::Storage(why)) => Err(why),
            outcome => Ok(Box::new(|| drop(sender.send(outcome)))),
        });
        self.0.send(job).ok();
        outcome
            .await
            .unwrap_or_else(|_| Err(Refusal::Storage("The server could not save. Is its disk full?".into())))
    }
}

fn keep(mut room: Room, jobs: &Receiver<Job>) {
    while let Ok(first) = jobs.recv() {
        let batch = iter::once(first).chain(jobs.try_iter().take(MOST_IN_A_BATCH));
        match transact(&mut room, batch) {
            Ok(answers) => answers.into_iter().for_each(|answer| answer()),
            Err(why) => {
                eprintln!(
                    "error: the class's data cannot be saved: {why}. Pupils' pages will send it again."
                );
                room.roll_back().expect("a database that cannot be written can still be read");
            }
        }
    }
}

fn transact(room: &mut Room, batch: impl Iterator<Item = Job>) -> Result<Vec<Answer>, String> {
    room.begin().map_err(|error| error.to_string())?;
    let answers = batch.map(|job| job(room)).collect::<Result<_, _>>()?;
    room.commit().map(|()| answers).map_err(|error| error.to_string())
}
