import Syntax
import Testing
import TextModel

@Suite struct FileTypeTests {
  @Test(arguments: Sample.all) func findsExactlyTheProse(sample: Sample) {
    expectWords(sample.text, as: sample.languageID, sample.words)
  }

  @Test func everyTypeHasASample() {
    #expect(Set(Sample.all.map { fileType($0.languageID).name }) == Set(FileType.all.map(\.name)))
  }

  @Test func noTwoTypesShareALanguageID() {
    let ids = FileType.all.flatMap(\.languageIDs)
    #expect(Set(ids).count == ids.count)
  }

  private func detect(_ id: String?, _ path: String?, _ text: String = "") -> String {
    text.withBytes { FileType.detect(languageID: id, path: path, text: $0).name }
  }

  @Test func goesByLanguageIDThenNameThenShebang() {
    #expect(detect("LaTeX", "a.py") == "latex")
    #expect(detect("Shell Script", nil) == "shellscript")
    #expect(detect("git commit", nil) == "git-commit")
    #expect(detect("markdown", "a.mdx") == "mdx")
    #expect(detect("novel", "/a.b/NOTES.MD") == "markdown")
    #expect(detect(nil, "a.rb", "#!/bin/sh") == "ruby")
    #expect(detect(nil, "tool", "\u{FEFF}#!/usr/bin/env -S python3.12 -u\r\n") == "python")
    #expect(detect(nil, ".git/COMMIT_EDITMSG") == "git-commit")
    #expect(detect(nil, "config.h.in") == "c")
    #expect(detect(nil, "Dockerfile.dev") == "dockerfile")
    for name in ["README", "LICENSE-MIT", "ChangeLog", "NEWS"] {
      #expect(detect(nil, name) == "plaintext")
    }
  }

  @Test(arguments: [
    ("a.ts", "let a = 1", "typescript"), ("a.ts", "<?xml version=\"1.0\"?>\n<TS>", "qt-linguist"),
    ("a.m", "#import <a.h>", "objective-c"), ("a.m", "% a\nx = 1;", "matlab"),
    ("a.m", "####\n##\n## a", "matlab"), ("a.mdoc", "# A", "markdown"), ("a.mdoc", ".Dd", "roff"),
    ("a.1", ".TH A 1", "roff"), ("a.log.1", "started", "unknown"),
    ("res/values-fr/strings.xml", "<resources>", "android-resources"),
    ("locales/es.json", "{}", "json-messages"), ("config/es.json", "{}", "json"),
    ("config/locales/de.yml", "de:", "yaml-messages"),
  ])
  func aNameThatTypesShareIsSettledByPlaceOrContent(path: String, text: String, type: String) {
    #expect(detect(nil, path, text) == type)
  }

  @Test(arguments: [
    ("user_id.properties", nil), ("db-it.properties", nil), ("messages_it.properties", "it"),
    ("parser.ast.rst", nil), ("a.fr.md", "fr"), ("app_de.properties", "de"),
    ("app_es_MX.properties", "es-MX"),
  ])
  func theEndOfANameIsALanguageOnlyWhereItCanBeLittleElse(path: String, language: String?) {
    let type = "".withBytes { FileType.detect(languageID: nil, path: path, text: $0) }
    #expect(type.pathLanguage == language)
  }

  @Test func whatAnEditorDoesNotKnowIsNotProse() {
    #expect(detect("cobol", "a.cob") == "unknown")
    #expect(detect("plaintext", ".env") == "unknown")
    #expect(detect("plaintext", "CMakeLists.txt") == "cmake")
    #expect(detect("text", "run", "#!/bin/sh") == "shellscript")
    #expect(detect("plaintext", "Untitled-1") == "plaintext")
    #expect(!FileType.unknown.isProse && !FileType.unknown.isKnown)
  }
}
