use std::{
    env, fs,
    net::TcpListener,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::PathBuf,
    process::{Command, Output},
};

use tempfile::TempDir;

/// PostgreSQL will not run as root.
const NOBODY: u32 = 65534;

/// An empty database. A PostgreSQL one is a whole cluster, so a test may stop it.
pub struct Store {
    pub location: String,
    pub folder: TempDir,
    port: Option<u16>,
}

impl Store {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let location = folder.path().join("排行 #1?.db").to_str().unwrap().into();
        Self { location, folder, port: None }
    }

    pub fn postgres() -> Self {
        let (folder, port) = (TempDir::new().unwrap(), free_port());
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(folder.path(), Some(NOBODY), None).unwrap();
        }
        let location = format!("postgres://huarong:hunter2@127.0.0.1:{port}/postgres");
        let store = Self { location, folder, port: Some(port) };
        let options =
            ["-D", "data", "-U", "huarong", "-A", "trust", "-E", "UTF8", "--locale=C", "-N"];
        succeed(&mut store.tool("initdb", &options));
        store.start();
        store
    }

    pub fn start(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k ''", self.port.unwrap());
        succeed(&mut self.tool("pg_ctl", &["start", "-D", "data", "-l", "log", "-o", &options]));
    }

    /// As a crash would.
    pub fn stop(&self) {
        self.tool("pg_ctl", &["stop", "-D", "data", "-m", "immediate"]).output().unwrap();
    }

    pub fn try_command(&self, words: &[&str]) -> Output {
        self.binary().args(words).output().unwrap()
    }

    /// Runs one of the owner's commands, and gives what it prints.
    pub fn command(&self, words: &[&str]) -> String {
        succeed(self.binary().args(words))
    }

    pub fn binary(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_huarong-server"));
        command.env("HUARONG_DATABASE", &self.location).env("HUARONG_TIME_ZONE", noon_zone());
        command
    }

    fn tool(&self, name: &str, words: &[&str]) -> Command {
        let mut command = Command::new(program(name));
        command.args(words).current_dir(self.folder.path()).env("LC_ALL", "C");
        if self.folder.path().metadata().unwrap().uid() == NOBODY {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if self.port.is_some() {
            self.stop();
        }
    }
}

/// A time zone where it is about noon, so that no test runs over midnight.
pub fn noon_zone() -> String {
    format!("Etc/GMT{:+}", super::now_ms() / 3_600_000 % 24 - 12)
}

fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// Looks where Debian keeps PostgreSQL, and then on the PATH.
pub fn program(name: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let debians = versions.map(|it| it.path().join("bin"));
    let path = env::var_os("PATH").unwrap();
    let mut files = debians.chain(env::split_paths(&path)).map(|folder| folder.join(name));
    files.find(|file| file.exists()).unwrap_or_else(|| panic!("no {name}: run `make test-server`"))
}
