import Platform
import TextModel

/// A loaded dictionary, safe from any thread.
package final class HunspellDictionary: Sendable {
  package let files: DictionaryFiles
  let scripts: Set<Script>
  private let spellEngine: Locked<any HunspellEngine>
  /// Even `spell` mutates its handle, so the slow `suggest` gets another, loaded on first use.
  private let suggestEngine = Locked<Result<any HunspellEngine, DictionaryError>?>(nil)
  private let lastFailure = Locked<DictionaryError?>(nil)

  /// Each dictionary has its own lock, so that a slow load does not hold up the others.
  private static let loaded = Locked<
    [DictionaryFiles: [[FileStamp?]: Locked<HunspellDictionary?>]]
  >([:])

  private init(_ files: DictionaryFiles) throws(DictionaryError) {
    self.files = files
    let (engine, scripts) = try Self.open(files)
    self.scripts = scripts
    spellEngine = Locked(engine)
  }

  private static func open(_ files: DictionaryFiles) throws(DictionaryError)
    -> (engine: any HunspellEngine, scripts: Set<Script>)
  {
    let source = try DictionarySource(files)
    let transcoder = source.transcoder
    let scripts = source.scripts
    _ = consume source
    guard files.isTrusted else {
      return (try HunspellProcess(files, encoding: transcoder.encoding), scripts)
    }
    return (HunspellHandle(basePath: files.basePath, transcoder: transcoder), scripts)
  }

  /// Blocks while it loads. A handle cannot be freed, so a process loads each version of a dictionary
  /// once, and keeps it. A failure is not remembered.
  package static func load(_ files: DictionaryFiles) throws(DictionaryError) -> HunspellDictionary {
    let stamps = files.stamps
    let slot = loaded.withLock { loaded in
      let slot = loaded[files]?[stamps] ?? Locked(nil)
      loaded[files, default: [:]][stamps] = slot
      return slot
    }
    return try slot.withLock { known throws(DictionaryError) in
      let dictionary = if let known { known } else { try HunspellDictionary(files) }
      known = dictionary
      return dictionary
    }
  }

  /// Why it no longer answers. From then on it rejects every word, which callers must not report.
  package var failure: DictionaryError? { files.isTrusted ? nil : lastFailure.withLock { $0 } }

  private func spells(_ word: String) -> Bool {
    spellEngine.withLock { engine in
      do throws(DictionaryError) {
        return failure == nil ? try engine.accepts(word) : false
      } catch {
        lastFailure.withLock { $0 = error }
        return false
      }
    }
  }

  /// Hunspell's answer, uncached. It never waits for `suggestions`.
  ///
  /// Decomposed accents, soft hyphens and curly apostrophes count as their plain forms.
  /// An abbreviation may need its full stop: German has "usw." but not "usw".
  package func accepts(_ word: String) -> Bool {
    guard Self.isSafeToForward(word) else { return false }
    if spells(word) { return true }
    let plain = word.plainSpelling
    if !plain.utf8.elementsEqual(word.utf8) { return !plain.isEmpty && accepts(plain) }
    if let whole = word.withWholeNuktaLetters, spells(whole) { return true }
    // German marks a lost ligature with a non-joiner. Persian spells with it, so it was asked first.
    if scripts.contains(.latin), word.unicodeScalars.contains("\u{200C}") {
      return accepts(
        String(String.UnicodeScalarView(word.unicodeScalars.filter { $0 != "\u{200C}" })))
    }
    // Some dictionaries list only the curly apostrophe.
    return word.utf8.contains(UInt8(ascii: "'"))
      && spells(String(word.map { $0 == "'" ? "’" : $0 }))
  }

  /// Hunspell's own guesses, which take up to 250 ms, with `'` as apostrophe.
  package func suggestions(for word: String) -> [String] {
    let plain = word.plainSpelling
    guard Self.isSafeToForward(plain) else { return [] }
    let words: [String] = suggestEngine.withLock { state in
      do throws(DictionaryError) {
        let engine = if let state { try state.get() } else { try Self.open(files).engine }
        state = .success(engine)
        return try engine.suggestions(for: plain)
      } catch {
        state = .failure(error)
        return []
      }
    }
    // The files may have been replaced since `spellEngine` loaded them.
    return words.map(\.plainSpelling).filter { guess in
      accepts(guess) || guess.split(separator: " ").allSatisfy { accepts(String($0)) }
    }
  }

  /// Hunspell refuses 300 bytes and more, stops at NUL, and runs `<?xml` as a command.
  private static func isSafeToForward(_ word: String) -> Bool {
    word.utf8.count < 300 && !word.utf8.contains(0) && !word.utf8.starts(with: "<?xml".utf8)
  }
}
