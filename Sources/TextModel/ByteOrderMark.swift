/// U+FEFF, which some editors write at the start of a UTF-8 file. It is no part of the text.
@usableFromInline package enum ByteOrderMark {
  @inlinable package static var character: Character { "\u{FEFF}" }

  /// The bytes that a leading mark takes in `utf8`; 0 if there is none.
  @inlinable package static func length(in utf8: some Sequence<UInt8>) -> Int {
    utf8.starts(with: character.utf8) ? character.utf8.count : 0
  }
}
