import CLibcExtras

extension File {
  /// Gives `draft` the group, mode, ACL and extended attributes of the file at `path`, and its
  /// owner if the user may. It fails rather than change who can read or write the file.
  static func copyPermissions(of path: String, _ status: stat, to draft: Int32) throws(Failure) {
    func failure(_ subject: String) -> Failure { .system("\(path): cannot keep its \(subject)") }
    var own = stat()
    guard fstat(draft, &own) == 0 else { throw .system(path) }
    guard
      fchown(draft, status.st_uid, status.st_gid) == 0 || own.st_gid == status.st_gid
        || fchown(draft, .max, status.st_gid) == 0
    else { throw failure("group") }

    // Linux keeps an ACL as an attribute, and the draft may have inherited one from its folder.
    let wanted = attributes(
      list: { listxattr(path, $0, $1) }, get: { getxattr(path, $0, $1, $2) })
    let present = attributes(
      list: { flistxattr(draft, $0, $1) }, get: { fgetxattr(draft, $0, $1, $2) })
    for name in present.keys where wanted[name] == nil {
      guard fremovexattr(draft, name) == 0 else { throw failure("attributes") }
    }
    for (name, value) in wanted where present[name] != value {
      guard fsetxattr(draft, name, value, value.count, 0) == 0 else { throw failure("attributes") }
    }
    fchmod(draft, status.st_mode & 0o7777)
  }

  /// By name, as a C string. Empty on a file system that has none.
  private static func attributes(
    list: (UnsafeMutablePointer<CChar>?, Int) -> Int,
    get: (UnsafePointer<CChar>, UnsafeMutablePointer<CChar>?, Int) -> Int
  ) -> [[CChar]: [CChar]] {
    func result(of call: (UnsafeMutablePointer<CChar>?, Int) -> Int) -> [CChar] {
      let size = max(0, call(nil, 0))
      var bytes = [CChar](repeating: 0, count: size)
      let count = call(&bytes, size)
      return Array(bytes.prefix(max(0, count)))
    }
    let names = result(of: list).split(separator: 0).map { Array($0) + [0] }
    return Dictionary(names.map { name in (name, result { get(name, $0, $1) }) }) { $1 }
  }
}
