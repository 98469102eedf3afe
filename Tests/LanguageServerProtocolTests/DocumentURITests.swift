import LanguageServerProtocol
import Testing

struct DocumentURITests {
  @Test(arguments: [
    ("file:///a/b.md", "/a/b.md"), ("FILE://localhost/a.md", "/a.md"),
    ("file:///a%20b/%C3%A9.md", "/a b/é.md"), ("file:///[id]/a%20b.md", "/[id]/a b.md"),
    ("file:///é b.md", "/é b.md"), ("vscode-notebook-cell:/n.ipynb#W1", "/n.ipynb"),
  ])
  func aLocalURIHasAPath(uri: String, path: String) {
    #expect(DocumentURI(uri).path == path)
  }

  @Test(arguments: ["untitled:1", "file://server/a.md", "git:/a.md", "file:///a%00b", ""])
  func otherURIsHaveNone(uri: String) {
    #expect(DocumentURI(uri).path == nil)
  }

  @Test func aURIWithoutAPathStillHasAName() {
    #expect(DocumentURI("git:/a/b.md?ref").lastComponent == "b.md")
  }

  @Test func aPathIsEscaped() {
    #expect(DocumentURI(path: "/a b/#1.md").string == "file:///a%20b/%231.md")
  }

  @Test func namesThatDifferOnlyInNormalizationAreDifferentDocuments() {
    #expect(DocumentURI("file:///\u{e9}") != DocumentURI("file:///e\u{301}"))
  }
}
