import Configuration
import Lexicon
import Syntax
import TextModel

/// A text, and what its user has said about it. It knows nothing of checking.
package struct Document: Sendable {
  /// An edit, as it was made.
  package struct Change {
    package let edit: TextEdit
    /// What it replaced, if that was no longer than one character can be.
    package let shortRemoval: String?
  }

  /// In bytes: twenty times the longest novels.
  package static let sizeLimit = 64 << 20
  /// Each edit moves the text after it. More than this many at once, as from a formatter, are
  /// joined into one.
  private static let separateEditLimit = 200

  package private(set) var text: LinedText
  package let path: String?
  package private(set) var fileType: FileType
  package private(set) var typeEvidence = FileType.Evidence.languageID
  private let languageID: String?
  /// A project's settings may give a file any type, but cannot have its typing rewritten.
  private(set) var rewritesTyping: Bool
  /// Whether the file's own bytes are in another encoding, so that an edit cannot be written back.
  package var isTranscoded = false
  package internal(set) var ignoredWords = WordSet()
  /// Nil for those of the settings.
  package internal(set) var chosenLanguages: [String]?
  var marks = UserMarks()

  /// `name` tells the file type of a document that has no path.
  package init(
    _ bytes: [UInt8], path: String?, name: String? = nil, languageID: String? = nil,
    endsLinesAtReturn: Bool = true
  ) {
    (fileType, typeEvidence) = bytes.withBytes {
      FileType.identify(languageID: languageID, path: path ?? name, text: $0)
    }
    text = LinedText(bytes, endsLinesAtReturn: endsLinesAtReturn)
    (self.path, self.languageID, rewritesTyping) = (path, languageID, fileType.rewritesTyping)
  }

  package init(_ text: LinedText, path: String? = nil, as fileType: FileType) {
    (self.text, self.path, self.fileType) = (text, path, fileType)
    (languageID, rewritesTyping) = (fileType.name, fileType.rewritesTyping)
  }

  /// Follows the setting `fileTypes`.
  package mutating func takeType(from configuration: Configuration) {
    let chosen = path.flatMap(configuration.fileType)
    guard chosen != nil || typeEvidence == .setting else { return }
    let (own, final) = text.bytes.withBytes { [languageID, path] bytes in
      (
        FileType.detect(languageID: languageID, path: path, text: bytes),
        FileType.identify(chosen: chosen?.type, languageID: languageID, path: path, text: bytes)
      )
    }
    (fileType, typeEvidence) = final
    rewritesTyping = fileType.rewritesTyping && (own.rewritesTyping || chosen?.isTrusted == true)
  }

  /// For messages.
  var name: String { path ?? "The document" }

  /// A range beyond the text is cut to it.
  mutating func apply(_ edit: TextEdit) -> Change {
    let edit = TextEdit(edit.range.clamped(to: 0..<text.bytes.count), edit.text)
    let change = Change(edit: edit, shortRemoval: edit.range.count <= 4 ? text[edit.range] : nil)
    text.apply(edit)
    marks.follow(edit)
    marks.noteEdited(edit)
    return change
  }

  /// The smallest edit that makes it `new`; nil if it is that already.
  func edit(toBecome new: String) -> TextEdit? {
    let edit = text.bytes.withBytes { old in new.withBytes { TextEdit(from: old, to: $0) } }
    return edit.range.isEmpty && edit.text.isEmpty ? nil : edit
  }

  /// Each change counts positions in the text that the one before left. One with no range is the
  /// whole new text. `didApply` gets each edit with the text that it left.
  mutating func apply(
    _ changes: [(range: PositionRange?, text: String)], counting encoding: PositionEncoding,
    didApply: (Change, LinedText) -> Void
  ) {
    func make(_ edit: TextEdit) {
      let change = apply(edit)
      didApply(change, text)
    }
    let whole = changes.lastIndex { $0.range == nil }
    if let whole, let edit = edit(toBecome: changes[whole].text) { make(edit) }
    let edits = changes[(whole.map { $0 + 1 } ?? 0)...].compactMap { change in
      change.range.map { (range: $0, text: change.text) }
    }
    guard edits.count > Self.separateEditLimit else {
      for (range, new) in edits { make(TextEdit(range.offsets(in: text, encoding), new)) }
      return
    }
    var (pieces, movedMarks) = (PiecedText(text, counting: encoding), marks)
    for (range, new) in edits { movedMarks.follow(pieces.replace(range, with: new)) }
    let edit = text.bytes.withBytes { old in pieces.bytes.withBytes { TextEdit(from: old, to: $0) }
    }
    make(edit)
    marks = movedMarks
    marks.noteEdited(edit)
  }
}
