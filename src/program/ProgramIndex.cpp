#include "program/ProgramIndex.h"
#include "catalog/MethodNames.h"
#include "program/NodeQueries.h"
#include "support/Threads.h"
#include "llvm/ADT/SetVector.h"

namespace lifecycle {

ProgramIndex::ProgramIndex(const Program &Facts, const Settings &Options,
                           unsigned Threads)
    : Facts(Facts), Options(Options), Libraries(Options.Libraries),
      Threads(Threads) {
  Tokens = std::make_shared<TokenPairs>(Facts, Libraries);
  // A pass must not read what another pass of its group computes.
  runInParallel({
      [&](const ProgramIndex &Own) {
        Members = std::make_shared<MemberIndex>(Own);
      },
      [&](const ProgramIndex &Own) {
        Calls = std::make_shared<CallGraph>(Own);
      },
      [&](const ProgramIndex &) {
        Stored = std::make_shared<StoredCallables>(Facts);
      },
      [&](const ProgramIndex &Own) { Live = Own.findLive(); },
  });
  runInParallel({
      [&](const ProgramIndex &Own) {
        Lists = std::make_shared<Registries>(Own);
      },
      [&](const ProgramIndex &Own) {
        Prints = std::make_shared<ModRefSummaries>(Own, *Members);
      },
  });
  runInParallel({
      [&](const ProgramIndex &Own) {
        Starters = Own.findCallers(Effect::Start);
      },
      [&](const ProgramIndex &Own) {
        SignalHandlers =
            Own.findCallers(Effect::WatchSignal | Effect::AwaitSignal |
                            Effect::Hook | Effect::Gui);
      },
  });
  findHookingMethods();
}

void ProgramIndex::runInParallel(
    llvm::ArrayRef<llvm::function_ref<void(const ProgramIndex &)>> Passes)
    const {
  const std::vector<ProgramIndex> Copies(
      std::clamp<size_t>(Threads, 1, Passes.size()) - 1, *this);
  forEachInParallel(Passes.size(), Threads, [&](size_t I, unsigned Thread) {
    Passes[I](Thread == 0 ? *this : Copies[Thread - 1]);
  });
}

bool ProgramIndex::isUnseen(const Callee &Called) const {
  if (Called.InLibrary || Called.IsEmitter)
    return false;
  return Called.IsPure
             ? Facts.overriders(Called.Target).empty()
             : !Facts.function(Called.Target, Called.Target.DeclaredIn);
}

bool ProgramIndex::anyInHierarchy(
    const Class &C, llvm::function_ref<bool(const Class &)> Visit) const {
  llvm::SmallSetVector<const Class *, 4> Hierarchy;
  Hierarchy.insert(&C);
  for (size_t I = 0; I < Hierarchy.size(); ++I) {
    const Class &Next = *Hierarchy[I];
    if (Visit(Next))
      return true;
    for (const Type *Base : Next.Bases)
      if (const Class *Found = Facts.classOf(Base, Next.At.File))
        Hierarchy.insert(Found);
  }
  return false;
}

const Method *ProgramIndex::findMethod(
    const Class &In, llvm::function_ref<bool(const Method &)> Matches) const {
  const Method *Found = nullptr;
  anyInHierarchy(In, [&](const Class &Part) {
    const auto It = llvm::find_if(Part.Methods, Matches);
    Found = It == Part.Methods.end() ? nullptr : &*It;
    return Found != nullptr;
  });
  return Found;
}

std::pair<const Class *, const Field *>
ProgramIndex::findField(const Class &In, StringRef Name) const {
  std::pair<const Class *, const Field *> Found;
  anyInHierarchy(In, [&](const Class &Part) {
    for (const Field &Member : Part.Fields)
      if (Member.Name == Name)
        Found = {&Part, &Member};
    return Found.second != nullptr;
  });
  return Found;
}

bool ProgramIndex::isSingleton(const Class &C) const {
  return llvm::any_of(C.Methods, [&](const Method &M) {
    const Type *Result = M.Signature->Result;
    const bool GivesOne = !M.Signature->IsMethod && M.Parameters.empty() &&
                          Result && Result->isIndirect() &&
                          Result->argument(0) &&
                          Result->argument(0)->Class.Id == symbolOf(C).Id;
    const Function *Body =
        GivesOne ? Facts.function(M.Signature->Target, C.At.File) : nullptr;
    return Body && anyNode(Body->Body, [&](const Node &N) {
             return N.Kind == Node::Global && N.Target->Result &&
                    N.Target->Result->Class.Id == symbolOf(C).Id;
           });
  });
}

bool ProgramIndex::isAbstract(const Class &C) const {
  return findMethod(C, [&](const Method &Pure) {
    return Pure.Signature->IsPure && !findMethod(C, [&](const Method &M) {
             return llvm::is_contained(M.Overrides, Pure.Signature->Target.Id);
           });
  });
}

bool ProgramIndex::declaresMethod(const Type *Of, const Names &Words) const {
  const Class *C = Of ? Facts.classOf(Of, Of->Class.DeclaredIn) : nullptr;
  return C && anyInHierarchy(*C, [&](const Class &Next) {
           return llvm::any_of(Next.Methods, [&](const Method &M) {
             return beginsWithWord(M.Signature->Name, Words);
           });
         });
}

bool ProgramIndex::throws(const Function &F) const {
  if (F.IsInC)
    return false;
  llvm::SmallSetVector<const Function *, 8> Reached;
  Reached.insert(&F);
  const auto Throws = [&](const Node &N) {
    const Function *Helper = N.Kind == Node::Call && N.Target->Target
                                 ? Facts.function(N.Target->Target, F.At.File)
                                 : nullptr;
    if (Helper && Helper->At.File == F.At.File &&
        (Helper->Owner == 0 || Helper->Owner == F.Owner))
      Reached.insert(Helper);
    return N.Kind == Node::Throw;
  };
  // The search of one function adds its helpers to the list.
  for (size_t Searched = 0; Searched < Reached.size();)
    if (anyNode(Reached[Searched++]->Body, Throws))
      return true;
  return false;
}

static bool hasJump(const Function &F) {
  return anyNode(F.Body, [](const Node &N) {
    return N.Kind == Node::Return || N.Kind == Node::Goto;
  });
}

/// Whether each path through \p Code, in \p F, ends with a call that does not
/// return. It looks into calls up to a depth of \p Depth.
static bool endsWithExit(const Program &Facts, const Function &F,
                         const Node &Code, unsigned Depth) {
  const auto Exits = [&](const Node &Part) {
    return endsWithExit(Facts, F, Part, Depth);
  };
  if (Code.Kind == Node::Block)
    return !Code.Children.empty() && Exits(Code.Children.back());
  if (Code.Kind == Node::If)
    return Exits(Code.Children[1]) && Exits(Code.Children[2]);
  if (Code.Kind != Node::Call)
    return false;
  const Callee &Target = *Code.Target;
  if (Target.IsNoReturn)
    return true;
  if (Depth == 0 || !Target.Target || Target.InLibrary || Target.IsVirtual)
    return false;
  const Function *Called = Facts.function(Target.Target, F.At.File);
  return Called && !hasJump(*Called) &&
         endsWithExit(Facts, *Called, Called->Body, Depth - 1);
}

bool ProgramIndex::alwaysExits(const Function &F) const {
  return !hasJump(F) && endsWithExit(Facts, F, F.Body, /*Depth=*/3);
}

bool ProgramIndex::blocks(const Function &F) const {
  return anyNode(F.Body, [&](const Node &N) {
    return N.Kind == Node::Call &&
           llvm::any_of(rulesFor(*N.Target), [](const CallRule *Rule) {
             return hasAny(Rule->Does, Effect::Block);
           });
  });
}

MethodRole ProgramIndex::roleOf(const Callee &Method) const {
  const auto [Entry, IsNew] = Roles.try_emplace(Method.Name);
  if (IsNew && !Method.Name.empty() && Method.Name.front() != '~')
    Entry->second = lifecycle::roleOf(Method.Name, Libraries.words());
  return Entry->second;
}

MethodRole ProgramIndex::roleInPart(const Callee &Called) const {
  const Class *Of =
      Called.IsMethod && roleOf(Called).Kind == MethodRole::Other
          ? Facts.classOf(Called.Receiver, Called.Target.DeclaredIn)
          : nullptr;
  const auto HasRole = [&](const Method &M) {
    return roleOf(*M.Signature).Kind != MethodRole::Other;
  };
  if (!Of || !mayStart(*Of) || findMethod(*Of, HasRole))
    return roleOf(Called);
  const auto Joins = [&](const Callee &Method) {
    return !mayStart(Method.Target.Id) &&
           llvm::any_of(Of->Fields, [&](const Field &Member) {
             return modRef().mayAccessOwn(Method.Target.Id,
                                          {Of->Self->Name, Member.Name},
                                          AccessKind::Wait);
           });
  };
  if (Joins(Called))
    return {MethodRole::Shutdown};
  const bool Starts =
      mayStart(Called.Target.Id) &&
      llvm::any_of(Of->Methods, [&](const Method &M) {
        return M.Kind == Method::Ordinary && Joins(*M.Signature);
      });
  return {Starts ? MethodRole::Bootstrap : MethodRole::Other};
}

bool ProgramIndex::mayEnd(const Callee &Called) const {
  const auto [Entry, IsNew] = Enders.try_emplace(&Called);
  const MethodWords &Words = Libraries.words();
  // A C function's name begins with a library prefix, not with its verb.
  if (IsNew)
    Entry->second = Called.IsMethod || !Called.InLibrary
                        ? roleOf(Called).ends()
                        : containsWord(Called.Name, Words.Shutdown) ||
                              containsWord(Called.Name, Words.AlsoEnds) ||
                              containsWord(Called.Name, Words.Waits);
  return Entry->second;
}

bool ProgramIndex::isPlain(const Callee &Called) const {
  if (!Called.Receiver || Called.Name.empty() || Called.Name.front() == '~' ||
      mayEnd(Called))
    return false;
  if (const auto Found = PlainInterfaces.find(Called.Receiver);
      Found != PlainInterfaces.end())
    return Found->second;
  const Class *C =
      Facts.classOf(Called.Receiver, Called.Receiver->Class.DeclaredIn);
  const auto Starts = [&](const Method &M) {
    return llvm::any_of(rulesFor(*M.Signature), [](const CallRule *Rule) {
      return hasAny(Rule->Does, Effect::Start);
    });
  };
  return PlainInterfaces[Called.Receiver] =
             C && anyInHierarchy(*C, [&](const Class &Part) {
               return llvm::any_of(Part.Methods, Starts);
             });
}

bool ProgramIndex::follows(const CallRule &Convention,
                           const Callee &Called) const {
  if ((Convention.StrictOnly && !Options.Strict) ||
      !beginsWithWord(Called.Name, Convention.Words))
    return false;
  // A free function matches a convention only if it returns or takes an id.
  if (!Called.IsMethod)
    return Convention.Handle.Kind == Operand::Result ||
                   Convention.Handle.Kind == Operand::Id
               ? !hasAny(Convention.Does, Effect::Start) || Called.Result
               : false;
  if (Convention.Handle.Kind == Operand::Result &&
      (!Called.Result || Called.Result->Shape == Type::Flag))
    return false;
  if (!Convention.ReceiverNamed.empty() &&
      !(Called.Receiver &&
        containsWord(
            Called.Receiver->Name.substr(Called.Receiver->Name.rfind(':') + 1),
            Convention.ReceiverNamed)))
    return false;
  return Convention.Beside.empty() ||
         declaresMethod(Called.Receiver, Convention.Beside);
}

const RuleList &ProgramIndex::rulesFor(const Callee &Called) const {
  if (const RuleList *Known = Rules.lookup(&Called))
    return *Known;
  RuleList Found = Libraries.rulesFor(Called);
  llvm::erase_if(Found, [&](const CallRule *Rule) {
    const CallFilter &When = Rule->When;
    return (!When.Defined.empty() && !Facts.defines(When.Defined)) ||
           Facts.defines(When.Undefined);
  });
  if (!Called.InLibrary)
    for (const CallRule *Convention : Libraries.conventions())
      if (Found.empty() && follows(*Convention, Called))
        Found.push_back(Convention);
  if (const CallRule *Learnt =
          Found.empty() ? Tokens->ruleFor(Called) : nullptr)
    Found.push_back(Learnt);
  // Most calls have no entry. One shared empty list stays in the CPU cache.
  static const RuleList None;
  return *(Rules[&Called] = Found.empty()
                                ? &None
                                : &RuleLists.emplace_back(std::move(Found)));
}

} // namespace lifecycle
