#include "program/Program.h"
#include "program/Lookups.h"
#include "program/NodeQueries.h"
#include "support/Threads.h"
#include "llvm/ADT/STLExtras.h"

namespace lifecycle {

/// Sorts by location, so that the findings do not depend on the order in which
/// headers were read. Keeps only the first copy of a definition in a header.
template <typename T>
static void sortAndIndex(std::vector<const T *> &Definitions,
                         llvm::DenseMap<uint64_t, Namesakes<T>> &ById) {
  llvm::DenseSet<std::tuple<uint64_t, uint32_t, StringRef>> Seen;
  llvm::erase_if(Definitions, [&](const T *Next) {
    return !Seen.insert({symbolOf(*Next).Id, Next->At.Offset, Next->At.File})
                .second;
  });
  llvm::sort(Definitions, [](const T *A, const T *B) {
    return std::tie(A->At, symbolOf(*A).Id) < std::tie(B->At, symbolOf(*B).Id);
  });
  for (const T *Next : Definitions)
    ById[symbolOf(*Next).Id].add(*Next);
}

template <typename T>
static const Namesakes<T> &
lookUp(const llvm::DenseMap<uint64_t, Namesakes<T>> &ById, uint64_t Id) {
  static const Namesakes<T> None;
  LookupLog::note(Lookup::Definitions, Id);
  const auto Found = ById.find(Id);
  return Found == ById.end() ? None : Found->second;
}

Program::Program(std::vector<std::unique_ptr<Unit>> Parts, unsigned Threads)
    : Units(std::move(Parts)) {
  llvm::DenseSet<uint64_t> Strong;
  for (const std::unique_ptr<Unit> &Part : Units)
    for (const Function &F : Part->Functions)
      if (!F.IsWeak)
        Strong.insert(F.Self.Id);

  for (const std::unique_ptr<Unit> &Part : Units) {
    Macros.insert(Part->Macros.begin(), Part->Macros.end());
    for (const Function &F : Part->Functions)
      if (!F.IsWeak || !Strong.contains(F.Self.Id))
        Functions.push_back(&F);
    llvm::append_range(Classes, llvm::make_pointer_range(Part->Classes));
    for (const Mention &Next : Part->Mentions)
      Mentions[Next.Name].push_back(Next);
  }
  for (auto &[Name, List] : Mentions)
    llvm::sort(List, [](const Mention &A, const Mention &B) {
      return std::tie(A.At, A.Class, A.Kind) < std::tie(B.At, B.Class, B.Kind);
    });
  sortAndIndex(Functions, FunctionsById);
  sortAndIndex(Classes, ClassesById);
  indexOperations(Threads);

  for (const Class *C : Classes)
    for (const Method &M : C->Methods)
      for (const uint64_t Overridden : M.Overrides)
        Overriders[Overridden].push_back(M.Signature);
  for (const Function *F : Functions) {
    indexOutsideCalls(*F);
    if (F->Kind == Function::Initializer)
      Initializers[F->At.File].push_back(F);
  }
  indexUnseenFunctions();
}

static bool isOperation(const Node &N) {
  switch (N.Kind) {
  case Node::Invoke:
  case Node::Construct:
  case Node::Base:
  case Node::Aggregate:
  case Node::New:
  case Node::Delete:
  case Node::Let:
  case Node::Rebind:
  case Node::Assign:
  case Node::Loop:
    return true;
  default:
    return N.Target != nullptr;
  }
}

void Program::indexOperations(unsigned Threads) {
  for (const Function *F : Functions)
    Operations.try_emplace(F);
  forEachInParallel(Functions.size(), Threads, [&](size_t I, unsigned) {
    std::vector<const Node *> &Found = Operations.find(Functions[I])->second;
    forEachNode(Functions[I]->Body, [&](const Node &N) {
      if (isOperation(N))
        Found.push_back(&N);
    });
  });
}

/// A C file that includes a C++ header declares its functions again, with other
/// symbols. So a definition is also looked for by name.
void Program::indexUnseenFunctions() {
  llvm::DenseSet<std::pair<uint64_t, StringRef>> Defined;
  for (const Function *F : Functions)
    if (F->Signature)
      Defined.insert(
          {pointeeOf(F->Signature->FirstParameter), F->Signature->Name});
  for (const std::unique_ptr<Unit> &Part : Units)
    for (const Callee &Declared : Part->Callees)
      if (const uint64_t Struct = pointeeOf(Declared.FirstParameter);
          Struct != 0 && !FunctionsById.count(Declared.Target.Id) &&
          !Defined.contains({Struct, Declared.Name}))
        UnseenFunctions[Struct].push_back(&Declared);
}

void Program::indexOutsideCalls(const Function &Caller) {
  for (const Node &N : operationsIn(Caller)) {
    if (N.Kind == Node::Call && N.Target->Receiver) {
      const uint64_t Owner = N.Target->Receiver->Class.Id;
      if (Owner != 0 && Owner != Caller.Owner)
        OutsideCalls.insert({Owner, N.Target->Name});
    }
  }
}

const Function *Program::function(const Symbol &Wanted, StringRef From) const {
  return lookUp(FunctionsById, Wanted.Id).choose(Wanted, From);
}

llvm::ArrayRef<const Function *>
Program::namesakes(const Symbol &Wanted) const {
  return lookUp(FunctionsById, Wanted.Id).all();
}

const Class *Program::classOf(const Type *Wanted, StringRef From) const {
  if (!Wanted || !Wanted->Class)
    return nullptr;
  return lookUp(ClassesById, Wanted->Class.Id).choose(Wanted->Class, From);
}

llvm::ArrayRef<const Class *> Program::classesWith(uint64_t Id) const {
  return lookUp(ClassesById, Id).all();
}

llvm::ArrayRef<const Function *> Program::initializersIn(StringRef File) const {
  LookupLog::note(Lookup::Initializers, 0, {}, File);
  const auto Found = Initializers.find(File);
  if (Found == Initializers.end())
    return {};
  return Found->second;
}

llvm::ArrayRef<const Callee *>
Program::overriders(const Symbol &Virtual) const {
  const auto Found = Overriders.find(Virtual.Id);
  if (Found == Overriders.end())
    return {};
  return Found->second;
}

bool Program::isCalledOutside(uint64_t Owner, StringRef Method) const {
  LookupLog::note(Lookup::OutsideCall, Owner, {}, Method);
  return OutsideCalls.contains({Owner, Method});
}

std::vector<const Callee *> Program::unseenFunctionsOf(uint64_t Struct) const {
  LookupLog::note(Lookup::UnseenFunctions, Struct);
  return UnseenFunctions.lookup(Struct);
}

llvm::ArrayRef<Mention> Program::mentionsOf(StringRef Name) const {
  LookupLog::note(Lookup::Mentions, 0, {}, Name);
  const auto Found = Mentions.find(Name);
  if (Found == Mentions.end())
    return {};
  return Found->second;
}

const Field *Program::fieldOf(uint64_t Class, StringRef Name) const {
  if (const auto Found = classesWith(Class); !Found.empty())
    for (const Field &Member : Found.front()->Fields)
      if (Member.Name == Name)
        return &Member;
  return nullptr;
}

StringRef Program::classNamed(uint64_t Id) const {
  const auto Found = classesWith(Id);
  return Found.empty() ? StringRef() : Found.front()->Self->Name;
}

} // namespace lifecycle
