#include "analyses/DistantStop.h"
#include "analyses/EndAnalysis.h"

namespace lifecycle {

static bool escapes(const SubjectModel &Model, const Place *Component,
                    StepFilter Accept) {
  const bool Sealed = isSealed(Model, Component);
  return Model.steps().findAnywhere(Deed::Escape, [&](const Step &S) {
    return (S.Owner->isNamedShutdown() || S.In->isHanded()) && Accept(S) &&
           reaches(S, Component) && !(Sealed && reaches(S, Model.self()));
  });
}

/// The shutdown's calls that are known to be on some other object.
static std::set<Location> callsOnOthers(const SubjectModel &Model) {
  std::set<Location> Found;
  Model.steps().findAnywhere(Deed::Delegate, [&](const Step &S) {
    if (S.Owner->isNamedShutdown() &&
        (S.where()->origin() == Place::Global || Model.isOwned(S.where())))
      Found.insert(S.What->At);
    return false;
  });
  return Found;
}

static bool isMethodOf(const ProgramIndex &Index, const Callee &Called,
                       const Class &Of) {
  return Called.IsMethod && Called.Receiver &&
         Index.anyInHierarchy(Of, [&](const Class &Part) {
           return Part.Self->Class.Id == Called.Receiver->Class.Id;
         });
}

bool mayBeStoppedAfar(const SubjectModel &Model, const Place *Component,
                      const Class &Of, llvm::ArrayRef<StringRef> Remedies) {
  if (escapes(Model, Component, [](const Step &S) {
        return !S.What->Call || S.What->Call->InLibrary;
      }))
    return true;
  const Program &Facts = Model.Index.Facts;
  const bool UnseenCodeCan = Component->origin() == Place::Global ||
                             escapes(Model, Component, anyStep);
  const std::set<Location> OnOthers = callsOnOthers(Model);

  llvm::SetVector<const Function *> Reached;
  for (const Trace *Method : Model.namedShutdowns())
    for (const Item &Call : Method->Root->Items)
      if (Call.Nested && Call.Nested->Called)
        Reached.insert(Call.Nested->Called);
  bool May = false;
  const auto Reach = [&](const Callee &Called) {
    if (const Function *Body =
            Facts.function(Called.Target, Called.Target.DeclaredIn))
      Reached.insert(Body);
    else if (!Called.InLibrary && !Called.Target)
      May |= llvm::is_contained(Remedies, Called.Name);
    else if (!Called.InLibrary && !Called.IsEmitter)
      May |= UnseenCodeCan &&
             (!Called.IsPure || Facts.overriders(Called.Target).empty());
  };
  for (size_t I = 0; I < Reached.size() && !May; ++I) {
    const Function &Caller = *Reached[I];
    forEachNode(Caller.Body, [&](const Node &N) {
      if (!N.Target || N.Kind == Node::Global)
        return;
      if (isMethodOf(Model.Index, *N.Target, Of)) {
        if (OnOthers.contains({Caller.At.File, N.Offset}))
          return;
        May |= llvm::is_contained(Remedies, N.Target->Name);
      }
      Reach(*N.Target);
      if (N.Target->IsVirtual)
        for (const Callee *Other : Facts.overriders(N.Target->Target))
          Reach(*Other);
    });
  }
  return May;
}

} // namespace lifecycle
