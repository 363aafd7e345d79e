use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

const NOBODY: u32 = 65534;

/// A PostgreSQL cluster of one test's own, on a free loopback port. Stopped when dropped.
pub struct Postgres {
    folder: TempDir,
    port: u16,
    /// PostgreSQL refuses to run as root.
    as_nobody: bool,
}

impl Postgres {
    pub const PASSWORD: &str = "hunter2-in-the-url";

    pub fn new() -> Postgres {
        let folder = TempDir::new().unwrap();
        let as_nobody = folder.path().metadata().unwrap().uid() == 0;
        if as_nobody {
            chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        std::fs::write(folder.path().join("password"), Postgres::PASSWORD).unwrap();
        let port = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let postgres = Postgres {
            folder,
            port,
            as_nobody,
        };
        assert!(postgres.run(
            "initdb",
            &[
                "-U",
                "cardfray",
                "-A",
                "scram-sha-256",
                "--pwfile=password",
                "-E",
                "UTF8",
                "--no-locale",
                "-N"
            ]
        ));
        postgres.start();
        postgres
    }

    pub fn url(&self) -> String {
        format!(
            "postgres://cardfray:{}@127.0.0.1:{}/postgres",
            Postgres::PASSWORD,
            self.port
        )
    }

    pub fn start(&self) {
        let options = format!(
            "-p {} -c listen_addresses=127.0.0.1 -c unix_socket_directories=",
            self.port
        );
        assert!(self.run("pg_ctl", &["start", "-w", "-l", "log", "-o", &options]));
    }

    /// Stops it without a checkpoint, so that it must recover as from a crash.
    pub fn crash(&self) {
        self.run("pg_ctl", &["stop", "-w", "-m", "immediate"]);
    }

    pub fn sql(&self, sql: &str) {
        assert!(self.run("psql", &["-X", "-c", sql, &self.url()]));
    }

    fn run(&self, program: &str, arguments: &[&str]) -> bool {
        let programs = std::env::var_os("CARDFRAY_POSTGRES_BIN")
            .expect("CARDFRAY_POSTGRES_BIN must name PostgreSQL's bin folder");
        let mut command = Command::new(PathBuf::from(programs).join(program));
        command
            .args(arguments)
            .current_dir(self.folder.path())
            .env("PGDATA", "data");
        if self.as_nobody {
            command.uid(NOBODY).gid(NOBODY);
        }
        let output = command.output().unwrap();
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
        output.status.success()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}
