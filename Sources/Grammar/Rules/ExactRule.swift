import LanguageModels
import Syntax

protocol GrammarRule {
  static var name: String { get }
  static var summary: String { get }
  /// The words at which it can find an issue. No two rules share one.
  static var triggers: Keywords { get }

  static func issue(at word: WordInContext, bigrams: BigramModel) -> GrammarIssue?
}

/// The rules that certain words trigger. A `WordLabel` has room for three.
enum ExactRule: UInt16, CaseIterable {
  case article, modalOf, capital

  init?(triggeredBy hash: UInt32) {
    guard let rule = Self.allCases.first(where: { $0.definition.triggers.contains(hash: hash) })
    else { return nil }
    self = rule
  }

  var definition: any GrammarRule.Type {
    switch self {
    case .article: ArticleRule.self
    case .modalOf: ModalOfRule.self
    case .capital: CapitalRule.self
    }
  }
}
