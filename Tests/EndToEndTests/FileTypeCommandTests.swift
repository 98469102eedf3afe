import Foundation
import JSONValue
import Testing

/// Notebooks, translations and files of unknown type, as `check` reports them.
struct FileTypeCommandTests {
  static let notebook = #"""
    {"cells": [
     {"cell_type": "markdown", "source": ["# Mail\n", "We recieve the \"mail\" here."]},
     {"cell_type": "code", "outputs": [{"text": ["We recieve it"]}],
      "source": ["recieve = 1  # Keep it seperate from the rest."]}]}
    """#

  private func words(_ outcome: String) throws -> [String] {
    try JSON(parsing: outcome).array!.map { "\($0["path"].string!) \($0["word"].string!)" }
  }

  @Test func findingsInANotebookNameTheirCellAndFixesLeaveOutputs() throws {
    let sandbox = try Sandbox(["a.ipynb": Self.notebook])
    let found = try JSON(parsing: sandbox.shell("spellwright check --format json").output).array!
    #expect(found.map(\.["cell"]) == [1, 2])
    #expect(try sandbox.shell("spellwright check").output.contains("(cell 2)"))
    try sandbox.shell("spellwright check --fix")
    let fixed = Self.notebook.replacing("recieve the", with: "receive the")
      .replacing("seperate", with: "separate")
    #expect(try sandbox.read("a.ipynb") == fixed)
  }

  @Test(arguments: [
    ("de.po", "msgid \"\"\nmsgstr \"Language: de\\n\"\n\nmsgid \"Saved\"\nmsgstr \"TEXT\"\n"),
    ("de.lproj/Localizable.strings", "\"saved\" = \"TEXT\";"),
    ("res/values-de/strings.xml", "<resources><string name=\"a\">TEXT</string></resources>"),
    ("locales/de.json", #"{"saved": "TEXT"}"#), ("locales/de.yml", "de:\n  saved: TEXT"),
    ("de/main.ftl", "saved = TEXT"), ("messages_de.properties", "saved=TEXT"),
    ("Strings.de.resx", "<root><data name=\"a\"><value>TEXT</value></data></root>"),
    ("app_de.arb", #"{"saved": "TEXT"}"#), ("docs/de/a.md", "TEXT"),
    ("a.ts", "<TS language=\"de\"><message><translation>TEXT</translation></message></TS>"),
    ("a.xlf", "<xliff trgLang=\"de\"><unit><source>Saved</source><target>TEXT</target></unit>"),
  ])
  func aTranslationIsCheckedInItsOwnLanguage(name: String, text: String) throws {
    let sandbox = try Sandbox([name: text.replacing("TEXT", with: "Die Datei wurde gespiechert")])
    let outcome = try sandbox.shell("spellwright check --format json")
    #expect(try words(outcome.output) == [name + " gespiechert"])
  }

  @Test func aLanguageWithNoDictionaryIsCountedAndIsNoError() throws {
    let outcome = try Sandbox(["locales/yo.json": #"{"a": "Fi faili pamo recieve"}"#])
      .shell("spellwright check")
    #expect(outcome.status == 0 && outcome.errors.contains("No dictionary for yo"))
  }

  @Test(arguments: [
    ("a.unheard", "frobz_recieve = zorblat(qux) // We recieve it"),
    ("en.lproj/a.strings", "\"a\" = \"We recieve it and recieve more.\";"),
    ("a.html.erb", "<p>We recieve it and recieve more.</p>"),
    ("a.eml", "Subject: We recieve it\n\nWe recieve more."),
  ])
  func whatAFixCouldBreakIsReportedAndNeverRewritten(name: String, text: String) throws {
    let sandbox = try Sandbox([name: text])
    let outcome = try sandbox.shell("spellwright check --fix --format json")
    #expect(try words(outcome.output) == [name + " recieve", name + " recieve"])
    #expect(try sandbox.read(name) == text)
  }

  @Test func fileTypesGivesAFileItsTypeAndDoctorSaysWhy() throws {
    let sandbox = try Sandbox(["a.story": "A smal `recieve` note."])
    #expect(try sandbox.shell("spellwright doctor a.story").output.contains("unknown"))
    try sandbox.write(#"{"fileTypes": {"*.story": "markdown"}}"#, to: ".spellwright.json")
    #expect(try words(sandbox.shell("spellwright check --format json").output) == ["a.story smal"])
    let report = try sandbox.shell("spellwright doctor a.story").output
    #expect(report.contains("markdown") && report.contains("fileTypes"))
    try sandbox.write(#"{"fileTypes": {"*.story": "novel"}}"#, to: ".spellwright.json")
    #expect(try sandbox.shell("spellwright check").errors.contains("novel"))
  }

  @Test func namesAreCheckedOnRequestAndAFolderIsReportedOnce() throws {
    let sandbox = try Sandbox(["seperate/a.md": "Fine.", "seperate/recieveMail.md": "Fine."])
    #expect(try sandbox.shell("spellwright check").status == 0)
    try sandbox.write(#"{"checkFileNames": true}"#, to: ".spellwright.json")
    let outcome = try sandbox.shell("spellwright check --fix --format json")
    let found = try JSON(parsing: outcome.output).array!
    #expect(found.map(\.["word"]) == ["seperate", "recieve"])
    #expect(found.allSatisfy { $0["inName"] == true })
    #expect(try sandbox.read("seperate/recieveMail.md") == "Fine.")
  }
}
