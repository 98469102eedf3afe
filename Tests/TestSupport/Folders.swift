import Foundation

public enum Repository {
  public static let root = URL(filePath: #filePath).appending(path: "../../..").standardized.path

  /// A path in the public test data kept beside the repository, or nil where that is absent.
  public static func sharedData(_ name: String) -> String? {
    let path = "\(root)/../shared/data/\(name)"
    return FileManager.default.fileExists(atPath: path) ? path : nil
  }

  /// One cache for all tests, so that each dictionary's index is built once.
  public static let cacheHome = "\(root)/.build/test-cache"
}

/// A folder that lasts as long as this object.
public final class ScratchFolder: Sendable {
  public let path: String

  public init(_ files: [String: String] = [:]) throws {
    let parent = FileManager.default.temporaryDirectory.resolvingSymlinksInPath().path
    path = "\(parent)/spellwright-\(UUID().uuidString)"
    try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    for (name, text) in files { try write(text, to: name) }
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  public func write(_ text: String, to name: String) throws {
    try write(bytes: Array(text.utf8), to: name)
  }

  public func write(bytes: [UInt8], to name: String) throws {
    let url = URL(filePath: "\(path)/\(name)")
    try FileManager.default.createDirectory(
      at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(bytes).write(to: url)
  }

  public func read(_ name: String) throws -> String {
    String(decoding: try Data(contentsOf: URL(filePath: "\(path)/\(name)")), as: UTF8.self)
  }
}
