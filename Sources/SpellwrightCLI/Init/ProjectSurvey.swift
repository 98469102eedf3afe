import Checking
import Configuration
import Platform
import Workspace

/// What one reading of all of a project's files shows of its words and languages.
struct ProjectSurvey: Sendable {
  let walk: FileWalk
  let terms: TermSurvey
  let words: RunWords
  let languages: LanguageSurvey

  /// With an error in the settings it would learn the wrong things, so that ends it.
  init(root: String, workspace: Workspace) throws(Failure) {
    var options = CheckOptions(reportsHints: true)
    options.checksGrammar = false
    walk = FileWalk([], workspace: workspace)
    let allWords = Locked(RunWords())
    let results = WalkResults(of: walk, workspace: workspace, options: options) {
      _, outcome -> (terms: TermSurvey, text: LanguageSurvey.Text?) in
      guard case .checked(let document) = outcome else { return (TermSurvey(), nil) }
      allWords.withLock { $0.add(document) }
      // A project inside this one has its own word list.
      let isOwn = document.configuration.project?.root == root
      return (isOwn ? TermSurvey(document) : TermSurvey(), LanguageSurvey.Text(document))
    }
    if let error = results.firstError { throw Failure(error.message) }
    terms = results.parts.reduce(into: TermSurvey()) { $0.merge($1.terms) }
    words = allWords.withLock { $0 }
    languages = LanguageSurvey(results.parts.compactMap(\.text))
  }
}
