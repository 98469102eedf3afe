import TextModel

/// The commands that write letters.
enum LaTeXAccents {
  private static let accents: [String: String] = [
    "`": "\u{300}", "'": "\u{301}", "^": "\u{302}", "~": "\u{303}", "=": "\u{304}", "u": "\u{306}",
    ".": "\u{307}", "\"": "\u{308}", "r": "\u{30A}", "H": "\u{30B}", "v": "\u{30C}", "d": "\u{323}",
    "c": "\u{327}", "k": "\u{328}",
  ]
  private static let letters: [String: String] = [
    "ss": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "aa": "å", "AA": "Å", "o": "ø", "O": "Ø",
    "l": "ł", "L": "Ł", "i": "ı",
  ]

  /// The letter that the command between the offsets writes, and where its source ends.
  static func letter(in text: Bytes, nameStart: Int, nameEnd: Int) -> (letter: String, end: Int)? {
    guard nameEnd - nameStart <= 2 else { return nil }
    let name = text.slice(nameStart, nameEnd).string
    if let letter = letters[name] {
      // TeX drops the space after a command's name, so the word goes on.
      let joins = text[nameEnd] == " " && text[nameEnd + 1].isLower
      return (letter, nameEnd + (text.has("{}", at: nameEnd) ? 2 : joins ? 1 : 0))
    }
    guard let accent = accents[name] else { return nil }
    let isBraced = text[nameEnd] == "{"
    var base =
      isBraced || (text[nameStart].isLetter && text[nameEnd] == " ") ? nameEnd + 1 : nameEnd
    let isDotless = text.has("\\i", at: base) || text.has("\\j", at: base)
    if isDotless { base += 1 }
    var end = base + 1
    if isDotless, !isBraced { end += text.has("{}", at: end) ? 2 : text[end] == " " ? 1 : 0 }
    guard text[base].isLetter, !isBraced || text[end] == "}",
      let letter = Entity.composed(text.slice(base, base + 1).string, accent: accent)
    else { return nil }
    return (letter, isBraced ? end + 1 : end)
  }

  static func command(for letter: Unicode.Scalar) -> String? {
    if let name = letters.first(where: { $0.value == String(letter) })?.key { return "\\\(name){}" }
    let parts = Normalization.decomposed.applied(to: String(letter).utf8)
    let accent = String(decoding: parts.dropFirst(), as: UTF8.self)
    guard let name = accents.first(where: { $0.value == accent })?.key, parts[0].isLetter else {
      return nil
    }
    let base = Unicode.Scalar(parts[0])
    return name.utf8.allSatisfy(\.isLetter) ? "\\\(name){\(base)}" : "\\\(name)\(base)"
  }
}

enum LaTeXTables {
  /// Their argument is part of the sentence around them.
  static let styles: Keywords = """
    emph textbf textit textsl textsc textrm textsf textup textmd textnormal underline uline mbox
    enquote text alert hl
    """
  /// Their argument is text, even in a formula.
  static let textInMath: Keywords =
    "text textrm textit textbf textnormal textup mbox intertext shortintertext"
  /// Their argument is a passage of its own.
  static let headings: Keywords = """
    part chapter section subsection subsubsection paragraph subparagraph title subtitle caption
    footnote footnotetext marginpar thanks item frametitle framesubtitle todo
    """
  /// None of their arguments is prose, even one with spaces.
  static let keyed: Keywords = """
    documentclass usepackage requirepackage label ref eqref pageref autoref nameref cref vref
    cite citep citet citealp citeauthor citeyear nocite parencite textcite autocite footcite bibitem
    bibliography bibliographystyle addbibresource input include includeonly includegraphics
    graphicspath url path texttt lstinputlisting inputminted newcommand renewcommand providecommand
    newenvironment renewenvironment declaremathoperator newtheorem setlength addtolength setcounter
    definecolor color pagestyle vspace hspace hypersetup geometry lstset tikzset usetikzlibrary
    setmainfont setsansfont setmonofont usetheme author email index hyphenation si num ensuremath
    gls glspl acrshort acrlong newdocumentcommand captionsetup sexpr sweaveopts
    """
  /// Their first argument is not prose, and the next is.
  static let keyedFirst: Keywords = "href textcolor colorbox hyperlink hypertarget"
  static let verbatimEnvironments: Keywords = """
    verbatim lstlisting minted alltt comment tikzpicture filecontents algorithmic picture
    """
  static let mathEnvironments: Keywords = """
    math displaymath equation align alignat flalign gather multline eqnarray tikzcd
    """
  /// The arguments after their name lay out columns or boxes.
  static let layoutEnvironments: Keywords = """
    tabular tabularx longtable array minipage wrapfigure subfigure multicols thebibliography
    """

  /// The names that babel and polyglossia give languages.
  static let languages: [String: String] = [
    "english": "en", "american": "en-US", "USenglish": "en-US", "british": "en-GB",
    "UKenglish": "en-GB", "canadian": "en-CA", "australian": "en-AU", "german": "de",
    "ngerman": "de", "austrian": "de-AT", "naustrian": "de-AT", "nswissgerman": "de-CH",
    "french": "fr", "francais": "fr", "frenchb": "fr", "spanish": "es", "italian": "it",
    "portuguese": "pt", "portuges": "pt", "brazilian": "pt-BR", "brazil": "pt-BR", "dutch": "nl",
    "polish": "pl", "russian": "ru", "ukrainian": "uk", "czech": "cs", "slovak": "sk",
    "hungarian": "hu", "magyar": "hu", "swedish": "sv", "danish": "da", "norsk": "nb",
    "finnish": "fi", "greek": "el", "turkish": "tr", "romanian": "ro", "catalan": "ca",
    "croatian": "hr", "slovene": "sl", "bulgarian": "bg", "latin": "la", "hebrew": "he",
  ]
}
