/// What an affix file's special flags say about a stem or an affix.
struct AffixFlags: OptionSet {
  let rawValue: UInt16

  static let forbidden = AffixFlags(rawValue: 1 << 0)
  static let notSuggested = AffixFlags(rawValue: 1 << 1)
  static let needsAffix = AffixFlags(rawValue: 1 << 2)
  static let onlyInCompound = AffixFlags(rawValue: 1 << 3)
  static let keepsCase = AffixFlags(rawValue: 1 << 4)
  static let circumfix = AffixFlags(rawValue: 1 << 5)
  static let beginsCompound = AffixFlags(rawValue: 1 << 6)
  static let continuesCompound = AffixFlags(rawValue: 1 << 7)
  static let endsCompound = AffixFlags(rawValue: 1 << 8)
  static let permittedInCompound = AffixFlags(rawValue: 1 << 9)
  static let inCompoundRule = AffixFlags(rawValue: 1 << 10)

  static let byKeyword: [String: AffixFlags] = [
    "FORBIDDENWORD": .forbidden, "NOSUGGEST": .notSuggested, "SUBSTANDARD": .notSuggested,
    "NEEDAFFIX": .needsAffix, "PSEUDOROOT": .needsAffix, "ONLYINCOMPOUND": .onlyInCompound,
    "KEEPCASE": .keepsCase, "CIRCUMFIX": .circumfix, "COMPOUNDBEGIN": .beginsCompound,
    "COMPOUNDMIDDLE": .continuesCompound, "COMPOUNDEND": .endsCompound,
    "COMPOUNDFLAG": [.beginsCompound, .continuesCompound, .endsCompound],
    "COMPOUNDPERMITFLAG": .permittedInCompound,
  ]
}

/// One `PFX` or `SFX` rule.
struct Affix {
  /// One place in a condition: `a`, `[abc]`, `[^abc]` or `.`.
  struct Place {
    var letters: [Letter]
    var isNegated = false
  }

  var removedCount: Int
  var added: [Letter]
  /// What the stem must match, from its edge inwards. It starts with the letters to remove.
  var condition: [Place]
  /// Hunspell's cross product: a prefix and a suffix combine only if both allow it.
  var allowsOtherSide: Bool
  /// Its continuation classes: the further affixes that it allows.
  var flags: [UInt16]

  /// In UTF-8, Hunspell 1.7 lets a suffix's wildcard take an ASCII letter and a longer one before it.
  func isMisread(asSuffixOf word: [Letter]) -> Bool {
    func fits(takingTwo: Bool) -> Bool {
      var rest = word[...]
      return condition.allSatisfy { place in
        guard let letter = rest.popLast() else { return false }
        if takingTwo, place.letters.isEmpty, letter < 0x80, rest.last ?? 0 >= 0x80 {
          rest.removeLast()
        }
        return place.letters.contains(letter) != place.isNegated
      }
    }
    return fits(takingTwo: true) != fits(takingTwo: false)
  }

  /// The `l'` of a prefix such as `l'A`.
  var elision: String? {
    added.prefix(16).firstIndex { $0 == .apostrophe || $0 == .curlyApostrophe }.map {
      (String(decoding: added[..<$0], as: UTF16.self) + "'").lowercased()
    }
  }
}

/// The parts of an `.aff` file that say which forms exist. A line that makes no sense is left out.
struct AffixFile {
  typealias Field = ArraySlice<UInt8>

  private(set) var prefixes: [UInt16: [Affix]] = [:]
  private(set) var suffixes: [UInt16: [Affix]] = [:]
  private(set) var specialFlags: [UInt16: AffixFlags] = [:]
  /// The `OCONV` table, without the row that curls apostrophes, and those that only compose
  /// Korean syllables: all forms are composed.
  private(set) var outputConversions: [(from: [Letter], to: [Letter])] = []
  /// Whether an affix may replace its whole stem.
  private(set) var allowsFullStrip = false
  /// Whether some words come from compounding or from two prefixes.
  private(set) var hasUnlistableForms = false

  /// Whether every line is one that the expansion follows, or that no verdict depends on.
  private(set) var isFullyUnderstood = true
  /// The last letter of each pattern of `ICONV`, and all those of `BREAK`.
  private(set) var (convertedLetters, breakLetters) = ([Letter](), [Letter]())
  /// Those for which `isMisread` can be true.
  private(set) var suffixesWithWildcards: [UInt16: [Affix]] = [:]
  /// Shortest first.
  private(set) var elisions: [String] = []
  private(set) var hasOwnBreaks = false

  private static let understoodKeywords = Set(
    """
    SET FLAG AF AM PFX SFX ICONV OCONV BREAK FULLSTRIP FORBIDDENWORD NOSUGGEST SUBSTANDARD KEEPCASE
    NEEDAFFIX PSEUDOROOT CIRCUMFIX ONLYINCOMPOUND COMPOUNDRULE COMPOUNDMIN LANG WARN
    TRY KEY REP MAP PHONE WORDCHARS MAXDIFF ONLYMAXDIFF MAXNGRAMSUGS MAXCPDSUGS NOSPLITSUGS
    SUGSWITHDOTS NAME HOME VERSION
    """.split(whereSeparator: \.isWhitespace).map(String.init))
  /// Hunspell has rules of its own for these.
  private static let specialLanguages = ["hu", "tr", "az", "crh"]

  private var compoundRuleCount = 0
  private var flagStyle = ""
  private var aliases: [[UInt16]] = []
  private var ignoredLetters: Set<Letter> = []
  /// Empty for UTF-8.
  private let lettersByByte: [Letter]

  init(_ source: DictionarySource) {
    lettersByByte =
      source.transcoder.isUTF8
      ? [] : (0...255).map { source.transcoder.decode([$0])?.utf16.first ?? 0xFFFD }
    var allowsOtherSide = false
    var rulesLeft = 0
    for line in source.affixes.split(whereSeparator: { $0 == UInt8(ascii: "\n") })
    where line.first != UInt8(ascii: "#") {
      let fields = line.split(maxSplits: 5, whereSeparator: \.isBlank)
      guard let first = fields.first else { continue }
      let keyword = String(decoding: first, as: UTF8.self)
      if !keyword.hasPrefix("#") { note(keyword, fields) }
      switch (keyword, fields.count) {
      case ("PFX", 4...), ("SFX", 4...):
        guard rulesLeft > 0 else {
          allowsOtherSide = fields[2].first == UInt8(ascii: "Y")
          rulesLeft = Self.number(fields[3]) ?? 0
          continue
        }
        rulesLeft -= 1
        addAffix(fields, isPrefix: keyword == "PFX", allowsOtherSide: allowsOtherSide)
      case ("FLAG", 2...): flagStyle = String(decoding: fields[1], as: UTF8.self)
      // Aliases count from 1. The table's header line is appended too, and fills index 0.
      case ("AF", 2...): aliases.append(plainFlags(fields[1]))
      case ("IGNORE", 2...): ignoredLetters = Set(letters(fields[1]))
      case ("OCONV", 3...) where !fields[1].elementsEqual("'".utf8):
        let (from, to) = (letters(fields[1]), letters(fields[2]))
        if from.composed != to { outputConversions.append((from, to)) }
      case ("FULLSTRIP", _): allowsFullStrip = true
      case ("COMPLEXPREFIXES", _): hasUnlistableForms = true
      case (_, 2...):
        guard let special = AffixFlags.byKeyword[keyword], let flag = plainFlags(fields[1]).first
        else { continue }
        specialFlags[flag, default: []].insert(special)
        if special.contains(.beginsCompound) { hasUnlistableForms = true }
      default: continue
      }
    }
    // English has a header and two rules, for ordinal numbers only.
    if compoundRuleCount > 3 { hasUnlistableForms = true }
    elisions = Set(prefixes.values.joined().compactMap(\.elision)).sorted {
      ($0.count, $0) < ($1.count, $1)
    }
    // Real tables have a handful of rows, and each is tried on every form.
    outputConversions = Array(outputConversions.filter { !$0.from.isEmpty }.prefix(64))
  }

  /// What the line means for `IndexAuthority`.
  private mutating func note(_ keyword: String, _ fields: [Field]) {
    switch (keyword, fields.count) {
    case ("ICONV", 3...):
      // An underscore ties the pattern to a word's edge.
      convertedLetters += letters(fields[1]).filter { $0 != Letter(ascii: "_") }.suffix(1)
    case ("BREAK", 2...):
      if hasOwnBreaks { breakLetters += letters(fields[1]) }
      hasOwnBreaks = true
    case ("COMPOUNDRULE", 2...):
      compoundRuleCount += 1
      for part in compoundRuleCount > 1 ? fields[1].split(whereSeparator: "()*?".utf8.contains) : []
      {
        for flag in plainFlags(part) { specialFlags[flag, default: []].insert(.inCompoundRule) }
      }
    case ("LANG", 2...):
      let language = String(decoding: fields[1], as: UTF8.self)
      if Self.specialLanguages.contains(where: language.hasPrefix) { isFullyUnderstood = false }
    default: if !Self.understoodKeywords.contains(keyword) { isFullyUnderstood = false }
    }
  }

  func letters(_ field: some Collection<UInt8>) -> [Letter] {
    var letters =
      lettersByByte.isEmpty
      ? Array(String(decoding: field, as: UTF8.self).utf16) : field.map { lettersByByte[Int($0)] }
    if !ignoredLetters.isEmpty { letters.removeAll(where: ignoredLetters.contains) }
    return letters
  }

  func flags(_ field: Field) -> [UInt16] {
    guard !aliases.isEmpty else { return plainFlags(field) }
    return Self.number(field).flatMap { aliases.indices.contains($0) ? aliases[$0] : nil } ?? []
  }

  private func plainFlags(_ field: Field) -> [UInt16] {
    // The richest real entries have under 200 flags.
    let field = field.prefix(2048)
    switch flagStyle {
    case "long":
      return stride(from: field.startIndex, to: field.endIndex - 1, by: 2).map {
        UInt16(field[$0]) << 8 | UInt16(field[$0 + 1])
      }
    case "num":
      return field.split(separator: UInt8(ascii: ",")).compactMap {
        Self.number($0).flatMap(UInt16.init(exactly:))
      }
    case "UTF-8": return Array(String(decoding: field, as: UTF8.self).utf16)
    default: return field.map(UInt16.init)
    }
  }

  private mutating func addAffix(_ fields: [Field], isPrefix: Bool, allowsOtherSide: Bool) {
    guard let flag = plainFlags(fields[1]).first else { return }
    func lettersOrNone(_ field: Field) -> [Letter] {
      field.elementsEqual("0".utf8) ? [] : letters(field)
    }
    let addition = fields[3].prefix { $0 != UInt8(ascii: "/") }
    var removed = lettersOrNone(fields[2])
    var condition = fields.count > 4 ? Self.places(in: letters(fields[4])) : []
    if !isPrefix {
      removed.reverse()
      condition.reverse()
    }
    guard zip(removed, condition).allSatisfy({ $1.letters.contains($0) != $1.isNegated })
    else { return }
    let affix = Affix(
      removedCount: removed.count, added: lettersOrNone(addition),
      condition: removed.map { Affix.Place(letters: [$0]) } + condition.dropFirst(removed.count),
      allowsOtherSide: allowsOtherSide, flags: flags(fields[3].dropFirst(addition.count + 1)))
    if isPrefix {
      prefixes[flag, default: []].append(affix)
    } else {
      suffixes[flag, default: []].append(affix)
      if lettersByByte.isEmpty, condition.dropLast().contains(where: \.letters.isEmpty) {
        suffixesWithWildcards[flag, default: []].append(affix)
      }
    }
  }

  private static func places(in condition: [Letter]) -> [Affix.Place] {
    var places: [Affix.Place] = []
    var rest = condition[...]
    while let letter = rest.popFirst() {
      switch Unicode.Scalar(letter) {
      case ".": places.append(Affix.Place(letters: [], isNegated: true))
      case "[":
        let group = rest.prefix { Unicode.Scalar($0) != "]" }
        rest = rest.dropFirst(group.count + 1)
        let isNegated = group.first.flatMap(Unicode.Scalar.init) == "^"
        // No alphabet needs more, and each is compared with every stem.
        let letters = group.dropFirst(isNegated ? 1 : 0).prefix(256)
        places.append(Affix.Place(letters: Array(letters), isNegated: isNegated))
      default: places.append(Affix.Place(letters: [letter]))
      }
    }
    return places
  }

  private static func number(_ field: Field) -> Int? {
    Int(String(decoding: field, as: UTF8.self))
  }
}
