/// What LaTeX's commands and environments hold.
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
