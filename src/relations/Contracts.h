// Summarises the work that a class's start methods leave running, for the
// analysis of its owners.
#pragma once

#include "model/RootModel.h"
#include "program/Lookups.h"
#include <map>

namespace lifecycle {

/// Work that goes on until a method of its object is called.
struct LastingWork {
  /// The method that begins it.
  StringRef Start;
  StringRef Noun;
  Location StartedAt;
  /// The methods that may end it, the one beside the start first.
  llvm::SmallVector<StringRef, 2> Remedies;
  /// It ends with its event loop, too.
  bool NeedsLoop = false;
  /// It holds a share in its object, which no destructor will then end.
  bool KeepsItself = false;
};

/// One of the project's objects, which a start method starts in turn.
struct StartedPart {
  StringRef Start;
  llvm::SmallVector<StringRef, 2> Remedies;
  const Class *Of = nullptr;
  /// The part's own start method.
  StringRef Call;
};

/// A method that takes a callback back, while the class's own thread may be in
/// the middle of it.
struct UnawaitedRemoval {
  const Function *Method = nullptr;
  /// Where that thread calls the callbacks.
  Location CalledAt;
};

/// It names other classes but does not rest on their contracts, so the order in
/// which contracts are made does not matter.
struct Contract {
  std::vector<LastingWork> Work;
  std::vector<StartedPart> Parts;
  std::vector<UnawaitedRemoval> Removals;
  /// The look-ups that were made to compute it. The verdicts of its users
  /// depend on them too.
  std::vector<Lookup> Basis;
};

/// Makes each class's contract when it is first needed.
class Contracts {
public:
  explicit Contracts(const ProgramIndex &Index) : Index(Index) {}

  /// Work that the method \p Start of \p Of begins, there or in a part.
  std::optional<LastingWork> findWork(const Class &Of, StringRef Start,
                                      bool LoopEnds);

  /// Where another thread may still run the callback that \p Stop takes back.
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
