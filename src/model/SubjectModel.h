// All that one class, or one program's main, starts and does.
#pragma once

#include "interpret/Effort.h"
#include "model/Trace.h"
#include "program/ProgramIndex.h"
#include "program/Subject.h"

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
  llvm::SmallVector<const Trace *, 1> PostedCallbacks;
  /// For a run in flight, the recurring work that launches it.
  const Resource *StartedBy = nullptr;

  const Step &start() const { return *Starts.front(); }
  Place *source() const { return start().source(); }
  bool is(ResourceKind Kind) const { return Type->Kind == Kind; }
  bool hasOwnThread() const { return Type->Runs == RunsOn::OwnThread; }
  /// The first step that \p Accept takes, of those that run on its own stack.
  const Step *findInBody(StepFilter Accept, bool WithPosted = false) const;
};

class SubjectModel {
public:
  SubjectModel(const ProgramIndex &Index, const Subject &Judged);
  ~SubjectModel();

  /// Null for main.
  const Class *subject() const { return Judged.OfClass; }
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

  /// Makes a resource of the future that \p Launcher assigns.
  void addRunInFlight(const Resource &Launcher, const Step &Assignment,
                      const ResourceType &Task);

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

  const ProgramIndex &Index;
  const Subject Judged;

private:
  std::vector<Trace> runMethods();
  std::vector<Trace> runMain();
  /// False if it takes more than is \p Allowed.
  bool learn(Effort Allowed);
  void collectResources();
  void collectPostedCallbacks();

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
