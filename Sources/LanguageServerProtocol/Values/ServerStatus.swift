import JSONValue

/// What is in force for a document, or for the workspace.
package struct ServerStatus: JSONEncodable {
  package let json: JSON

  /// `fileType` and `allowsRewriting` are nil unless the status is that of an open document.
  package init(
    version: String, openDocumentCount: Int, fileType: String?, allowsRewriting: Bool?,
    languages: [String], dictionaries: [(language: String, path: String)],
    availableLanguages: [String], projectRoot: String?, settingsSources: [String], settings: JSON,
    wordLists: [(path: String, wordCount: Int)], problems: [String]
  ) {
    json = [
      "version": version.json,
      "openDocuments": openDocumentCount.json,
      "fileType": fileType.json,
      "allowsRewriting": allowsRewriting.json,
      "languages": languages.json,
      "dictionaries": .array(dictionaries.map { ["language": $0.json, "path": $1.json] }),
      "availableLanguages": availableLanguages.json,
      "projectRoot": projectRoot.json,
      "settingsSources": settingsSources.json,
      "settings": settings,
      "wordLists": .array(wordLists.map { ["path": $0.json, "words": $1.json] }),
      "problems": problems.json,
    ]
  }
}
