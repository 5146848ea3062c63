#include "program/Program.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

/// Returns false for a further copy of a definition in a header.
template <typename T>
static bool define(llvm::SmallVectorImpl<const T *> &Namesakes, const T &New) {
  if (llvm::any_of(Namesakes, [&](const T *Old) { return Old->At == New.At; }))
    return false;
  Namesakes.push_back(&New);
  return true;
}

static size_t sharedComponents(StringRef A, StringRef B) {
  namespace path = llvm::sys::path;
  size_t Count = 0;
  for (auto I = path::begin(A), J = path::begin(B);
       I != path::end(A) && J != path::end(B) && *I == *J; ++I, ++J)
    ++Count;
  return Count;
}

/// Prefers the definition of the very declaration that was seen, then the one
/// that lies nearest to \p From in the source tree.
template <typename T>
static const T *choose(llvm::ArrayRef<const T *> Namesakes,
                       const Symbol &Wanted, StringRef From) {
  if (Namesakes.size() == 1 && !Wanted.Internal)
    return Namesakes.front();
  const T *Best = nullptr;
  std::pair<bool, size_t> BestRank;
  bool Tied = false;
  for (const T *Candidate : Namesakes) {
    const std::pair Rank(symbolOf(*Candidate).DeclaredIn == Wanted.DeclaredIn,
                         sharedComponents(Candidate->At.File, From));
    if ((Wanted.Internal && !Rank.first) || (Best && Rank < BestRank))
      continue;
    Tied = Best && Rank == BestRank;
    Best = Candidate;
    BestRank = Rank;
  }
  return Tied ? nullptr : Best;
}

Program::Program(std::vector<std::unique_ptr<Unit>> Parts)
    : Units(std::move(Parts)) {
  llvm::DenseSet<uint64_t> Strong;
  for (const std::unique_ptr<Unit> &Part : Units)
    for (const Function &F : Part->Functions)
      if (!F.IsWeak)
        Strong.insert(F.Self.Id);

  for (const std::unique_ptr<Unit> &Part : Units) {
    Macros.insert(Part->Macros.begin(), Part->Macros.end());
    for (const Function &F : Part->Functions)
      if (!(F.IsWeak && Strong.contains(F.Self.Id)) &&
          define(FunctionsById[F.Self.Id], F))
        Functions.push_back(&F);
    for (const Class &C : Part->Classes)
      if (define(ClassesById[C.Self->Class.Id], C))
        Classes.push_back(&C);
  }
  for (const Class *C : Classes)
    for (const Method &M : C->Methods)
      for (const uint64_t Overridden : M.Overrides)
        Overriders[Overridden].push_back(M.Signature);
  for (const Function *F : Functions) {
    indexOutsideCalls(*F);
    if (F->Kind == Function::Initializer)
      Initializers[F->At.File].push_back(F);
  }
}

void Program::indexOutsideCalls(const Function &Caller) {
  forEachNode(Caller.Body, [&](const Node &N) {
    if (N.Kind == Node::Call && N.Target->Receiver) {
      const uint64_t Owner = N.Target->Receiver->Class.Id;
      if (Owner != 0 && Owner != Caller.Owner)
        OutsideCalls.insert({Owner, N.Target->Name});
    }
  });
}

const Function *Program::function(const Symbol &Wanted, StringRef From) const {
  const auto Found = FunctionsById.find(Wanted.Id);
  return Found == FunctionsById.end()
             ? nullptr
             : choose<Function>(Found->second, Wanted, From);
}

llvm::ArrayRef<const Function *>
Program::namesakes(const Symbol &Wanted) const {
  const auto Found = FunctionsById.find(Wanted.Id);
  if (Found == FunctionsById.end())
    return {};
  return Found->second;
}

const Class *Program::classOf(const Type *Wanted, StringRef From) const {
  if (!Wanted)
    return nullptr;
  const auto Found = ClassesById.find(Wanted->Class.Id);
  return Found == ClassesById.end()
             ? nullptr
             : choose<Class>(Found->second, Wanted->Class, From);
}

llvm::ArrayRef<const Function *> Program::initializersIn(StringRef File) const {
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

bool Program::isCalledOutside(const Class &Owner, StringRef Method) const {
  return OutsideCalls.contains({Owner.Self->Class.Id, Method});
}

std::vector<const Callee *>
Program::unseenFunctionsOf(const Class &Struct) const {
  std::vector<const Callee *> Found;
  for (const std::unique_ptr<Unit> &Part : Units)
    for (const Callee &Declared : Part->Callees)
      if (const Type *Taken = Declared.FirstParameter;
          Taken && Taken->isIndirect() && Taken->argument(0) &&
          Taken->argument(0)->Class.Id == Struct.Self->Class.Id &&
          !FunctionsById.count(Declared.Target.Id))
        Found.push_back(&Declared);
  return Found;
}

const Field *Program::fieldOf(uint64_t Class, StringRef Name) const {
  const auto Found = ClassesById.find(Class);
  if (Found != ClassesById.end())
    for (const Field &Member : Found->second.front()->Fields)
      if (Member.Name == Name)
        return &Member;
  return nullptr;
}

StringRef Program::classNamed(uint64_t Id) const {
  const auto Found = ClassesById.find(Id);
  return Found == ClassesById.end() ? StringRef()
                                    : Found->second.front()->Self->Name;
}

} // namespace lifecycle
