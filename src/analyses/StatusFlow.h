// Follows one resource's status along the paths through the summaries.
#pragma once

#include "analyses/Bypass.h"
#include "analyses/PathTests.h"
#include "model/Fault.h"

namespace lifecycle {

/// It reads regions, as a trace leaves out a second call of a function.
class StatusFlow {
public:
  struct Outcome {
    PathStates Returned;
    PathStates Thrown;
  };
  struct Invalid {
    InvalidCall Fault;
    PathState Before;
  };

  StatusFlow(const SubjectModel &Model, const Resource &R, Slice &Relevant)
      : Model(Model), R(R), Relevant(Relevant), Tests(Model, R, Relevant),
        Around(R, Relevant) {}

  Outcome follow(const Trace &Method, Stage As, PathStates From);
  /// Where a path was first given up, if one was.
  Location givenUpAt() const { return GivenUpAt; }

  std::vector<Invalid> InvalidCalls;
  /// The states in which the handle was destroyed while it was running.
  PathStates Abandoned;

private:
  /// A state on its way out of the statements that follow.
  struct Jump {
    PathState State;
    Control::Form Kind;
    uintptr_t Label;
    /// The locals up to this one are destroyed on the way.
    uint32_t Declared;
  };
  struct Flow {
    PathStates Normal;
    std::vector<Jump> Jumps;

    void add(PathState State);
    void add(Flow Other);
    /// Takes out the jumps of a kind.
    PathStates take(Control::Form Kind, uintptr_t Label = 0);
  };
  /// What holds inside the region that is being followed.
  struct Setting {
    const Region *Function = nullptr;
    Location Site;
    const Region *Loop = nullptr;
    unsigned Pass = 0;
  };

  Flow run(const Region &Code, PathStates In);
  void step(const Item &Next, Flow &Now);
  void cleanUp(const Item &Next, Flow &Now);
  void control(const Item &Next, Flow &Now);
  void branch(const Item &Next, Flow &Now);
  void testLoop(const Item &Next, Flow &Now);
  void jump(const Item &Next, Flow &Now);
  void call(const Item &Next, Flow &Now);
  void loop(const Region &Body, Flow &Now);
  StringRef functionName() const;
  void shortCircuit(llvm::ArrayRef<Item> Rest, Flow &Now);
  bool isOnItsWay(const PathState &State) const;
  bool isExpected(const Control &Fork, bool Truth, const PathState &State);
  void giveUp(Location At, Flow &Now);
  /// Takes up the paths that were given up, from number \p Since on, after the
  /// code in which that happened.
  PathStates resume(size_t Since, llvm::function_ref<Bypass()> Passed);
  void abandonPaths(size_t Since);

  // Transitions.cpp. False gives the path up.
  bool apply(const Event &Done, PathState &State);
  bool applyToHandle(const Event &Done, PathState &State);
  void start(const Event &Done, PathState &State);
  void forbid(InvalidCall::Form Kind, const Event &Done,
              const PathState &State);

  const SubjectModel &Model;
  const Resource &R;
  Slice &Relevant;
  PathTests Tests;
  Bypasses Around;
  Location GivenUpAt;
  Setting Here;
  llvm::DenseSet<const Region *> Running;
  size_t Spent = 0;
};

} // namespace lifecycle
