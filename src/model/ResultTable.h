// The obligations of a root, and the verdict on each.
#pragma once

#include "model/Assumptions.h"
#include "model/Doubt.h"
#include "model/Fault.h"

namespace lifecycle {

enum class Obligation : uint8_t {
  Ended,
  Joined,
  /// Nothing that it uses ends before it does.
  Ordered,
  /// A wait for it can return.
  AbleToFinish,
  /// No path skips its end.
  EndedOnEveryPath,
  /// No call meets it in a status that forbids that call.
  Valid,
  /// The objects that its callback points to live for as long as it can run.
  Anchored,
  /// SIGTERM leads to the program's shutdown.
  Hooked,
  /// The globals that it uses are destroyed only once it is over.
  Outlived,
  /// A signal handler does only what is safe in one.
  SignalSafe,
};

/// Something meets the obligation, on some path at least.
struct Proof {
  /// Null where the proof is that nothing stands in the way.
  const Step *By = nullptr;
  std::optional<Assumption> RestsOn = {};
};

/// Why the rule asks nothing here.
enum class Excuse : uint8_t {
  Borrowed,
  NeverStarted,
  /// It ends in the method that starts it.
  SelfContained,
  /// It ends by itself, or uses nothing of the root's.
  Harmless,
  /// There is no shutdown here that should end it.
  LeftToOwner,
  /// Its owner is never destroyed.
  Immortal,
  /// Another entry holds the one fault.
  OtherFault,
  NoService,
};

using Verdict = std::variant<Proof, Excuse, Doubt, Fault>;

inline bool isFault(const Verdict &V) {
  return std::holds_alternative<Fault>(V);
}
/// A fault outweighs a doubt, that an assumption, and that all else. Of equals,
/// the first stays.
Verdict worseOf(const Verdict &First, const Verdict &Second);
/// \p Found, unless there is a doubt.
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

  /// Gives each entry a new verdict, in their order.
  void revise(llvm::function_ref<Verdict(const Entry &)> Revised);

  /// Whether \p Owed is an end or a wait that every path comes to.
  bool isProved(const Entry &Owed) const;

  bool hasFault(const Resource &Of) const { return Faulty.contains(&Of); }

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
  llvm::DenseSet<const Resource *> Faulty;
};

} // namespace lifecycle
