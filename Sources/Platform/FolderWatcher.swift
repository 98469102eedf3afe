/// Tells, through inotify, when watched paths may have changed. The caller checks whether they did.
package final class FolderWatcher {
  /// Readable when events are waiting. Negative on a system without inotify.
  package let descriptor: Descriptor
  /// False if some folder cannot be watched, so that the caller must look from time to time.
  package private(set) var seesEverything = false
  private var names: Set<String> = []
  private var watches: Set<Int32> = []

  #if os(Linux)
    package init() { descriptor = Descriptor(inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))) }

    deinit { close(descriptor.number) }

    /// Replaces what is watched. A path need not exist yet, nor its folder.
    package func watch(_ paths: some Sequence<String>) {
      var folders: Set<String> = []
      names = []
      for var path in paths {
        while let folder = Path.parent(of: path) {
          names.insert(Path.name(of: path))
          if folders.contains(folder) || FileStamp(folder)?.kind == .folder {
            folders.insert(folder)
            break
          }
          path = folder
        }
      }
      let mask = IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO | IN_MOVE_SELF
      seesEverything = true
      let old = watches
      watches = []
      for folder in folders {
        let watch = inotify_add_watch(descriptor.number, folder, UInt32(mask))
        if watch >= 0 { watches.insert(watch) } else if errno != EACCES { seesEverything = false }
      }
      for watch in old.subtracting(watches) { inotify_rm_watch(descriptor.number, watch) }
    }

    /// Reads the waiting events, and says whether any concerns a watched path.
    package func takeNews() -> Bool {
      var events: [UInt8] = []
      while descriptor.read(into: &events) > 0 {}
      var offset = 0
      while offset < events.count {
        let event = events.withUnsafeBytes {
          $0.loadUnaligned(fromByteOffset: offset, as: inotify_event.self)
        }
        let start = offset + MemoryLayout<inotify_event>.size
        offset = start + Int(event.len)
        let name = String(decoding: events[start..<offset].prefix { $0 != 0 }, as: UTF8.self)
        // No name: the folder itself went, or events were lost.
        if name.isEmpty || names.contains(name) { return true }
      }
      return false
    }
  #else
    package init() { descriptor = Descriptor(-1) }
    package func watch(_ paths: some Sequence<String>) {}
    package func takeNews() -> Bool { false }
  #endif
}
