import Checking
import JSONValue
import LanguageModels
import Testing

struct DetectedLanguageTests {
  private static let english =
    "We recieve a letter from our friends, and we read it more than once.\n\n"
  private static let german =
    "Das Wetter ist heute sehr schön und wir gehen mit den Kindren in den Garten.\n\n"

  private func findings(_ text: String, named name: String = "a.md", settings: JSON = [:])
    -> [String]
  {
    makeDocument(text, named: name, settings: settings).findings.map { "\($0.code) \($0.word)" }
  }

  @Test(arguments: [
    ("ca", "Els nens juguen al carrer mentre la seva mare prepara el dinar per a tota la família"),
    ("cs", "Děti si hrají na zahradě, zatímco jejich matka připravuje oběd pro celou rodinu"),
    (
      "da", "Børnene leger i haven, mens deres mor laver mad til hele familien og nogle af naboerne"
    ),
    ("de", "Die Kinder spielen im Garten, während ihre Mutter das Essen für die Familie kocht"),
    ("el", "Τα παιδιά παίζουν στον κήπο ενώ η μητέρα τους ετοιμάζει το φαγητό"),
    (
      "es", "Los niños juegan en el jardín mientras su madre prepara la comida para toda la familia"
    ),
    ("et", "Lapsed mängivad aias, samal ajal kui nende ema valmistab kogu perele lõunasööki"),
    ("fi", "Lapset leikkivät puutarhassa, kun heidän äitinsä valmistaa ruokaa koko perheelle"),
    ("fr", "Les enfants jouent dans le jardin pendant que leur mère prépare le repas"),
    ("he", "הילדים משחקים בגינה בזמן שאמא שלהם מכינה ארוחת צהריים לכל המשפחה"),
    ("hi", "बच्चे बगीचे में खेल रहे हैं और उनकी माँ पूरे परिवार के लिए खाना बना रही है"),
    ("hu", "A gyerekek a kertben játszanak, miközben az anyjuk ebédet főz az egész családnak"),
    ("id", "Anak-anak bermain di kebun karena ibu mereka sedang menyiapkan makanan untuk keluarga"),
    (
      "it",
      "I bambini giocano in giardino mentre la loro madre prepara il pranzo per tutta la famiglia"
    ),
    ("ko", "아이들은 정원에서 놀고 있고 어머니는 가족을 위해 점심을 준비하고 있습니다"),
    (
      "nl",
      "De kinderen spelen in de tuin terwijl hun moeder het eten voor het hele gezin klaarmaakt"
    ),
    (
      "pl",
      "Dzieci bawią się w ogrodzie, podczas gdy ich matka przygotowuje obiad dla całej rodziny"
    ),
    ("pt", "As crianças brincam no jardim enquanto a mãe prepara o almoço para toda a família"),
    ("ro", "Copiii se joacă în grădină în timp ce mama lor pregătește masa pentru toată familia"),
    ("ru", "Дети играют в саду, пока их мать готовит обед для всей семьи и нескольких соседей"),
    (
      "sv",
      "Barnen leker i trädgården medan deras mamma lagar mat till hela familjen och några grannar"
    ),
    (
      "tr",
      "Anneleri bütün aile için öğle yemeği hazırlarken çocuklar bahçede oynuyorlar ve gülüyorlar"
    ),
    ("uk", "Діти граються в саду, поки їхня мати готує обід для всієї родини та кількох сусідів"),
    ("vi", "Những đứa trẻ đang chơi trong vườn trong khi mẹ của chúng chuẩn bị bữa trưa"),
  ])
  func oneHintNamesAPassagesLanguage(code: String, text: String) {
    let found = makeDocument(text + ".\n", settings: ["detectLanguages": false]).findings
    #expect(found.map(\.code) == [.language])
    #expect(found.first?.guesses.map(\.word) == [code])
  }

  @Test func theHintGivesTheLanguagesNameAndNoPackageThatDoesNotExist() {
    let text = "Lapset leikkivät puutarhassa, kun heidän äitinsä valmistaa ruokaa koko perheelle.\n"
    #expect(
      makeDocument(text).findings.map(\.message)
        == ["This seems to be Finnish, so its spelling is not checked"])
  }

  @Test(arguments: [
    (german, "Kindren", "Kindern"),
    (
      "Дети играют в саду, пока их мать готовит обед для всей семьи и соседий.\n", "соседий",
      "соседей"
    ),
    (
      "Nous sommes dans le jardin avec les enfants et leur chien depuis ce mattin.\n", "mattin",
      "matin"
    ),
  ])
  func aPassageIsCheckedInItsDictionary(text: String, slip: String, correction: String) {
    let found = makeDocument(Self.english + text).findings
    #expect(found.map(\.word) == ["recieve", slip])
    #expect(found.last?.guesses.first?.word == correction)
  }

  @Test func soAreTheHeadingsOfADocumentInThatLanguage() {
    let text = "# Eine kurze Einleitnug\n\n" + Self.german + "- Äpfel und Birnen\n"
    #expect(findings(text) == ["misspelling Einleitnug", "misspelling Kindren"])
  }

  @Test func englishIsDetectedAmongOtherLanguages() {
    #expect(
      findings(Self.german + Self.english, settings: ["languages": ["de"]])
        == ["misspelling Kindren", "misspelling recieve"])
  }

  @Test func aComment() {
    #expect(findings("// " + Self.german, named: "a.go") == ["misspelling Kindren"])
  }

  @Test func aStringCountsOnlyWhereItsLanguageIsMoreThanASample() {
    let string = "x = \"\(Self.german.dropLast(2))\"\n"
    let comments = String(
      repeating: "# This is a line of plain words in a long file.\n\n", count: 40)
    #expect(findings(string, named: "a.py") == ["misspelling Kindren"])
    #expect(findings(comments + string, named: "a.py") == ["language Das Wetter ist heute"])
  }

  @Test func nothingIsRewrittenInALanguageThatWasOnlyDetected() {
    let text = "Wir haben gestern mit den Nachbarn über die neue Verantwortnug gesprochen.\n"
    func fixes(_ settings: JSON) -> [String] {
      FixPolicy.bulkFixes(in: makeDocument(text, settings: settings).result, runWords: RunWords()) {
        nil
      }.compactMap { $1.fix?.word }
    }
    #expect(fixes(["languages": ["de"]]) == ["Verantwortung"])
    #expect(fixes([:]) == [])
  }

  @Test(arguments: [
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt.",
    "Pellentesque habitant morbi tristique senectus et netus et malesuada fames ac turpis egestas.",
    "# Nullam quis risus",
  ])
  func loremIpsumIsSilent(text: String) { #expect(findings(text) == []) }

  @Test func aFlaggedWordIsReportedInLoremIpsum() {
    #expect(
      findings("Lorem ipsum dolor sit amet.", settings: ["flagWords": ["lorem"]])
        == ["misspelling Lorem"])
  }

  @Test(arguments: [
    "Thanks to qzhao, mkowalcz, jdupre, tnakagw, orsolyab, xlindqvi, bvargh, ikhoury, pnovot.",
    "Jürgen Müller, Wolfgang Schäfer, Sabine Hoffmann, Ursula Krüger and Günther Weiß",
    "Jürgen Müller\nWolfgang Schäfer\nSabine Hoffmann\nUrsula Krüger\nGünther Weiß\n",
  ])
  func aListOfNamesIsNoLanguage(text: String) {
    #expect(makeDocument(text).findings.allSatisfy { $0.code == .unknownWord })
  }
}
