// The interpreter's smart pointers, containers and binders.
#include "model/Interpreter.h"

namespace lifecycle {

Value Interpreter::emplace(const CallRule &Rule, const CallSite &Site,
                           const Value &Into) {
  const Type *Holder =
      Site.Target->Receiver ? Site.Target->Receiver : Into.Static;
  const Wrapper *Entry = Libraries.wrapper(Holder);
  const Type *Content = Libraries.content(Holder);
  const Value Slot =
      Entry && Entry->Holds == Wrapper::Elements ? elementOf(Into) : Into;
  Values Arguments = Site.Arguments;
  // A map's key is no part of what is constructed.
  if (Rule.Source && Arguments.size() > 1)
    Arguments.erase(Arguments.begin());
  const bool Ready = Arguments.size() == 1 && Arguments[0].Static && Content &&
                     Arguments[0].Static->Name == Content->Name;
  store(Slot,
        Ready ? Arguments.front()
              : construct(Content,
                          {nullptr, {}, Arguments, Site.Origin, Site.At}),
        /*First=*/false);
  emitEach(Effect::Write, Into.Places, Site.At);
  return Slot;
}

/// Swapping a member with a local is how it is taken out from under a lock.
void Interpreter::swap(const Value &A, const Value &B, Location At) {
  for (Place *First : A.Places) {
    for (Place *Second : B.Places) {
      Place *Local = First->current();
      Place *Member = Second->current();
      if (Local->isLasting())
        std::swap(Local, Member);
      emitEach(Effect::Write, {Local, Member}, At);
      if (!Local->isLasting()) {
        Places.merge(Local, Member);
      } else if (Local != Member) {
        addOnce(Local->PointsTo, Member);
        addOnce(Member->PointsTo, Local);
        addOnce(Member->PointsTo, Member);
        addOnce(Local->PointsTo, Local);
      }
      addOnce(Top->Taken, Member);
    }
  }
}

Value Interpreter::applyOperation(const CallRule &Rule, const CallSite &Site) {
  Value Handle = handleOf(Rule, Site);
  // The arguments after the one that is the handle.
  Values Others = Site.Arguments;
  if (Rule.Handle ? Rule.Handle.Kind == Operand::Argument
                  : !Site.Target->IsMethod)
    Others.erase(Others.begin(),
                 Others.begin() +
                     std::min<size_t>(Rule.Handle.Index + 1, Others.size()));
  Value Nothing;
  Nothing.Constants = {0};

  Value Result;
  switch (Rule.Means) {
  case Operation::None:
    break;
  case Operation::Same:
    return Rule.Source ? Value(sourceOf(operand(Rule.Source, Rule, Site)))
                       : Handle;
  case Operation::Move:
    Handle.Moved = true;
    return Handle;
  case Operation::Element:
    Result = elementOf(Handle);
    Result.Truth = truthOf(Handle);
    emitEach(Effect::Read, Result.Slots, Site.At);
    break;
  case Operation::Read:
    emitEach(Effect::Use, Handle.Places, Site.At);
    Result.Truth = condition(Condition::Mix, truthOf(Handle));
    break;
  case Operation::Assign:
    Result = Others.empty() ? Nothing : Others.front();
    if (Others.size() > 1)
      Result.add(callablesOf(Others[1]));
    assign(Handle, Result, Site.At);
    return {};
  case Operation::Exchange:
    for (Place *P : Handle.Slots)
      emit(Effect::Write, P, Site.At).Numbers =
          Others.empty() ? decltype(Nothing.Constants)()
                         : Others.front().Constants;
    if (!Others.empty() && llvm::any_of(Others.front().Places,
                                        [](Place *P) { return P->IsHandle; }))
      store(Handle, Others.front(), /*First=*/false);
    Handle.Moved = true;
    return Handle;
  case Operation::Swap:
    if (!Others.empty())
      swap(Handle, Others.front(), Site.At);
    break;
  case Operation::Insert:
    Result = elementOf(Handle);
    if (!Others.empty())
      store(Result, Others.back(), /*First=*/false);
    emitEach(Effect::Write, Handle.Places, Site.At);
    break;
  case Operation::Emplace:
    return emplace(Rule, Site, Handle);
  case Operation::Erase:
    for (Place *Element : elementOf(Handle).Slots)
      destroyPlace(Element, Element->Declared, Site.At);
    emitEach(Effect::Write, Handle.Places, Site.At);
    break;
  case Operation::Create:
    Result = construct(Site.Target->FirstTemplateArgument,
                       {nullptr, {}, Site.Arguments, Site.Origin, Site.At});
    Result.Slots.clear();
    for (Place *Made : Result.Places)
      Made->current()->Created = true;
    break;
  case Operation::Delete:
    if (const Wrapper *Entry = Libraries.wrapper(Handle.Static);
        Entry && Entry->Holds == Wrapper::Elements)
      Handle = elementOf(Handle);
    for (Place *Object : Handle.Places)
      deleteObject(Object, Libraries.content(Object->Declared), Site.At);
    break;
  case Operation::Bind:
    for (const Callable *Inner : callablesOf(Handle).Callables) {
      Callable Bound = *Inner;
      if (Rule.Passes)
        Bound.Receiver = operand(Rule.Passes, Rule, Site);
      for (const Value &Argument : Others) {
        Bound.Bound.push_back(copyOf(Argument));
        // A placeholder stands for what the caller will pass.
        if (Argument.Places.empty() && Argument.Constants.empty())
          Bound.Bound.back().Truth = condition(Condition::Outcome);
      }
      Result.Callables.push_back(makeCallable(std::move(Bound)));
    }
    break;
  case Operation::Invoke:
    if (!Rule.Entry.empty()) {
      Handle = callablesOf(Handle, Rule.Entry);
      if (Handle.Callables.empty())
        break;
    }
    return invoke(Handle, {nullptr, {}, Others, Site.Origin, Site.At});
  }
  return Result;
}

} // namespace lifecycle
