// Decides which calls are followed.
#pragma once

#include "interpret/Effort.h"
#include "interpret/Parts.h"

namespace lifecycle {

class CallPolicy {
public:
  explicit CallPolicy(Machine &Whole);

  bool isWorthFollowing(const Function &F, const CallSite &Site) const;
  bool isPlainDataCall(const Function &F, const CallSite &Site) const;
  unsigned distanceOf(const Function &F, const CallSite &Site) const;
  void beginPass() { Spent = 0; }
  void spend(size_t Steps) { Exhausted |= (Spent += Steps) > Allowed.Steps; }
  bool exhausted() const { return Exhausted; }
  const Effort &allowed() const { return Allowed; }
  Effort Allowed{};

private:
  const ProgramIndex &Index;
  const Subject &Judged;
  Heap &Places;
  Place *const Self;
  CallStack &Stack;

  size_t Spent = 0;
  bool Exhausted = false;
};

} // namespace lifecycle
