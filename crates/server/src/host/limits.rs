//! What one client may ask of the server.

use std::{collections::HashMap, net::IpAddr, num::NonZeroU32, sync::Arc, time::Duration};

use cardfray_api::{Client, Error, Result, Work};
use cardfray_engine::msg;
use cardfray_words::Locale;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use parking_lot::Mutex;

use super::guesses::Guesses;
use super::too_often::too_often;

// The defaults leave room for a class of 40 behind one address.
#[derive(Clone, clap::Args)]
pub struct LimitSettings {
    #[arg(long, value_name = "N", default_value_t = 16_384)]
    pub max_body: usize,
    #[arg(long, value_name = "N", default_value_t = 30)]
    pub max_name: usize,
    #[arg(long, value_name = "N", default_value_t = 280)]
    pub max_chat: usize,
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub max_sockets: usize,
    #[arg(long, value_name = "N", default_value = "15000")]
    pub requests_per_minute: NonZeroU32,
    #[arg(long, value_name = "N", default_value = "240")]
    pub tables_per_minute: NonZeroU32,
    #[arg(long, value_name = "N", default_value = "1200")]
    pub actions_per_minute: NonZeroU32,
    #[arg(long, value_name = "N", default_value = "1500")]
    pub thinking_per_minute: NonZeroU32,
    #[arg(long, value_name = "N", default_value = "240")]
    pub players_per_minute: NonZeroU32,
    #[arg(long, value_name = "N", default_value = "60")]
    pub wrong_codes_per_minute: NonZeroU32,
    #[arg(long)]
    pub limit_loopback: bool,
}

/// Where a request has come from.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub address: IpAddr,
    /// On this machine, and not through a proxy.
    pub is_local: bool,
    /// Through a proxy or tunnel, trusted or not.
    pub is_relayed: bool,
    pub is_https: bool,
    pub language: &'static Locale,
}

impl Visitor {
    pub fn client(self) -> Client {
        // One IPv6 customer has a whole /64.
        let network = match self.address {
            IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
            address => address,
        };
        let is_local = self.is_local;
        Client { network, is_local }
    }
}

pub struct Limits {
    pub settings: LimitSettings,
    pub guesses: Guesses,
    rates: [DefaultKeyedRateLimiter<IpAddr>; 5],
    sockets: Arc<Mutex<HashMap<IpAddr, usize>>>,
    moves: metrics::Counter,
}

impl Limits {
    pub fn new(settings: LimitSettings) -> Limits {
        let LimitSettings {
            requests_per_minute,
            tables_per_minute,
            actions_per_minute,
            thinking_per_minute,
            players_per_minute,
            ..
        } = settings;
        let rates = [
            requests_per_minute,
            tables_per_minute,
            actions_per_minute,
            thinking_per_minute,
            players_per_minute,
        ];
        Limits {
            rates: rates.map(|rate| RateLimiter::keyed(Quota::per_minute(rate))),
            guesses: Guesses::new(settings.wrong_codes_per_minute),
            settings,
            sockets: Arc::default(),
            moves: metrics::counter!("cardfray_moves_total"),
        }
    }

    /// None if the client is not limited.
    fn key(&self, client: Client) -> Option<IpAddr> {
        (!client.is_local || self.settings.limit_loopback).then_some(client.network)
    }

    pub fn allow_guess(&self, client: Client, is_right: bool) -> Result<()> {
        self.key(client)
            .map_or(Ok(()), |key| self.guesses.allow(key, is_right))
    }

    pub fn open_socket(&self, client: Client) -> Result<SocketPermit> {
        let key = self.key(client);
        if let Some(key) = key {
            let mut sockets = self.sockets.lock();
            let most = self.settings.max_sockets;
            if sockets.get(&key).copied().unwrap_or(0) >= most {
                return Err(Error::too_many(
                    msg!("server-many-sockets", most),
                    Duration::from_secs(4),
                ));
            }
            *sockets.entry(key).or_default() += 1;
        }
        metrics::gauge!("cardfray_sockets").increment(1);
        Ok(SocketPermit {
            key,
            sockets: self.sockets.clone(),
        })
    }

    /// Forgets the clients whose allowance is whole again.
    pub fn tidy(&self) {
        self.rates.iter().for_each(|rate| rate.retain_recent());
        self.guesses.tidy();
        self.sockets.lock().retain(|_, open| *open > 0);
    }
}

impl cardfray_api::Limits for Limits {
    fn of_rooms(&self) -> cardfray_room::Limits {
        cardfray_room::Limits {
            max_name: self.settings.max_name,
            max_chat: self.settings.max_chat,
            caps_bots: true,
        }
    }

    fn max_body(&self) -> usize {
        self.settings.max_body
    }

    fn allow(&self, client: Client, work: Work) -> Result<()> {
        let Some(key) = self.key(client) else {
            return Ok(());
        };
        let (rate, cost, what) = match work {
            Work::Request => (&self.rates[0], 1, "requests"),
            Work::NewTable => (&self.rates[1], 1, "tables"),
            Work::NewPlayer => (&self.rates[4], 1, "names"),
            Work::Action => (&self.rates[2], 1, "messages"),
            Work::Hint => (&self.rates[3], 1, "hints"),
            Work::LabStep => (&self.rates[3], 1, "steps"),
            Work::LongJob => (
                &self.rates[3],
                self.settings.thinking_per_minute.get().min(10),
                "jobs",
            ),
        };
        match rate.check_key_n(&key, NonZeroU32::new(cost).unwrap_or(NonZeroU32::MIN)) {
            Ok(Err(until)) => Err(too_often(what, until.wait_time_from(rate.clock().now()))),
            _ => Ok(()),
        }
    }

    fn count_move(&self) {
        self.moves.increment(1);
    }
}

pub struct SocketPermit {
    key: Option<IpAddr>,
    sockets: Arc<Mutex<HashMap<IpAddr, usize>>>,
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        metrics::gauge!("cardfray_sockets").decrement(1);
        if let Some(key) = self.key {
            self.sockets.lock().entry(key).and_modify(|open| *open -= 1);
        }
    }
}
