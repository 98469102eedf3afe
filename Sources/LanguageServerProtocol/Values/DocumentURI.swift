import FoundationEssentials
import JSONValue
import Platform

/// A document's name, which goes back to the client byte for byte.
package struct DocumentURI: Hashable, JSONEncodable {
  package let string: String

  package init(_ string: String) { self.string = string }

  package init(path: String) {
    string = URL(filePath: path, directoryHint: .notDirectory).absoluteString
  }

  package static func == (left: DocumentURI, right: DocumentURI) -> Bool {
    ExactPath(left.string) == ExactPath(right.string)
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(string) }

  package var json: JSON { .string(string) }

  /// The file on this machine that holds the document: for a notebook's cell, the notebook.
  package var path: String? {
    guard let parts = components, parts.path.hasPrefix("/"), !parts.path.utf8.contains(0) else {
      return nil
    }
    let scheme = parts.scheme?.lowercased()
    let isLocalFile = scheme == "file" && ["", "localhost"].contains(parts.host ?? "")
    return isLocalFile || scheme == "vscode-notebook-cell"
      ? Path.absolute(parts.path, from: "/") : nil
  }

  /// The end of the URI's path. It serves as a file name even if the URI names no file.
  package var lastComponent: String? { components.map { Path.name(of: $0.path) } }

  /// Editors differ in what they escape. `URLComponents` takes a URI with one raw `[` for wholly
  /// unescaped, and so would keep its `%20`.
  private var components: URLComponents? {
    let escaped = string.utf8.map { byte in
      byte > 0x20 && byte < 0x7f && !"\"<>[\\]^`{|}".utf8.contains(byte)
        ? String(Unicode.Scalar(byte)) : "%" + String(0x100 + Int(byte), radix: 16).dropFirst()
    }
    return URLComponents(string: escaped.joined())
  }
}
