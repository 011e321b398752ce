//! The arguments of release 0.1.0, which scripts rely on.

#[test]
fn the_editor_takes_its_arguments() {
    for arguments in ["folder --data-dir data --help", "-h", "--version", "-V"] {
        let mut editor = std::process::Command::new(env!("CARGO_BIN_EXE_pokelenny-editor"));
        assert!(editor.args(arguments.split(' ')).output().unwrap().status.success(), "{arguments}");
    }
}
