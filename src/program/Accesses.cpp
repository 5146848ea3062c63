#include "program/Accesses.h"
#include "program/ProgramIndex.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

namespace {

/// Walks each expression top-down. `Fate` is what is later done with its value.
class AccessFinder {
public:
  AccessFinder(const ProgramIndex &Index, AccessTable &Table, const Function &F)
      : Index(Index), Libraries(Index.Libraries), Table(Table), F(F) {
    Found.OfLocals.resize(F.Locals.size());
  }

  void visit(const Node &N, AccessKind Fate);

  Accesses Found;

private:
  void record(MemberName Member, const Node &N, AccessKind Fate);
  void visitField(const Node &N, AccessKind Fate);
  void visitCall(const Node &N, AccessKind Fate);
  void visitCatalogued(const Node &N, const RuleList &Rules, AccessKind Fate);
  bool makesObject(const Node &N) const;
  void passOn(llvm::ArrayRef<Node> Values);
  AccessKind throughCopy(const Type *Copied, AccessKind Fate) const;
  AccessKind throughParameter(const Variable &Parameter, AccessKind Inside,
                              AccessKind FateOfResult) const;
  AccessKind byDeclaration(const Node &Call, size_t Position, const Node &Given,
                           AccessKind ByName) const;

  const ProgramIndex &Index;
  const Catalog &Libraries;
  AccessTable &Table;
  const Function &F;
  /// The members that are sure to be started after the node being visited.
  std::vector<StringRef> StartedLater;
};

} // namespace

/// Limits the stack depth. Deeper calls are assumed to do anything.
constexpr unsigned DeepestLookUp = 16;

/// The actions that are possible through a copy of a descriptor or an id.
static AccessKind onHandle() {
  return AccessKind::End | AccessKind::Wait | AccessKind::Wake;
}

static AccessKind accessOf(const CallRule &Rule, AccessKind FateOfResult) {
  AccessKind Does = AccessKind::None;
  const auto Add = [&](Effect Effects, AccessKind Meaning) {
    Does |= hasAny(Rule.Does, Effects) ? Meaning : AccessKind::None;
  };
  Add(Effect::Stop | Effect::StopAttached | Effect::Request |
          Effect::Interrupt | Effect::Close,
      AccessKind::End);
  Add(Effect::Wait | Effect::Detach, AccessKind::Wait);
  Add(Effect::Wake, AccessKind::Wake);
  Add(Effect::Start, AccessKind::Start);
  Add(Effect::HandOver | Effect::Adopt, AccessKind::LetOut);
  switch (Rule.Means) {
  case Operation::None:
  case Operation::Read:
  case Operation::Alive:
    return Does;
  case Operation::Same:
  case Operation::Element:
  case Operation::First:
  case Operation::Last:
    return Does | FateOfResult;
  case Operation::Reorder:
  case Operation::CompareExchange:
    return Does | AccessKind::Write;
  case Operation::Insert:
  case Operation::Emplace:
    return Does | AccessKind::Write | AccessKind::Insert;
  case Operation::Assign:
  case Operation::Erase:
  case Operation::Delete:
    return Does | AccessKind::Write | AccessKind::Drop;
  case Operation::Invoke:
    return Does | AccessKind::Invoke;
  default:
    return Does | AccessKind::LetOut;
  }
}

/// \p Position counts the arguments from 0; the receiver is at -1.
static bool isHandle(const CallRule &Rule, const Node &Call, int Position,
                     int Count) {
  switch (Rule.Handle.Kind) {
  case Operand::Unset:
    return Position == (Call.Target->IsMethod ? -1 : 0);
  case Operand::Receiver:
    return Position == -1;
  case Operand::Argument:
  case Operand::Out:
    return Position == static_cast<int>(Rule.Handle.Index);
  case Operand::Last:
    return Position == Count - 1;
  case Operand::Any:
  case Operand::Rest:
  case Operand::Id:
    return true;
  default:
    return false;
  }
}

/// Whether the arguments live on, in a callback or in a new object.
static bool keepsArguments(const CallRule *Rule) {
  return Rule->Callback || Rule->Passes || Rule->Means >= Operation::Assign;
}

AccessKind AccessFinder::throughCopy(const Type *Copied,
                                     AccessKind Fate) const {
  if (!Copied || Copied->isIndirect() || Copied->Shape == Type::Array ||
      Fate == AccessKind::None)
    return Fate;
  if (Copied->Shape == Type::Scalar)
    return hasAny(Fate, AccessKind::LetOut)
               ? onHandle()
               : Fate & (onHandle() | AccessKind::Return);
  const Wrapper *Holder = Libraries.wrapper(Copied);
  const bool Shares = Holder ? Holder->Holds != Wrapper::Cell
                             : Libraries.resourceType(Copied) != nullptr;
  return Shares ? Fate & ~AccessKind::Drop : AccessKind::None;
}

/// Whether \p N creates an object. Assigning one to a member does not end it.
bool AccessFinder::makesObject(const Node &N) const {
  if (N.Kind == Node::Copy || N.Kind == Node::Move)
    return makesObject(N.Children.front());
  const auto Makes = [](const CallRule *Rule) {
    return Rule->Means == Operation::Create ||
           hasAny(Rule->Does, Effect::Start);
  };
  return N.Kind == Node::New ||
         ((N.Kind == Node::Call || N.Kind == Node::Construct) && N.Target &&
          llvm::any_of(Index.rulesFor(*N.Target), Makes) &&
          (N.Kind == Node::Call || !N.Children.empty()));
}

void AccessFinder::passOn(llvm::ArrayRef<Node> Values) {
  for (const Node &Value : Values) {
    const bool IsObject =
        Value.ValueType && Value.ValueType->Shape == Type::Object;
    visit(Value, IsObject ? AccessKind::LetOut
                          : throughCopy(Value.ValueType, AccessKind::LetOut));
  }
}

void AccessFinder::record(MemberName Member, const Node &N, AccessKind Fate) {
  // Re-arming a timer cancels it first, but leaves it running.
  if (hasAny(Fate, AccessKind::Start))
    StartedLater.push_back(Member.Name);
  else if (llvm::is_contained(StartedLater, Member.Name))
    Fate &= ~(AccessKind::End | AccessKind::Wait | AccessKind::Drop);
  if (Fate == AccessKind::None)
    return;
  const MemberUse First{&F, {F.At.File, N.Offset}, Member.Class};
  Found.OfMembers.insert({{Member.Class, Member.Name}, First})
      .first->second.Does |= Fate;
}

void AccessFinder::visitField(const Node &N, AccessKind Fate) {
  const StringRef Class = Index.Facts.classNamed(N.Number);
  record({Class, N.Name}, N, Fate);
  // Using a field of a library struct, such as a map entry, uses the whole
  // struct.
  if (!Class.empty() && Fate != AccessKind::None)
    Fate = AccessKind::Enter | (Fate & AccessKind::Invoke);
  visit(N.Children.front(), Fate);
}

void AccessFinder::visitCatalogued(const Node &N, const RuleList &Rules,
                                   AccessKind Fate) {
  const int First = N.Kind == Node::Call ? -1 : 0;
  const int Count = static_cast<int>(N.Children.size()) + First;
  for (int Position = First; Position < Count; ++Position) {
    const Node &Given = N.Children[Position - First];
    AccessKind Does = AccessKind::None;
    for (const CallRule *Rule : Rules)
      if (isHandle(*Rule, N, Position, Count))
        Does |= accessOf(*Rule, Fate);
    if (Count > 0 && makesObject(N.Children.back()))
      Does &= ~AccessKind::Drop;
    if (const Type *Derived = N.Target->Receiver;
        Position < 0 && Derived && Derived->Class)
      record({Derived->Name, {}}, N, Does);
    if (Position >= 0 && Does == AccessKind::None &&
        llvm::any_of(Rules, keepsArguments))
      passOn(Given);
    else
      visit(Given, Does);
  }
}

void AccessFinder::visitCall(const Node &N, AccessKind Fate) {
  const Callee &Target = *N.Target;
  const RuleList &Rules = Index.rulesFor(Target);
  if (!Rules.empty() && Rules.front()->Words.empty())
    return visitCatalogued(N, Rules, Fate);
  const AccessKind ByName =
      Index.mayEnd(Target) ? onHandle() : AccessKind::None;
  llvm::ArrayRef<Node> Arguments = N.Children;
  if (N.Kind == Node::Call) {
    const AccessKind Changes = Target.InLibrary || !Target.Target
                                   ? AccessKind::Write
                                   : AccessKind::None;
    // A call through an interface runs a callback, as a function object's does.
    const AccessKind Invokes =
        Target.IsVirtual ? AccessKind::Invoke : AccessKind::None;
    visit(Arguments.front(),
          Target.IsConst ? AccessKind::None
                         : AccessKind::Enter | Changes | ByName | Invokes);
    Arguments = Arguments.drop_front();
  }
  const Function *Body = Target.IsVirtual
                             ? nullptr
                             : Index.Facts.function(Target.Target, F.At.File);
  const Accesses *Inner = Body ? Table.of(*Body) : nullptr;
  for (size_t I = 0; I < Arguments.size(); ++I) {
    const bool IsKnown = Inner && I < Body->Parameters;
    visit(Arguments[I],
          IsKnown ? throughParameter(Body->Locals[I], Inner->OfLocals[I], Fate)
                  : byDeclaration(N, I, Arguments[I], ByName));
  }
  if (!Inner || Fate == AccessKind::None)
    return;
  for (const auto &[Member, Use] : Inner->OfMembers)
    if (hasAny(Use.Does, AccessKind::Return))
      record({Member.first, Member.second}, N,
             throughCopy(Target.Result, Fate));
}

AccessKind AccessFinder::throughParameter(const Variable &Parameter,
                                          AccessKind Inside,
                                          AccessKind FateOfResult) const {
  const AccessKind Returned =
      hasAny(Inside, AccessKind::Return) ? FateOfResult : AccessKind::None;
  return throughCopy(Parameter.Declared,
                     (Inside & ~AccessKind::Return) | Returned);
}

/// What a callee whose body is not read may do to its argument.
AccessKind AccessFinder::byDeclaration(const Node &Call, size_t Position,
                                       const Node &Given,
                                       AccessKind ByName) const {
  const Callee &Target = *Call.Target;
  const bool Writable = Target.mayWriteThrough(Position);
  if (Target.InLibrary && Call.Kind == Node::Call)
    return (Writable ? AccessKind::Write : AccessKind::None) | ByName;
  if (Writable || (!Target.Target && !Target.InLibrary))
    return AccessKind::LetOut;
  const bool IsPlainObject = Given.ValueType &&
                             Given.ValueType->Shape == Type::Object &&
                             !Libraries.wrapper(Given.ValueType);
  return IsPlainObject ? AccessKind::None
                       : throughCopy(Given.ValueType, AccessKind::LetOut);
}

void AccessFinder::visit(const Node &N, AccessKind Fate) {
  const llvm::ArrayRef<Node> Operands = N.Children;
  switch (N.Kind) {
  case Node::Field:
    return visitField(N, Fate);
  case Node::Global:
    return record({{}, N.Target->Name}, N, Fate);
  case Node::Local:
    Found.OfLocals[N.Number] |= Fate;
    return;
  case Node::Container:
    return visit(Operands.front(),
                 Fate == AccessKind::None ? Fate : AccessKind::Enter);
  case Node::Let:
  case Node::Rebind:
    return visit(Operands.front(), throughCopy(F.Locals[N.Number].Declared,
                                               Found.OfLocals[N.Number]));
  case Node::Copy:
    return visit(Operands.front(), throughCopy(N.ValueType, Fate));
  case Node::Delete:
    return visit(Operands.front(), AccessKind::Drop);
  case Node::Assign:
  case Node::Modify: {
    const Type *Held = Operands.front().ValueType;
    const bool Replaces = N.Kind == Node::Assign && Held &&
                          Held->Shape == Type::Object &&
                          !makesObject(Operands.back());
    const AccessKind Does = Operands.front().Kind == Node::Element
                                ? AccessKind::Insert
                            : Replaces ? AccessKind::Drop
                                       : AccessKind::None;
    visit(Operands.front(), AccessKind::Write | Does);
    return passOn(Operands.drop_front());
  }
  case Node::Init:
    if (const Type *Held = Operands.front().ValueType;
        Held && Held->Shape == Type::Reference)
      return visit(Operands.back(), AccessKind::LetOut);
    return passOn(Operands.back());
  case Node::Invoke:
    visit(Operands.front(), AccessKind::Invoke);
    return passOn(Operands.drop_front());
  case Node::Call:
  case Node::Construct:
  case Node::Base:
    return N.Target ? visitCall(N, Fate) : passOn(Operands);
  case Node::Return:
    // A lambda's callers, and what they do with its result, are not known.
    return F.Kind == Function::Lambda
               ? passOn(Operands)
               : visit(Operands.front(), AccessKind::Return);
  case Node::Move:
  case Node::Closure:
    return passOn(Operands);
  default:
    break;
  }
  // Go backwards, so that a local's uses are known at its declaration.
  for (const Node &Part : llvm::reverse(Operands)) {
    const bool IsFirst = &Part == Operands.begin();
    const bool Yields = N.Kind == Node::If      ? !IsFirst
                        : N.Kind == Node::Block ? &Part == &Operands.back()
                        : N.Kind == Node::Element || N.Kind == Node::Pointee
                            ? IsFirst
                            : N.Kind == Node::OneOf;
    const size_t Sure = StartedLater.size();
    visit(Part, Yields ? Fate : AccessKind::None);
    if (N.Kind == Node::If)
      StartedLater.resize(Sure);
  }
}

const Accesses *AccessTable::of(const Function &F) {
  if (Depth == DeepestLookUp && !Known.contains(&F))
    return nullptr;
  const auto [Entry, IsNew] = Known.try_emplace(&F);
  if (IsNew) {
    const llvm::SaveAndRestore<unsigned> Deeper(Depth, Depth + 1);
    AccessFinder Finder(Index, *this, F);
    Finder.visit(F.Body, AccessKind::None);
    Entry->second = std::move(Finder.Found);
  }
  return Entry->second ? &*Entry->second : nullptr;
}

} // namespace lifecycle
