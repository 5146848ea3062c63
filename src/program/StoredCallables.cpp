#include "program/StoredCallables.h"
#include "program/Lookups.h"

namespace lifecycle {

void StoredCallables::add(FieldKey Field, const Node &Value) {
  if (Value.Kind != Node::Reference || Value.Target->IsMethod)
    return;
  auto &Known = ByField[Field];
  if (llvm::none_of(Known, [&](const Callee *Other) {
        return Other->Target.Id == Value.Target->Target.Id;
      }))
    Known.push_back(Value.Target);
}

StoredCallables::StoredCallables(const Program &Facts) {
  // Maps a setter and a parameter index to the fields that it is stored in.
  llvm::DenseMap<std::pair<uint64_t, int64_t>, llvm::SmallVector<FieldKey, 1>>
      Setters;
  for (const Function *F : Facts.functions()) {
    const auto Store = [&](FieldKey Field, const Node &Value) {
      add(Field, Value);
      if (Value.Kind == Node::Local && F->Captures == 0 &&
          Value.Number < F->Parameters && Value.ValueType &&
          Value.ValueType->Shape == Type::Pointer)
        Setters[{F->Self.Id, Value.Number}].push_back(Field);
    };
    for (const Node &N : Facts.operationsIn(*F)) {
      if (N.Kind == Node::Assign && N.Children.front().Kind == Node::Field)
        Store({N.Children.front().Number, N.Children.front().Name},
              N.Children.back());
      if (N.Kind == Node::Aggregate && N.ValueType)
        for (const Node &Member : N.Children)
          Store({N.ValueType->Class.Id, Member.Name}, Member.Children.front());
    }
  }
  for (const Function *F : Facts.functions()) {
    for (const Node &N : Facts.operationsIn(*F)) {
      // The first child of a call is its receiver.
      for (size_t I = 1; N.Kind == Node::Call && I < N.Children.size(); ++I)
        if (N.Children[I].Kind == Node::Reference)
          for (const FieldKey &Field :
               Setters.lookup({N.Target->Target.Id, I - 1}))
            add(Field, N.Children[I]);
    }
  }
}

llvm::ArrayRef<const Callee *> StoredCallables::in(uint64_t Class,
                                                   StringRef Name) const {
  LookupLog::note(Lookup::StoredCallables, Class, {}, Name);
  const auto Found = ByField.find({Class, Name});
  if (Class == 0 || Found == ByField.end())
    return {};
  return Found->second;
}

} // namespace lifecycle
