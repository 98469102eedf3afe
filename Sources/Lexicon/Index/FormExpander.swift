/// Lists a dictionary's forms by applying its affixes to its stems, as Hunspell's `unmunch` does.
struct FormExpander {
  /// A budget in rules tried, for dictionaries whose rules multiply without yielding forms.
  private static let workLimit = 100_000_000
  /// The letters at a word's edge by which rules are cached. With a flag they fill 64 bits.
  private static let edgeLength = 3

  /// An affix with its flags looked up.
  private final class Rule {
    let affix: Affix
    let next: Paradigm

    init(_ affix: Affix, next: Paradigm) { (self.affix, self.next) = (affix, next) }
  }

  /// What a set of flags allows. Stems share few distinct sets.
  private final class Paradigm {
    var specialFlags: AffixFlags = []
    var prefixFlags: [UInt16] = []
    var suffixFlags: [UInt16] = []
    /// Those that go before any form as it is.
    var elisions: FormList.Roles = []
  }

  /// Which affixes are left out, where not all forms fit.
  enum Cut: Equatable {
    case none
    /// Those with a hyphen, such as the pronouns of Portuguese, which are words of their own too.
    case hyphenated
    /// Those too, all second suffixes, and any that add more letters.
    case longerThan(Int)

    var allowsSecondSuffix: Bool { self == .none || self == .hyphenated }

    func allows(_ affix: Affix) -> Bool {
      if case .longerThan(let length) = self, affix.added.count > length { return false }
      return self == .none || !affix.added.contains(.hyphen)
    }
  }

  private let file: AffixFile
  private let cut: Cut
  private let formLimit: Int
  var list = FormList()
  /// What is left of `workLimit`.
  private var workLeft = 0
  private var opensFamily = true
  private(set) var survey = IndexAuthority.Survey()
  /// Set while forms are made that only verdicts need.
  private var soleRole: FormList.Roles?
  private var paradigms: [[UInt16]: Paradigm] = [:]
  private var prefixKinds: [UInt16: (FormList.Roles, hasOthers: Bool)] = [:]
  /// By flag and side.
  private var rules: [UInt64: [Rule]] = [:]
  /// By flag, side and the three letters at the word's edge, which settle most conditions.
  private var rulesByEdge: [Edge: [Rule]] = [:]

  private struct Edge: Hashable {
    var lettersAndFlag: UInt64
    var isPrefix: Bool
  }

  init(file: AffixFile, cut: Cut, formLimit: Int) {
    (self.file, self.cut, self.formLimit) = (file, cut, formLimit)
  }

  /// False if it ran out of its share of the limits.
  mutating func expand(_ lines: [ArraySlice<UInt8>], share: Int) -> Bool {
    workLeft = Self.workLimit / share
    for line in lines {
      guard let (word, flags) = Self.entry(line) else { continue }
      let (stem, own) = (file.letters(word), paradigm(file.flags(flags)))
      opensFamily = true
      expand(stem: stem, own)
      // So that `IPODS` passes, Hunspell keeps `Ipod` beside `iPod`, and inflects it too.
      if file.isFullyUnderstood, !flags.isEmpty,
        stem.dropFirst().contains(where: { $0 != $0.lowercased })
      {
        (soleRole, opensFamily) = (.inCapitalsOnly, true)
        expand(stem: [stem[0].uppercased] + stem.dropFirst().map(\.lowercased), own)
        soleRole = nil
      }
      if workLeft <= 0 || list.forms.count > formLimit / share { return false }
    }
    return true
  }

  private mutating func expand(stem: [Letter], _ own: Paradigm) {
    guard isListable(length: stem.count) else { return }
    if own.specialFlags.contains(.inCompoundRule), stem.first?.isDigit != true {
      survey.isFaithful = false
    }
    add(stem, own, prefix: nil, suffix: nil, elisions: own.elisions)
    forEachForm(of: stem, flags: own.suffixFlags, isPrefix: false) { this, form, suffix in
      let crosses = suffix.affix.allowsOtherSide
      let elisions = crosses ? own.elisions.union(suffix.next.elisions) : []
      this.add(form, own, prefix: nil, suffix: suffix.next, elisions: elisions)
      if crosses { this.addPrefixed(form, own, suffix: suffix.next) }
      guard this.cut.allowsSecondSuffix else { return }
      this.forEachForm(of: form, flags: suffix.next.suffixFlags, isPrefix: false) {
        this, longer, second in
        let inherited = suffix.next.specialFlags.subtracting(.needsAffix)
        this.add(longer, own, prefix: nil, suffix: second.next, inherited)
        // Hunspell lets the first suffix's prefixes stand before both.
        if !suffix.next.prefixFlags.isEmpty { this.survey.isFaithful = false }
        guard crosses, second.affix.allowsOtherSide else { return }
        this.addPrefixed(longer, own, suffix: second.next, inherited)
      }
    }
    forEachForm(of: stem, flags: own.prefixFlags, isPrefix: true) { this, form, prefix in
      this.add(form, own, prefix: prefix.next, suffix: nil)
      guard prefix.affix.allowsOtherSide else { return }
      this.forEachForm(of: form, flags: prefix.next.suffixFlags, isPrefix: false) {
        this, longer, suffix in
        guard suffix.affix.allowsOtherSide else { return }
        this.add(longer, own, prefix: prefix.next, suffix: suffix.next)
      }
    }
  }

  private mutating func isListable(length: Int) -> Bool {
    if length > FormList.longestForm { survey.hasFormsTooLongToList = true }
    return length <= FormList.longestForm
  }

  private mutating func addPrefixed(
    _ form: [Letter], _ own: Paradigm, suffix: Paradigm, _ inherited: AffixFlags = []
  ) {
    guard !own.prefixFlags.isEmpty || !suffix.prefixFlags.isEmpty else { return }
    forEachForm(of: form, flags: own.prefixFlags + suffix.prefixFlags, isPrefix: true) {
      this, longer, prefix in
      guard prefix.affix.allowsOtherSide else { return }
      this.add(longer, own, prefix: prefix.next, suffix: suffix, inherited)
    }
  }

  private mutating func add(
    _ form: [Letter], _ own: Paradigm, prefix: Paradigm?, suffix: Paradigm?,
    _ inherited: AffixFlags = [], elisions: FormList.Roles = []
  ) {
    let (before, after) = (prefix?.specialFlags, suffix?.specialFlags)
    let all =
      own.specialFlags.rawValue | (before?.rawValue ?? 0) | (after?.rawValue ?? 0)
      | inherited.rawValue
    var roles =
      all == 0 ? .word : Self.roles(AffixFlags(rawValue: all), prefix: before, suffix: after)
    if roles == .word { roles.formUnion(elisions) }
    if form.contains(.hyphen) { survey.hasHyphenatedForms = true }
    // German lists "Arbeits-" for "Arbeits- und Freizeit".
    guard roles.rawValue != 0, !form.isEmpty, form[0] != .hyphen, form[form.count - 1] != .hyphen
    else { return }
    let spelling = (file.outputConversions.isEmpty ? form : converted(form)).composed
    if spelling != form, !IndexAuthority.passesOver(spelling) { survey.isFaithful = false }
    list.append(
      spelling, roles: soleRole ?? roles, opensFamily: opensFamily)
    opensFamily = false
    if list.forms.count > formLimit { workLeft = 0 }
  }

  /// Empty where the affixes do not make a form.
  private static func roles(_ specialFlags: AffixFlags, prefix: AffixFlags?, suffix: AffixFlags?)
    -> FormList.Roles
  {
    let isFinished =
      prefix == nil && suffix == nil
      ? !specialFlags.contains(.needsAffix)
      : prefix?.contains(.needsAffix) == false || suffix?.contains(.needsAffix) == false
    if specialFlags.contains(.forbidden) { return .forbidden }
    guard isFinished, prefix?.contains(.circumfix) ?? false == suffix?.contains(.circumfix) ?? false
    else { return [] }
    if specialFlags.contains(.notSuggested) {
      if specialFlags.contains(.onlyInCompound) { return [] }
      return specialFlags.contains(.keepsCase) ? [.withheld, .keepsCase] : .withheld
    }
    let mayBeFollowed = suffix?.contains(.permittedInCompound) ?? true
    let mayFollow = prefix?.contains(.permittedInCompound) ?? true
    var roles: FormList.Roles = specialFlags.contains(.onlyInCompound) ? [] : .word
    if specialFlags.contains(.beginsCompound), mayBeFollowed { roles.insert(.compoundStart) }
    if specialFlags.contains(.endsCompound), mayFollow { roles.insert(.compoundEnd) }
    if specialFlags.contains(.continuesCompound), mayFollow, mayBeFollowed {
      roles.insert(.compoundMiddle)
    }
    return !roles.isEmpty && specialFlags.contains(.keepsCase) ? roles.union(.keepsCase) : roles
  }

  private mutating func converted(_ form: [Letter]) -> [Letter] {
    var result: [Letter] = []
    var rest = form[...]
    while let letter = rest.first, result.count <= FormList.longestForm {
      let conversion = file.outputConversions.first { rest.starts(with: $0.from) }
      result += conversion?.to.prefix(FormList.longestForm + 1) ?? [letter]
      rest = rest.dropFirst(conversion?.from.count ?? 1)
      workLeft -= file.outputConversions.count / 16
    }
    return result
  }

  /// It uses `while` loops, since `for` is slow in a debug build, which spends its time here.
  private mutating func forEachForm(
    of word: [Letter], flags: [UInt16], isPrefix: Bool,
    _ body: (inout FormExpander, [Letter], Rule) -> Void
  ) {
    guard !flags.isEmpty else { return }
    let count = word.count
    var form: [Letter] = []
    for flag in flags where workLeft > 0 {
      if !isPrefix, file.isFullyUnderstood { forEachDisputedForm(of: word, flag: flag, body) }
      let rules = rulesFitting(word, flag: flag, isPrefix: isPrefix)
      var index = 0
      while index < rules.count, workLeft > 0 {
        let rule = rules[index]
        index += 1
        workLeft -= 1
        let kept = count - rule.affix.removedCount
        guard kept > 0 || (kept == 0 && file.allowsFullStrip),
          fits(word, rule.affix, places: Self.edgeLength..<Int.max, isPrefix: isPrefix),
          isListable(length: kept + rule.affix.added.count)
        else { continue }
        form.removeAll(keepingCapacity: true)
        form.append(contentsOf: word)
        form.replaceSubrange(isPrefix ? 0..<count - kept : kept..<count, with: rule.affix.added)
        body(&self, form, rule)
      }
    }
  }

  private mutating func forEachDisputedForm(
    of word: [Letter], flag: UInt16, _ body: (inout FormExpander, [Letter], Rule) -> Void
  ) {
    for affix in file.suffixesWithWildcards[flag] ?? [] {
      workLeft -= 1
      guard affix.isMisread(asSuffixOf: word) else { continue }
      let outer = exchange(&soleRole, with: .disputed)
      let rule = Rule(affix, next: paradigm(affix.flags))
      body(&self, word.dropLast(affix.removedCount) + affix.added, rule)
      soleRole = outer
    }
  }

  private mutating func rulesFitting(_ word: [Letter], flag: UInt16, isPrefix: Bool) -> [Rule] {
    var edge = Edge(lettersAndFlag: UInt64(flag), isPrefix: isPrefix)
    var place = 0
    while place < Self.edgeLength {
      let letter = place < word.count ? word[isPrefix ? place : word.count - 1 - place] : 0
      edge.lettersAndFlag = edge.lettersAndFlag << 16 | UInt64(letter)
      place += 1
    }
    workLeft -= 2
    if let known = rulesByEdge[edge] { return known }
    // Remembering an edge costs memory, so it counts as more work.
    workLeft -= 50
    let fitting = allRules(flag: flag, isPrefix: isPrefix).filter {
      workLeft -= 1
      return fits(word, $0.affix, places: 0..<Self.edgeLength, isPrefix: isPrefix)
    }
    rulesByEdge[edge] = fitting
    return fitting
  }

  private mutating func allRules(flag: UInt16, isPrefix: Bool) -> [Rule] {
    let key = UInt64(flag) << 1 | (isPrefix ? 1 : 0)
    if let known = rules[key] { return known }
    let affixes = ((isPrefix ? file.prefixes : file.suffixes)[flag] ?? []).filter {
      cut.allows($0) && !(isPrefix && $0.elision != nil)
    }
    let made = affixes.map { Rule($0, next: paradigm($0.flags)) }
    rules[key] = made
    return made
  }

  private mutating func fits(
    _ word: [Letter], _ affix: Affix, places: Range<Int>, isPrefix: Bool
  ) -> Bool {
    var place = places.lowerBound
    while place < affix.condition.count, place < places.upperBound {
      guard place < word.count else { return false }
      let wanted = affix.condition[place]
      let letter = word[isPrefix ? place : word.count - 1 - place]
      workLeft -= wanted.letters.count / 16
      if wanted.letters.contains(letter) == wanted.isNegated { return false }
      place += 1
    }
    return true
  }

  private mutating func paradigm(_ flags: [UInt16]) -> Paradigm {
    workLeft -= flags.count / 16
    if let known = paradigms[flags] { return known }
    let paradigm = Paradigm()
    for flag in Set(flags).sorted() {
      paradigm.specialFlags.formUnion(file.specialFlags[flag] ?? [])
      if file.suffixes[flag] != nil { paradigm.suffixFlags.append(flag) }
      workLeft -= 1
      let (elisions, hasOthers) = prefixes(flaggedWith: flag)
      paradigm.elisions.formUnion(elisions)
      // Prefixes that are all elisions would be looked up for every French form, in vain.
      if hasOthers { paradigm.prefixFlags.append(flag) }
    }
    paradigms[flags] = paradigm
    return paradigm
  }

  /// The elisions that a flag puts before any form as it is, and whether it has other prefixes.
  private mutating func prefixes(flaggedWith flag: UInt16) -> (FormList.Roles, hasOthers: Bool) {
    if let known = prefixKinds[flag] { return known }
    let prefixes = file.prefixes[flag]?.prefix(256) ?? []
    let plain = prefixes.filter {
      $0.allowsOtherSide && $0.flags.isEmpty
        && $0.condition.count < 2 && $0.condition.allSatisfy { $0.isNegated && $0.letters.isEmpty }
    }
    let numbers = plain.compactMap {
      file.elisions.firstIndex(of: String(decoding: $0.added, as: UTF16.self))
    }
    let kinds = (
      FormList.Roles(numbers.map(FormList.Roles.elision)), prefixes.contains { $0.elision == nil }
    )
    prefixKinds[flag] = kinds
    return kinds
  }

  /// A line holds `word/flags`, then perhaps a tab or fields such as ` po:noun`.
  static func entry(_ line: ArraySlice<UInt8>) -> ([UInt8], ArraySlice<UInt8>)? {
    var word: [UInt8] = []
    var index = line.startIndex
    let end = min(line.endIndex, index + 4 * FormList.longestForm)
    while index < end, line[index] >= UInt8(ascii: " ") {
      let byte = line[index]
      if byte == UInt8(ascii: "/"), !word.isEmpty {
        guard word.last == UInt8(ascii: "\\") else {
          return (word, line[(index + 1)...].prefix { !$0.isBlank })
        }
        word.removeLast()
      }
      if byte == UInt8(ascii: " "), index + 3 < end, line[index + 3] == UInt8(ascii: ":") { break }
      word.append(byte)
      index += 1
    }
    while word.last == UInt8(ascii: " ") { word.removeLast() }
    return word.isEmpty || word[0] == UInt8(ascii: " ") || word[0] == UInt8(ascii: "#")
      ? nil : (word, [])
  }
}
