extension File {
  /// Replaces a file's bytes all at once, or not at all, keeping its permissions and any link to it.
  ///
  /// `change` gets the present bytes (nil if there is no file) and returns the new ones. Other
  /// processes that rewrite the same file wait their turn, so none loses another's change.
  package static func rewrite(
    _ path: String, limit: Int, _ change: ([UInt8]?) throws(Failure) -> [UInt8]
  ) throws(Failure) {
    let target = Path.destination(of: path)
    let folder = Path.parent(of: target) ?? "/"
    try createFolder(folder)
    // The folder is locked, not the file, because the rename puts a new file in its place.
    let lock = try lock(folder)
    defer { close(lock) }

    let stamp = FileStamp(target)
    var status = stat()
    let exists = lstat(target, &status) == 0
    let old = exists ? try read(target, limit: limit) : nil
    let new = try change(old)
    guard new != old ?? [] else { return }
    guard !exists || access(target, W_OK) == 0 else { throw .system(path) }

    // One fixed name, so that a killed writer's draft is cleared by the next.
    let draft = Path.join(folder, ".spellwright-draft")
    unlink(draft)
    let descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0o600 : 0o666)
    guard descriptor >= 0 else { throw .system(path) }
    defer {
      close(descriptor)
      unlink(draft)
    }
    guard Descriptor(descriptor).write(new) else { throw .system(path) }
    // After the write, which would clear set-user-ID bits and capabilities.
    if exists { try copyPermissions(of: target, status, to: descriptor) }
    guard fsync(descriptor) == 0 else { throw .system(path) }
    // An editor takes no lock, and may have saved while the draft was flushed.
    guard FileStamp(target) == stamp else { throw changed(path) }
    guard rename(draft, target) == 0 else { throw .system(path) }
  }

  private static func changed(_ path: String) -> Failure {
    Failure("\(path): changed meanwhile, so it is left as it is")
  }

  /// Rewrites a file, unless it no longer holds what the change was made from; nil for no file.
  package static func replace(_ path: String, expecting old: [UInt8]?, with new: [UInt8])
    throws(Failure)
  {
    try rewrite(path, limit: .max) { (present) throws(Failure) in
      guard present == old else { throw changed(path) }
      return new
    }
  }

  private static func lock(_ folder: String) throws(Failure) -> Int32 {
    let descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else { throw .system(folder) }
    // A writer holds the lock for milliseconds; one that holds it this long is stuck.
    let deadline = ContinuousClock.now + .seconds(10)
    while flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK {
      guard .now < deadline else {
        close(descriptor)
        throw Failure("\(folder): locked by another program")
      }
      usleep(500)
    }
    return descriptor
  }
}
