use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use ureq::http::{HeaderMap, Request};

pub fn cardfray() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardfray"));
    command
        .env("LC_ALL", "C")
        .env_remove("CARDFRAY_DATABASE")
        .env_remove("CARDFRAY_JOIN_CODE")
        .env_remove("CARDFRAY_LISTEN")
        .env_remove("CARDFRAY_METRICS_FROM")
        .env_remove("CARDFRAY_PUBLIC_URL")
        .env_remove("CARDFRAY_TRUSTED_PROXY");
    command
}

/// A database, and a folder for its servers' files.
pub struct Home {
    pub folder: TempDir,
    pub database: String,
}

impl Home {
    pub fn sqlite() -> Home {
        let folder = TempDir::new().unwrap();
        Home {
            database: folder
                .path()
                .join("cardfray.db")
                .to_str()
                .unwrap()
                .to_owned(),
            folder,
        }
    }

    pub fn at(url: &str) -> Home {
        Home {
            database: url.to_owned(),
            ..Home::sqlite()
        }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self) -> Command {
        let mut command = cardfray();
        command.args([
            "serve",
            "--no-open",
            "--log",
            "debug",
            "--database",
            &self.database,
        ]);
        command.stderr(self.log_file());
        command
    }

    pub fn log_file(&self) -> std::fs::File {
        let mut options = std::fs::File::options();
        options
            .create(true)
            .append(true)
            .open(self.file("log"))
            .unwrap()
    }

    pub fn serve(&self) -> Server {
        self.serve_with(&[])
    }

    pub fn serve_with(&self, flags: &[&str]) -> Server {
        if super::is_on_the_edge() {
            return super::edge::serve(self, flags);
        }
        Server::spawn(self.command().args(["--listen", "127.0.0.1:0"]).args(flags))
    }

    /// A server whose system misbehaves on request, as the C file of this name in `fixtures` says.
    #[cfg(target_os = "linux")]
    pub fn serve_with_faults(&self, faults: &str) -> Server {
        let source = format!(
            "{}/tests/server/fixtures/{faults}.c",
            env!("CARGO_MANIFEST_DIR")
        );
        let library = self.file(&format!("{faults}.so"));
        let built = Command::new("cc")
            .args(["-shared", "-fPIC", &source, "-ldl", "-o"])
            .arg(&library)
            .status();
        assert!(built.unwrap().success());
        Server::spawn(
            self.command()
                .args(["--listen", "127.0.0.1:0"])
                .env("LD_PRELOAD", library)
                .env("FAULTS", self.folder.path()),
        )
    }

    /// Runs one of the host's commands on this database. Returns what it printed, and then its complaints.
    pub fn run(&self, args: &[&str]) -> String {
        let output = cardfray()
            .args(args)
            .args(["--database", &self.database])
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.file("log")).unwrap()
    }
}

/// Killed when dropped.
pub struct Server {
    child: Child,
    pub url: String,
    /// What it printed before its address.
    pub said: String,
    agent: ureq::Agent,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    #[track_caller]
    pub fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, status: u16, because: &str) {
        assert!(
            self.json(status)["error"]
                .as_str()
                .unwrap()
                .contains(because),
            "{}",
            self.text
        );
    }
}

impl Server {
    pub fn spawn(command: &mut Command) -> Server {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut said = String::new();
        let mut lines = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let url = lines.find_map(|line| {
            line.strip_prefix("Cardfray is running at ")
                .map(str::to_owned)
                .or_else(|| {
                    said += &line;
                    None
                })
        });
        Server::of(child, url.expect("the server did not start"), said)
    }

    pub fn of(child: Child, url: String, said: String) -> Server {
        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .max_redirects(0)
            .build()
            .into();
        Server {
            url,
            child,
            said,
            agent,
        }
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Answer, ureq::Error> {
        let request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, (name, value)| {
            request.header(*name, *value)
        });
        let answer = if method == "GET" {
            self.agent.run(request.body(())?)
        } else {
            self.agent.run(request.body(body)?)
        };
        let (parts, mut body) = answer?.into_parts();
        Ok(Answer {
            status: parts.status.as_u16(),
            headers: parts.headers,
            text: String::from_utf8_lossy(&body.read_to_vec()?).into_owned(),
        })
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Answer {
        self.try_send(method, path, headers, body).unwrap()
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, &[], b"")
    }

    pub fn post(&self, path: &str, body: &Value) -> Answer {
        self.send("POST", path, &[], body.to_string().as_bytes())
    }

    /// Moves a test clock on.
    pub fn skip(&self, seconds: u32) {
        let answer = self.post(
            "/api/server/clock",
            &serde_json::json!({"seconds": seconds}),
        );
        assert!(answer.status < 300, "{}", answer.text);
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .arg("-c")
                .arg(format!("kill -{name} {}", self.child.id()))
                .status()
                .unwrap()
                .success()
        );
    }

    /// Sends SIGTERM, and says whether it then ended well.
    pub fn stop(mut self) -> bool {
        self.signal("TERM");
        self.child.wait().unwrap().success()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
