#include "findings/Wording.h"

namespace lifecycle {

std::string quoted(const AccessPath *P) {
  if (P->Via.Kind == Selector::DerivedPart)
    return "the '" + P->Via.Name.str() + "' part of " +
           (P->name().empty() ? "the object" : "'" + P->name() + "'");
  if (P->Via.Kind == Selector::Implicit && P->Depth == 1)
    return "the " + P->Via.Name.str();
  if (P->name().empty() && P->root().Declared)
    return "'" + P->root().Declared->Name.str() + "'";
  return "'" + P->name() + "'";
}

/// The one named function that \p Work runs, or null.
static const Function *entryOf(const Resource &Work) {
  const Scope *Call = Work.Bodies.size() == 1
                          ? Work.Bodies.front()->Outermost->FirstChild
                          : nullptr;
  const Function *Entry =
      Call && !Call->NextSibling ? Call->Of->Called : nullptr;
  return Entry && Entry->Kind == Function::Ordinary ? Entry : nullptr;
}

/// Inside a wrapper, the function is the user's only if it is passed straight
/// on.
static const Function *usersEntryOf(const Resource &Work) {
  const Function *Entry = entryOf(Work);
  const bool IsUsers =
      !Work.start().In->Site ||
      (Entry && Work.IsWrapped && Entry->At.File != Work.start().What->At.File);
  return IsUsers ? Entry : nullptr;
}

const AccessPath *handleAsNamed(const Resource &R) {
  const AccessPath *Wrapper = R.Handle->Parent;
  return R.IsWrapped && R.Handle->inRoot() &&
                 R.Handle->Via.Kind == Selector::Member &&
                 !Wrapper->name().empty()
             ? Wrapper
             : R.Handle;
}

std::string describe(const Resource &R) {
  const std::string Noun = R.StartedBy ? "run" : R.Type->Name;
  const Callee *Call = R.start().What->Call;
  // The list that holds a subscription is a detail of the publisher, so it is
  // not named.
  if (R.Handle->Via.Kind == Selector::Implicit && R.Handle->Depth > 1 &&
      R.Handle->inRoot())
    return Noun + " from '" + Call->Name.str() + "' on " +
           quoted(R.Handle->topMember());
  if (handleAsNamed(R) != R.Handle)
    return Noun + " " + quoted(handleAsNamed(R));
  if (R.Handle->isMemberOrGlobal() &&
      (!R.Handle->name().empty() || !R.Handle->Parent))
    return Noun + " " + quoted(R.Handle);
  const Step &Start = R.start();
  // A descriptor that is stored later is named by the local that holds it
  // first.
  if (const Function *Opener =
          Start.In->Site ? nullptr : Start.In->enclosingCall()->Of->Called;
      Opener && R.is(ResourceKind::Client))
    if (const StringRef Local = R.variableIn(*Opener); !Local.empty())
      return Noun + " '" + Local.str() + "'";
  // A field of a heap object is still named by the field's name.
  if (!Start.In->Site && R.Handle->Via.Kind == Selector::Member &&
      R.Handle->Parent && R.Handle->origin() == AccessPath::Fresh)
    return Noun + " " + quoted(R.Handle);
  const AccessPath *Member = nullptr;
  const Scope *In = Start.In;
  for (; In->Parent &&
         (In->Site || !In->Of->Called || In->Of->Called->Name.empty());
       In = In->Parent)
    if (AccessPath *Object = In->Of->Receiver; Object && In->Site)
      Member = Object->representative();
  // The member's name is more useful than a call inside the member's class.
  if (Member && Member->inRoot() && !Member->name().empty() && R.hasOwnThread())
    return Noun + " of " + quoted(Member);

  // A thread's function identifies it better than the call that starts it.
  if (const Function *Entry =
          R.is(ResourceKind::Thread) ? usersEntryOf(R) : nullptr)
    return Noun + " that runs '" + Entry->Name.str() + "'";
  std::string Text = Noun;
  if (const Function *Callback =
          R.is(ResourceKind::Consumer) &&
                  R.Handle->Via.Kind == Selector::Implicit
              ? entryOf(R)
              : nullptr)
    Text += " of '" + Callback->Name.str() + "'";
  if (Call && Call->Name != ConstructorName)
    Text += " from '" + Call->QualifiedName.str() + "'";
  if (const Function *Method = In->Of->Called)
    Text += Method->Name == ConstructorName
                ? " in the constructor"
                : " in '" + Method->Name.str() + "'";
  return Text;
}

std::string describeLocal(const Resource &R, const Function &F) {
  const StringRef Variable = R.canBeJoined() ? "" : R.variableIn(F);
  return Variable.empty() ? describe(R)
                          : R.Type->Name + " '" + Variable.str() + "'";
}

std::string describeObject(const AnalysisRoot &Analyzed) {
  return "the '" + Analyzed.Name.str() +
         (Analyzed.isClass() ? "' object" : "' struct");
}

std::string joinedOrAwaited(const Resource &Work) {
  return Work.is(ResourceKind::Thread) || Work.is(ResourceKind::Pool)
             ? "joined"
             : "awaited";
}

std::string describe(const EntryPoint &Method) {
  if (Method.Kind == EntryPoint::Constructor)
    return "the constructor";
  if (Method.Kind == EntryPoint::Callback)
    return "the handler";
  return Method.Kind == EntryPoint::Destructor ? "the destructor"
                                               : "'" + Method.Name.str() + "'";
}

std::string describe(const Doubt &Unsure) {
  const std::string Suspect =
      Unsure.Suspect.empty() ? "other code" : "'" + Unsure.Suspect.str() + "'";
  switch (Unsure.Why) {
  case Reason::UnseenBody:
    return Suspect + " can reach it, and its body is not seen";
  case Reason::UnknownCallee:
    return Suspect + " can reach it, and what that runs is not known";
  case Reason::Uncatalogued:
    return Suspect + " is given it, and is in no catalog";
  case Reason::HandedOut:
    return Unsure.Suspect.empty()
               ? "other code can reach it"
               : "other code can reach it through " + Suspect;
  case Reason::ManyObjects:
    return "it may stand for several objects";
  case Reason::UnknownGuard:
    return "it depends on a condition that cannot be evaluated";
  case Reason::Handshake:
    return "the shutdown waits here, perhaps until the work is done with it";
  case Reason::Limit:
    return Suspect + " may act on it, and is not followed";
  case Reason::Unparsed:
    return "code that did not parse may act on it";
  }
  llvm_unreachable("unknown reason");
}

StringRef describe(Excuse Why) {
  switch (Why) {
  case Excuse::Borrowed:
    return "the class does not own it";
  case Excuse::NeverStarted:
    return "nothing in this class starts it";
  case Excuse::SelfContained:
    return "it ends in the method that starts it";
  case Excuse::Harmless:
    return "it ends by itself, or needs nothing of the object";
  case Excuse::LeftToOwner:
    return "it is left to another owner, or to the exit";
  case Excuse::Immortal:
    return "the object is never destroyed";
  case Excuse::OtherFault:
    return "it is judged with another resource or obligation";
  case Excuse::NoService:
    return "it is not known to run until it is told to end";
  }
  llvm_unreachable("unknown excuse");
}

static std::string describe(const PathStep &Taken) {
  switch (Taken.Kind) {
  case PathStep::Enters:
    return Taken.Name.empty() ? "then the object is destroyed"
                              : "'" + Taken.Name.str() + "' is called";
  case PathStep::Starts:
    return "it is started here";
  case PathStep::StartFails:
    return "the start has failed";
  case PathStep::Ends:
    return "it ends here";
  case PathStep::Detaches:
    return "it is detached here";
  case PathStep::Holds:
    return "assuming the condition is true";
  case PathStep::Fails:
    return "assuming the condition is false";
  case PathStep::WorkWrites:
    return "the work itself sets '" + Taken.Name.str() + "' here";
  case PathStep::Returns:
    return "it returns here";
  case PathStep::Throws:
    return "this throws";
  case PathStep::Jumps:
    return "it jumps from here";
  case PathStep::Frees:
    return "the struct that holds it is freed here";
  }
  llvm_unreachable("unknown step");
}

/// The note at the skipped or invalid call brings the total to six.
constexpr size_t MostPathNotes = 5;

void addPath(const Witness &Path, Finding &To) {
  Witness Shown;
  for (const PathStep &Taken : Path)
    if (Shown.empty() || Shown.back().At != Taken.At ||
        Taken.Kind > PathStep::WorkWrites)
      Shown.push_back(Taken);
  // Drop the conditions farthest from the fault first, and keep every call.
  for (const auto Kinds : {std::array{PathStep::Holds, PathStep::Fails},
                           std::array{PathStep::Jumps, PathStep::Returns}})
    for (size_t I = 0; I + 2 < Shown.size() && Shown.size() > MostPathNotes;)
      if (llvm::is_contained(Kinds, Shown[I].Kind))
        Shown.erase(Shown.begin() + I);
      else
        ++I;
  for (const PathStep &Taken : Shown)
    To.note(Taken.At, describe(Taken));
  To.PathLength = To.Notes.size();
}

} // namespace lifecycle
