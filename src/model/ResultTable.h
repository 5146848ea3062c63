// The obligations of a root, and the verdict on each.
#pragma once

#include "model/Assumptions.h"
#include "model/Doubt.h"
#include "model/Fault.h"

namespace lifecycle {

enum class Obligation : uint8_t {
  Ended,
  Joined,
  /// Nothing that the work uses ends before the work does.
  Ordered,
  /// A wait for the work can return.
  AbleToFinish,
  /// No path skips ending the resource.
  EndedOnEveryPath,
  /// No call is made on the handle in a state that does not allow it.
  Valid,
  /// The objects that a callback points to live for as long as it can run.
  Anchored,
  /// SIGTERM leads to the program's shutdown.
  Hooked,
  /// The globals that the work uses are destroyed only after it has finished.
  Outlived,
  /// A signal handler does only async-signal-safe things.
  SignalSafe,
};

/// The obligation is met, on at least one path.
struct Proof {
  /// The step that meets it; null if the proof is that nothing violates it.
  const Step *By = nullptr;
  std::optional<Assumption> RestsOn = {};
};

/// The reason why the rule does not apply to a resource.
enum class Excuse : uint8_t {
  Borrowed,
  NeverStarted,
  /// The resource ends in the method that starts it.
  SelfContained,
  /// The resource ends by itself, or does not use the root.
  Harmless,
  /// This root has no shutdown that is responsible for ending the resource.
  LeftToOwner,
  /// Its owner is never destroyed.
  Immortal,
  /// Another entry already records the same fault.
  OtherFault,
  NoService,
};

using Verdict = std::variant<Proof, Excuse, Doubt, Fault>;

inline bool isFault(const Verdict &V) {
  return std::holds_alternative<Fault>(V);
}
/// Returns the worse verdict, or \p First if they tie. From the worst down, the
/// order is: fault, doubt, assumption, anything else.
Verdict worseOf(const Verdict &First, const Verdict &Second);
/// Whether \p Outcome leaves the obligation to another root.
bool isSomeoneElses(const Verdict &Outcome);

/// Returns the doubt \p Unsure if there is one, and otherwise \p Found.
Verdict unlessInDoubt(const std::optional<Doubt> &Unsure, const Fault &Found);

template <typename Kind> const Kind *faultIn(const Verdict &V) {
  return std::get_if<Kind>(std::get_if<Fault>(&V));
}

struct Entry {
  Obligation Owes = Obligation::Ended;
  /// Null for a program, a component, or a library object that nothing starts.
  const Resource *Of = nullptr;
  /// The step that creates the obligation; null for a program.
  const Step *Origin = nullptr;
  Verdict Outcome;
};

class ResultTable {
public:
  void add(Obligation Owes, const Resource &Of, Verdict Outcome);
  void add(Obligation Owes, const Step *Origin, Verdict Outcome);

  /// Replaces the verdict of each entry, in order.
  void revise(llvm::function_ref<Verdict(const Entry &)> Revised);

  /// Whether \p Owed is an end or a join that happens on every path.
  bool isProved(const Entry &Owed) const;

  const std::deque<Entry> &entries() const { return Entries; }

  template <typename Kind>
  std::vector<std::pair<const Entry &, const Kind &>> faults() const {
    std::vector<std::pair<const Entry &, const Kind &>> Found;
    for (const Entry &Next : Entries)
      if (const Kind *Broken = faultIn<Kind>(Next.Outcome))
        Found.emplace_back(Next, *Broken);
    return Found;
  }

private:
  std::deque<Entry> Entries;
  llvm::DenseSet<const Resource *> NeverSkipped;
  /// The resources whose joins are not proved to return.
  llvm::DenseSet<const Resource *> MayHang;
};

} // namespace lifecycle
