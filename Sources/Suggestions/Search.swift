import LanguageModels
import Lexicon
import TextModel

/// Finds the likeliest words near a typed one, by branch and bound under the noisy channel model: a
/// candidate costs its own rarity plus the edits that turn it into what was typed.
///
/// It walks the index depth first, matching letters or paying for an edit. Each edge knows the
/// cheapest word and the letters beyond it, so a branch is left once it cannot beat the bound.
/// It searches in tiers of one, two and more edits. Each find lowers the bound, so a sure guess
/// leaves little for the later tiers to visit.
package struct Search: ~Copyable {
  /// The part of the typed word that is being matched, and what it may be.
  struct Piece {
    var range: Range<Int>
    var roles: FormList.Roles
    var origin: Candidate.Origin
    /// What each candidate costs beyond its form, as for the other parts of a compound.
    var baseCost: Cost = 0
  }

  private struct Typed {
    var letter: Letter
    var letterClass: UInt8
    var isAccented: Bool
    /// As in `Edge.nextLetters`. From the piece's end on, it is that of a word's end.
    var bit: UInt32 = 0
    /// The classes from here to the piece's end, as in `Edge.mask`.
    var restMask: UInt32 = 0
    /// The most that several edits may have cost on arriving here.
    var allowance: Cost
  }

  private static let editCapacity = 6
  /// A name typed without its capital, or a word with stray ones.
  static let caseCost: Cost = 2 * .perNat
  // These four trade speed for recall. Without them, a search takes four times as long and finds
  // the right word first no more often.
  private static let firstAllowance: Cost = 8 * .perNat
  private static let allowancePerLetter: Cost = 3 * .perNat
  private static let strayLetterCost: Cost = 5 * .perNat
  private static let leastCostOfThreeEdits: Cost = 22 * .perNat
  /// More than anyone reads; past it the margin narrows.
  private static let mostCandidates = 40

  let word: TypedWord
  let errors: ErrorModel
  let limits: Limits
  private(set) var candidates: [Candidate] = []
  /// No candidate that costs more is wanted.
  private(set) var bound: Cost

  /// The typed letters, then three boundaries.
  private let typed: UnsafeMutablePointer<Typed>
  private let path: UnsafeMutablePointer<Letter>
  private let edits: UnsafeMutablePointer<Edit>
  private var graph = WordIndex.Graph.empty
  private var piece = Piece(range: 0..<0, roles: [], origin: .dictionary)
  private var end = 0
  private var editLimit = 0
  /// The bound within the current tier.
  private var reach: Cost = 0
  private var visitsLeft: Int

  /// Checks a candidate made of pieces, and mends its case.
  private let confirm: (Candidate) -> Candidate?
  /// Hashes of those that it refused.
  private var refused: Set<UInt32> = []

  init(
    _ word: TypedWord, errors: ErrorModel, limits: Limits,
    confirm: @escaping (Candidate) -> Candidate? = { _ in nil }
  ) {
    self.confirm = confirm
    (self.word, self.errors, self.limits) = (word, errors, limits)
    (bound, visitsLeft) = (limits.ceiling, limits.mostVisits)
    typed = .allocate(capacity: word.letters.count + 3)
    path = .allocate(capacity: word.letters.count + Self.editCapacity + 2)
    edits = .allocate(capacity: Self.editCapacity)
    for index in 0..<word.letters.count + 3 {
      let letter = index < word.letters.count ? word.letters[index] : 0
      let marked = letter == 0 ? LetterClass.boundary : LetterClass.marked(letter)
      typed[index] = Typed(
        letter: letter, letterClass: marked & 0x3F, isAccented: marked & LetterClass.accentBit != 0,
        allowance: Self.firstAllowance + index * Self.allowancePerLetter)
    }
  }

  deinit {
    typed.deallocate()
    path.deallocate()
    edits.deallocate()
  }

  /// Searches all tiers.
  mutating func match(_ piece: Piece, in index: WordIndex) {
    match(piece, in: index, edits: 1)
    matchTwoEdits(piece, in: index)
    matchManyEdits(piece, in: index)
  }

  mutating func matchTwoEdits(_ piece: Piece, in index: WordIndex) {
    if mostEdits(for: piece) >= 2 { match(piece, in: index, edits: 2, reach: rivalBound) }
  }

  mutating func matchManyEdits(_ piece: Piece, in index: WordIndex) {
    guard mostEdits(for: piece) > 2, isUnsure else { return }
    // Each step up in cost multiplies the work, so cheap explanations are sought first.
    var reached: Cost = 24 * .perNat
    repeat {
      reached += 4 * .perNat
      match(piece, in: index, edits: mostEdits(for: piece), reach: min(reached, rivalBound))
    } while visitsLeft > 0 && reached < rivalBound
  }

  /// With more edits than half its letters, a word could be anything.
  private func mostEdits(for piece: Piece) -> Int {
    min(limits.mostEdits, Self.editCapacity, piece.range.count / 2 + 1)
  }

  /// Whether a word that is further off could still come first.
  var isUnsure: Bool { limits.mostEdits > 2 && rivalBound > Self.leastCostOfThreeEdits }

  /// A further tier is searched only for candidates that could come first.
  private var rivalBound: Cost {
    candidates.isEmpty ? bound : min(bound, bound - limits.margin + limits.rivalMargin)
  }

  mutating func match(_ piece: Piece, in index: WordIndex, edits: Int, reach: Cost = .max) {
    guard piece.range.count <= FormList.longestForm + edits else { return }
    graph = index.graph
    self.piece = piece
    end = piece.range.upperBound
    editLimit = edits
    self.reach = min(reach, bound)
    var mask: UInt32 = 0
    for place in end...end + 2 { (typed[place].restMask, typed[place].bit) = (0, 1) }
    for place in piece.range.reversed() {
      mask |= 1 &<< UInt32(typed[place].letterClass & 31)
      (typed[place].restMask, typed[place].bit) = (mask, WordIndex.Edge.bit(typed[place].letter))
    }
    let start = piece.range.lowerBound
    var state = State(
      place: start, depth: 0, spent: piece.baseCost,
      editsLeft: edits, before: start > 0 ? typed[start - 1].letterClass : LetterClass.boundary)
    // One edit is always tried in full, so only the costlier tiers can run out of visits.
    let saved = visitsLeft
    if edits == 1 { visitsLeft = .max }
    if edits == 1 || limits.doubtsFirstLetter {
      visit(graph.root, state, floor: 0)
    } else if let edge = graph.edge(from: graph.root, along: typed[start].letter) {
      state.place += 1
      follow(edge, state)
    }
    if edits == 1 { visitsLeft = saved }
    withExtendedLifetime(index) {}
  }

  /// Keeps the cheaper of two ways to the same spelling.
  mutating func add(_ candidate: Candidate) {
    guard candidate.cost <= bound else { return }
    var candidate = candidate
    if candidate.origin == .compound || candidate.origin == .elided {
      let isKnown = candidates.contains {
        $0.cost <= candidate.cost && $0.letters == candidate.letters
      }
      let hash = FoldedHash.of(letters: candidate.letters)
      guard !isKnown, !refused.contains(hash) else { return }
      guard let confirmed = confirm(candidate) else {
        refused.insert(hash)
        return
      }
      candidate = confirmed
    }
    if let twin = candidates.firstIndex(where: { $0.letters == candidate.letters }) {
      if candidate.cost < candidates[twin].cost { candidates[twin] = candidate }
    } else {
      candidates.append(candidate)
    }
    bound = min(bound, candidate.cost + limits.margin)
    if candidates.count == 2 * Self.mostCandidates {
      candidates = best
      bound = min(bound, candidates.last?.cost ?? bound)
    }
    reach = min(reach, bound)
  }

  /// The candidates within the bound, cheapest first.
  package var best: [Candidate] {
    let bound = bound
    return Array(
      candidates.filter { $0.cost <= bound }.sorted { $0.cost < $1.cost }
        .prefix(Self.mostCandidates))
  }

  private struct State {
    /// The next typed letter, and the number of letters in `path`.
    var place: Int
    var depth: Int
    var spent: Cost
    var editsLeft: Int
    var before: UInt8
  }

  /// `floor` is the cost of the likeliest word beyond `node`.
  private mutating func visit(_ node: Int, _ state: State, floor: Cost) {
    visitsLeft &-= 1
    guard visitsLeft > 0 else { return }
    let isInside = state.place < end
    let (here, next) = (typed[state.place], typed[state.place &+ 1])
    let mayEdit =
      state.editsLeft == editLimit
      || state.spent &- piece.baseCost &+ ErrorModel.cheapestEdit <= next.allowance
    var index = node
    var edge = graph[index]
    while true {
      let least = state.spent &+ Cost(edge.cost)
      if edge.isEnding {
        if !isInside { record(edge, state) }
      } else if least > reach {
        break
      } else {
        if isInside, edge.letter == here.letter {
          var advanced = state
          advanced.place &+= 1
          follow(edge, advanced)
        }
        // After its last edit a word goes on with one of these two letters, digraphs apart.
        let mayGoOn =
          state.editsLeft > 1 || edge.nextLetters & (here.bit | next.bit) != 0
          || edge.letterClass == here.letterClass
        // One edit accounts for two typed letters at most, which rules out most edges at a glance.
        let needed =
          mayEdit && mayGoOn ? editsNeeded(beyond: edge, from: state.place &+ 2) : state.editsLeft
        if needed < state.editsLeft,
          least &+ ErrorModel.cheapestEdit &+ needed &* Self.strayLetterCost <= reach
        {
          tryEdits(along: edge, state, here, next)
        }
      }
      if edge.isLast { break }
      index &+= 1
      edge = graph[index]
    }
    guard isInside else { return }
    let insertion = Edit(
      .insertion, meant: 0, typed: here.letterClass, before: state.before, after: next.letterClass)
    let skipped = applying(insertion, to: state, consuming: 1)
    if skipped.spent &+ floor <= reach, isAllowed(skipped) { enter(node, skipped, floor: floor) }
  }

  private mutating func tryEdits(
    along edge: WordIndex.Edge, _ state: State, _ here: Typed, _ next: Typed
  ) {
    let (meant, before) = (edge.letterClass, state.before)
    if editsNeeded(beyond: edge, from: state.place) < state.editsLeft {
      let omission = Edit(
        .omission, meant: meant, typed: 0, before: before, after: here.letterClass)
      follow(edge, applying(omission, to: state, consuming: 0))
    }
    guard state.place < end, edge.letter != here.letter else { return }
    if editsNeeded(beyond: edge, from: state.place &+ 1) < state.editsLeft {
      var change = Edit(
        .substitution, meant: meant, typed: here.letterClass, before: before,
        after: next.letterClass)
      if meant == here.letterClass {
        let fault: Edit.AccentFault =
          !here.isAccented ? .missing : edge.isAccented ? .wrong : .needless
        (change.kind, change.typed) = (.accent, fault.rawValue)
      }
      follow(edge, applying(change, to: state, consuming: 1))
    }
    if meant == here.letterClass { tryDigraphs(along: edge, state) }
    if state.place &+ 1 < end, edge.letter == next.letter, edge.nextLetters & here.bit != 0,
      let second = graph.edge(from: edge.node, along: here.letter)
    {
      let swap = Edit(
        .transposition, meant: meant, typed: here.letterClass, before: before,
        after: typed[state.place &+ 2].letterClass)
      follow(edge, then: second, applying(swap, to: state, consuming: 2))
    }
  }

  @inline(never) private mutating func tryDigraphs(along edge: WordIndex.Edge, _ state: State) {
    let (sharpS, e, s) = (Letter.sharpS, Letter(ascii: "e"), Letter(ascii: "s"))
    func applying(_ fault: Edit.AccentFault, consuming count: Int) -> State {
      let edit = Edit(
        .accent, meant: edge.letterClass, typed: fault.rawValue, before: state.before,
        after: typed[state.place + count].letterClass)
      return self.applying(edit, to: state, consuming: count)
    }
    if typed[state.place].letter == sharpS, let second = graph.edge(from: edge.node, along: s) {
      follow(edge, then: second, applying(.contracted, consuming: 1))
    } else if edge.isAccented, state.place + 1 < end,
      typed[state.place + 1].letter == (edge.letter == sharpS ? s : e)
    {
      follow(edge, applying(.spelledOut, consuming: 2))
    }
  }

  private mutating func follow(_ edge: WordIndex.Edge, then second: WordIndex.Edge, _ state: State)
  {
    var deeper = state
    path[deeper.depth] = edge.letter
    deeper.depth &+= 1
    follow(second, deeper)
  }

  /// Costly edits seldom crowd the start of a word, which is where the index branches most.
  @inline(__always) private func isAllowed(_ state: State) -> Bool {
    state.spent &- piece.baseCost <= typed[state.place].allowance
      || state.editsLeft &+ 1 >= editLimit
  }

  @inline(__always) private func applying(_ edit: Edit, to state: State, consuming: Int) -> State {
    edits[editLimit &- state.editsLeft] = edit
    return State(
      place: state.place &+ consuming, depth: state.depth,
      spent: state.spent &+ errors.cost(of: edit), editsLeft: state.editsLeft &- 1,
      before: state.before)
  }

  /// At least one for each typed letter that no word this way has, or has room for.
  @inline(__always) private func editsNeeded(beyond edge: WordIndex.Edge, from place: Int) -> Int {
    let missing = typed[place].restMask & ~edge.mask
    // Counting up to three is enough, and quicker than a portable population count.
    let second = missing & (missing &- 1)
    let count =
      (missing != 0 ? 1 : 0) &+ (second != 0 ? 1 : 0) &+ (second & (second &- 1) != 0 ? 1 : 0)
    return max(count, end &- place &- edge.longestRest)
  }

  @inline(__always) private mutating func follow(_ edge: WordIndex.Edge, _ state: State) {
    let needed = editsNeeded(beyond: edge, from: state.place)
    let floor = Cost(edge.cost)
    guard needed <= state.editsLeft,
      edge.nextLetters & typed[state.place].bit != 0 || affordsEdit(state, floor: floor),
      state.spent &+ floor &+ needed &* Self.strayLetterCost <= reach, isAllowed(state)
    else { return }
    var deeper = state
    path[deeper.depth] = edge.letter
    deeper.depth &+= 1
    deeper.before = edge.letterClass
    enter(edge.node, deeper, floor: floor)
  }

  @inline(__always) private mutating func enter(_ node: Int, _ state: State, floor: Cost) {
    if affordsEdit(state, floor: floor) {
      visit(node, state, floor: floor)
    } else {
      finish(from: node, state)
    }
  }

  @inline(__always) private func affordsEdit(_ state: State, floor: Cost) -> Bool {
    state.editsLeft > 0 && state.spent &+ floor &+ ErrorModel.cheapestEdit <= reach
  }

  /// Follows the rest of the typed letters exactly.
  private mutating func finish(from node: Int, _ state: State) {
    var (node, state) = (node, state)
    while state.place < end {
      guard let edge = graph.edge(from: node, along: typed[state.place].letter),
        typed[state.place &+ 1].restMask & ~edge.mask == 0
      else { return }
      path[state.depth] = edge.letter
      (node, state.place, state.depth) = (edge.node, state.place &+ 1, state.depth &+ 1)
    }
    while case let edge = graph[node], edge.isEnding {
      record(edge, state)
      if edge.isLast { return }
      node &+= 1
    }
  }

  @inline(never) private mutating func record(_ ending: WordIndex.Edge, _ state: State) {
    let editCount = editLimit - state.editsLeft
    let (start, wordCost) = (piece.range.lowerBound, Cost(ending.cost))
    var cost = state.spent + wordCost
    guard cost <= reach, !ending.roles.isDisjoint(with: piece.roles) else { return }
    let isInsideCompound = start > 0 && piece.origin == .compound
    let listed = isInsideCompound ? 0 : ending.capitals << start
    let capitals = word.capitals(replacing: listed, roles: ending.roles)
    let spelled = UnsafeBufferPointer(start: path, count: state.depth)
    if spelled.elementsEqual(word.letters[piece.range]) {
      // The typed word itself is no guess, but the same letters in another case are.
      let isAsTyped = capitals == word.capitals || (capitals == .max && word.casing == .upper)
      if editCount > 0 || isAsTyped || piece.range != word.letters.indices { return }
      cost += Self.caseCost
    } else if listed & ~word.capitals != 0 {
      cost += Self.caseCost
    }
    guard cost <= reach else { return }
    let letters =
      piece.range == word.letters.indices
      ? Array(spelled) : Array(word.letters[..<start]) + spelled + word.letters[end...]
    add(
      Candidate(
        letters: letters, capitals: capitals, isName: listed != 0,
        origin: ending.roles.contains(.term) ? .term : piece.origin,
        edits: Array(UnsafeBufferPointer(start: edits, count: editCount)),
        editCost: state.spent - piece.baseCost,
        wordCost: wordCost + piece.baseCost, cost: cost))
  }
}
