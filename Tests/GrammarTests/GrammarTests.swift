import Grammar
import LanguageModels
import Syntax
import Testing
import TextModel

private let bigrams = try! LanguagePacks.embedded().pack(for: "en").bigrams!

/// The text with every issue's correction applied.
private func corrected(
  _ source: String, as type: FileType = .markdown, without rules: Set<String> = []
) -> String {
  let checker = GrammarChecker(disabledRules: rules)
  return source.withBytes { text in
    var (reader, chunk, start) = (Reader(type), ProseChunk(), 0)
    var (result, copied) = ("", 0)
    while start < text.count {
      start = reader.read(text, from: start, into: &chunk).end
      for issue in chunk.passages.flatMap({
        checker.issues(in: $0, of: chunk, text: text, bigrams: bigrams)
      }) {
        result += text[copied..<issue.range.lowerBound].string + issue.correction
        copied = issue.range.upperBound
      }
    }
    return result + text[copied..<text.count].string
  }
}

@Suite struct GrammarTests {
  /// `[wrong/right]`
  static let mistakes = [
    "We saw [the the/the] cat.", "[The the/The] cat sat.", "It is on [the\nthe/the] mat.",
    "This [is is/is] a test.",
    "She ate [a/an] apple.", "[An/A] banana fell.", "Wait [a/an] hour.", "It is [an/a] university.",
    "He is [a/an] honest man.", "It is [an/a] one-off.", "That is [a/an] *unusual* idea.",
    "Ask [an/a] European.",
    "You could [of/have] asked.", "It shouldn’t [of/have] failed.", "He would not [of/have] known.",
    "[Its/It's] a good day.", "I think [its/it's] going to rain.",
    "The dog found [it's/its] way home.",
    "Each has [it's/its] own room.", "[Their/There] is a problem.", "They lost [there/their] keys.",
    "I hope [their/they're] going home.", "They sold [they're/their] house.",
    "Put it over [their/there].",
    "[Your/You're] welcome to stay.", "I think [your/you're] going to like it.",
    "Bring [you're/your] own food.",
    "What is [you're/your] name?", "This is better [then/than] that.",
    "She is taller [then/than] me.",
    "We ate and [than/then] we left.", "If it fails, [than/then] retry.",
    "Do not [loose/lose] your keys.",
    "You will [loose/lose] data.",
    "This will [effect/affect] the result.", "It has no [affect/effect] on speed.",
    "It is [to/too] late now.", "That is way [to/too] much work.", "We want [too/to] go home.",
    "It comes [form/from] the server.", "I got a letter [form/from] my bank.",
    "It takes the [from/form] of a list.",
    "I don't know [weather/whether] it works.", "We [cant/can't] do that.",
    "Ask someone [whose/who's] going to know.", "She is a writer [who's/whose] name I forgot.",
    "That is [were/where] we live.", "They [where/were] going home.",
    "We will not [except/accept] responsibility for it.",
    "It works for everyone [accept/except] for me.",
    "It is [quiet/quite] a bit faster.", "We need to [chose/choose] between them.",
    "I would [advice/advise] you to wait.", "Thanks for the good [advise/advice] on that.",
    "I don't [now/know] what it is.", "We went [though/through] the door.",
  ]

  @Test(arguments: GrammarChecker.rules.map(\.name)) func everyRuleHasAMistakeToFind(rule: String) {
    let texts = Self.mistakes.map { $0.replacing(#/\[([^\/]*)\/[^\]]*\]/#) { $0.1 } }
    #expect(texts.contains { corrected($0) != corrected($0, without: [rule]) })
  }

  @Test(arguments: mistakes) func corrects(marked: String) {
    let parts = marked.split(omittingEmptySubsequences: false) { "[/]".contains($0) }
    #expect(corrected(String(parts[0] + parts[1] + parts[3])) == parts[0] + parts[2] + parts[3])
  }

  @Test(arguments: [
    "He had had enough, and said that that was all.", "Log in in the morning.",
    "A built-in in the shell.",
    "They flew to Bora Bora.", "The end. End of story.", "Use the `x` the same way.",
    "See the *the* entry.",
    "If a is less than b, swap a and b.", "Plan A often works.",
    "An hour, a user, an ssh key, a unit, an umbrella.",
    "An `x` value and a HTTP error.", "It could of course fail.", "They feared the might of Rome.",
    "Its only cost is time, and it's its own reward.", "If it is larger then we stop.",
    "The nodes form a tree.", "I want to go too.", "It is slower, on most days, than we are.",
    "It is open to many users.",
    "The word “its” is short.",
    "They hope to effect change.", "A loose screw fell out.",
    "Their exit was a surprise to nobody there.",
    "The weather is quiet today.", "Your right hand is cold.",
  ])
  func leavesAlone(text: String) { #expect(corrected(text) == text) }

  @Test func aRepeatAcrossCommentLinesLeavesAComment() {
    let go = FileType.all.first { $0.name == "go" }!
    #expect(corrected("// on the\n// the mat", as: go) == "// on the mat")
  }

  @Test func eachRuleIsTurnedOffByItsName() {
    let text = "Its a apple on the the mat."
    #expect(corrected(text, without: ["a-an"]) == "It's a apple on the mat.")
    #expect(corrected(text, without: Set(GrammarChecker.rules.map(\.name))) == text)
    #expect(Set(GrammarChecker.rules.map(\.name)).count == GrammarChecker.rules.count)
  }
}
