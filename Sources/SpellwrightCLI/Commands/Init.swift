import Configuration
import Platform

extension Option {
  static let yes = Option(
    name: "yes", summary: "Ask nothing: keep the checks that the last checker made, and fix no file"
  )
}

extension Command {
  static let initialize = Command(
    name: "init",
    summary: "Learn the project here, so that only new mistakes fail `check`",
    options: [.yes, .fix, .language]
  ) { (arguments) throws(Failure) in
    var setup = try ProjectSetup(arguments)
    try setup.run()
    return .clean
  }
}
