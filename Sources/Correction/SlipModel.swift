struct SlipModel {
  init(_ tables: Tables) {}
}
extension Corrector {
  package func suspicion(of word: String, usesVocabulary: Bool) -> Suspicion { Suspicion() }
}
