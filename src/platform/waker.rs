//! Starting a frame of a game that sleeps: now, or after a while.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, SystemTime},
};

/// Timers stand still while a laptop is suspended, so a long wait looks at the wall clock this often.
const GLANCE: Duration = Duration::from_secs(20);

/// Can be cloned, and used from any thread.
#[derive(Clone)]
pub struct Waker {
    wake: Arc<dyn Fn() + Send + Sync>,
    alarms: Sender<SystemTime>,
}

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (alarms, inbox) = mpsc::channel();
        let wake = Arc::new(wake);
        let ring = wake.clone();
        thread::spawn(move || keep_alarms(&inbox, &*ring));
        Self { wake, alarms }
    }

    pub fn wake(&self) {
        (self.wake)();
    }

    pub fn wake_after(&self, wait: Duration) {
        // The thread that receives lives as long as any sender.
        let _ = self.alarms.send(SystemTime::now() + wait);
    }
}

fn keep_alarms(inbox: &Receiver<SystemTime>, ring: &dyn Fn()) {
    let mut alarms: Vec<SystemTime> = Vec::new();
    loop {
        let now = SystemTime::now();
        if alarms.extract_if(.., |due| *due <= now).count() > 0 {
            ring();
        }
        let waits = alarms.iter().map(|due| due.duration_since(now).unwrap_or_default());
        match inbox.recv_timeout(waits.fold(GLANCE, Duration::min)) {
            Ok(due) => alarms.push(due),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
