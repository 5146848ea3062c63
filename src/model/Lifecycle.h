// All that one class, or one program's main, starts and does.
#pragma once

#include "model/Effort.h"
#include "model/Knowledge.h"
#include "model/Trace.h"

namespace lifecycle {

class Interpreter;

/// Work or a client, known by its handle.
struct Resource {
  Place *Handle = nullptr;
  const ResourceType *Type = nullptr;
  StepList Starts;
  /// What it runs itself.
  llvm::SmallVector<const Trace *, 1> Bodies;
  /// The callbacks that others post to it, or to a loop that it runs.
  llvm::SmallVector<const Trace *, 1> Guests;
  /// For a run in flight, the recurring work that launches it.
  const Resource *Launcher = nullptr;

  const Step &start() const { return *Starts.front(); }
  Place *source() const { return start().source(); }
  bool is(ResourceKind Kind) const { return Type->Kind == Kind; }
  bool hasOwnThread() const { return Type->Runs == RunsOn::OwnThread; }
  /// The first step that \p Accept takes, of those that run on its own stack.
  const Step *findInBody(StepFilter Accept, bool WithGuests = false) const;
};

class Lifecycle {
public:
  Lifecycle(const Knowledge &Known, const Class &Subject);
  Lifecycle(const Knowledge &Known, const Function &Main);
  ~Lifecycle();

  /// Null for main.
  const Class *subject() const { return Subject; }
  const Place *self() const;
  const Traces &steps() const { return *Steps; }
  const std::deque<Resource> &resources() const { return Resources; }
  llvm::ArrayRef<const Resource *> resourcesAt(const Place *Handle) const;
  /// The resource that \p Callback is a body of, or null.
  const Resource *runnerOf(const Trace &Callback) const {
    return Runners.lookup(&Callback);
  }
  /// The destructor for a class, and else main.
  const Trace &last() const { return *Last; }
  llvm::ArrayRef<const Trace *> namedShutdowns() const { return Named; }

  bool isOwned(const Place *P) const;
  /// Whether code outside the class is known to reach the member around \p P.
  bool isUsedOutside(const Place *P) const;
  /// The declaration of the subject's member that \p P is a part of, or null.
  const Field *memberAround(const Place *P) const;
  /// Whether all that the class's own code does to \p Member is in the steps.
  bool isWhollySeen(const Field &Member) const;
  /// Whether a limit on size was hit, so that nothing may be concluded.
  bool exhausted() const;
  /// Whether it was judged on less of its surroundings, for their size.
  bool isAbridged() const { return Abridged; }

  const Knowledge &Known;

private:
  std::vector<Trace> runMethods();
  /// False if it takes more than is \p Allowed.
  bool learn(StringRef Home, Effort Allowed,
             llvm::function_ref<std::vector<Trace>()> Run);
  void collectResources();
  void collectGuests();
  void collectRunsInFlight();

  const Class *Subject = nullptr;
  std::unique_ptr<Interpreter> Code;
  std::unique_ptr<Traces> Steps;
  bool Abridged = false;
  const Trace *Last = nullptr;
  std::vector<const Trace *> Named;
  llvm::StringMap<std::pair<const Class *, const Field *>> Members;
  std::deque<Resource> Resources;
  llvm::DenseMap<const Place *, llvm::SmallVector<Resource *, 1>> ByHandle;
  llvm::DenseMap<const Trace *, const Resource *> Runners;
};

} // namespace lifecycle
