import Checking
import Configuration
import Lexicon

// Which dictionaries are on the disk.
extension Configuration {
  /// With `en`, which is more than any one dictionary, so that a menu can offer it.
  package var availableLanguages: [String] {
    let installed = DictionaryFiles.all(in: dictionaryPaths).map(\.language)
    return Set(installed + (installed.contains("en_US") ? ["en"] : [])).sorted()
  }

  package func dictionaries(for codes: [String]) -> (found: [DictionaryFiles], missing: [Problem]) {
    var (found, missing): ([DictionaryFiles], [Problem]) = ([], [])
    for code in codes {
      do {
        found.append(try DictionaryFiles.find(code, in: dictionaryPaths))
      } catch {
        missing.append(Problem(error.description))
      }
    }
    return (found, missing)
  }
}

extension CheckedDocument {
  /// The dictionaries that a `language` finding may be switched to.
  package func languageChoices(for finding: Finding) -> [String] {
    if let likely = finding.guesses.first?.word {
      return [configuration.dictionaries(for: [likely]).found.first?.language ?? likely]
    }
    let installed = DictionaryFiles.all(in: configuration.dictionaryPaths)
    let inUse = installed.filter { loadedLanguages.contains($0.language) }
    return Set(installed.map(\.baseLanguage)).subtracting(inUse.map(\.baseLanguage)).sorted()
  }
}
