import Platform

/// The words and pairs of CMU Sphinx's English trigram model, read from its binary trie.
struct SpeechModel {
  private(set) var words: [String] = []
  private(set) var probabilities: [Double] = []
  /// After each word, the factor on a word's probability where the pair is not listed.
  private(set) var backoffs: [Double] = []
  private(set) var pairs: [(first: Int, second: Int, conditional: Double)] = []

  init(path: String) throws {
    let bytes = try read(path)
    let signature = Array("Trie Language Model".utf8) + [3]
    guard bytes.starts(with: signature) else { throw Failure("\(path): not a trigram trie") }
    func number<Value: BitwiseCopyable>(at offset: Int, as type: Value.Type) -> Value {
      bytes.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: type) }
    }
    func integer(at offset: Int) -> Int { Int(number(at: offset, as: UInt32.self)) }
    func probability(at offset: Int) -> Double {
      pow(1.0001, Double(number(at: offset, as: Float.self)))
    }
    func bitCount(for value: Int) -> Int { Int.bitWidth - value.leadingZeroBitCount }

    // After the three counts and a spare number come three tables of 65,536 quantized values.
    let (wordCount, trigramCount) = (integer(at: 20), integer(at: 28))
    let pairValues = signature.count + 16
    let unigrams = pairValues + 3 * 65_536 * 4
    let packedPairs = unigrams + 12 * (wordCount + 1)
    let wordBits = bitCount(for: wordCount)
    let pairBits = wordBits + 32 + bitCount(for: trigramCount)
    func field(at bit: Int, width: Int) -> Int {
      Int(number(at: packedPairs + bit / 8, as: UInt64.self) >> (bit % 8) & (1 << width - 1))
    }

    words = bytes.split(separator: 0).suffix(wordCount).map { String(decoding: $0, as: UTF8.self) }
    for second in 0..<wordCount {
      let entry = unigrams + 12 * second
      probabilities.append(probability(at: entry))
      backoffs.append(probability(at: entry + 4))
      // The trie runs backwards: a word's children are the words before it.
      for pair in integer(at: entry + 8)..<integer(at: entry + 20) {
        let value = field(at: pair * pairBits + wordBits + 16, width: 16)
        let first = field(at: pair * pairBits, width: wordBits)
        pairs.append((first, second, probability(at: pairValues + 4 * value)))
      }
    }
  }
}
