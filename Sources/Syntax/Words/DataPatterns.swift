import TextModel

/// The shapes of dates, phone numbers and street addresses, each found from its first number.
struct DataPatterns {
  let text: Bytes
  /// No match begins before this.
  let floor: Int

  private static let months: Keywords = """
    january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep sept oct nov dec
    """
  private static let ordinalEndings: Keywords = "st nd rd th"
  private static let streetKinds: Keywords = """
    street st avenue ave road rd boulevard blvd lane ln drive dr court ct place pl square sq
    way terrace parkway pkwy highway hwy circle loop plaza
    """

  func match(numberAt start: Int) -> Detector.Match? {
    let end = digitsEnd(start)
    return numericDate(from: start) ?? writtenDate(start, end) ?? phoneNumber(from: start)
      ?? address(start, end)
  }

  private func digitsEnd(_ start: Int) -> Int { text.skipping(from: start) { $0.isDigit } }

  /// The number between the offsets; more than four digits give 0, which is no part of a date.
  private func value(_ start: Int, _ end: Int) -> Int {
    end - start > 4 ? 0 : text.slice(start, end).buffer.reduce(0) { $0 * 10 + Int($1 & 0xF) }
  }

  private func standsAlone(_ start: Int, _ end: Int) -> Bool {
    let goesOn =
      text[end].isNameByte || (text[end].isOne(of: ".-/") && text[end + 1].isAlphanumeric)
    return !goesOn && (start == floor || !text[start - 1].isOne(of: ".-/#=$"))
  }

  /// `2024-03-15`, `3/15/2024` and `15.03.2024`.
  private func numericDate(from start: Int) -> Detector.Match? {
    let first = digitsEnd(start)
    guard text[first].isOne(of: "-/.") else { return nil }
    let second = digitsEnd(first + 1)
    let end = digitsEnd(second + 1)
    guard text[second] == text[first], second - first <= 3, standsAlone(start, end) else {
      return nil
    }
    let (left, middle, right) = (
      value(start, first), value(first + 1, second), value(second + 1, end)
    )
    let isMonthAndDay = { (month: Int, day: Int) in
      (1...12).contains(month) && (1...31).contains(day)
    }
    let isDate =
      isYear(left)
      ? isMonthAndDay(middle, right)
      : isYear(right) && (isMonthAndDay(left, middle) || isMonthAndDay(middle, left))
    return isDate ? Detector.Match(kind: .date, start: start, end: end) : nil
  }

  /// Other numbers of four digits are more often versions and amounts.
  private func isYear(_ number: Int) -> Bool { (1500..<2200).contains(number) }

  /// `March 15th, 2024`, `March 2024` and `15 March 2024`.
  private func writtenDate(_ start: Int, _ numberEnd: Int) -> Detector.Match? {
    let number = value(start, numberEnd)
    let isDay = (1...31).contains(number)
    guard isDay || isYear(number) else { return nil }
    var end = text.skipping(from: numberEnd) { $0.isLetter }
    guard end == numberEnd || Self.ordinalEndings.contains(text.slice(numberEnd, end)),
      standsAlone(start, end)
    else { return nil }
    if isDay, text[end] == " " {
      let monthStart = text.has("of ", at: end + 1) ? end + 4 : end + 1
      let monthEnd = text.skipping(from: monthStart) { $0.mayBeLetter }
      if isMonth(monthStart, monthEnd) {
        return Detector.Match(kind: .date, start: start, end: yearEnd(after: monthEnd))
      }
    }
    guard text[start - 1] == " " else { return nil }
    let monthEnd = text[start - 2] == "." ? start - 2 : start - 1
    let monthStart = text.skippingBack(from: monthEnd, to: floor) { $0.mayBeLetter }
    guard isMonth(monthStart, monthEnd) else { return nil }
    if isDay { end = yearEnd(after: end) }
    return Detector.Match(kind: .date, start: monthStart, end: end)
  }

  private func isMonth(_ start: Int, _ end: Int) -> Bool {
    text[start].isUpper && Self.months.contains(text.slice(start, end))
  }

  /// The end of the year that follows, or else `offset`.
  private func yearEnd(after offset: Int) -> Int {
    let space = text[offset].isOne(of: ",.") ? offset + 1 : offset
    let end = digitsEnd(space + 1)
    return text[space] == " " && isYear(value(space + 1, end)) && !text[end].isNameByte
      ? end : offset
  }

  /// `+44 20 7946 0958`, and North America's `(415) 555-0132` and `415-555-0132`.
  private func phoneNumber(from number: Int) -> Detector.Match? {
    let start = number > floor && text[number - 1].isOne(of: "+(") ? number - 1 : number
    // The length of each group of digits, in four bits each: 415-555-0132 gives 0x334.
    var groups = 0
    var digitCount = 0
    var hasPunctuation = false
    var (offset, end) = (number, number)
    // E.164 allows 15 digits.
    while text[offset].isDigit, digitCount <= 15 {
      end = digitsEnd(offset)
      groups = groups &<< 4 | min(15, end - offset)
      digitCount += end - offset
      offset = text.prefix(end + 2).skipping(from: end) { $0.isOne(of: " -.()") }
      if text.has(". ", at: end) { break }
      if text[offset].isDigit, text[end] != " " { hasPunctuation = true }
    }
    guard (8...15).contains(digitCount), standsAlone(start, end), !text[start - 1].isNameByte
    else { return nil }
    let isInternational =
      text[start] == "+" && text[number] != "0" && text[digitsEnd(number)] != "."
    let isNorthAmerican = hasPunctuation && (groups == 0x334 || groups == 0x1334)
    guard isInternational || isNorthAmerican else { return nil }
    let isParenthesized = text[start] == "(" && text[digitsEnd(number)] != ")"
    return Detector.Match(kind: .phoneNumber, start: isParenthesized ? number : start, end: end)
  }

  /// `1600 Amphitheatre Parkway`, and then perhaps `, Mountain View, CA 94043`.
  private func address(_ start: Int, _ numberEnd: Int) -> Detector.Match? {
    var offset = text[numberEnd].isUpper ? numberEnd + 1 : numberEnd
    guard numberEnd - start <= 5, standsAlone(start, offset) else { return nil }
    // A street's name has up to four words before its kind.
    for index in 0...4 {
      guard let end = nameEnd(after: offset) else { return nil }
      if index > 0, Self.streetKinds.contains(text.slice(offset + 1, end)) {
        return Detector.Match(kind: .address, start: start, end: townEnd(after: end) ?? end)
      }
      offset = text[end] == "." && end - offset <= 3 ? end + 1 : end
    }
    return nil
  }

  /// The end of the capitalized word or ordinal that follows one space.
  private func nameEnd(after offset: Int) -> Int? {
    guard text[offset] == " " else { return nil }
    let end = text.skipping(from: offset + 1) { $0.mayBeLetter || $0.isDigit || $0 == "'" }
    let isOrdinal =
      text[offset + 1].isDigit && Self.ordinalEndings.contains(text.slice(end - 2, end))
    return text[offset + 1].isUpper || isOrdinal ? end : nil
  }

  /// Only a state and ZIP code show that the words before them name a town.
  private func townEnd(after street: Int) -> Int? {
    var offset = text[street] == "." ? street + 1 : street
    for _ in 0..<5 {
      if text[offset] == "," { offset += 1 }
      guard let end = nameEnd(after: offset) else { return nil }
      let isState = end - offset == 3 && text[end - 1].isUpper
      if isState, text[end] == " ", digitsEnd(end + 1) == end + 6 { return end + 6 }
      offset = end
    }
    return nil
  }
}
