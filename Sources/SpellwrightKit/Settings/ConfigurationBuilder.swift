import JSONValue
import Lexicon
import Platform

/// Merges layers into a `Configuration`, reading the word lists that they name.
struct ConfigurationBuilder {
  let project: Project?
  let user: UserFolders
  var files: SourceFiles

  var settings = Settings()
  var problems: [Problem] = []
  var sources: [String] = []
  var wordLists: [(path: String, count: Int)] = []
  var learnedWords: [WordScope: WordSet] = [:]
  var accepted: [String] = []
  var flagged: [String] = []
  var ignoredPatterns: [Pattern] = []
  var ignoredPaths: [PathPatterns] = []

  mutating func add(_ layer: SettingsLayer, overrides matched: [Bool]) {
    sources.append(layer.source)
    problems += layer.problems
    add(layer.settings, from: layer)
    for (override, matches) in zip(layer.overrides, matched) where matches {
      add(override.settings, from: layer)
    }
  }

  mutating func finish(cspell: [CSpellSettings]) -> Configuration {
    for (scope, path) in [(WordScope.user, user.wordList), (.project, project?.wordList)] {
      guard let path, files.exists(path) else { continue }
      let entries = addWordList(path, isTrusted: scope == .user)
      learnedWords[scope] = WordSet(entries.filter { !$0.isFlagged }.map(\.word))
    }
    accepted += settings.strings(.words).map(\.trimmed)
    // An abbreviation is listed with its dot and met without it, and cspell marks some entries.
    accepted = accepted.map { entry in
      let word = entry.drop(while: "~*+".contains)
      return String(word.last.map(".*+".contains) == true ? word.dropLast() : word)
    }
    flagged += settings.strings(.flagWords)
    for phrase in flagged where phrase.split(separator: "->").first?.trimmed.contains(" ") == true {
      problems.append(
        Problem("\"\(phrase)\" cannot be flagged: it is more than one word", isError: false))
    }
    return Configuration(self, cspell: cspell)
  }

  private mutating func add(_ written: Settings, from layer: SettingsLayer) {
    var resolved = written
    let lists = paths(written.strings(.wordLists), in: layer)
    for path in lists { addWordList(path, isTrusted: layer.isTrusted) }
    resolved.values[.wordLists] = JSON(lists)
    resolved.values[.dictionaryPaths] = JSON(
      paths(written.strings(.dictionaryPaths), in: layer).filter {
        layer.isTrusted || isInsideProject(dictionaryFolder: $0)
      })
    ignoredPaths.append(
      PathPatterns(written.strings(.ignorePaths), in: layer.folder ?? project?.root ?? "/"))
    for source in written.strings(.ignorePatterns) {
      do {
        ignoredPatterns.append(try Pattern(written: source))
      } catch {
        problems.append(Problem("\(layer.source): \(error)"))
      }
    }
    settings.merge(resolved)
  }

  private func paths(_ written: [String], in layer: SettingsLayer) -> [String] {
    let ownFolder = layer.source == user.settingsFile ? user.configuration : nil
    let folder = ownFolder ?? layer.folder ?? project?.root ?? Path.currentFolder
    return written.map { path in
      let home = path.hasPrefix("~/") ? user.home : nil
      return Path.absolute(home.map { $0 + path.dropFirst() } ?? path, from: folder)
    }
  }

  private mutating func isInsideProject(dictionaryFolder folder: String) -> Bool {
    do {
      try project?.requireInside(folder)
      for entry in try File.entries(in: folder) where entry.kind == .link {
        try project?.requireInside(Path.join(folder, entry.name))
      }
      return true
    } catch {
      problems.append(Problem(error))
      return false
    }
  }

  @discardableResult
  private mutating func addWordList(_ path: String, isTrusted: Bool) -> [WordList.Entry] {
    do {
      if !isTrusted { try project?.requireInside(path) }
      let entries = try files.words(at: path)
      wordLists.append((path, entries.count))
      accepted += entries.filter { !$0.isFlagged }.map(\.word)
      flagged += entries.filter(\.isFlagged).map(\.word)
      return entries
    } catch {
      problems.append(Problem(error))
      return []
    }
  }
}
