import Configuration
import Platform

extension Command {
  static let schema = Command(name: "schema", summary: "Print the JSON schema of the settings") {
    (_) throws(Failure) in
    try Console.write(SettingsReference.schema.fileText)
    return .clean
  }
}
