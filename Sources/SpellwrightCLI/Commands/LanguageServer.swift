import Platform
import SpellwrightServer

extension Command {
  static let lsp = Command(
    name: "lsp", summary: "Run the language server on standard input and output",
    options: [Option(name: "stdio", summary: "Accepted for clients that pass it")]
  ) { (_) throws(Failure) in
    _exit(try Server(input: .standardInput, output: .standardOutput).run())
  }
}
