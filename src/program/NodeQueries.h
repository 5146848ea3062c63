// Questions about a function's nodes that several parts of the index ask.
#pragma once

#include "catalog/Catalog.h"
#include "llvm/ADT/STLExtras.h"

namespace lifecycle {

/// The symbol of the project's class that \p T points or refers to; 0 for none.
inline uint64_t pointeeOf(const Type *T) {
  return T && T->isIndirect() && T->argument(0) ? T->argument(0)->Class.Id : 0;
}

inline bool isVoidPointer(const Type *T) {
  return T && T->Shape == Type::Pointer && !T->argument(0);
}

/// The class or library type whose lifetime is tied to that of a \p Holder.
inline const Type *heldBy(const Catalog &Libraries, const Type *Holder) {
  while (Holder && Holder->Shape != Type::Reference &&
         Libraries.content(Holder)) {
    const Wrapper *Entry = Libraries.wrapper(Holder);
    if (Entry &&
        (Entry->Holds == Wrapper::Shared || Entry->Holds == Wrapper::Weak))
      return nullptr;
    Holder = Libraries.content(Holder);
  }
  return Holder;
}

/// The type that a call such as make_unique or emplace_back constructs, if
/// \p Rule says that \p Called is one.
inline const Type *typeMadeBy(const Callee &Called, const CallRule &Rule,
                              const Catalog &Libraries) {
  if (Rule.Means == Operation::Create)
    return Called.FirstTemplateArgument;
  return Rule.Means == Operation::Emplace ? Libraries.content(Called.Receiver)
                                          : nullptr;
}

} // namespace lifecycle
