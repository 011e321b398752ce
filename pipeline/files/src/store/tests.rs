#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "they look behind the store")]

use std::sync::atomic::{AtomicBool, Ordering};

use super::*;

fn on_both(test: impl Fn(&dyn Store, &Path)) {
    test(&Disk, tempfile::tempdir().unwrap().path());
    test(&Memory::default(), Path::new("some/where"));
}

fn names(store: &dyn Store, folder: &Path) -> Vec<String> {
    let name = |it: Listed| it.path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
    store.list(folder).unwrap().into_iter().map(name).collect()
}

#[test]
fn what_is_written_is_read_and_listed() {
    on_both(|store, root| {
        for name in ["b.txt", "a/z.txt", "a/.hidden", ".git/config", "a.txt"] {
            store.write(&root.join(name), name.as_bytes()).unwrap();
        }
        assert_eq!(&*store.read(&root.join("a/../a/./z.txt")).unwrap(), b"a/z.txt");
        assert_eq!(names(store, root), ["a/z.txt", "a.txt", "b.txt"]);
        assert!(
            names(store, &root.join("absent")).is_empty() && names(store, &root.join("b.txt")).is_empty()
        );
        let kinds = ["a", "a.txt", "c"].map(|it| store.kind(&root.join(it)));
        assert_eq!(kinds, [Some(Kind::Folder), Some(Kind::File), None]);
        assert_eq!(store.resolve(&root.join("a/../b.txt")), store.resolve(&root.join("b.txt")));
    });
}

#[test]
fn a_folder_is_removed_with_all_that_is_in_it() {
    on_both(|store, root| {
        for name in ["a/b/c.txt", "a/.hidden", "a.txt", "z.txt"] {
            store.write(&root.join(name), b"").unwrap();
        }
        for name in ["a", "z.txt", "absent"] {
            store.remove_all(&root.join(name)).unwrap();
        }
        assert_eq!(store.names(root), ["a.txt"]);
    });
}

#[test]
fn a_write_changes_the_stamp() {
    on_both(|store, root| {
        let stamp_after = |bytes| {
            store.write(&root.join("a"), bytes).unwrap();
            store.list(root).unwrap()[0].stamp
        };
        assert_ne!(stamp_after(b"one"), stamp_after(b"three"));
    });
}

#[test]
fn both_stores_refuse_the_same_things() {
    on_both(|store, root| {
        let (folder, file) = (root.join("a"), root.join("a/b"));
        store.create(&file, b"kept").unwrap();
        assert!(store.create(&file, b"lost").is_err() && store.remove(&folder).is_err());
        assert!(
            store.rename(&root.join("absent"), &file).is_err() && store.write(&file.join("c"), b"").is_err()
        );
        assert_eq!(store.write(&folder, b"").unwrap_err().code, "unwritable-file");
        let codes = [&folder, &root.join("absent")].map(|it| store.read(it).unwrap_err().code);
        assert_eq!(codes, ["unreadable-file", "missing-file"]);
        assert_eq!(&*store.read(&file).unwrap(), b"kept");
    });
}

#[test]
fn a_rename_replaces_and_a_removal_can_be_repeated() {
    on_both(|store, root| {
        let [old, new] = ["old", "new"].map(|it| root.join(it));
        store.create(&old, b"old").and_then(|()| store.create(&new, b"new")).unwrap();
        store.rename(&new, &old).unwrap();
        assert_eq!((&*store.read(&old).unwrap(), store.exists(&new)), (&b"new"[..], false));
        store.remove(&old).and_then(|()| store.remove(&old)).unwrap();
        assert!(!store.exists(&old));
    });
}

#[test]
fn a_lock_on_disk_makes_the_next_wait_and_leaves_nothing() {
    let (folder, is_done) = (tempfile::tempdir().unwrap(), AtomicBool::new(false));
    let first = Disk.lock(folder.path()).unwrap();
    std::thread::scope(|scope| {
        let second = scope.spawn(|| Disk.lock(folder.path()).map(|_| is_done.load(Ordering::SeqCst)));
        std::thread::sleep(std::time::Duration::from_millis(30));
        is_done.store(true, Ordering::SeqCst);
        drop(first);
        assert_eq!(second.join().unwrap(), Ok(true));
    });
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_lock_in_memory_refuses_the_next_until_it_is_dropped() {
    let store = Memory::default();
    let first = store.lock(Path::new("game")).unwrap();
    assert_eq!(store.lock(Path::new("/game")).unwrap_err().code, "busy");
    drop(first);
    assert!(store.lock(Path::new("game")).is_ok());
}

#[test]
fn a_write_clears_what_a_killed_one_left() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(".game.pack.x1y2z3.writing"), "half").unwrap();
    write(&folder.path().join("game.pack"), b"whole").unwrap();
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
