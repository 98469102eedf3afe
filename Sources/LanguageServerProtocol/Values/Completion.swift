import JSONValue

package struct CompletionItem: JSONEncodable {
  package enum Kind: Int, JSONEncodable { case text = 1 }

  package let json: JSON

  package init(
    label: String, kind: Kind, sortText: String, filterText: String, edit: PositionedEdit
  ) {
    json = [
      "label": label.json, "kind": kind.json, "sortText": sortText.json,
      "filterText": filterText.json, "textEdit": edit.json,
    ]
  }
}

package struct CompletionList: JSONEncodable {
  package let json: JSON

  /// The client asks again as the word grows if the list `isIncomplete`.
  package init(isIncomplete: Bool, items: [CompletionItem]) {
    json = ["isIncomplete": isIncomplete.json, "items": items.json]
  }
}

package struct InlineCompletionList: JSONEncodable {
  package let json: JSON

  package init(_ edits: [PositionedEdit]) {
    json = ["items": .array(edits.map { ["insertText": $0.newText.json, "range": $0.range.json] })]
  }
}
