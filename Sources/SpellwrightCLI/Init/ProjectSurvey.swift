import Checking
import Configuration
import Platform
import Workspace

/// What one reading of all of a project's files shows.
struct ProjectSurvey: Sendable {
  private(set) var terms = TermSurvey()
  private(set) var words = RunWords()
  private(set) var languages = LanguageSurvey()
  private var problems: [Problem] = []

  private init() {}

  /// With an error in the settings it would learn the wrong things, so that ends it.
  init(of walk: FileWalk, workspace: Workspace) throws(Failure) {
    var options = CheckOptions(reportsHints: true)
    options.checksGrammar = false
    let (state, root) = (Locked(ProjectSurvey()), Path.currentFolder)
    workspace.check(walk.files, options: options) { file, outcome in
      guard case .checked(let document) = outcome else {
        return (TermSurvey(), outcome.problems(of: file))
      }
      state.withLock {
        $0.words.add(document)
        $0.languages.add(document)
      }
      // A project inside this one has its own word list.
      let isOwn = document.configuration.project?.root == root
      return (isOwn ? TermSurvey(document) : TermSurvey(), document.problems)
    } deliver: { terms, problems in
      state.withLock { survey in
        survey.terms.merge(terms)
        survey.problems += problems.filter(\.isError).prefix(1)
      }
      return true
    }
    self = state.withLock { $0 }
    if let error = (walk.problems + problems).first(where: \.isError) {
      throw Failure(error.message)
    }
  }
}
