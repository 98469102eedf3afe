// Which of a dictionary's forms are listed, so that they fit a limit.
extension FormExpander {
  /// Polish, the richest language that can be listed, has four million forms.
  private static let wholeFormLimit = 6_000_000
  /// A draft is built in about a quarter of a second, and is worth it for twice as many forms.
  private static let draftFormLimit = 600_000
  /// One stem in this many is expanded to foresee the total.
  private static let sampleStep = 200

  static func expand(_ source: DictionarySource) -> FormList {
    let file = AffixFile(source)
    let lines = source.entries.split(separator: UInt8(ascii: "\n"))
    var (list, survey) = expand(lines, by: file, formLimit: wholeFormLimit)
    if !list.isIncomplete { list.authority = IndexAuthority(source, affixes: file, survey: survey) }
    return list
  }

  /// The forms of the stems that are common. Nil where all forms are listed about as soon.
  static func draft(_ source: DictionarySource, isCommon: ([Letter]) -> Bool) -> FormList? {
    let file = AffixFile(source)
    let lines = source.entries.split(separator: UInt8(ascii: "\n"))
    let whole = plan(for: lines, by: file, formLimit: wholeFormLimit)
    guard whole.formCount > 2 * draftFormLimit else { return nil }
    let common = lines.filter { entry($0).map { isCommon(file.letters($0.0)) } == true }
    var list = expand(common, by: file, formLimit: draftFormLimit).list
    list.isIncomplete = true
    return list
  }

  /// Where not all forms fit, as in Hungarian, it keeps those with short affixes: the common ones.
  private static func plan(for lines: [ArraySlice<UInt8>], by file: AffixFile, formLimit: Int)
    -> (cut: Cut, formCount: Int, letterCount: Int)
  {
    let sample = stride(from: 0, to: lines.count, by: sampleStep).map { lines[$0] }
    for cut in [Cut.none, .hyphenated] + [4, 3, 2, 1].map(Cut.longerThan) {
      var trial = FormExpander(file: file, cut: cut, formLimit: formLimit)
      if trial.expand(sample, share: cut.allowsSecondSuffix ? sampleStep : 2 * sampleStep) {
        return (cut, trial.list.forms.count * sampleStep, trial.list.letters.count * sampleStep)
      }
    }
    return (.longerThan(0), lines.count, 0)
  }

  private static func expand(_ lines: [ArraySlice<UInt8>], by file: AffixFile, formLimit: Int)
    -> (list: FormList, survey: IndexAuthority.Survey)
  {
    let plan = plan(for: lines, by: file, formLimit: formLimit)
    var expander = FormExpander(file: file, cut: plan.cut, formLimit: formLimit)
    // Pages that stay unused cost nothing, while growing copies tens of megabytes.
    expander.list.forms.reserveCapacity(2 * plan.formCount)
    expander.list.letters.reserveCapacity(2 * plan.letterCount)
    let isWhole = expander.expand(lines, share: 1) && plan.cut == .none
    expander.list.isIncomplete = !isWhole || file.hasUnlistableForms
    for (number, elision) in file.elisions.enumerated() {
      expander.list.append(elision, roles: [.elision, .elision(numbered: number)])
    }
    return (expander.list, expander.survey)
  }
}
