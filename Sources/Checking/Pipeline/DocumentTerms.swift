import Classification
import Lexicon
import Platform
import Suggestions
import TextModel

/// The words that no dictionary has, and that a document uses again and again or its code defines.
struct DocumentTerms: Sendable {
  private typealias Limit = Thresholds.Terms

  /// In bytes.
  private static let lengths = Limit.shortestTerm...Speller.wordLengthLimit

  /// In bytes. Each identifier that is found takes a pass over the text.
  private static let longestTextForIdentifiers = 256 << 10

  /// A term that a word may have been meant as.
  struct Match: Equatable, Sendable {
    let term: String
    let nearness: NearMiss
  }

  /// Of each rejected word, without a possessive ending.
  private var counts: [String: Int] = [:]
  /// Those that are frequent enough.
  private var recurring: [String: TypedWord] = [:]
  /// The same under each of their `deletionKeys`.
  private var byDeletion: [UInt32: Set<String>] = [:]
  private var fingerprint: UInt32 = 0
  private var identifierCount = 0

  /// It changes with anything that `match` depends on, but for the word.
  func version(in text: Bytes) -> UInt32 {
    fingerprint &+ (text.count > Self.longestTextForIdentifiers ? 1 : 0)
  }

  mutating func add(_ contents: SegmentContents, times: Int32) {
    for pending in contents.pending {
      guard let occurrence = pending.occurrence, occurrence.isRejected,
        occurrence.kind != .identifier, Self.lengths.contains(occurrence.base.utf8.count)
      else { continue }
      count(occurrence.base, times: Int(times))
    }
    identifierCount += Int(times) * contents.identifierParts.count
    fingerprint &+=
      contents.identifierParts.reduce(0) { $0 &+ $1.rawValue } &* UInt32(bitPattern: times)
  }

  private mutating func count(_ word: String, times: Int) {
    let old = counts[word] ?? 0
    let new = old + times
    counts[word] = new == 0 ? nil : new
    guard max(old, new) >= Limit.leastUses else { return }
    func weight(_ count: Int) -> UInt32 {
      count < Limit.leastUses ? 0 : UInt32(min(count, Limit.mostUses))
    }
    fingerprint &+= FoldedHash.of(word) &* (weight(new) &- weight(old))
    guard min(old, new) < Limit.leastUses else { return }
    let term = TypedWord(word)
    recurring[word] = new < old ? nil : term
    for key in Self.deletionKeys(of: term) {
      var terms = byDeletion.removeValue(forKey: key) ?? []
      if new < old { terms.remove(word) } else { terms.insert(word) }
      if !terms.isEmpty { byDeletion[key] = terms }
    }
  }

  /// The hashes of a word, whole and less each letter. Words one edit apart share one, and so do
  /// many that are two apart.
  private static func deletionKeys(of word: TypedWord) -> [UInt32] {
    let letters = word.letters
    return (0...letters.count).map {
      FoldedHash.of(letters: letters.prefix($0) + letters.dropFirst($0 + 1))
    }
  }

  /// The nearest and then commonest term that is not itself a misspelling.
  func match(
    for occurrence: WordOccurrence, given words: WordCounts, in text: Bytes,
    under resolved: ResolvedSettings
  ) -> Match? {
    guard let language = occurrence.languages.languages.first,
      occurrence.base.utf8.count <= Self.lengths.upperBound,
      !recurring.isEmpty || identifierCount > 0
    else { return nil }
    let typed = TypedWord(occurrence.base)
    let near =
      recurring.isEmpty ? [] : Self.deletionKeys(of: typed).flatMap { Array(byDeletion[$0] ?? []) }
    var found = Set(near).compactMap { term -> (match: Match, uses: Int)? in
      NearMiss(typed, of: TypedWord(term), endingLength: language.endingLength).map {
        (Match(term: term, nearness: $0), min(counts[term] ?? 0, Limit.mostUses))
      }
    }
    for name in identifierCount > 0 ? Self.identifiers(near: occurrence.base, words, text) : []
    where !occurrence.languages.accepts(name) {
      guard NearMiss(typed, of: TypedWord(name), endingLength: language.endingLength) == .slip
      else { continue }
      found.append((Match(term: name, nearness: .slip), 0))
    }
    return found.sorted {
      ($0.match.nearness, $0.uses, $0.match.term) > ($1.match.nearness, $1.uses, $1.match.term)
    }.first { match, uses in
      var context = ContextFeatures()
      (context.followsWord, context.precedesWord) = (true, true)
      (context.occurrences, context.isPartOfIdentifier) = (max(1, uses), uses == 0)
      return language.classifier.classify(
        match.term, in: context, usesVocabulary: resolved.usesVocabulary) != .misspelling
    }?.match
  }

  /// The terms that start so, commonest first.
  func completions(of prefix: String) -> [String] {
    let start = TypedWord(prefix).letters
    return recurring.filter { $1.letters.count > start.count && $1.letters.starts(with: start) }
      .keys.sorted { (counts[$0] ?? 0, $0) > (counts[$1] ?? 0, $1) }
  }

  /// The parts of identifiers within one edit. Only their hashes are kept, so each edit is tried,
  /// and the text confirms a find.
  private static func identifiers(near word: String, _ words: WordCounts, _ text: Bytes) -> [String]
  {
    guard word.utf8.count >= Limit.shortestTerm, word.utf8.count <= FormList.longestForm,
      word.utf8.allSatisfy({ $0 < 0x80 }), text.count <= longestTextForIdentifiers
    else { return [] }
    let letters = Array(word.lowercased().utf8)
    // A replaced letter is no slip from a short name, and those are half of all edits.
    let lengths =
      letters.count + (letters.count < Limit.shortestForAnyEdit ? 1 : 0)...letters.count + 1
    var found: [String] = []
    // A hash is quickest where the text goes on past the word.
    var variant = [UInt8](repeating: 0, count: letters.count + 1 + Block.scalarCount)
    variant.withUnsafeMutableBufferPointer { variant in
      func look(atFirst count: Int) {
        let padded = Bytes(UnsafeBufferPointer(variant))
        if words[WordHash(in: padded, at: 0, count: count)].asIdentifier > 0,
          text.contains(padded[1..<count])
        {
          found.append(padded[0..<count].string)
        }
      }
      for place in letters.indices.dropFirst() {
        _ = variant.update(fromContentsOf: letters)
        variant.swapAt(place - 1, place)
        look(atFirst: letters.count)
        variant[place - 1] = letters[place - 1]
        _ = variant[place...].update(fromContentsOf: letters[(place + 1)...])
        look(atFirst: letters.count - 1)
        for length in lengths {
          _ = variant[(place + length - letters.count)...].update(fromContentsOf: letters[place...])
          for letter in UInt8(ascii: "a")...UInt8(ascii: "z") {
            variant[place] = letter
            look(atFirst: length)
          }
        }
      }
    }
    return found
  }
}
