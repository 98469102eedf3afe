import CHunspell
import CUTF8Proc
import Platform

/// A loaded dictionary, safe from any thread.
package final class HunspellDictionary: Sendable {
  package let files: DictionaryFiles
  private let scripts: Set<Script>
  private let speller: Locked<Handle>
  /// Even `spell` mutates its handle, so the slow `suggest` gets another, loaded on first use.
  private let suggester = Locked<Handle?>(nil)

  /// Handles are never destroyed: Hunspell 1.7.1 would free a case table that the others share.
  private static let loaded = Locked<[DictionaryFiles: HunspellDictionary]>([:])
  /// That table is set up without a lock. This lock is held for long, unlike `loaded`.
  /// It holds a byte, as ThreadSanitizer takes a value of no size for the lock's own memory.
  private static let creation = Locked<Void?>(nil)

  private init(_ files: DictionaryFiles) throws(DictionaryError) {
    self.files = files
    let (handle, scripts) = try Handle.open(files)
    self.scripts = scripts
    speller = Locked(handle)
  }

  /// Blocks while it loads. A process loads each dictionary once, and keeps it whatever happens
  /// to its files. A failure is not remembered.
  package static func load(_ files: DictionaryFiles) throws(DictionaryError) -> HunspellDictionary {
    if let known = loaded.withLock({ $0[files] }) { return known }
    return try creation.withLock { _ throws(DictionaryError) in
      if let known = loaded.withLock({ $0[files] }) { return known }
      let dictionary = try HunspellDictionary(files)
      loaded.withLock { $0[files] = dictionary }
      return dictionary
    }
  }

  /// Hunspell's verdict, uncached. It never waits for `suggestions`.
  ///
  /// Decomposed accents, soft hyphens and curly apostrophes count as their plain forms.
  /// An abbreviation may need its full stop: German has "usw." but not "usw".
  package func accepts(_ word: String) -> Bool {
    guard Self.isSafeToForward(word) else { return false }
    if speller.withLock({ $0.accepts(word) }) { return true }
    let plain = word.plainSpelling
    if !plain.utf8.elementsEqual(word.utf8) { return !plain.isEmpty && accepts(plain) }
    // Some dictionaries list only the curly apostrophe.
    return word.utf8.contains(UInt8(ascii: "'"))
      && speller.withLock { $0.accepts(String(word.map { $0 == "'" ? "’" : $0 })) }
  }

  /// Whether the word is in a script that this dictionary is written in. One letter is enough,
  /// so that a look-alike from another script does not hide a word.
  package func covers(_ word: String) -> Bool {
    if word.utf8.allSatisfy({ $0 < 0x80 }) { return scripts.contains(.latin) }
    return word.unicodeScalars.contains { Script($0).map(scripts.contains) ?? false }
  }

  /// Hunspell's own guesses, which take up to 250 ms, with `'` as apostrophe.
  package func suggestions(for word: String) -> [String] {
    let plain = word.plainSpelling
    guard Self.isSafeToForward(plain) else { return [] }
    let words = suggester.withLock { handle in
      handle = handle ?? Self.creation.withLock { _ in try? Handle.open(files).handle }
      return handle?.suggestions(for: plain) ?? []
    }
    // The files may have been replaced since the speller loaded them.
    return words.map(\.plainSpelling).filter { guess in
      accepts(guess) || guess.split(separator: " ").allSatisfy { accepts(String($0)) }
    }
  }

  /// Hunspell refuses 300 bytes and more, stops at NUL, and runs `<?xml` as a command.
  private static func isSafeToForward(_ word: String) -> Bool {
    word.utf8.count < 300 && !word.utf8.contains(0) && !word.utf8.starts(with: "<?xml".utf8)
  }
}

/// A Hunspell handle that speaks UTF-8. Its owner keeps it behind a lock.
private struct Handle: @unchecked Sendable {
  let pointer: OpaquePointer
  let transcoder: Transcoder

  static func open(
    _ files: DictionaryFiles
  ) throws(DictionaryError) -> (handle: Handle, scripts: Set<Script>) {
    let source = try DictionarySource(files)
    let (transcoder, scripts) = (source.transcoder, source.scripts)
    _ = consume source
    let pointer: OpaquePointer = Hunspell_create(files.basePath + ".aff", files.basePath + ".dic")
    return (Handle(pointer: pointer, transcoder: transcoder), scripts)
  }

  func accepts(_ word: String) -> Bool {
    transcoder.withEncoded(word) { Hunspell_spell(pointer, $0) != 0 } ?? false
  }

  func suggestions(for word: String) -> [String] {
    var list: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?
    let count = transcoder.withEncoded(word) { Hunspell_suggest(pointer, &list, $0) } ?? 0
    defer { Hunspell_free_list(pointer, &list, count) }
    // Some suggestions are not valid in the encoding, and are dropped.
    return UnsafeBufferPointer(start: list, count: Int(count)).compactMap { text in
      text.flatMap { transcoder.decode(UnsafeRawBufferPointer(start: $0, count: strlen($0))) }
    }
  }
}

extension String {
  /// The form that dictionaries list: NFC, with `'` as apostrophe and no soft hyphens.
  package var plainSpelling: String {
    if utf8.allSatisfy({ $0 < 0x80 }) { return self }
    var plain = ""
    for scalar in unicodeScalars where scalar != "\u{AD}" {
      plain.unicodeScalars.append(scalar == "’" || scalar == "\u{2BC}" ? "'" : scalar)
    }
    guard let composed = utf8proc_NFC(plain) else { return plain }
    defer { free(composed) }
    return String(cString: composed)
  }
}
