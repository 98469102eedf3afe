import Platform

extension Option {
  static let strict = Option(name: "strict", summary: "Report hints, such as unknown words, too")
  static let format = Option(
    name: "format", value: "FORMAT", summary: "text (the default), json, sarif or github")
  static let diff = Option(name: "diff", summary: "Print the sure corrections as a patch")
  static let fix = Option(name: "fix", summary: "Make the sure corrections in prose and comments")
  static let changed = Option(
    name: "changed", value: "REV", summary: "Report only on lines changed since a git revision")
  static let staged = Option(
    name: "staged", summary: "Read what is staged in git, and report only on its changed lines")
  static let exclude = Option(
    name: "exclude", value: "PATTERN", summary: "Leave out these files too; it may be repeated")
  static let noBaseline = Option(
    name: "no-baseline", summary: "Report the old findings that the baseline lists too")
  static let updateBaseline = Option(
    name: "update-baseline", summary: "Put the findings into the baseline, and drop those now gone")
  static let stdinName = Option(
    name: "stdin-name", value: "PATH", summary: "Read standard input as the file at PATH")
  static let verbose = Option(
    name: "verbose", summary: "Say why each file or passage was skipped, and each word not fixed")
}

extension Command {
  static let check = Command(
    name: "check", operands: "[PATH...]",
    summary: "Check files and folders (by default the current one), or - for standard input",
    options: [
      .format, .strict, .diff, .fix, .changed, .staged, .exclude, .noBaseline, .updateBaseline,
      .stdinName, .language, .noUserConfig, .verbose,
    ]
  ) { (arguments) throws(Failure) in try CheckRun(arguments).run() }
}
