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
    pub port: u16,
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

    /// From now on it takes only TLS. Returns its certificate, and one that is not its own.
    pub fn require_tls(&self) -> [String; 2] {
        let certificates = ["data/server", "other"].map(|name| {
            let request = format!(
                "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost \
                 -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:localhost \
                 -keyout {name}.key -out {name}.crt"
            );
            let mut openssl = self.command("openssl".into());
            // Without the system's settings, which would make it an authority's certificate.
            assert!(
                openssl
                    .args(request.split(' '))
                    .args(["-config", "/dev/null"])
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
            format!("{}/{name}.crt", self.folder.path().display())
        });
        self.sql("ALTER SYSTEM SET ssl = on");
        let rules = "hostssl all all 127.0.0.1/32 scram-sha-256\n";
        std::fs::write(self.folder.path().join("data/pg_hba.conf"), rules).unwrap();
        self.crash();
        self.start();
        certificates
    }

    pub fn sql(&self, sql: &str) {
        assert!(self.run("psql", &["-X", "-c", sql, &self.url()]));
    }

    fn command(&self, program: PathBuf) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env("PGDATA", "data");
        if self.as_nobody {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    fn run(&self, program: &str, arguments: &[&str]) -> bool {
        let programs = std::env::var_os("CARDFRAY_POSTGRES_BIN")
            .expect("CARDFRAY_POSTGRES_BIN must name PostgreSQL's bin folder");
        let output = self
            .command(PathBuf::from(programs).join(program))
            .args(arguments)
            .output()
            .unwrap();
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
        output.status.success()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}
