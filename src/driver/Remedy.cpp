#include "driver/Remedy.h"
#include "findings/Wording.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

static StringRef likelyEffects(const Resource &R, bool EndIsInDoubt) {
  if (!R.Type->isWork())
    return "close";
  if (!R.canBeJoined())
    return "stop";
  return EndIsInDoubt ? "stop, wait" : "wait";
}

/// Drafts a catalog entry if the call in doubt is passed the handle itself.
static std::string draftCatalog(const Entry &Owed, const Doubt &Unsure,
                                bool EndIsInDoubt) {
  const Step *Given = Unsure.By;
  if (!Owed.Of || !Given || Given->where() != Owed.Of->Handle ||
      !Given->What->Call || Given->What->Call->QualifiedName.empty())
    return "";
  const int Argument = Given->What->Argument;
  return ("version: 1\ncalls:\n  - {names: [\"" +
          Given->What->Call->QualifiedName + "\"], does: [" +
          likelyEffects(*Owed.Of, EndIsInDoubt) + "], handle: " +
          (Argument < 0 ? "receiver" : "arg" + std::to_string(Argument)) +
          "}\n")
      .str();
}

static std::string askForSource(const Doubt &Unsure) {
  const Callee *Call = Unsure.By ? Unsure.By->What->Call : nullptr;
  std::string Text =
      "add the source that defines '" + Unsure.Suspect.str() + "'";
  if (Call && !Call->Target.DeclaredIn.empty())
    Text += ", declared in " +
            llvm::sys::path::filename(Call->Target.DeclaredIn).str() + ",";
  return Text + " to the compilation database";
}

static std::string remedyFor(const Doubt &Unsure) {
  switch (Unsure.Why) {
  case Reason::UnseenBody:
    return askForSource(Unsure);
  case Reason::UnknownCallee:
    return "add the sources that implement it to the compilation database, if "
           "any are missing";
  case Reason::Uncatalogued:
    return "describe '" + Unsure.Suspect.str() + "' in a catalog";
  case Reason::HandedOut:
    return "keep the handle private, and end it in its owner";
  case Reason::ManyObjects:
    return "end it by way of the member or variable that holds it";
  case Reason::UnknownGuard:
    return "test the handle itself, or a flag that only its owner writes";
  case Reason::Handshake:
    return "join the work before ending what it uses";
  case Reason::Limit:
    return "end it nearer to its owner's shutdown method";
  case Reason::Unparsed:
    return "install the missing headers, or configure the project and run "
           "without --no-build";
  }
  llvm_unreachable("unknown reason");
}

Question askAbout(const Entry &Owed, const Doubt &Unsure, bool EndIsInDoubt) {
  if (Owed.Owes == Obligation::Hooked && Unsure.Why != Reason::Unparsed)
    return {
        Unsure.At,
        "'" + Unsure.Suspect.str() +
            "' may install a handler, and its body is not seen",
        askForSource(Unsure) +
            "; or, if it handles SIGTERM, name it in lifecycle.HookFunctions",
        ""};

  Question Made{Unsure.At, describe(Unsure), remedyFor(Unsure), ""};
  if (Unsure.Why == Reason::UnseenBody || Unsure.Why == Reason::Uncatalogued)
    Made.Catalog = draftCatalog(Owed, Unsure, EndIsInDoubt);
  return Made;
}

} // namespace lifecycle
