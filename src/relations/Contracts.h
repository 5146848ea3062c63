// Summarises the work that a class's start methods leave running, for the
// analysis of its owners.
#pragma once

#include "model/RootModel.h"
#include "program/Lookups.h"
#include <map>

namespace lifecycle {

/// Work that goes on until a method of its object is called.
struct LastingWork {
  /// The method that starts the work.
  StringRef Start;
  StringRef Noun;
  Location StartedAt;
  /// The methods that may end it. The one paired with Start comes first.
  llvm::SmallVector<StringRef, 2> Remedies;
  /// The work also ends when its event loop does.
  bool NeedsLoop = false;
  /// The work shares ownership of its object, so no destructor will end it.
  bool KeepsItself = false;
};

/// A project object that a start method of the class starts in turn.
struct StartedPart {
  StringRef Start;
  llvm::SmallVector<StringRef, 2> Remedies;
  const Class *Of = nullptr;
  /// The part's own start method.
  StringRef Call;
};

/// A method that unregisters a callback while the class's own thread may still
/// be running that callback.
struct UnawaitedRemoval {
  const Function *Method = nullptr;
  /// Where that thread calls the callbacks.
  Location CalledAt;
};

/// A contract names other classes but does not depend on their contracts, so
/// the order in which contracts are computed does not matter.
struct Contract {
  std::vector<LastingWork> Work;
  std::vector<StartedPart> Parts;
  std::vector<UnawaitedRemoval> Removals;
  /// The look-ups that were made to compute it. The verdicts of its users
  /// depend on them too.
  std::vector<Lookup> Basis;
};

/// Computes each class's contract when it is first needed.
class Contracts {
public:
  explicit Contracts(const ProgramIndex &Index) : Index(Index) {}

  /// The work that \p Of's method \p Start starts, directly or in a part.
  std::optional<LastingWork> findWork(const Class &Of, StringRef Start,
                                      bool LoopEnds);

  /// Where another thread may still run the callback that \p Stop unregisters.
  Location findRunAfter(const Step &Stop);

private:
  const Contract &contractOf(const Class &Of);

  const ProgramIndex &Index;
  std::map<const Class *, Contract> Known;
};

/// Whether the root's own code starts a member or a global at \p Call.
bool startsPart(const RootModel &Model, const Step &Call);
/// The call that stops the part which \p Start starts, or null.
const Step *findStopCall(const RootModel &Model, const Step &Start);
llvm::SmallVector<const Class *, 1> classesOf(const RootModel &Model,
                                              const Step &Start);

} // namespace lifecycle
