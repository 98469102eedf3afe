import Lexicon
import Platform

/// The dictionaries that a user has installed without root.
package struct UserDictionaries {
  package enum Change { case added, replaced, none }

  package let folder: String

  package init() throws(Failure) {
    guard let folder = DictionaryFiles.userFolder(Subprocess.environment) else {
      throw Failure("there is no folder for your dictionaries; set HOME or XDG_DATA_HOME")
    }
    self.folder = folder
  }

  package var all: [DictionaryFiles] { DictionaryFiles.dictionaries(in: folder) }

  /// `source` is a language code, or the path of an `.aff`, `.dic` or `.oxt` file. Nothing is
  /// written unless all its dictionaries load, and none differs from one that may not be replaced.
  package func add(_ source: String, replaces: Bool) throws(Failure)
    -> [(files: DictionaryFiles, change: Change)]
  {
    let staging = try DictionaryStaging()
    defer { staging.discard() }
    var plan: [(staged: DictionaryFiles, target: DictionaryFiles, change: Change)] = []
    for staged in try staging.fetch(source) {
      let target =
        all.first { $0.code.name == staged.code.name }
        ?? DictionaryFiles(language: staged.language, basePath: Path.join(folder, staged.language))
      let change = try change(from: target, to: staged)
      guard replaces || change != .replaced else {
        throw Failure("you have a different \(target.language) in \(folder); --force replaces it")
      }
      plan.append((staged, target, change))
    }
    for (staged, target, change) in plan where change != .none { try install(staged, as: target) }
    return plan.map { ($0.target, $0.change) }
  }

  /// A bare language will do for the only dictionary of it. Nothing else is guessed.
  package func remove(_ code: String) throws(Failure) -> DictionaryFiles {
    let wanted = LanguageCode(code)
    let own = all
    let related = own.filter {
      wanted.name == wanted.base
        && ($0.baseLanguage == wanted.base
          || DictionaryFiles.closest(to: wanted, among: [[$0]]) != nil)
    }
    let exact = own.first { $0.code.name == wanted.name }
    guard let files = exact ?? (related.count == 1 ? related.first : nil) else {
      let names = own.isEmpty ? "none" : own.map(\.language).joined(separator: ", ")
      throw Failure("\(code) is not one of your own dictionaries. In \(folder) you have \(names).")
    }
    for path in files.paths.reversed() where unlink(path) != 0 { throw .system(path) }
    return files
  }

  private func change(from old: DictionaryFiles, to new: DictionaryFiles) throws(Failure) -> Change
  {
    var change = Change.none
    for (oldPath, newPath) in zip(old.paths, new.paths) {
      guard let kind = File.kind(at: oldPath) else {
        if change == .none { change = .added }
        continue
      }
      guard kind != .folder else { throw Failure("\(oldPath) is a folder") }
      let bytes = try File.read(newPath, limit: DictionaryFiles.sizeLimit)
      if (try? File.read(oldPath, limit: DictionaryFiles.sizeLimit)) != bytes { change = .replaced }
    }
    return change
  }

  /// Both drafts are complete before either is renamed. A rename replaces a link, not its target.
  private func install(_ staged: DictionaryFiles, as target: DictionaryFiles) throws(Failure) {
    try File.createFolder(folder)
    let drafts = target.paths.map { "\($0).\(getpid()).draft" }
    defer { for draft in drafts { unlink(draft) } }
    for (source, draft) in zip(staged.paths, drafts) {
      try File.create(draft, with: File.read(source, limit: DictionaryFiles.sizeLimit))
    }
    // Without its `.aff` it is not found, so the new words never go with the old affixes.
    unlink(target.basePath + ".aff")
    for (draft, path) in zip(drafts, target.paths) where rename(draft, path) != 0 {
      throw .system(path)
    }
  }
}

extension DictionaryFiles {
  /// In the order to write them in.
  static let suffixes = [".dic", ".aff"]

  var paths: [String] { Self.suffixes.map { basePath + $0 } }
}

extension File {
  /// Writes a file that must not exist yet.
  static func create(_ path: String, with bytes: [UInt8]) throws(Failure) {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw .system(path) }
    defer { close(descriptor) }
    guard Descriptor(descriptor).write(bytes), fsync(descriptor) == 0 else { throw .system(path) }
  }
}
