// Caches verdicts, which stay valid while their look-ups give the same answers.

#pragma once

#include "driver/Checks.h"
#include "findings/Reporter.h"
#include "program/Answers.h"
#include <map>

namespace lifecycle {

/// The results of analysing one root.
struct RootResult {
  RootReport Said;
  /// Has no findings, as those are selected from the faults of all roots.
  RunResults Rest;
};

struct CachedRoot {
  /// As Answers::identify() gives it.
  uint64_t Root = 0;
  /// The look-ups that it depends on, as indices into CachedResults::Lookups.
  std::vector<uint32_t> Basis;
  RootResult Given;
};

struct CachedResults {
  /// As Answers::outline() gives it.
  uint64_t Outline = 0;
  /// Each look-up, with the digest of its answer.
  std::vector<std::pair<Lookup, uint64_t>> Lookups;
  std::vector<CachedRoot> OfRoots;
  /// How many of OfRoots were reused from an earlier run.
  size_t Reused = 0;
};

/// Carries results over from an earlier state of a program to this one.
class ResultCache {
public:
  ResultCache(const ProgramIndex &Index, TextSource TextOf,
              CachedResults Given);

  /// The earlier result, if all that it looked up still has the same answer.
  std::optional<RootResult> reuse(const AnalysisRoot &Analyzed);
  void record(const AnalysisRoot &Analyzed, RootResult Given,
              llvm::ArrayRef<Lookup> Basis);

  /// Returns the results that were reused or recorded.
  CachedResults finish() { return std::move(Current); }

private:
  /// Returns the index of \p Asked in Current.Lookups, adding it if it is new.
  uint32_t ask(const Lookup &Asked);

  Answers Program;
  CachedResults Earlier;
  CachedResults Current;
  std::map<uint64_t, CachedRoot *> ByRoot;
  std::map<Lookup, uint32_t> Positions;
  /// The current position of each earlier look-up that has been asked again.
  std::vector<std::optional<uint32_t>> Moved;
};

} // namespace lifecycle
