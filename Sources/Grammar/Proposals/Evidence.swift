import Syntax

/// What the judge knows of an edit.
package struct Evidence: Sendable {
  package enum Measure: String, CaseIterable, Sendable {
    case bias, margin, logRate, lead, presence
    case writtenFit, meantFit, writtenFrequency, meantFrequency
    /// How much better the neighbors fit after the edit.
    case leftGain, rightGain, farLeftGain, farRightGain, presenceGain
    /// How well they then fit, for words of their frequency.
    case leftFit, rightFit, farLeftFit, farRightFit
    /// The highest odds of a missing word beside the place, before the edit and after it.
    case gapBefore, gapAfter
    case writtenIsUnknown, leftIsUnknown, rightIsUnknown, leftHasCapital, rightHasCapital
    case writtenRecurs, meantRecurs, isQuoted, isFinished, opensWithCapital
    case tokensBefore, tokensAfter, unknownShare
  }

  /// In the order of `Measure`, each about 1 in size.
  package let measures: [Float]
  let kind: MistakeKind
  /// The written and the meant word, and the tokens to the left and the right.
  package let tokens: [UInt16]

  package var kindNumber: Int { Int(kind.rawValue) }
}

extension Evidence {
  /// How one neighbor fares when the sentence is read again with the edit.
  private struct Neighbor {
    /// Odds beyond this only say that a word is surely there.
    private static let surePresence: Float = 4

    var (gain, presenceGain, fit): (Float, Float, Float) = (0, 0, 0)

    init(at index: Int, in old: Reading, movedBy shift: Int, in new: Reading, frequency: Float) {
      guard (0..<old.count).contains(index) else { return }
      let moved = index + shift
      gain = new.fit(at: moved) - old.fit(at: index)
      presenceGain =
        min(Self.surePresence, new.blank(for: moved..<moved + 1).presence)
        - min(Self.surePresence, old.blank(for: index..<index + 1).presence)
      fit = new.fit(at: moved) - frequency
    }
  }

  init(for edit: Edit, of sentence: Sentence, reading: Reading, table: WordTable) {
    let edited = edit.applied(to: reading)
    let (start, end) = (edit.tokens.lowerBound, edit.tokens.upperBound)
    let newEnd = start + edit.replacement.count
    let neighbors = [start - 2, start - 1, end, end + 1].map {
      Neighbor(
        at: $0, in: reading, movedBy: $0 < start ? 0 : newEnd - end, in: edited,
        frequency: table.logFrequency(of: sentence.number(at: $0)))
    }
    let written = edit.tokens.isEmpty ? .boundary : sentence.number(at: start)
    let meant = edit.replacement.first ?? .boundary
    let (left, right) = (sentence.number(at: start - 1), sentence.number(at: end))
    func count(of number: TokenNumber, in range: Range<Int>) -> Int {
      range.count { sentence.number(at: $0) == number }
    }
    func highestGap(in reading: Reading, _ first: Int, _ last: Int) -> Float {
      max(reading.blank(for: first..<first).presence, reading.blank(for: last..<last).presence)
    }
    func hasCapital(_ index: Int) -> Bool {
      sentence.tokens.indices.contains(index) && sentence.tokens[index].symbol.letterCase != .lower
    }
    func nats(_ value: Float) -> Float { value / 4 }
    func flag(_ isTrue: Bool) -> Float { isTrue ? 1 : 0 }
    let all = sentence.tokens.indices

    func value(of measure: Measure) -> Float {
      switch measure {
      case .bias: 1
      case .margin: nats(edit.margin)
      case .logRate: nats(edit.logRate)
      case .lead: nats(edit.lead)
      case .presence: nats(reading.blank(for: edit.tokens).presence)
      case .writtenFit: edit.tokens.isEmpty ? 0 : nats(reading.fit(at: start))
      case .meantFit: edit.replacement.isEmpty ? 0 : nats(edited.fit(at: start))
      case .writtenFrequency: edit.tokens.isEmpty ? 0 : nats(table.logFrequency(of: written))
      case .meantFrequency: edit.replacement.isEmpty ? 0 : nats(table.logFrequency(of: meant))
      case .leftGain: nats(neighbors[1].gain)
      case .rightGain: nats(neighbors[2].gain)
      case .farLeftGain: nats(neighbors[0].gain)
      case .farRightGain: nats(neighbors[3].gain)
      case .presenceGain: nats(neighbors.reduce(0) { $0 + $1.presenceGain })
      case .leftFit: nats(neighbors[1].fit)
      case .rightFit: nats(neighbors[2].fit)
      case .farLeftFit: nats(neighbors[0].fit)
      case .farRightFit: nats(neighbors[3].fit)
      case .gapBefore: nats(highestGap(in: reading, start, end))
      case .gapAfter: nats(highestGap(in: edited, start, newEnd))
      case .writtenIsUnknown: flag(table.isUnknown(written))
      case .leftIsUnknown: flag(table.isUnknown(left))
      case .rightIsUnknown: flag(table.isUnknown(right))
      case .leftHasCapital: flag(hasCapital(start - 1))
      case .rightHasCapital: flag(hasCapital(end))
      case .writtenRecurs: flag(count(of: written, in: all) > 1)
      case .meantRecurs: flag(count(of: meant, in: all) > 0)
      case .isQuoted: flag(count(of: .quote, in: 0..<start) % 2 == 1)
      case .isFinished: flag(sentence.isFinished)
      case .opensWithCapital: flag(sentence.source[0].isUpper)
      case .tokensBefore: Float(min(start, 8)) / 4
      case .tokensAfter: Float(min(all.count - end, 8)) / 4
      case .unknownShare:
        8 * Float(all.count { table.isUnknown(sentence.number(at: $0)) }) / Float(all.count)
      }
    }
    self.init(
      measures: Measure.allCases.map(value), kind: edit.kind, tokens: [written, meant, left, right])
  }
}
