import JSONValue
import TextModel

package struct DocumentLink: JSONEncodable {
  package let json: JSON

  package init(range: PositionRange, target: String) {
    json = ["range": range.json, "target": target.json]
  }
}
