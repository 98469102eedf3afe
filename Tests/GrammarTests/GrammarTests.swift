import Grammar
import Syntax
import Testing

@Suite struct GrammarTests {
  let go = FileType.all.first { $0.name == "go" }!

  /// `[wrong/right]`
  static let mistakes = [
    "We saw [the the/the] cat.", "[The the/The] cat sat.", "It is on [the\nthe/the] mat.",
    "This [is is/is] a test.",
    "She ate [a/an] apple.", "[An/A] banana fell.", "Wait [a/an] hour.", "It is [an/a] university.",
    "He is [a/an] honest man.", "It is [an/a] one-off.", "That is [a/an] *unusual* idea.",
    "Ask [an/a] European.",
    "You could [of/have] asked.", "It shouldn’t [of/have] failed.", "He would not [of/have] known.",
    "[Its/It's] a good day.", "I think [its/it's] going to rain.",
    "The dog wagged [it's/its] tail.",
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
    "It is [to/too] late now.", "We are [to/too] busy right now.", "We want [too/to] go home.",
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
    "She ate [a/an]\napple.", "> She ate [a/an]\n> apple.",
    "Then [i/I] think we meet.", "We meet on [monday/Monday].", "[Im/I'm] sure that it works.",
    "This is part of the [pubic/public] API.", "The file [dose/does] not exist.",
    "Thank you for [you/your] help.", "It takes less [that/than] a second.",
    "These [function/functions] are not safe.", "He has [went/gone] home.",
    "The value must be [change/changed] before use.",
    "We need to [able/be able] to restart.", "It tells the linker [the that/that] it should stop.",
    "The module can load [it self/itself] again.", "[Some one/Someone] should fix it.",
    "I spoke to my [manger/manager].",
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
    "An hour, a user, an ssh key, a unit, an umbrella, a umask.", "The lanes hold 8 9 a a b b now.",
    "An `x` value and a HTTP error.", "It could of course fail.", "They feared the might of Rome.",
    "Its only cost is time, and it's its own reward.", "If it is larger then we stop.",
    "The nodes form a tree.", "I want to go too.", "It is slower, on most days, than we are.",
    "It is open to many users.",
    "The word “its” is short.",
    "A loose screw fell out.",
    "Their exit was a surprise to nobody there.",
    "Scarcely had I sat down than the bell rang.", "All constructors except the first are trivial.",
    "These maps form the two classes.", "As their retreating footsteps died away, we left.",
    "Were he a brave man, he would stay.", "For each i from 1 to 9, add i to the sum.",
    "Never write the word *to* here, or “than” there.", "The keys are these: monday, friday.",
    "People write \"the the\", “a apple” and \"need to able\" by mistake.",
    "Fix false positive for functions with defaults.", "The weather is quiet today.",
    "Your right hand is cold.",
  ])
  func leavesAlone(text: String) { #expect(corrected(text) == text) }

  @Test(arguments: [
    "// Returns pointer to next node in list.", "// parse returns error if file not found",
    "// Round a to the nearest integer.", "// Sets value of field, or panics if nil.",
  ])
  func aCommentMayBeTelegraphic(text: String) { #expect(corrected(text, as: go) == text) }

  @Test func aRareUseIsAtMostAHint() {
    let found = sentences(in: "They hope to effect change.")
    #expect(found.count == 1)
    let proposals = found.flatMap { model.proposals(for: $0, withHints: true) }
    #expect(proposals.allSatisfy { !$0.isSure })
  }

  @Test func aSureMistakeIsFoundInAComment() {
    #expect(
      corrected("// The length of the path must be less then\n// the limit.", as: go)
        == "// The length of the path must be less than\n// the limit.")
  }

  @Test func noBeginningOfARightSentenceIsBlamed() {
    let sentence = "If the files are larger than the limit, we want to be able to skip all of them."
    for length in 1...sentence.count {
      let typed = String(sentence.prefix(length))
      guard length == sentence.count || sentence.dropFirst(length).first == " " else { continue }
      #expect(corrected(typed) == typed)
    }
  }

  @Test func markupAroundAMistakeIsKept() {
    #expect(
      corrected("The [log](a.md) file dose not exist in `/tmp`.")
        == "The [log](a.md) file does not exist in `/tmp`.")
  }

  @Test func aRepeatAcrossCommentLinesLeavesAComment() {
    #expect(corrected("// on the\n// the mat", as: go) == "// on the mat")
  }

  @Test func eachRuleIsTurnedOffByItsName() {
    let text = "Its a good day. We ate a apple on the the mat."
    #expect(corrected(text, without: ["a-an"]) == "It's a good day. We ate a apple on the mat.")
    #expect(corrected(text, without: Set(GrammarChecker.rules.map(\.name))) == text)
    #expect(Set(GrammarChecker.rules.map(\.name)).count == GrammarChecker.rules.count)
  }
}
