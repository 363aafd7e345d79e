//! A socket whose messages JavaScript carries.

use cardfray_api::{Result, Session};
use cardfray_room::Millis;
use js_sys::Function;
use tokio::sync::mpsc;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use wasm_bindgen_futures::spawn_local;

enum Heard {
    Message(String),
    /// For so long.
    Nothing(Millis),
}

/// To free it is to close it.
#[wasm_bindgen]
pub struct Socket(mpsc::UnboundedSender<Heard>);

#[wasm_bindgen]
impl Socket {
    pub fn send(&self, message: String) {
        let _ = self.0.send(Heard::Message(message));
    }

    pub fn note_silence(&self, milliseconds: f64) {
        let _ = self.0.send(Heard::Nothing(milliseconds as Millis));
    }
}

impl Socket {
    /// `push` is called with each message, and with none when the socket has closed.
    pub(crate) fn open(mut session: Session, push: Function) -> Socket {
        let (sender, heard) = mpsc::unbounded_channel();
        spawn_local(async move {
            let push = |message: JsValue| drop(push.call1(&JsValue::NULL, &message));
            if let Err(error) = converse(&mut session, heard, |text| push(text.into())).await {
                push(session.last_refusal(error).into());
            }
            push(JsValue::UNDEFINED);
        });
        Socket(sender)
    }
}

async fn converse(
    session: &mut Session,
    mut heard: mpsc::UnboundedReceiver<Heard>,
    push: impl Fn(String),
) -> Result<()> {
    loop {
        let pushes = tokio::select! {
            biased;
            heard = heard.recv() => match heard {
                Some(Heard::Message(message)) => session.receive(&message).await?,
                Some(Heard::Nothing(silence)) => {
                    session.note_silence(silence);
                    continue;
                }
                None => return Ok(()),
            },
            changed = session.changed() => session.news(changed).await?,
        };
        pushes.into_iter().for_each(&push);
    }
}
