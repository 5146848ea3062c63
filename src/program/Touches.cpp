#include "program/Touches.h"
#include "program/ProgramIndex.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

namespace {

/// Hands each expression the fate of its value, from the outside in.
class TouchFinder {
public:
  TouchFinder(const ProgramIndex &Index, TouchTable &Table, const Function &F)
      : Index(Index), Libraries(Index.Libraries), Table(Table), F(F) {
    Found.OfLocals.resize(F.Locals.size());
  }

  void visit(const Node &N, Touch Fate);

  Touches Found;

private:
  void record(MemberName Member, const Node &N, Touch Fate);
  void visitField(const Node &N, Touch Fate);
  void visitCall(const Node &N, Touch Fate);
  void visitCatalogued(const Node &N, const RuleList &Rules, Touch Fate);
  bool makesObject(const Node &N) const;
  void passOn(llvm::ArrayRef<Node> Values);
  Touch throughCopy(const Type *Copied, Touch Fate) const;
  Touch throughParameter(const Variable &Parameter, Touch Inside,
                         Touch FateOfResult) const;
  Touch byDeclaration(const Node &Call, size_t Position, const Node &Given,
                      Touch ByName) const;

  const ProgramIndex &Index;
  const Catalog &Libraries;
  TouchTable &Table;
  const Function &F;
  /// The members that are sure to be started after the node being visited.
  std::vector<StringRef> StartedLater;
};

} // namespace

/// Keeps the stack small; what lies deeper may do anything.
constexpr unsigned DeepestLookUp = 16;

/// All that can be done with a copy of a descriptor or an id.
static Touch onHandle() { return Touch::End | Touch::Wait | Touch::Wake; }

static Touch touchOf(const CallRule &Rule, Touch FateOfResult) {
  Touch Does = Touch::None;
  const auto Add = [&](Effect Effects, Touch Meaning) {
    Does |= hasAny(Rule.Does, Effects) ? Meaning : Touch::None;
  };
  Add(Effect::Stop | Effect::StopAttached | Effect::Request |
          Effect::Interrupt | Effect::Close,
      Touch::End);
  Add(Effect::Wait | Effect::Detach, Touch::Wait);
  Add(Effect::Wake, Touch::Wake);
  Add(Effect::Start, Touch::Start);
  Add(Effect::HandOver | Effect::Adopt, Touch::LetOut);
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
    return Does | Touch::Write;
  case Operation::Insert:
  case Operation::Emplace:
    return Does | Touch::Write | Touch::Insert;
  case Operation::Assign:
  case Operation::Erase:
  case Operation::Delete:
    return Does | Touch::Write | Touch::Drop;
  case Operation::Invoke:
    return Does | Touch::Invoke;
  default:
    return Does | Touch::LetOut;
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

Touch TouchFinder::throughCopy(const Type *Copied, Touch Fate) const {
  if (!Copied || Copied->isIndirect() || Copied->Shape == Type::Array ||
      Fate == Touch::None)
    return Fate;
  if (Copied->Shape == Type::Scalar)
    return hasAny(Fate, Touch::LetOut) ? onHandle()
                                       : Fate & (onHandle() | Touch::Return);
  const Wrapper *Holder = Libraries.wrapper(Copied);
  const bool Shares = Holder ? Holder->Holds != Wrapper::Cell
                             : Libraries.resourceType(Copied) != nullptr;
  return Shares ? Fate & ~Touch::Drop : Touch::None;
}

/// A member that is given a new object goes on, under the same name.
bool TouchFinder::makesObject(const Node &N) const {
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

void TouchFinder::passOn(llvm::ArrayRef<Node> Values) {
  for (const Node &Value : Values) {
    const bool IsObject =
        Value.ValueType && Value.ValueType->Shape == Type::Object;
    visit(Value, IsObject ? Touch::LetOut
                          : throughCopy(Value.ValueType, Touch::LetOut));
  }
}

void TouchFinder::record(MemberName Member, const Node &N, Touch Fate) {
  // Setting a timer anew cancels it first, and leaves it running.
  if (hasAny(Fate, Touch::Start))
    StartedLater.push_back(Member.Name);
  else if (llvm::is_contained(StartedLater, Member.Name))
    Fate &= ~(Touch::End | Touch::Wait | Touch::Drop);
  if (Fate == Touch::None)
    return;
  const MemberUse First{&F, {F.At.File, N.Offset}, Member.Class};
  Found.OfMembers.insert({{Member.Class, Member.Name}, First})
      .first->second.Does |= Fate;
}

void TouchFinder::visitField(const Node &N, Touch Fate) {
  const StringRef Class = Index.Facts.classNamed(N.Number);
  record({Class, N.Name}, N, Fate);
  // A field of a library's struct, such as a map's entry, stands for the whole.
  if (!Class.empty() && Fate != Touch::None)
    Fate = Touch::Enter | (Fate & Touch::Invoke);
  visit(N.Children.front(), Fate);
}

void TouchFinder::visitCatalogued(const Node &N, const RuleList &Rules,
                                  Touch Fate) {
  const int First = N.Kind == Node::Call ? -1 : 0;
  const int Count = static_cast<int>(N.Children.size()) + First;
  for (int Position = First; Position < Count; ++Position) {
    const Node &Given = N.Children[Position - First];
    Touch Does = Touch::None;
    for (const CallRule *Rule : Rules)
      if (isHandle(*Rule, N, Position, Count))
        Does |= touchOf(*Rule, Fate);
    if (Count > 0 && makesObject(N.Children.back()))
      Does &= ~Touch::Drop;
    if (const Type *Derived = N.Target->Receiver;
        Position < 0 && Derived && Derived->Class)
      record({Derived->Name, {}}, N, Does);
    if (Position >= 0 && Does == Touch::None &&
        llvm::any_of(Rules, keepsArguments))
      passOn(Given);
    else
      visit(Given, Does);
  }
}

void TouchFinder::visitCall(const Node &N, Touch Fate) {
  const Callee &Target = *N.Target;
  const RuleList &Rules = Index.rulesFor(Target);
  if (!Rules.empty() && Rules.front()->Words.empty())
    return visitCatalogued(N, Rules, Fate);
  const Touch ByName = Index.mayEnd(Target) ? onHandle() : Touch::None;
  llvm::ArrayRef<Node> Arguments = N.Children;
  if (N.Kind == Node::Call) {
    const Touch Changes =
        Target.InLibrary || !Target.Target ? Touch::Write : Touch::None;
    visit(Arguments.front(),
          Target.IsConst ? Touch::None : Touch::Enter | Changes | ByName);
    Arguments = Arguments.drop_front();
  }
  const Function *Body = Target.IsVirtual
                             ? nullptr
                             : Index.Facts.function(Target.Target, F.At.File);
  const Touches *Inner = Body ? Table.of(*Body) : nullptr;
  for (size_t I = 0; I < Arguments.size(); ++I) {
    const bool IsKnown = Inner && I < Body->Parameters;
    visit(Arguments[I],
          IsKnown ? throughParameter(Body->Locals[I], Inner->OfLocals[I], Fate)
                  : byDeclaration(N, I, Arguments[I], ByName));
  }
  if (!Inner || Fate == Touch::None)
    return;
  for (const auto &[Member, Use] : Inner->OfMembers)
    if (hasAny(Use.Does, Touch::Return))
      record({Member.first, Member.second}, N,
             throughCopy(Target.Result, Fate));
}

Touch TouchFinder::throughParameter(const Variable &Parameter, Touch Inside,
                                    Touch FateOfResult) const {
  const Touch Returned =
      hasAny(Inside, Touch::Return) ? FateOfResult : Touch::None;
  return throughCopy(Parameter.Declared, (Inside & ~Touch::Return) | Returned);
}

/// What a callee whose body is not read may do to its argument.
Touch TouchFinder::byDeclaration(const Node &Call, size_t Position,
                                 const Node &Given, Touch ByName) const {
  const Callee &Target = *Call.Target;
  const bool Writable = Target.mayWriteThrough(Position);
  if (Target.InLibrary && Call.Kind == Node::Call)
    return (Writable ? Touch::Write : Touch::None) | ByName;
  if (Writable || (!Target.Target && !Target.InLibrary))
    return Touch::LetOut;
  const bool IsPlainObject = Given.ValueType &&
                             Given.ValueType->Shape == Type::Object &&
                             !Libraries.wrapper(Given.ValueType);
  return IsPlainObject ? Touch::None
                       : throughCopy(Given.ValueType, Touch::LetOut);
}

void TouchFinder::visit(const Node &N, Touch Fate) {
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
    return visit(Operands.front(), Fate == Touch::None ? Fate : Touch::Enter);
  case Node::Let:
  case Node::Rebind:
    return visit(Operands.front(), throughCopy(F.Locals[N.Number].Declared,
                                               Found.OfLocals[N.Number]));
  case Node::Copy:
    return visit(Operands.front(), throughCopy(N.ValueType, Fate));
  case Node::Delete:
    return visit(Operands.front(), Touch::Drop);
  case Node::Assign:
  case Node::Modify: {
    const Type *Held = Operands.front().ValueType;
    const bool Replaces = N.Kind == Node::Assign && Held &&
                          Held->Shape == Type::Object &&
                          !makesObject(Operands.back());
    const Touch Does = Operands.front().Kind == Node::Element ? Touch::Insert
                       : Replaces                             ? Touch::Drop
                                                              : Touch::None;
    visit(Operands.front(), Touch::Write | Does);
    return passOn(Operands.drop_front());
  }
  case Node::Init:
    if (const Type *Held = Operands.front().ValueType;
        Held && Held->Shape == Type::Reference)
      return visit(Operands.back(), Touch::LetOut);
    return passOn(Operands.back());
  case Node::Invoke:
    visit(Operands.front(), Touch::Invoke);
    return passOn(Operands.drop_front());
  case Node::Call:
  case Node::Construct:
  case Node::Base:
    return N.Target ? visitCall(N, Fate) : passOn(Operands);
  case Node::Return:
    // Who calls a lambda, and what becomes of its result, is not known.
    return F.Kind == Function::Lambda ? passOn(Operands)
                                      : visit(Operands.front(), Touch::Return);
  case Node::Move:
  case Node::Closure:
    return passOn(Operands);
  default:
    break;
  }
  // Backwards, so that the fate of a local is known at its declaration.
  for (const Node &Part : llvm::reverse(Operands)) {
    const bool IsFirst = &Part == Operands.begin();
    const bool Yields = N.Kind == Node::If      ? !IsFirst
                        : N.Kind == Node::Block ? &Part == &Operands.back()
                        : N.Kind == Node::Element || N.Kind == Node::Pointee
                            ? IsFirst
                            : N.Kind == Node::OneOf;
    const size_t Sure = StartedLater.size();
    visit(Part, Yields ? Fate : Touch::None);
    if (N.Kind == Node::If)
      StartedLater.resize(Sure);
  }
}

const Touches *TouchTable::of(const Function &F) {
  if (Depth == DeepestLookUp && !Known.contains(&F))
    return nullptr;
  const auto [Entry, IsNew] = Known.try_emplace(&F);
  if (IsNew) {
    const llvm::SaveAndRestore<unsigned> Deeper(Depth, Depth + 1);
    TouchFinder Finder(Index, *this, F);
    Finder.visit(F.Body, Touch::None);
    Entry->second = std::move(Finder.Found);
  }
  return Entry->second ? &*Entry->second : nullptr;
}

} // namespace lifecycle
