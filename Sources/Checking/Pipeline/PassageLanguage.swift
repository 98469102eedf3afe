import Classification
import LanguageModels
import Lexicon
import Suggestions
import Syntax
import TextModel

/// What language a passage is in, going by how its words fared.
enum PassageLanguage {
  private typealias Limit = Thresholds.Foreign

  /// One of the active languages, or a list of names or symbols, which is in none.
  case active
  /// Lorem ipsum.
  case filler
  /// Nil where it cannot be named.
  case other(DetectedLanguage?)

  /// The stock of words from which generators make their paragraphs.
  private static let fillerWords: Keywords = """
    lorem ipsum dolor sit amet consectetur consectetuer consetetur adipiscing adipisicing sadipscing
    elit elitr sed do eiusmod eirmod tempor incididunt invidunt ut labore et dolore magna aliqua
    aliquyam enim ad minim veniam quis nostrud exercitation ullamco laboris nisi aliquip ex ea commodo
    consequat duis aute irure in reprehenderit voluptate voluptua velit esse cillum eu fugiat nulla
    pariatur excepteur sint occaecat cupidatat non proident sunt culpa qui officia deserunt mollit
    anim id est laborum nonumy nonummy vero eos accusam duo dolores rebum stet clita kasd gubergren
    takimata sanctus ac accumsan aenean aliquam aliquet ante arcu at auctor augue bibendum blandit
    condimentum congue convallis cras curabitur cursus dapibus diam dictum dignissim donec dui
    efficitur egestas eget eleifend elementum erat eros etiam euismod facilisis fames faucibus felis
    fermentum feugiat finibus fringilla fusce gravida habitant hendrerit iaculis imperdiet integer
    interdum justo lacinia lacus laoreet lectus leo libero ligula lobortis luctus maecenas malesuada
    massa mattis mauris maximus metus mi molestie mollis morbi nam nec neque netus nibh nisl nullam
    nunc odio orci ornare pellentesque pharetra phasellus placerat porta porttitor posuere praesent
    pretium primis proin pulvinar purus quam quisque rhoncus risus rutrum sagittis sapien scelerisque
    sem semper senectus sodales sollicitudin suscipit suspendisse tellus tempus tincidunt tortor
    tristique turpis ullamcorper ultrices ultricies urna varius vehicula vel venenatis vestibulum
    vitae vivamus viverra volutpat vulputate
    """

  /// For a passage with a word that is rejected or in another script.
  init(
    of view: PassageView, tally: PassageTally, pending: [PendingFinding], resolved: ResolvedSettings
  ) {
    let count = tally.total + tally.uncovered
    guard (count - tally.accepted).reaches(Limit.doubtfulShare, of: count) else {
      self = .active
      return
    }
    let words = view.sample
    let fillers = words.count { Self.fillerWords.contains(hash: FoldedHash.of($0)) }
    // Another script is a surer sign than rejected words are.
    let isInOtherScript = tally.uncovered > count / 2 && count >= Limit.shortestNative
    if fillers > 1, fillers.reaches(Limit.fillerShare, of: words.count) {
      self = .filler
    } else if !isInOtherScript && (count < Limit.shortestForeign || tally.rejected < 2)
      || Self.isList(view, words: words)
    {
      self = .active
    } else if let language = DetectedLanguage(of: words) {
      self = view.languages.includes(language.code) ? .active : .other(language)
    } else {
      let isProse = view.passage.kind == .prose || words.first?.first?.isUppercase == true
      let isForeign =
        isInOtherScript
        || tally.rejected > count / 2 && !Self.areSlipsOrNames(pending, resolved: resolved)
      self = isProse && isForeign ? .other(nil) : .active
    }
  }

  /// No dictionary accepts names, handles or symbols either, but they make no sentence.
  private static func isList(_ view: PassageView, words: [String]) -> Bool {
    let joined = view.chunk.words[view.passage.words].count {
      !$0.traits.isDisjoint(with: [.followsWord, .startsSentence])
    }
    let capitalized = words.count { $0.first?.isUppercase == true && $0.last?.isLowercase == true }
    return !joined.reaches(Limit.joinedShare, of: view.passage.words.count)
      || capitalized.reaches(Limit.capitalizedShare, of: words.count)
  }

  /// A list of names, one word repeated or a run of typos is rejected as often as foreign text.
  private static func areSlipsOrNames(_ pending: [PendingFinding], resolved: ResolvedSettings)
    -> Bool
  {
    let sample = pending.prefix(Limit.sampleSize).compactMap(\.occurrence)
    var seen: Set<String> = []
    let distinct = sample.filter { seen.insert($0.word).inserted }.prefix(Limit.explainedSample)
    guard distinct.count > Limit.shortestForeign / 2 else { return true }
    let explained = distinct.count { occurrence in
      if occurrence.word.first?.isUppercase == true { return true }
      return occurrence.wordClass(given: WordFacts(), under: resolved) == .misspelling
        && occurrence.guesses(under: resolved).first?.confidence ?? 0 > Limit.explainingConfidence
    }
    return explained.reaches(Limit.explainedShare, of: distinct.count)
  }
}

extension PassageView {
  /// Enough of its words to name a language by.
  var sample: [String] {
    passage.words.prefix(Thresholds.Foreign.sampleSize).map {
      chunk.spelling(ofWordAt: $0)
    }
  }

  /// The one finding that stands for a passage that was not checked.
  func languageFinding(_ language: DetectedLanguage?, lacksDictionary: Bool) -> PendingFinding {
    var message = "This seems to be \(language?.name ?? "in another language")"
    message += ", so its spelling is not checked"
    if let language, lacksDictionary, LanguageCode(language.code).knownPackage != nil {
      message += ". To check it, run `spellwright dictionaries add \(language.code)`"
    }
    let details = FindingDetails(
      .language, word: sample.prefix(4).joined(separator: " "), message: message,
      guesses: language.map { [Guess(word: $0.code, confidence: 1)] } ?? [], kind: passage.kind)
    let range = chunk.words[passage.words.lowerBound].range
      .union(chunk.words[passage.words.upperBound - 1].range)
    return PendingFinding(details, range: range, passage: passage.range)
  }
}
